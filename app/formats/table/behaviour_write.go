package table

import (
	"iter"
	"math"

	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// Watch is one behaviour in one session, to be exported.
type Watch struct {
	Person  *Person
	Session *behaviour.Session
	*behaviour.Watch
}

// BehaviourOutput returns the table of behaviours. A figure that a row's measure
// does not give is empty.
func BehaviourOutput(watches iter.Seq2[Watch, error]) Output {
	headings := []Heading{
		{"learner", 20},
		{"behaviour", 24},
		{"measure", 16},
		{"time", 29},
		{"phase", 18},
		{"minutes_observed", 0},
		{"count", 0},
		{"per_minute", 0},
		{"per_hour", 0},
		{"seconds", 0},
		{"intervals_marked", 0},
		{"intervals", 0},
		{"interval_seconds", 0},
		{"percent", 0},
		{"antecedents", 24},
		{"consequences", 24},
		{"instructor", 18},
		{"session", 30},
		{"learner_id", 30},
	}
	return Output{Title: "Behaviours", Headings: headings, Rows: rowsOf(watches, len(headings), Watch.fill)}
}

func (w Watch) fill(row []Cell) {
	var count, perMinute, perHour, seconds, marked, intervals, percent Cell
	rate, rated := w.Rate()
	switch w.Measure {
	case record.Count:
		count = Number(w.Amount())
		if rated {
			perMinute, perHour = thousandths(rate/60), thousandths(rate)
		}
	case record.Duration:
		seconds = thousandths(w.Amount())
		if w.Total == nil {
			count = Number(float64(len(w.Episodes)))
		}
	default:
		marked, intervals = Number(w.Amount()), Number(float64(w.Intervals()))
	}
	if rated && w.Measure != record.Count {
		percent = thousandths(rate)
	}
	antecedents, consequences := behaviour.Contexts(w.Episodes)
	when := w.Session.When
	copy(row, []Cell{
		Text(w.Person.Name), Text(w.Name), Text(string(w.Measure)), Text(when.String()), Text(behaviour.PhaseOn(w.Behaviour, when.Day)),
		thousandths(w.Observed.Minutes()), count, perMinute, perHour, seconds, marked, intervals, unlessZero(w.Interval), percent,
		Text(behaviour.List(antecedents)), Text(behaviour.List(consequences)),
		Text(w.Session.Instructor), Text(w.Session.ID.String()), Text(w.Person.ID),
	})
}

func thousandths(number float64) Cell { return Number(math.Round(number*1000) / 1000) }
