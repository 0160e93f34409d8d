// Package progress shows where learners stand: the roster, a learner's map and
// history, and one concept trial by trial. It only reads.
package progress

import (
	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/storage/settings"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
)

// Progress is the use cases that show mastery.
type Progress struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Prefs   func() settings.Teaching
}

// Concept is one concept as it stands for one learner.
type Concept struct {
	Course   string        `json:"course"`
	ID       string        `json:"id"`
	Name     string        `json:"name"`
	Percent  int           `json:"percent"` // the estimate, which paces and is no claim
	Status   record.Status `json:"status"`
	Basis    learner.Basis `json:"basis"`
	Level    learner.Level `json:"level"`
	MoveOn   bool          `json:"moveOn"`
	Frontier bool          `json:"frontier"`
	Phase    program.Phase `json:"phase"` // empty unless it is a therapy target
	Problems int           `json:"problems"`
	Trials   int           `json:"trials"`

	Recent  evidence.Count `json:"recent"`
	Summary string         `json:"summary"`
	// Trouble, in a word or two, and what to try are empty unless the learner is stuck.
	Trouble string `json:"trouble"`
	Remedy  string `json:"remedy"`

	Review *Review `json:"review"` // nil unless one is scheduled
}

// Review is when a concept is next to be reviewed.
type Review struct {
	Day    string `json:"day"`
	IsDue  bool   `json:"isDue"`
	Due    string `json:"due"`    // in words, as in "due tomorrow"
	Recall int    `json:"recall"` // percent
	Text   string `json:"text"`
}

// Key names the concept.
func (c Concept) Key() course.Key { return course.Key{Course: c.Course, Concept: c.ID} }

// View reads one learner's state against the courses.
type View struct {
	State    *learner.State
	Known    course.Set
	frontier learner.Frontier
	today    record.Day // zero leaves reviews out
	prefs    settings.Teaching
}

// NewView returns a view, which holds only while state does not change.
func NewView(state *learner.State, known course.Set) View {
	known = catalog.WithOwn(known, state)
	return View{State: state, Known: known, frontier: state.Frontier(known), prefs: settings.DefaultTeaching()}
}

// ViewOf is NewView as of today, and by the instructor's preferences.
func (p Progress) ViewOf(state *learner.State, known course.Set) View {
	v := NewView(state, known)
	v.today, v.prefs = p.Ledger.Today(), p.Prefs()
	return v
}

// Situation returns what a lesson on some day is planned from.
func (v View) Situation(day record.Day) plan.Situation {
	return plan.Situation{
		State: v.State, Courses: v.courses(), Known: v.Known, Day: day, Zone: plan.Zone{Low: v.prefs.ZoneLow, High: v.prefs.ZoneHigh},
	}
}

// View returns ViewOf a learner's stored state.
func (p Progress) View(id record.ID) (View, error) {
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
		views[i] = p.ViewOf(state, known)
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
		Level: standing.Level(), MoveOn: standing.MayMoveOn(), Recent: standing.Evidence.Recent(), Summary: explain.Standing(standing),
	}
	if view.Level == learner.Stuck {
		view.Trouble, view.Remedy = explain.TroubleName(standing), explain.Remedy(v.State, v.Known, c, concept)
	}
	if concept.Program != nil {
		view.Phase = standing.Therapy().Phase
		view.Frontier = view.Frontier && view.Phase.IsOpen()
	} else if standing.IsScheduled() && v.today != 0 && view.Level != learner.Stuck { // which is taught, not reviewed
		due := standing.Schedule.Due()
		view.Review = &Review{
			Day: due.String(), IsDue: due <= v.today, Due: explain.Due(due, v.today),
			Recall: words.Percent(standing.Schedule.RecallOn(v.today)), Text: explain.Retention(standing, v.today),
		}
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
