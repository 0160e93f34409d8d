package explain

import (
	"fmt"

	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/words"
)

// Reviewed says what a review did.
func Reviewed(result learner.Reviewed) string {
	switch result {
	case learner.Kept:
		return "Review passed. It is still known."
	case learner.Confirmed:
		return "Review passed. That confirms mastery."
	case learner.Lapsed:
		return "Review missed. Missing the next one too will reopen it."
	case learner.Forgotten:
		return "Review missed. It is reopened, to be taught again."
	}
	return ""
}

// Retention says in one sentence how a concept with a schedule is holding up.
func Retention(s learner.Standing, today record.Day) string {
	recall := words.Percent(s.Schedule.RecallOn(today))
	switch {
	case s.Basis.IsProvisional():
		return "One passed review will confirm it, and one miss will reopen it."
	case s.Lapses > 0:
		return "The last review was missed. Missing the next one too will reopen it."
	case s.IsDue(today):
		return fmt.Sprintf("It may be fading (about %d%% likely to be remembered).", recall)
	}
	return fmt.Sprintf("Probably still fresh (about %d%% likely to be remembered).", min(recall, 99))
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
