package placement

import (
	"slices"

	"foothold/app/records/progress"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
)

// Result is a test's conclusions, for the instructor.
type Result struct {
	Learner  string `json:"learner"`
	Title    string `json:"title"`
	Day      string `json:"day"`
	Accepted string `json:"accepted"` // the entry that did; empty until then
	Ending   string `json:"ending"`   // why the test is over, in words
	CanGoOn  bool   `json:"canGoOn"`
	Seconds  int    `json:"seconds"` // spent on the questions
	Timed    bool   `json:"timed"`

	// Maps and Frontier are as the result left, or would leave, the learner.
	Maps     []progress.Map     `json:"maps"`
	Frontier []progress.Concept `json:"frontier"`
	Findings []Finding          `json:"findings"`
	Answers  []question.Given   `json:"answers"`
}

// Finding is one concept of a result.
type Finding struct {
	Key       course.Key       `json:"key"` // as the test knew it
	Concept   progress.Concept `json:"concept"`
	Informed  bool             `json:"informed"`
	Percent   int              `json:"percent"` // by the test
	Uncertain bool             `json:"uncertain"`
	Velocity  float64          `json:"velocity"`
	Ruling    record.Ruling    `json:"ruling,omitempty"`
	// Asked and Because index Answers: those on the concept, and those that it was inferred from.
	Asked   []int `json:"asked"`
	Because []int `json:"because"`
}

var endings = map[adaptive.Ending]string{
	"":                 "Stopped early, so more is uncertain than need be.",
	adaptive.AtLimit:   "It reached the most questions that the course allows.",
	adaptive.Exhausted: "It ran out of problems to ask.",
	adaptive.Converged: "It ended once few concepts were uncertain.",
	adaptive.Settled:   "It ended once every concept was settled.",
}

// Result returns an accepted test as it was logged, or the unfinished one as it
// would be if accepted now.
func (p *Placements) Result(id, test record.ID) (result Result, err error) {
	state, err := p.State(id)
	if err != nil {
		return result, err
	}
	log, err := p.Ledger.Log(id)
	if err != nil {
		return result, err
	}
	switch logged := state.Placement(test); {
	case logged != nil && !logged.Accepted.IsZero():
		accepted := resultsOf(log, logged)[0]
		then := learner.Fold(learner.Before(log, accepted.Position()), nil)
		then.Suppose(accepted.Placed)
		result, err = p.describe(then, logged, accepted.Placed, log)
		result.Accepted = logged.Accepted.String()
		return result, err
	case logged == nil || logged != state.PendingPlacement():
		return result, fault.New(fault.NotFound, "That placement was given up, or another has taken its place.")
	}
	err = p.OnPending(id, func(r *run, _ *learner.State) error {
		log, err = p.Ledger.Log(id)
		if err != nil {
			return err
		}
		placed, ending := r.placed(log), r.test.Ending(rulesOf(r.courses))
		r.state.Suppose(placed)
		result, err = p.describe(r.state, r.logged, placed, log)
		result.Ending, result.CanGoOn = endings[ending], ending == ""
		return err
	})
	return result, err
}

func entry(log []record.Entry, id record.ID) *record.Entry {
	return &log[slices.IndexFunc(log, func(e record.Entry) bool { return e.ID == id })]
}

func (p *Placements) describe(state *learner.State, logged *learner.Placement, placed *record.Placed, log []record.Entry) (Result, error) {
	courses, err := p.versions(logged)
	if err != nil {
		return Result{}, err
	}
	begunWith := course.NewSet(courses)
	view := progress.NewView(state, begunWith)
	result := Result{
		Learner: state.Name, Title: titleOf(courses, logged.Section), Day: logged.Day.String(), Timed: !state.Untimed,
		Frontier: frontierOf(view, courses, logged.Section), Findings: []Finding{}, Answers: []question.Given{},
	}
	seconds := 0.0
	for _, a := range standing(logged) {
		result.Answers, seconds = append(result.Answers, p.given(a, *entry(log, a.Entry).Trial, begunWith, state.Locale)), seconds+a.Seconds
	}
	result.Seconds = int(seconds)

	concluded := map[course.Key]*record.PlacedConcept{}
	for i, c := range placed.Concepts {
		concluded[c.Key] = &placed.Concepts[i]
	}
	for _, c := range courses {
		result.Maps = append(result.Maps, view.Map(c))
		for _, concept := range c.Concepts {
			if key := c.Key(concept.ID); covers(logged.Section, concept) {
				result.Findings = append(result.Findings, findingOf(view.Concept(c, concept), concluded[key], result.Answers))
			}
		}
	}
	return result, nil
}

func (p *Placements) given(a learner.PlacementAnswer, trial record.Trial, courses course.Set, locale string) question.Given {
	trial.Mark = a.Mark
	return question.GivenOf(a.Entry, &trial, p.Catalog.Problem(&trial), courses.Course(a.Key.Course), locale)
}

func findingOf(concept progress.Concept, placed *record.PlacedConcept, answers []question.Given) Finding {
	f := Finding{Key: concept.Key(), Concept: concept, Uncertain: !concept.MoveOn, Velocity: 1, Asked: []int{}, Because: []int{}}
	if placed != nil {
		f.Informed = true
		f.Percent = words.Percent(placed.Learned)
		f.Uncertain = placed.Uncertain
		f.Velocity, f.Ruling = placed.Velocity, placed.Ruling
	}
	for number, a := range answers {
		if a.Key == f.Key {
			f.Asked = append(f.Asked, number)
		} else if placed != nil && slices.Contains(placed.Because, a.ID) {
			f.Because = append(f.Because, number)
		}
	}
	return f
}
