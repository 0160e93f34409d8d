package observers

import (
	"math"

	"foothold/engine/base/fault"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
	"foothold/engine/therapy/singlecase"
)

// Counts is two observers' counts of one behaviour in one session.
type Counts struct {
	First    string `json:"first"`
	Observer string `json:"observer"` // the second; empty if there is none yet
	Interval int    `json:"interval"` // seconds to a count; 0 for the whole session
	Fixed    bool   `json:"fixed"`    // no other interval is possible
	Marks    bool   `json:"marks"`    // each count is 0 or 1

	Lengths []int    `json:"lengths"` // of each interval, in seconds; the last can be short
	Firsts  []int    `json:"firsts"`
	Seconds []int    `json:"seconds"` // empty unless they were taken at this interval
	Figures []Figure `json:"figures"`
}

// AsStored asks Counts for the interval of the second observer, if there is one.
const AsStored = -1

// Counts returns a session's counts in stretches of so many seconds.
func (o Observers) Counts(id, session, of record.ID, interval int) (Counts, error) {
	s, err := o.session(id, session)
	if err != nil {
		return Counts{}, err
	}
	w := s.Of(of)
	if w == nil || !w.Happened() {
		return Counts{}, fault.New(fault.NotFound, "That behaviour was not observed in that session.")
	}
	c := Counts{
		First: s.Instructor, Interval: intervalFor(w, interval), Fixed: w.Total != nil || w.Measure.ByInterval(),
		Marks: w.Total == nil && w.Measure.ByInterval(), Lengths: []int{}, Firsts: []int{}, Seconds: []int{}, Figures: []Figure{},
	}
	lengths := w.Lengths(c.Interval)
	for i, amount := range w.Spread(c.Interval) {
		c.Lengths = append(c.Lengths, int(math.Ceil(lengths[i])))
		c.Firsts = append(c.Firsts, int(math.Round(amount)))
	}
	if w.Second == nil {
		return c, nil
	}
	c.Observer = w.Second.Observer
	if w.Second.Interval == c.Interval {
		c.Seconds = append(c.Seconds, w.Second.Counts...)
		c.Figures = figures(singlecase.Agree(c.Firsts, c.Seconds, lengths), len(c.Firsts))
	}
	return c, nil
}

func intervalFor(w *behaviour.Watch, asked int) int {
	const minute, day = 60, 24 * 60 * 60
	switch {
	case w.Total != nil:
		return 0
	case w.Measure.ByInterval():
		return w.Interval
	case asked >= 0:
		return min(asked, day)
	case w.Second != nil:
		return w.Second.Interval
	}
	return minute
}

func figures(a singlecase.Agreement, intervals int) []Figure {
	total := figure("Total count", a.TotalCount, "The smaller total, of the larger")
	if intervals == 1 { // of which the others say nothing more
		return []Figure{total}
	}
	return []Figure{
		total,
		figure("Exact", a.Exact, "Intervals with the same count"),
		figure("Mean per interval", a.MeanPerInterval, "The smaller count of the larger, averaged"),
		figure("Interval by interval", a.IntervalByInterval, "Both saw it, or neither did"),
		figure("Scored intervals", a.Scored, "Both saw it, where either did"),
		figure("Unscored intervals", a.Unscored, "Neither saw it, where either did not"),
	}
}

// SaveCounts stores a second observer's counts, in place of any before.
func (o Observers) SaveCounts(id, session, of record.ID, observer string, interval int, counts []int) error {
	own, err := o.Counts(id, session, of, interval)
	if err != nil {
		return err
	}
	if len(counts) != len(own.Firsts) {
		return fault.New(fault.Invalid, "The session has %d intervals, and there are %d counts.", len(own.Firsts), len(counts))
	}
	for i, count := range counts {
		if count < 0 || own.Marks && count > 1 {
			return fault.New(fault.Invalid, "Interval %d cannot have a count of %d.", i+1, count)
		}
	}
	return o.store(id, session, of, record.Second{Observer: observer, Interval: own.Interval, Counts: counts})
}
