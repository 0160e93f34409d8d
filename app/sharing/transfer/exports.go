package transfer

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/app/records/people"
	"foothold/app/records/progress"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// Exports is the use cases that write the records out.
type Exports struct {
	Ledger   *ledger.Ledger
	Catalog  *catalog.Catalog
	Editor   *programs.Editor
	Progress progress.Progress
}

// Data is what can be exported.
type Data string

const (
	Trials     Data = "trials" // as JSON, the whole log
	Mastery    Data = "mastery"
	Estimates  Data = "estimates"
	Behaviours Data = "behaviours"
	// Everything is a zip of all that is held about one learner.
	Everything Data = "everything"
)

// ExportOptions say what to export.
type ExportOptions struct {
	Data    Data
	Format  Format    // if empty, by the file's extension, or else CSV
	Learner record.ID // zero for all
	// Pseudonyms leaves out names, ids and all that a person has typed.
	Pseudonyms bool
}

// Write writes an export to a stream.
func (e Exports) Write(ctx context.Context, w io.Writer, options ExportOptions, progress task.Progress) error {
	learners, err := e.learners(people.ByName(e.Ledger), options.Learner, progress.Until(ctx))
	if err != nil {
		return err
	}
	switch format := cmp.Or(options.Format, CSV); {
	case options.Pseudonyms && (options.Data != Trials || format == JSON):
		return fault.New(fault.Invalid, "Only trials can be exported with pseudonyms, as CSV or xlsx.")
	case options.Pseudonyms:
		return e.writeMasked(w, format, options.Learner, progress.Until(ctx))
	case options.Data == Everything:
		return e.writeEverything(ctx, w, options.Learner)
	case options.Data == Trials && format == JSON:
		return e.writeLog(w, learners)
	case options.Data == Trials:
		return table.TrialOutput(e.observations(learners)).Write(w, format)
	case options.Data == Mastery:
		return table.MasteryOutput(e.standings(learners)).Write(w, format)
	case options.Data == Estimates:
		return table.EstimateOutput(e.estimates(learners)).Write(w, format)
	case options.Data == Behaviours:
		return table.BehaviourOutput(e.watches(learners)).Write(w, format)
	}
	return fault.New(fault.Invalid, "Only trials, mastery, estimates and behaviours can be exported, not %q.", options.Data)
}

// exported is a learner whose turn has come.
type exported struct {
	id    record.ID
	state *learner.State
}

// learners yields one learner of rows, or all of them, and keeps progress.
func (e Exports) learners(rows []ledger.Row, only record.ID, progress table.Progress) (iter.Seq2[exported, error], error) {
	if !only.IsZero() {
		rows = slices.DeleteFunc(rows, func(row ledger.Row) bool { return row.ID != only })
		if len(rows) == 0 {
			return nil, fault.New(fault.NotFound, "There is no learner with the id %s.", only)
		}
	}
	return func(yield func(exported, error) bool) {
		for i, row := range rows {
			state, err := e.Ledger.State(row.ID) // which logs any rename that is pending
			if !yield(exported{row.ID, state}, cmp.Or(err, progress(float64(i)/float64(len(rows))))) {
				return
			}
		}
	}, nil
}

// each yields all that list returns for each learner, and ends at an error.
func each[T any](learners iter.Seq2[exported, error], list func(exported) ([]T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for l, err := range learners {
			var values []T
			if err == nil {
				values, err = list(l)
			}
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, value := range values {
				if !yield(value, nil) {
					return
				}
			}
		}
	}
}

func (e Exports) observations(learners iter.Seq2[exported, error]) iter.Seq2[table.Observation, error] {
	return each(learners, func(l exported) ([]table.Observation, error) {
		log, err := e.Ledger.Log(l.id)
		person := &table.Person{Name: l.state.Name, ID: l.id.String()}
		observations := make([]table.Observation, 0, l.state.Trials)
		learner.Fold(log, func(step learner.Step) {
			if step.Entry.IsObservation() && !step.Undone {
				observations = append(observations, table.Observation{Person: person, Entry: step.Entry, Key: step.Key, Learned: step.After})
			}
		})
		return observations, err
	})
}

func (e Exports) standings(learners iter.Seq2[exported, error]) iter.Seq2[table.MasteryRow, error] {
	return each(learners, func(l exported) (standings []table.MasteryRow, err error) {
		rows, err := e.Progress.Mastery(l.id)
		for _, r := range rows {
			standings = append(standings, table.MasteryRow{
				Person: table.Person{Name: r.Learner, ID: r.LearnerID}, Course: r.Course, Concept: r.Concept, Name: r.Name,
				Learned: r.Learned, State: string(r.Status), Basis: string(r.Basis), Ready: r.Frontier, MoveOn: r.MoveOn,
			})
		}
		return standings, err
	})
}

func (e Exports) estimates(learners iter.Seq2[exported, error]) iter.Seq2[table.Estimate, error] {
	return each(learners, func(l exported) ([]table.Estimate, error) {
		log, err := e.Ledger.Log(l.id)
		if err != nil {
			return nil, err
		}
		stored, err := e.Ledger.Estimates(l.id)
		if strays := learner.Strays(log); len(strays) > 0 {
			stored = slices.DeleteFunc(stored, func(e record.Estimate) bool { return strays[e.Entry] != nil })
		}
		person := &table.Person{Name: l.state.Name, ID: l.id.String()}
		estimates := make([]table.Estimate, len(stored))
		for i := range stored {
			stored[i].Key = l.state.Present(stored[i].Key)
			estimates[i] = table.Estimate{Person: person, Estimate: &stored[i]}
		}
		return estimates, err
	})
}

func (e Exports) watches(learners iter.Seq2[exported, error]) iter.Seq2[table.Watch, error] {
	return each(learners, func(l exported) (watches []table.Watch, err error) {
		log, err := e.Ledger.Log(l.id)
		person := &table.Person{Name: l.state.Name, ID: l.id.String()}
		for _, s := range behaviour.Sessions(log) {
			for _, w := range s.Data() {
				watches = append(watches, table.Watch{Person: person, Session: s, Watch: w})
			}
		}
		return watches, err
	})
}
