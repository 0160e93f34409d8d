package goals

import (
	"fmt"
	"math"

	"foothold/app/records/progress"
	"foothold/engine/base/words"
	"foothold/engine/record"
	"foothold/engine/tutoring/forecast"
)

// Verdict is a goal's outlook in a word.
type Verdict string

const (
	Reached  Verdict = "reached"
	Likely   Verdict = "likely"
	Close    Verdict = "close"
	Unlikely Verdict = "unlikely"
	HeldUp   Verdict = "held_up"
	Overdue  Verdict = "overdue"
	Unknown  Verdict = "unknown"
)

var headlines = map[Verdict]string{
	Reached: "Reached", Likely: "On track", Close: "Could go either way", Unlikely: "Unlikely in time",
	HeldUp: "Held up", Overdue: "Past its date", Unknown: "No forecast yet",
}

func verdictOn(chance float64) Verdict {
	switch tenths := tenthsOf(chance); {
	case tenths >= 8:
		return Likely
	case tenths >= 3:
		return Close
	}
	return Unlikely
}

// tenthsOf is as fine as a forecast deserves to be read.
func tenthsOf(chance float64) int { return int(math.Round(10 * chance)) }

func when(earliest, latest, today record.Day) string {
	switch horizon := today.Plus(forecast.Horizon); {
	case earliest > horizon:
		return "At this pace it would take more than three years."
	case latest > horizon:
		return fmt.Sprintf("At this pace it is unlikely before %s, and may take more than three years.", earliest.Medium())
	case earliest == latest:
		return fmt.Sprintf("At this pace it will probably be reached around %s.", earliest.Medium())
	}
	return fmt.Sprintf("At this pace it will probably be reached between %s and %s.", earliest.Medium(), latest.Medium())
}

func odds(chance float64, by record.Day) string {
	share := fmt.Sprint("about ", tenthsOf(chance))
	switch tenthsOf(chance) {
	case 0:
		share = "less than 1"
	case 10:
		share = "better than 9"
	}
	return fmt.Sprintf("The chance by %s is %s in 10.", by.Medium(), share)
}

func heldUp(stuck []progress.Concept) string {
	return fmt.Sprintf("It waits on %s. %s", words.AndOthers("“"+stuck[0].Name+"”", len(stuck)-1), stuck[0].Summary)
}

func tooLittle(pace forecast.Pace, today record.Day) string {
	switch {
	case pace.LastLesson == 0:
		return "There have been no lessons yet to forecast from."
	case pace.Lessons == 0:
		return fmt.Sprintf("The last lesson was %d days ago, too long ago to forecast from.", today.Since(pace.LastLesson))
	}
	return "There is too little recent work to say when it will be reached."
}

func lacking(pace forecast.Pace) string {
	return fmt.Sprintf("A forecast needs %d lessons and %d concepts learned in the last six months. So far: %s and %d learned.",
		forecast.FewestLessons, forecast.FewestLearned, words.Count(pace.Lessons, "lesson"), pace.Learned)
}

func grounds(pace forecast.Pace, today record.Day, queued bool) string {
	lessons := "go on as often as they have"
	share := "nearly all"
	aim := "this goal"
	if today.Since(pace.LastLesson) > forecast.LongestGap {
		lessons = "start again now, after none since " + pace.LastLesson.Medium()
	}
	if queued {
		aim = "the goals that are due sooner and then this one"
	}
	if tenths := max(tenthsOf(pace.Share()), 1); tenths < 10 {
		share = fmt.Sprintf("about %d%% of", 10*tenths)
	}
	return fmt.Sprintf("From %d concepts learned in the last %d lessons, and how soon they were confirmed. "+
		"It supposes that lessons %s, and that %s new work goes to %s.",
		pace.Learned, pace.Lessons, lessons, share, aim)
}
