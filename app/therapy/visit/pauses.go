package visit

import (
	"fmt"
	"slices"
	"strings"

	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Withdraw records that the learner has refused or withdrawn their assent, and
// starts a break. round is the one on the child's screen, if it happened there.
func (v Visits) Withdraw(id record.ID, round *Round) (Pad, error) {
	return v.inVisit(id, func(d *ledger.Draft, runs []*teaching.Run) error {
		if open := d.State.OpenSession; !open.OnBreak {
			d.Add(record.Body{Withdrawal: &record.Withdrawal{Key: inHand(round, runs, open)}})
		}
		return nil
	})
}

// inHand returns the target that the learner was being asked, or else the one that they had just been.
func inHand(round *Round, runs []*teaching.Run, open *learner.OpenSession) course.Key {
	turn := teaching.NextAtTable(runs, open)
	if round != nil {
		_, turn, _ = nextIn(*round, runs) // a withdrawal is stored, whatever else is wrong
	}
	if turn != nil {
		return turn.Target.Key
	}
	latest, _ := open.Latest()
	return latest.Key
}

// EndBreak goes back to the visit as it was.
func (v Visits) EndBreak(id record.ID) (Pad, error) {
	return v.inVisit(id, func(d *ledger.Draft, _ []*teaching.Run) error {
		if open := d.State.OpenSession; open.OnBreak {
			d.Add(record.Body{Focus: new(open.Focus)})
		}
		return nil
	})
}

// advice says what to do about the targets that the latest trial halted, if it halted any.
func advice(runs []*teaching.Run, open *learner.OpenSession) string {
	latest, _ := open.Latest()
	at := slices.IndexFunc(runs, func(r *teaching.Run) bool { return r.Target(latest.Key) != nil })
	if at < 0 || len(runs[at].Halting.JustHalted()) == 0 {
		return ""
	}
	var names []string
	for _, t := range runs[at].Halting.JustHalted() {
		names = append(names, "“"+t.Concept.Name+"”")
	}
	return fmt.Sprintf("Stop teaching %s for today, and tell the supervisor: %d errors in a row, with the most help given.",
		strings.Join(names, ", "), teaching.HaltAfter)
}
