package reports

import (
	"fmt"
	"slices"
	"strings"

	"foothold/app/behaviours"
	"foothold/app/paper"
	"foothold/engine/explain"
	"foothold/engine/program"
	"foothold/engine/series"
	"foothold/engine/teaching"
	"foothold/engine/words"
)

// studies returns the graph and the criterion of everything that was practised in the range.
func (t *term) studies() (studies []paper.Study) {
	runs := t.runs()
	for _, p := range t.where(func(p *topic) bool { return p.work.asked > 0 }) {
		study := t.conceptStudy
		if at := slices.IndexFunc(runs, func(r *teaching.Run) bool { return r.Program == p.concept.Program }); at >= 0 {
			study = func(p *topic) paper.Study { return t.targetStudy(p, runs[at]) }
		}
		s := study(p)
		s.Graph.Title = p.concept.FullName()
		score := series.Score{Right: p.work.right, Trials: p.work.asked}
		s.Facts = append(s.Facts, paper.Item{Name: "In this period", Detail: score.String() + " right and independent."})
		studies = append(studies, withOverlaps(s))
	}
	return studies
}

func (t *term) conceptStudy(p *topic) paper.Study {
	threshold := words.Percent(p.concept.Rule.Threshold)
	graph := p.history.Graph(program.DefaultCriterion()).Between(t.from, t.to)
	graph.Criterion = &series.Level{Value: float64(threshold), Label: fmt.Sprintf("Threshold, %d%%", threshold)}
	_, needed := explain.StillNeeded(p.Standing, p.concept)
	return paper.Study{Graph: graph, Facts: []paper.Item{
		{Name: "Criterion", Detail: fmt.Sprintf("An estimate of at least %d%%, with a run of independent right answers too long to be luck.", threshold)},
		{Name: "Standing", Detail: p.standing() + " " + needed},
	}}
}

func (t *term) targetStudy(p *topic, run *teaching.Run) paper.Study {
	target := run.Target(p.course.Key(p.concept.ID))
	graph := p.history.Graph(run.Criterion()).Between(t.from, t.to)
	var conditions []string
	for _, condition := range run.Verdict(target).Conditions {
		conditions = append(conditions, condition.Text)
	}
	return paper.Study{Graph: graph, Facts: []paper.Item{
		{Name: "Criterion", Detail: strings.Join(conditions, " ")},
		{Name: "Standing", Detail: p.standing() + " " + run.State(target)},
	}}
}

func (t *term) behaviourStudies(charts []behaviours.Chart) (studies []paper.Study) {
	for _, chart := range charts {
		s := paper.Study{Graph: chart.Graph.Between(t.from, t.to)}
		if s.Facts = []paper.Item{{Name: "Aim", Detail: "Less of this behaviour."}}; chart.Definition.Increase {
			s.Facts[0].Detail = "More of this behaviour."
		}
		if chart.Definition.Description != "" {
			s.Facts = append(s.Facts, paper.Item{Name: "Definition", Detail: chart.Definition.Description})
		}
		if len(s.Graph.Rows) > 0 {
			studies = append(studies, withOverlaps(s))
		}
	}
	return studies
}

func withOverlaps(s paper.Study) paper.Study {
	for _, overlap := range s.Graph.Overlaps {
		s.Facts = append(s.Facts, paper.Item{Name: "Effect", Detail: overlap.Text})
	}
	return s
}
