package reports

import (
	"slices"
	"strings"

	"foothold/app/behaviours"
	"foothold/app/paper"
	"foothold/engine/explain"
	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/series"
	"foothold/engine/teaching"
	"foothold/engine/words"
)

// studies returns the graph and the criterion of everything that was practised in the range.
func (t *term) studies() (studies []paper.Study) {
	runs := t.runs()
	for _, p := range t.where(func(p *topic) bool { return p.work.Total > 0 }) {
		study := t.conceptStudy
		if at := slices.IndexFunc(runs, func(r *teaching.Run) bool { return r.Program == p.concept.Program }); at >= 0 {
			study = func(p *topic) paper.Study { return t.targetStudy(p, runs[at]) }
		}
		s := study(p)
		s.Graph.Title = p.concept.FullName()
		score := series.Score{Right: p.work.Right, Trials: p.work.Total}
		s.Facts = append(s.Facts, paper.Item{Name: "In this period", Detail: score.String() + " right and independent."})
		if p.Level() == learner.Stuck {
			s.Facts = append(s.Facts, paper.Item{Name: "To try", Detail: explain.Remedy(t.State, t.Known, p.course, p.concept)})
		}
		studies = append(studies, withOverlaps(s))
	}
	return studies
}

func (t *term) conceptStudy(p *topic) paper.Study {
	graph := p.history.Graph(program.DefaultCriterion()).Between(t.from, t.to)
	graph.Criterion = nil // no one session's percentage decides
	return paper.Study{Graph: graph, Facts: []paper.Item{
		{Name: "Criterion", Detail: "Independent right answers, steady enough to rule out luck and partial knowledge, and again on a later day."},
		{Name: "Standing", Detail: words.Sentences(explain.Standing(p.Standing), explain.StillNeeded(p.Standing, p.concept, t.to))},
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
		{Name: "Standing", Detail: words.Sentences(explain.Standing(p.Standing), t.phase(p), run.Needs(target))},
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
