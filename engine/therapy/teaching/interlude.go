package teaching

import (
	"slices"
	"strconv"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// mostProbes is how many answers in a row may go without any feedback.
const mostProbes = 3

// Interlude is something easy, and praise for taking part. It is never scored, so
// it can disturb no baseline or check.
type Interlude struct {
	// Target is one that the learner has mastered. With none, anything simple will do.
	Target *Target
	Run    *Run // the target's
	// InChain is set in the middle of a routine, which only praise may interrupt.
	InChain bool
	Why     string
}

// InterludeBefore returns what must come before a turn, if anything: after a few
// probes, a break or a halt. runs are the visit's.
func InterludeBefore(turn *Turn, runs []*Run, open *learner.OpenSession) *Interlude {
	var interlude Interlude
	switch {
	case turn == nil:
		return nil
	case open.Unsettled:
		interlude.Why = "Start again with something that will go well."
	case turn.Kind == record.Probe && probesInARow(open) >= mostProbes:
		interlude.Why = "Probes get no feedback, so they come a few at a time."
		interlude.InChain = turn.Run.Program.Procedure == program.Chain && !slices.Contains(turn.Run.Table.starts(), turn.Target)
	default:
		return nil
	}
	var easy []Interlude
	for _, r := range runs {
		if turn.Array != nil && r == turn.Run || turn.Array == nil && !interlude.InChain && r.canBeAskedAnyTime() {
			for _, t := range r.Targets.where(r.isEasy) {
				easy = append(easy, Interlude{Target: t, Run: r, Why: interlude.Why})
			}
		}
	}
	if len(easy) == 0 {
		return &interlude
	}
	return &easy[open.Interludes%len(easy)]
}

func probesInARow(open *learner.OpenSession) (probes int) {
	for _, a := range slices.Backward(open.Attempts[open.EasedAt:]) {
		if a.Undone {
			continue
		}
		if a.Mark.Kind != record.Probe {
			break
		}
		probes++
	}
	return probes
}

// canBeAskedAnyTime is false of a routine's steps, and of requests, which the learner must want to make.
func (r *Run) canBeAskedAnyTime() bool {
	return r.Program.Procedure == program.Tabletop && r.Settings.Skill != program.Requesting
}

// isEasy leaves out a target with a check to come today, which this would rehearse.
func (r *Run) isEasy(t *Target) bool {
	return t.Phase.IsMastered() && t.Standing.Basis != learner.WithPrompts && !t.Halted && r.Workload.Of(t).Left == 0
}

// Stimuli returns what an interlude with a target shows on screen. Any other comparison
// is mastered too, so that nothing is learned of the targets being probed.
func (i *Interlude) Stimuli(open *learner.OpenSession) (sample course.Stimulus, comparisons []course.Stimulus) {
	comparisons = []course.Stimulus{i.Target.Concept.Matches[0]}
	if others := i.Run.Targets.where(func(t *Target) bool { return t != i.Target && i.Run.isEasy(t) }); len(others) > 0 {
		rng := record.Derive(open.Session.ID, "interlude", strconv.Itoa(open.Interludes)).Rand()
		comparisons = slices.Insert(comparisons, rng.IntN(2), others[rng.IntN(len(others))].Concept.Matches[0])
	}
	return i.Target.Concept.Sample, comparisons
}
