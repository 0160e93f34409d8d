// Package progress shows where learners stand: the roster, a learner's map and
// history, and one concept trial by trial. It only reads.
package progress

import (
	"cmp"

	"foothold/app/catalog"
	"foothold/app/ledger"
	"foothold/engine/course"
	"foothold/engine/explain"
	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/record"
	"foothold/engine/words"
)

// Progress is the use cases that show mastery.
type Progress struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// Concept is one concept as it stands for one learner.
type Concept struct {
	Course   string        `json:"course"`
	ID       string        `json:"id"`
	Name     string        `json:"name"`
	Percent  int           `json:"percent"`
	Status   record.Status `json:"status"`
	Basis    learner.Basis `json:"basis"`
	Frontier bool          `json:"frontier"`
	Phase    program.Phase `json:"phase"` // empty unless it is a therapy target
	Problems int           `json:"problems"`
	Trials   int           `json:"trials"`
	Summary  string        `json:"summary"`
}

// Key names the concept.
func (c Concept) Key() course.Key { return course.Key{Course: c.Course, Concept: c.ID} }

var targetSummaries = map[learner.Basis]string{
	learner.ByCriterion: "The criterion is met.",
	learner.WithPrompts: "The criterion is met with prompts.",
	learner.AtBaseline:  "Already known at baseline.",
}

// View reads one learner's state against the courses.
type View struct {
	State    *learner.State
	Known    course.Set
	frontier learner.Frontier
}

// NewView returns a view, which holds only while state does not change.
func NewView(state *learner.State, known course.Set) View {
	return View{state, known, state.Frontier(known)}
}

func (p Progress) view(id record.ID) (View, error) {
	views, err := p.views([]record.ID{id})
	if err != nil {
		return View{}, err
	}
	return views[0], nil
}

func (p Progress) views(ids []record.ID) ([]View, error) {
	known, err := p.Catalog.Known()
	if err != nil {
		return nil, err
	}
	states, err := p.Ledger.States(ids)
	if err != nil {
		return nil, err
	}
	views := make([]View, len(states))
	for i, state := range states {
		views[i] = NewView(state, known)
	}
	return views, nil
}

// Concept describes one of c's concepts.
func (v View) Concept(c *course.Course, concept *course.Concept) Concept {
	standing := v.State.Standing(c, concept)
	view := Concept{
		Course: c.ID, ID: concept.ID, Name: concept.Name,
		Percent: words.Percent(standing.Learned), Status: standing.Status, Basis: standing.Basis,
		Frontier: v.frontier.Holds(c, concept), Problems: concept.ProblemCount(), Trials: standing.Trials,
		Summary: explain.Standing(standing),
	}
	if concept.Program != nil {
		view.Phase = standing.Therapy().Phase
		view.Frontier = view.Frontier && view.Phase.IsOpen()
		view.Summary = cmp.Or(targetSummaries[standing.Basis], view.Summary)
	}
	return view
}

// Find describes the concept that a key means, or returns nil if there is none.
func (v View) Find(key course.Key) *Concept {
	c, concept, err := catalog.FindConcept(key, v.State, v.Known)
	if err != nil {
		return nil
	}
	return new(v.Concept(c, concept))
}

func (v View) courses() []*course.Course { return catalog.Enrolled(v.State, v.Known) }
