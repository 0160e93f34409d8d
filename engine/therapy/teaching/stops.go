package teaching

import (
	"fmt"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Stop is a time when teaching stopped for the learner's sake: they withdrew
// their assent, or a target was halted after too many errors.
type Stop struct {
	*record.Entry
	Key    course.Key // as logged; zero for a withdrawal with no target in hand
	WentOn bool       // the session had more trials: any after a withdrawal, and the target's after a halt
}

// Stops returns those that stand on a timeline, in order.
func Stops(timeline []learner.Event) (stops []Stop) {
	for _, e := range timeline {
		switch {
		case !e.Stands():
		case e.Withdrawal != nil:
			stops = append(stops, Stop{Entry: e.Entry, Key: e.Withdrawal.Key})
		case e.Trial != nil:
			goOn(stops, e.Entry)
			for _, key := range e.Trial.Halted() {
				stops = append(stops, Stop{Entry: e.Entry, Key: key})
			}
		}
	}
	return stops
}

func goOn(stops []Stop, trial *record.Entry) {
	for i, stop := range slices.Backward(stops) {
		if stop.Session.ID != trial.Session.ID {
			return
		}
		stops[i].WentOn = stop.WentOn || stop.Withdrawal != nil || stop.Key == trial.Trial.Key
	}
}

// Sentence says what happened. target is the name of the stop's, if it has one.
func (s Stop) Sentence(target string) string {
	if s.Withdrawal == nil {
		text := fmt.Sprintf("Teaching “%s” was stopped after %d errors in a row%s, with the most help given.", target, HaltAfter, s.among())
		if s.WentOn {
			text += " The instructor chose to go on with it."
		}
		return text
	}
	text := "Withdrew assent."
	if target != "" {
		text = fmt.Sprintf("Withdrew assent while on “%s”.", target)
	}
	switch {
	case s.Withdrawal.File != "": // a sheet's rows do not say what came next
		return text
	case s.WentOn:
		return text + " Came back after a break."
	}
	return text + " No more trials were run."
}

// among says that the errors were shared, so that they are not counted again for each target.
func (s Stop) among() string {
	if len(s.Trial.Halts) == 1 {
		return ""
	}
	return fmt.Sprintf(" across %d targets", len(s.Trial.Halts))
}
