// Package explain puts what is known of a learner into plain words: the counts
// first, no more than the evidence bears, and never as a diagnosis.
package explain

import (
	"fmt"

	"foothold/engine/base/words"
	"foothold/engine/learner"
	"foothold/engine/record"
)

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
		return "Answered with help, so it does not show what is known."
	case record.WasNoResponse:
		return "No answer was given, which counts as a miss."
	case record.WasProbe:
		return "A probe counts as evidence. It teaches nothing, so it leaves the estimate alone."
	case record.WasCorrection:
		return "Not counted: the answer had just been shown."
	case record.WasGuided:
		return "Not counted: guided practice is not working alone."
	case record.WasMaintenance:
		return "A review shows what has been kept, and counts toward mastery."
	case record.WasPlacement:
		return "Not counted: it was part of placement."
	case record.WasTally:
		return "A tally counts as evidence. It has no order, so it leaves the estimate alone."
	case record.WasUndone:
		return "Undone."
	case record.SheetUndone:
		return "Undone with its sheet, and restored with it."
	case record.LostGrounds:
		return "No longer holds: the answers that it rested on have been corrected."
	}
	return ""
}

func ruling(r record.Ruling) string {
	switch r {
	case record.RuledMastered:
		return "Marked as mastered. The counts still show the answers alone."
	case record.RuledNotMastered:
		return "Marked as not mastered. It has to be shown afresh."
	case record.RuledReopened:
		return "Reopened. The estimate is held to 50% at most and it has to be shown afresh."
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
