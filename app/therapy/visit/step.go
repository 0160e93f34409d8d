package visit

import (
	"slices"
	"strconv"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/bkt"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// step is what comes next in a visit: a trial, an interlude before it, or nothing.
type step struct {
	*teaching.Turn
	interlude *teaching.Interlude
	open      *learner.OpenSession
}

func stepTo(turn *teaching.Turn, runs []*teaching.Run, open *learner.OpenSession) step {
	if open.OnBreak {
		return step{open: open}
	}
	return step{turn, teaching.InterludeBefore(turn, runs, open), open}
}

// id names what a screen is asking, so that it can be answered only once.
func (s step) id() record.ID {
	session, attempts := s.open.Session.ID, strconv.Itoa(len(s.open.Attempts))
	if s.interlude != nil {
		return record.Derive(session, attempts, "interlude", strconv.Itoa(s.open.Interludes))
	}
	return record.Derive(session, attempts, s.Target.Key.String(), string(s.Kind))
}

func (s step) isAsked(answered string) error {
	switch {
	case s.open.OnBreak:
		return fault.New(fault.Stale, "That was not stored: nothing is scored during a break.")
	case s.Turn == nil || s.id().String() != answered:
		return fault.New(fault.Stale, "That trial has already been scored.")
	}
	return nil
}

// trial returns the step's trial, with no outcome yet.
func (s step) trial() *record.Trial {
	at := slices.IndexFunc(s.open.Programs, func(p record.ProgramVersion) bool { return p.Course == s.Run.Course.ID })
	return &record.Trial{
		Key: s.Target.Key, Mark: record.Mark{Kind: s.Kind}, Form: bkt.Form{Choices: s.Choices()}, Version: s.open.Programs[at].Version,
		PlannedPrompt: s.Support.Prompt, PromptDelay: s.Support.Delay, Array: s.Array, Order: s.Examples,
	}
}

func (s step) store(d *ledger.Draft, trial *record.Trial) {
	if trial.Outcome != record.Correct {
		trial.Halts = s.Halts()
	}
	d.UseCourse(s.Run.Course)
	d.AddAs(s.id(), record.Body{Trial: trial})
}

// pass moves on from the step's interlude.
func (s step) pass(d *ledger.Draft) { d.AddAs(s.id(), record.Body{Interlude: &record.Interlude{}}) }
