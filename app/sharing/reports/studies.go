package reports

import (
	"slices"
	"strings"

	"foothold/app/formats/pdf"
	"foothold/app/therapy/behaviours"
	"foothold/engine/base/words"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/therapy/series"
	"foothold/engine/therapy/teaching"
)

// studies returns the graph and the criterion of everything that was practised in the range.
func (t *term) studies() (studies []pdf.Study) {
	runs := t.runs()
	for _, p := range t.where(func(p *topic) bool { return p.work.Total > 0 }) {
		study := t.conceptStudy
		if at := slices.IndexFunc(runs, func(r *teaching.Run) bool { return r.Program == p.concept.Program }); at >= 0 {
			study = func(p *topic) pdf.Study { return t.targetStudy(p, runs[at]) }
		}
		s := study(p)
		s.Graph.Title = p.concept.FullName()
		score := series.Score{Right: p.work.Right, Trials: p.work.Total}
		s.Facts = append(s.Facts, pdf.Item{Name: "In this period", Detail: score.String() + " right and independent."})
		if p.Level() == learner.Stuck {
			s.Facts = append(s.Facts, pdf.Item{Name: "To try", Detail: explain.Remedy(t.State, t.Known, p.course, p.concept)})
		}
		studies = append(studies, withOverlaps(s))
	}
	return studies
}

func (t *term) conceptStudy(p *topic) pdf.Study {
	graph := p.history.Graph(program.DefaultCriterion()).Between(t.from, t.to)
	graph.Criterion = nil // no one session's percentage decides
	return pdf.Study{Graph: graph, Facts: []pdf.Item{
		{Name: "Criterion", Detail: "Independent right answers, steady enough to rule out luck and partial knowledge, and again on a later day."},
		{Name: "Standing", Detail: words.Sentences(explain.Standing(p.Standing), explain.StillNeeded(p.Standing, p.concept, t.to))},
	}}
}

func (t *term) targetStudy(p *topic, run *teaching.Run) pdf.Study {
	target := run.Target(p.course.Key(p.concept.ID))
	graph := p.history.Graph(run.Criterion()).Between(t.from, t.to)
	var conditions []string
	for _, condition := range run.Verdict(target).Conditions {
		conditions = append(conditions, condition.Text)
	}
	return pdf.Study{Graph: graph, Facts: []pdf.Item{
		{Name: "Criterion", Detail: strings.Join(conditions, " ")},
		{Name: "Standing", Detail: words.Sentences(explain.Standing(p.Standing), t.phase(p), run.Needs(target))},
	}}
}

func (t *term) behaviourStudies(charts []behaviours.Chart) (studies []pdf.Study) {
	for _, chart := range charts {
		s := pdf.Study{Graph: chart.Graph.Between(t.from, t.to)}
		s.Facts = []pdf.Item{{Name: "Aim", Detail: "Less of this behaviour."}}
		if chart.Definition.Increase {
			s.Facts[0].Detail = "More of this behaviour."
		}
		if chart.Definition.Description != "" {
			s.Facts = append(s.Facts, pdf.Item{Name: "Definition", Detail: chart.Definition.Description})
		}
		if len(s.Graph.Rows) > 0 {
			studies = append(studies, withOverlaps(s))
		}
	}
	return studies
}

func withOverlaps(s pdf.Study) pdf.Study {
	for _, overlap := range s.Graph.Overlaps {
		s.Facts = append(s.Facts, pdf.Item{Name: "Effect", Detail: overlap.Text})
	}
	return s
}
