package observers

import (
	"fmt"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/singlecase"
)

// Trials is two observers' scores of one session's trials.
type Trials struct {
	First    string   `json:"first"`
	Observer string   `json:"observer"` // the second; empty if there is none yet
	Trials   []Trial  `json:"trials"`
	Figures  []Figure `json:"figures"`
}

// Trial is one trial as each observer scored it.
type Trial struct {
	ID     string `json:"id"`
	Target string `json:"target"`
	First  string `json:"first"`
	Second string `json:"second"` // empty if they did not see it
}

// Trials returns a session's trials in order. A tally has none to compare.
func (o Observers) Trials(id, session record.ID) (Trials, error) {
	s, err := o.session(id, session)
	if err != nil {
		return Trials{}, err
	}
	page, seconds := Trials{First: s.Instructor, Trials: []Trial{}, Figures: []Figure{}}, map[record.ID]record.Score{}
	if s.Second != nil {
		page.Observer = s.Second.Observer
		for _, scored := range s.Second.Scores {
			seconds[scored.Trial] = scored.Score
		}
	}
	known, err := o.Catalog.Known()
	if err != nil {
		return page, err
	}
	state, err := o.Ledger.State(id)
	if err != nil {
		return page, err
	}
	known = catalog.WithOwn(known, state)
	var first, second []record.Score
	_, err = o.Ledger.Replay(id, func(step learner.Step) {
		e := step.Entry
		if e.Session.ID != session || e.Trial == nil || step.Undone {
			return
		}
		page.Trials = append(page.Trials, Trial{e.ID.String(), catalog.NameOf(step.Key, known), string(e.Trial.Score()), string(seconds[e.ID])})
		if seconds[e.ID] != "" {
			first, second = append(first, e.Trial.Score()), append(second, seconds[e.ID])
		}
	})
	if agreed := singlecase.TrialByTrial(first, second); agreed.Whole > 0 {
		page.Figures = []Figure{
			figure("Trial by trial", agreed, fmt.Sprintf("Scored alike in %g of the %g that both saw", agreed.Part, agreed.Whole)),
		}
	}
	return page, err
}

// SaveTrials stores the Second score of each trial given, in place of any before.
func (o Observers) SaveTrials(id, session record.ID, observer string, trials []Trial) error {
	second := record.Second{Observer: observer}
	for i, trial := range trials {
		if trial.Second == "" {
			continue
		}
		entry, err := record.ParseID(trial.ID)
		if err != nil || !slices.Contains(record.Scores(), record.Score(trial.Second)) {
			return fault.New(fault.Invalid, "Trial %d cannot be scored %q. Use +, -, P or NR.", i+1, trial.Second)
		}
		second.Scores = append(second.Scores, record.SecondScore{Trial: entry, Score: record.Score(trial.Second)})
	}
	return o.store(id, session, record.ID{}, second)
}
