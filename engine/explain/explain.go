// Package explain puts estimates into plain words: the words first, the number
// second, and never as a diagnosis.
package explain

import (
	"fmt"
	"math"

	"foothold/engine/answer"
	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/words"
)

// Standing says in one sentence where a learner stands on a concept.
func Standing(s learner.Standing) string {
	percent := words.Percent(s.Learned)
	switch {
	case s.Basis == learner.ByInstructor:
		return "Marked as mastered by the instructor."
	case s.Basis == learner.ByReview:
		return "Mastered, and confirmed by a review."
	case s.Basis == learner.ByPlacement:
		return fmt.Sprintf("Provisionally mastered (%d%%), by placement.", percent)
	case s.Basis == learner.Provisional:
		return fmt.Sprintf("Provisionally mastered (%d%%): every problem was right, but there are too few to rule out luck.", percent)
	case s.Status == record.Mastered:
		return fmt.Sprintf("Mastered (%d%%).", percent)
	case s.Status == record.Unstarted:
		return "Not started."
	case s.Evidence == 0 && s.Placed:
		return fmt.Sprintf("May know this already (%d%%), by placement.", percent)
	case s.Evidence == 0:
		return "Started, with no independent answers yet."
	case s.Learned >= 0.8:
		return fmt.Sprintf("Probably knows this (%d%%).", percent)
	case s.Learned >= 0.5:
		return fmt.Sprintf("Getting there (%d%%).", percent)
	}
	return fmt.Sprintf("Still learning this (%d%%).", percent)
}

// StillNeeded returns how many more right answers in a row bring mastery, and a
// sentence that says so. Where a concept's problems differ in form it gives the
// range, and returns the most.
func StillNeeded(s learner.Standing, concept *course.Concept) (int, string) {
	if s.Status == record.Mastered {
		return 0, ""
	}
	forms := map[bkt.Form]bool{}
	for problem := range concept.Problems() {
		forms[answer.FormOf(problem)] = true
	}
	if len(forms) == 0 && s.Evidence > 0 {
		forms[s.Form] = true
	} else if len(forms) == 0 {
		forms[bkt.Form{Typed: true}] = true // the instructor's own open questions
	}
	fewest, most := math.MaxInt, 0
	for form := range forms {
		if answers, ok := s.Paced(concept.Rule).StillNeeded(s.Learned, s.RunLuck, form); ok {
			fewest, most = min(fewest, answers), max(most, answers)
		}
	}
	more := "more "
	if s.Run == 0 {
		more = ""
	}
	switch most {
	case 0:
		return 0, "With this course's settings, answers alone will not bring mastery."
	case fewest:
		return most, fmt.Sprintf("Needs %d %sright in a row without help.", most, more)
	}
	return most, fmt.Sprintf("Needs %d to %d %sright in a row without help, depending on how easy they are to guess.", fewest, most, more)
}

// Effect says what one entry did to the estimate, or why it did nothing.
func Effect(step learner.Step) string {
	if step.Review != "" {
		return Reviewed(step.Review)
	}
	if step.Reason != "" {
		return Reason(step.Reason)
	}
	if override := step.Entry.Override; override != nil {
		return ruling(override.Ruling)
	}
	before, after := words.Percent(step.Before), words.Percent(step.After)
	wrong := step.Entry.Trial.Outcome == record.Incorrect
	switch {
	case before == after:
		return fmt.Sprintf("Counted; the estimate stayed at %d%%.", after)
	case after < before:
		return fmt.Sprintf("Lowered the estimate from %d%% to %d%%.", before, after)
	case wrong:
		return fmt.Sprintf("The estimate rose from %d%% to %d%%: it was low, and even an error is a chance to learn.", before, after)
	}
	return fmt.Sprintf("Raised the estimate from %d%% to %d%%.", before, after)
}

// Reason says why something left the estimate alone.
func Reason(reason record.Reason) string {
	switch reason {
	case record.WasPrompted:
		return "Not counted: it was answered with help."
	case record.WasNoResponse:
		return "Not counted: no answer was given. It ends the run."
	case record.WasProbe:
		return "Not counted: a probe has no teaching or feedback."
	case record.WasCorrection:
		return "Not counted: the answer had just been shown."
	case record.WasGuided:
		return "Not counted: guided practice is not working alone."
	case record.WasMaintenance:
		return "A review measures what has been kept, and leaves the estimate alone."
	case record.WasPlacement:
		return "Not counted: it was part of placement."
	case record.WasTally:
		return "Not counted: a tally does not say in what order the answers came."
	case record.WasUndone:
		return "Undone."
	case record.WasMoved:
		return "Moved to another learner."
	}
	return ""
}

func ruling(r record.Ruling) string {
	switch r {
	case record.RuledMastered:
		return "Marked as mastered. The estimate still shows the answers alone."
	case record.RuledNotMastered:
		return "Marked as not mastered. The run starts again."
	case record.RuledReopened:
		return "Reopened. The estimate is held to 50% at most and the run starts again."
	}
	return ""
}

// Ago says how long before today a day was.
func Ago(day, today record.Day) string {
	switch days := today.Since(day); {
	case day == 0:
		return ""
	case days == 0:
		return "today"
	case days == 1:
		return "yesterday"
	case days > 1 && days < 14:
		return words.Count(days, "day") + " ago"
	case days >= 14 && days < 70:
		return words.Count(days/7, "week") + " ago"
	}
	return "on " + day.Long()
}
