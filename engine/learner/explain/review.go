package explain

import (
	"foothold/engine/base/words"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Reviewed says what a review did.
func Reviewed(result learner.Reviewed) string {
	switch result {
	case learner.Kept:
		return "Review passed."
	case learner.Confirmed:
		return "Review passed. That confirms mastery."
	case learner.Lapsed:
		return "Review missed. Missing the next one too will reopen it."
	case learner.Forgotten:
		return "Review missed. It is reopened, to be taught again."
	}
	return ""
}

// Retention says how a concept with a schedule is holding up, if anything can be said.
func Retention(s learner.Standing, today record.Day) string {
	switch {
	case s.Basis == learner.ByPlacement && s.Clearance.IsProvisional():
		return "One passed review will confirm it, and one miss will reopen it."
	case s.Clearance.IsProvisional():
		return "One miss will reopen it."
	case s.Lapses > 0:
		return "The last review was missed. Missing the next one too will reopen it."
	case s.Status != record.Mastered: // nothing can be said to fade that was never shown to be there
		return ""
	case s.IsDue(today):
		return "It may be fading."
	}
	return "Probably still fresh."
}

// Due says when something is due, or how late it is.
func Due(day, today record.Day) string {
	switch days := day.Since(today); {
	case days <= -14:
		return "overdue by " + words.Count(-days/7, "week")
	case days < 0:
		return "overdue by " + words.Count(-days, "day")
	case days == 0:
		return "due today"
	case days == 1:
		return "due tomorrow"
	case days < 14:
		return "due in " + words.Count(days, "day")
	}
	return "due on " + day.Long()
}
