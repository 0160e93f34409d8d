package calls

import (
	"cmp"
	"maps"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/modelling/models"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Entry is one call that waits for the instructor.
type Entry struct {
	Learner record.ID        `json:"learner"`
	Name    string           `json:"name"`
	Concept progress.Concept `json:"concept"`
	Percent int              `json:"percent"` // the predicted chance of solving its problems
	Day     record.Day       `json:"day"`
	Waiting int              `json:"waiting"` // unmastered concepts that build on it, however indirectly
	// Evidence is the concept whose recent answers say most about it.
	Evidence progress.Concept `json:"evidence"`
}

// Mistake is the wrong answer to watch for.
type Mistake struct {
	Question      string   `json:"question"` // Markdown, as is Answer; both empty if there is no telling
	Answer        []string `json:"answer"`
	Misconception string   `json:"misconception"` // its name
}

// Queue returns the open calls, those on which most hangs first.
func (c Calls) Queue() ([]Entry, error) {
	known, err := c.Catalog.Known()
	if err != nil {
		return nil, err
	}
	var ids []record.ID
	for _, row := range c.Ledger.Rows() {
		if !row.Archived {
			ids = append(ids, row.ID)
		}
	}
	states, err := c.Ledger.States(ids)
	if err != nil {
		return nil, err
	}
	queue, dependants := []Entry{}, dependantsIn(known)
	for i, state := range states {
		view := progress.NewView(state, known)
		for _, key := range state.OpenCalls() {
			if concept := view.Find(key); concept != nil {
				call := state.Called[key]
				queue = append(queue, Entry{
					Learner: ids[i], Name: state.Name, Concept: *concept, Percent: words.Percent(call.Probability), Day: call.Day,
					Waiting: dependants.waiting(key, state), Evidence: *cmp.Or(view.Find(evidenceFor(key, state, known)), concept),
				})
			}
		}
	}
	slices.SortStableFunc(queue, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.Waiting, a.Waiting), cmp.Compare(b.Day, a.Day)) })
	return queue, nil
}

// evidenceFor picks the concept itself if it has answers, or else the prerequisite
// that was answered last, or else whatever was.
func evidenceFor(key course.Key, state *learner.State, known course.Set) course.Key {
	var prerequisites []course.Key
	if concept := known.Concept(key); concept != nil {
		prerequisites = concept.Prerequisites
	}
	unanswered := func(k course.Key) bool { return state.Concepts[k] == nil || state.Concepts[k].Trials == 0 }
	byTime := func(a, b course.Key) int { return cmp.Compare(state.Concepts[a].Judged, state.Concepts[b].Judged) }
	for _, keys := range [][]course.Key{{key}, prerequisites, slices.SortedFunc(maps.Keys(state.Concepts), learner.CompareKeys)} {
		if answered := slices.DeleteFunc(slices.Clone(keys), unanswered); len(answered) > 0 {
			return slices.MaxFunc(answered, byTime)
		}
	}
	return key
}

// Mistake returns the likeliest mistake on the problem that a learner is least likely to solve.
func (c Calls) Mistake(id record.ID, key course.Key) (Mistake, error) {
	mistake := Mistake{Answer: []string{}}
	known, err := c.Catalog.Known()
	if err != nil {
		return mistake, err
	}
	state, err := c.Ledger.State(id)
	if err != nil {
		return mistake, err
	}
	within, concept, err := catalog.FindConcept(key, state, known)
	if err != nil || concept.ProblemCount() == 0 {
		return mistake, err
	}
	log, err := c.Ledger.Log(id)
	if err != nil {
		return mistake, err
	}
	forecasts, err := c.Models.Forecast(id, log, state, within, concept)
	forecasts = slices.DeleteFunc(withoutLuck(forecasts, concept), func(f models.Forecast) bool {
		return f.LikelyWrong == "" && f.Misconception == ""
	})
	if len(forecasts) == 0 {
		return mistake, err
	}
	worst := slices.MinFunc(forecasts, byProbability)
	if worst.Misconception != "" {
		mistake.Misconception = c.Catalog.MisconceptionName(within.ID, worst.Misconception)
	}
	if problem := concept.Problem(worst.Problem); worst.LikelyWrong != "" {
		mistake.Question, mistake.Answer = problem.Question, answer.Spell(problem, worst.LikelyWrong)
	}
	return mistake, nil
}

// Decide answers an open call, and returns the entry by which that can be undone.
func (c Calls) Decide(id record.ID, key course.Key, verdict record.Verdict) (entry record.ID, err error) {
	_, err = c.Ledger.Update(id, func(d *ledger.Draft) error {
		if !slices.Contains(d.State.OpenCalls(), key) {
			return fault.New(fault.Stale, "That has already been settled.")
		}
		if verdict == record.KnowsIt {
			entry, err = c.Corrections.OverrideIn(d, key, record.RuledMastered, "Decided in Review: knows it.")
			return err
		}
		entry = d.Add(record.Body{Call: &record.Call{Key: key, Verdict: verdict}})
		return nil
	})
	return entry, err
}
