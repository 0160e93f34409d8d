// Package charts shows a learner's targets session by session: the graph of
// one, and how far each is from its criterion. It only reads.
package charts

import (
	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
)

// Charts is the use cases that count by session.
type Charts struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// Target returns one concept's graph.
func (c Charts) Target(id record.ID, key course.Key) (series.Graph, error) {
	known, state, err := c.open(id)
	if err != nil {
		return series.Graph{}, err
	}
	within, concept, err := catalog.FindConcept(key, state, known)
	if err != nil {
		return series.Graph{}, err
	}
	key, subtitle := within.Key(concept.ID), within.Name
	siblings := map[course.Key]bool{}
	if p := concept.Program; p != nil {
		subtitle = p.Name
		for _, target := range p.Targets {
			siblings[within.Key(target.ID)] = true
		}
	}

	var history series.History
	log, err := c.Ledger.Log(id)
	learner.Fold(log, func(step learner.Step) {
		if step.Key == key {
			history.Add(step)
		} else if siblings[step.Key] {
			history.Pass(step)
		}
	})
	graph := history.Graph(criterionOf(state, within, concept))
	graph.Title, graph.Subtitle = names.Tidy(concept.Name), names.Tidy(state.Name+" · "+subtitle)
	return graph, err
}

func (c Charts) open(id record.ID) (course.Set, *learner.State, error) {
	known, err := c.Catalog.Known()
	if err != nil {
		return known, nil, err
	}
	state, err := c.Ledger.State(id)
	if err != nil {
		return known, nil, err
	}
	return catalog.WithOwn(known, state), state, nil
}

// criterionOf returns the criterion by which a concept's sessions were judged
// last, or will be at first.
func criterionOf(state *learner.State, within *course.Course, concept *course.Concept) program.Criterion {
	if rules := state.Rulebook.Latest(within.ID); rules != nil && rules.Criteria[concept.ID] != nil {
		return *rules.Criteria[concept.ID]
	}
	if p := concept.Program; p != nil {
		return state.Settings(within, p).Criterion(p.Procedure)
	}
	return program.DefaultCriterion()
}
