package goals

import (
	"slices"

	"foothold/app/records/progress"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/forecast"
)

// Outlook is how a goal stands, and how it is likely to turn out.
type Outlook struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	By        string `json:"by"`
	Mastered  int    `json:"mastered"`
	ToConfirm int    `json:"toConfirm"`
	Total     int    `json:"total"`

	Concepts []progress.Concept `json:"concepts"`
	Before   []progress.Concept `json:"before"` // what they build on that has yet to be learned
	Gone     int                `json:"gone"`   // concepts that have left their course

	Verdict  Verdict `json:"verdict"`
	Headline string  `json:"headline"` // the verdict, in a word or two
	Summary  string  `json:"summary"`  // a plain sentence or two
	Grounds  string  `json:"grounds"`  // what the forecast rests on, for the instructor
	Range    *Range  `json:"range"`    // nil unless there is a forecast
}

// Range is a forecast and its goal's date, in days from today.
type Range struct {
	Earliest int `json:"earliest"`
	Latest   int `json:"latest"`
	Due      int `json:"due"`
}

// Outlooks returns a learner's open goals, soonest first.
func (g Goals) Outlooks(id record.ID) ([]Outlook, error) {
	return g.Memo.Get(g.Ledger, g.Catalog, id, g.outlooks)
}

func (g Goals) outlooks(id record.ID) ([]Outlook, error) {
	outlooks := []Outlook{}
	state, err := g.Ledger.State(id)
	if err != nil || len(state.OpenGoals()) == 0 {
		return outlooks, err
	}
	history, err := g.history(id, state)
	if err != nil {
		return nil, err
	}
	for _, goal := range state.OpenGoals() {
		outlooks = append(outlooks, outlookOf(goal, history))
	}
	return outlooks, nil
}

// Preview returns the outlook that a goal would have, and stores nothing.
func (g Goals) Preview(id record.ID, form Form) (Outlook, error) {
	state, err := g.Ledger.State(id)
	if err != nil {
		return Outlook{}, err
	}
	history, err := g.history(id, state)
	if err != nil {
		return Outlook{}, err
	}
	goal, err := form.read(id, state, history.Courses, history.Today)
	if err != nil {
		return Outlook{}, err
	}
	return outlookOf(state.SetGoal(&goal, history.Today), history), nil
}

func (g Goals) history(id record.ID, state *learner.State) (forecast.History, error) {
	known, err := g.Catalog.Known()
	if err != nil {
		return forecast.History{}, err
	}
	log, err := g.Ledger.Log(id)
	return forecast.History{Timeline: learner.Timeline(log), State: state, Courses: coursesOf(state, known), Today: g.Ledger.Today()}, err
}

func outlookOf(goal *learner.Goal, h forecast.History) Outlook {
	keys := present(goal.Concepts, h.State, h.Courses)
	path, view := forecast.PathTo(keys, h.State, h.Courses), progress.NewView(h.State, h.Courses)
	o := Outlook{
		ID: goal.ID.String(), Name: goal.Name, By: goal.By.String(), Mastered: len(keys) - path.Left, Total: len(keys),
		Concepts: describe(keys, view), Before: describe(path.Before, view), Gone: len(goal.Concepts) - len(keys),
	}
	for _, concept := range o.Concepts {
		if concept.Level == learner.ToConfirm {
			o.ToConfirm++
		}
	}
	queue := forecast.PathTo(append(sooner(goal, keys, h), keys...), h.State, h.Courses)
	switch pace := h.Pace(queue, goal.SetOn); {
	case o.Total == 0:
		o.Verdict, o.Summary = Unknown, "Its concepts are no longer in any course."
	case path.Left == 0:
		o.Verdict, o.Summary = Reached, "Every concept in it is mastered."
	case len(path.Stuck) > 0:
		o.Verdict, o.Summary = HeldUp, heldUp(describe(path.Stuck, view))
		o.Grounds = "A forecast supposes that lessons go on as they have, and for this goal that would not be enough."
	case !pace.IsKnown():
		o.Verdict = Unknown
		o.Summary = tooLittle(pace, h.Today)
		o.Grounds = lacking(pace)
	default:
		o.foresee(pace.Simulate(path.Behind(queue), h.Today, goal.ID.Rand()), goal.By, h.Today)
		o.Grounds = grounds(pace, h.Today, queue.Work > path.Work)
	}
	if goal.By < h.Today && o.Verdict != Reached {
		o.Verdict = Overdue
	}
	o.Headline = headlines[o.Verdict]
	return o
}

// sooner returns the concepts that compete with a goal's for the same lessons, and
// come first: those in its courses that other goals need by an earlier date.
func sooner(goal *learner.Goal, keys []course.Key, h forecast.History) (first []course.Key) {
	shared := map[string]bool{}
	for _, key := range keys {
		shared[key.Course] = true
	}
	for _, other := range h.State.OpenGoals() {
		if other.ID == goal.ID {
			break
		}
		if other.By >= h.Today {
			first = append(first, present(other.Concepts, h.State, h.Courses)...)
		}
	}
	return slices.DeleteFunc(first, func(key course.Key) bool { return !shared[key.Course] })
}

func (o *Outlook) foresee(f forecast.Forecast, by, today record.Day) {
	earliest, latest := f.Range()
	o.Range = &Range{Earliest: earliest.Since(today), Latest: latest.Since(today), Due: by.Since(today)}
	o.Verdict, o.Summary = verdictOn(f.Probability(by)), when(earliest, latest, today)
	if by >= today {
		o.Summary += " " + odds(f.Probability(by), by)
	}
}

func describe(keys []course.Key, view progress.View) []progress.Concept {
	concepts := make([]progress.Concept, len(keys))
	for i, key := range keys {
		concepts[i] = view.Concept(view.Known.Course(key.Course), view.Known.Concept(key))
	}
	return concepts
}
