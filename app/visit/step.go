package visit

import (
	"slices"
	"strconv"

	"foothold/app/ledger"
	"foothold/engine/bkt"
	"foothold/engine/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/teaching"
)

// step is what comes next in a visit: a trial, an interlude before it, or nothing.
type step struct {
	*teaching.Turn
	interlude *teaching.Interlude
	sitting   *learner.Sitting
}

func stepTo(turn *teaching.Turn, runs []*teaching.Run, sitting *learner.Sitting) step {
	if sitting.OnBreak {
		return step{sitting: sitting}
	}
	return step{turn, teaching.InterludeBefore(turn, runs, sitting), sitting}
}

// id names what a screen is asking, so that it can be answered only once.
func (s step) id() record.ID {
	session, attempts := s.sitting.Session.ID, strconv.Itoa(len(s.sitting.Attempts))
	if s.interlude != nil {
		return record.Derive(session, attempts, "interlude", strconv.Itoa(s.sitting.Interludes))
	}
	return record.Derive(session, attempts, s.Target.Key.String(), string(s.Kind))
}

func (s step) isAsked(answered string) error {
	switch {
	case s.sitting.OnBreak:
		return fault.New(fault.Stale, "That was not stored: nothing is scored during a break.")
	case s.Turn == nil || s.id().String() != answered:
		return fault.New(fault.Stale, "That trial has already been scored.")
	}
	return nil
}

// trial returns the step's trial, with no outcome yet.
func (s step) trial() *record.Trial {
	at := slices.IndexFunc(s.sitting.Programs, func(p record.ProgramVersion) bool { return p.Course == s.Run.Course.ID })
	return &record.Trial{
		Key: s.Target.Key, Mark: record.Mark{Kind: s.Kind}, Form: bkt.Form{Choices: s.Choices()}, Version: s.sitting.Programs[at].Version,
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
