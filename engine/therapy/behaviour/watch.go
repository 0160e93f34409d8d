package behaviour

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"foothold/engine/record"
)

// Watch is one behaviour in one session. Its clock runs only while the
// behaviour is watched for.
type Watch struct {
	*record.Behaviour
	Observed  time.Duration
	Episodes  []Episode
	Running   bool          // the last episode has not ended
	Total     *record.Total // in place of episodes, if it was typed in
	Discarded record.ID     // the entry that left it out, if one did
	Second    *record.Second
}

// Episode is one occurrence, by the watch's clock. Only a timed one has length.
type Episode struct {
	record.Context
	From, To time.Duration
}

func (w *Watch) pass(gap time.Duration) {
	w.Observed += gap
	if w.Running {
		w.Episodes[len(w.Episodes)-1].To = w.Observed
	}
}

// add reports whether the entry is a tap.
func (w *Watch) add(e *record.Entry) bool {
	switch s := e.BehaviourObservation; s.Event {
	case record.Occurred, record.Started:
		w.Episodes = append(w.Episodes, Episode{record.Context{Of: e.ID}, w.Observed, w.Observed})
		fallthrough
	case record.Stopped:
		w.Running = s.Event == record.Started
		return true
	case record.Explained:
		if episode := w.Episode(s.Context.Of); episode != nil {
			episode.Context = *s.Context
		}
	case record.Totalled:
		w.Total, w.Observed = s.Total, seconds(s.Total.Observed)
	case record.Discarded:
		w.Discarded = e.ID
	case record.Seconded:
		w.Second = s.Second
	case record.Watching:
	}
	return false
}

// Episode returns the episode that an entry began, or nil.
func (w *Watch) Episode(entry record.ID) *Episode {
	for i := range slices.Backward(w.Episodes) {
		if w.Episodes[i].Of == entry {
			return &w.Episodes[i]
		}
	}
	return nil
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

// Happened reports whether there is an observation to speak of. Under a minute
// with nothing seen is a screen opened in passing, and no evidence of a zero.
func (w *Watch) Happened() bool {
	return w.Total != nil || len(w.Episodes) > 0 || w.Observed >= time.Minute
}

// Counts reports whether the watch belongs in graphs, notes and exports.
func (w *Watch) Counts() bool { return w.Happened() && w.Discarded.IsZero() }

// Intervals returns how many intervals were watched to their end.
func (w *Watch) Intervals() int { return int(w.Observed / seconds(w.Interval)) }

// IntervalAt returns the interval that a tap at some moment marks: the one under
// way, or for a whole or momentary measure the one just ended, which is -1 at first.
func (w *Watch) IntervalAt(clock time.Duration) int {
	current := int(clock / seconds(w.Interval))
	if w.Measure == record.PartialInterval {
		return current
	}
	return current - 1
}

// IsMarked reports whether the interval that a tap would mark already is.
func (w *Watch) IsMarked() bool {
	n := len(w.Episodes)
	return n > 0 && w.IntervalAt(w.Episodes[n-1].From) == w.IntervalAt(w.Observed)
}

// Amount returns the times seen, the seconds lasted or the intervals marked.
func (w *Watch) Amount() float64 {
	var sum float64
	for _, amount := range w.Spread(0) {
		sum += amount
	}
	return sum
}

// Spread returns the amount in each stretch of so many seconds, or in the whole
// watch for 0. A measure by interval has its own, and a typed total only one.
func (w *Watch) Spread(interval int) []float64 {
	switch {
	case w.Total != nil:
		return []float64{float64(w.Total.Amount)}
	case w.Measure.ByInterval():
		return w.marks()
	}
	width, count := w.stretches(interval)
	amounts := make([]float64, count)
	for _, e := range w.Episodes {
		if w.Measure == record.Count {
			amounts[min(int(e.From/width), len(amounts)-1)]++
			continue
		}
		for start := e.From.Truncate(width); start < e.To; start += width {
			amounts[start/width] += (min(e.To, start+width) - max(e.From, start)).Seconds()
		}
	}
	return amounts
}

// Lengths returns the seconds in each of Spread's stretches. The last can be short,
// except in a measure by interval, which leaves an unfinished one out.
func (w *Watch) Lengths(interval int) []float64 {
	switch {
	case w.Total != nil:
		return []float64{w.Observed.Seconds()}
	case w.Measure.ByInterval():
		return slices.Repeat([]float64{float64(w.Interval)}, w.Intervals())
	}
	width, count := w.stretches(interval)
	last := w.Observed - time.Duration(count-1)*width
	return append(slices.Repeat([]float64{width.Seconds()}, count-1), last.Seconds())
}

func (w *Watch) stretches(interval int) (width time.Duration, count int) {
	width = cmp.Or(seconds(interval), w.Observed+1)
	return width, int(max(w.Observed-1, 0)/width) + 1
}

func (w *Watch) marks() []float64 {
	marks := make([]float64, w.Intervals())
	for _, e := range w.Episodes {
		if i := w.IntervalAt(e.From); i >= 0 && i < len(marks) {
			marks[i] = 1
		}
	}
	return marks
}

// Rate returns the figure by which sessions of different lengths compare: times
// an hour, or the percentage of the time or of the intervals.
func (w *Watch) Rate() (rate float64, ok bool) {
	switch {
	case w.Observed == 0 || w.Measure.ByInterval() && w.Intervals() == 0:
		return 0, false
	case w.Measure == record.Count:
		return 3600 * w.Amount() / w.Observed.Seconds(), true
	case w.Measure == record.Duration:
		return 100 * w.Amount() / w.Observed.Seconds(), true
	}
	return 100 * w.Amount() / float64(w.Intervals()), true
}

// Frequency is how often one antecedent or consequence was noted.
type Frequency struct {
	Name  string `json:"name"`
	Times int    `json:"times"`
}

// Contexts counts the antecedents and the consequences of episodes, commonest first.
func Contexts(episodes []Episode) (antecedents, consequences []Frequency) {
	before, after := map[string]int{}, map[string]int{}
	for _, e := range episodes {
		before[e.Antecedent]++
		after[e.Consequence]++
	}
	return ranked(before), ranked(after)
}

func ranked(times map[string]int) []Frequency {
	delete(times, "")
	list := []Frequency{}
	for _, name := range slices.Sorted(maps.Keys(times)) {
		list = append(list, Frequency{name, times[name]})
	}
	slices.SortStableFunc(list, func(a, b Frequency) int { return b.Times - a.Times })
	return list
}
