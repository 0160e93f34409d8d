package behaviour

import (
	"fmt"
	"math"
	"strings"
	"time"

	"foothold/engine/base/words"
	"foothold/engine/record"
)

// Unit names what a measure's Rate is in.
func Unit(m record.Measure) string {
	switch m {
	case record.Count:
		return "Times an hour"
	case record.Duration:
		return "% of the time"
	default:
		return "% of intervals"
	}
}

// Seen writes the watch's amount.
func (w *Watch) Seen() string {
	switch amount := w.Amount(); w.Measure {
	case record.Count:
		return words.Count(int(amount), "time")
	case record.Duration:
		return Length(time.Duration(amount * float64(time.Second)))
	default:
		return fmt.Sprintf("%.0f of %s", amount, words.Count(w.Intervals(), "interval"))
	}
}

// Summary writes the amount, the time observed and the rate.
func (w *Watch) Summary() string {
	text := fmt.Sprintf("%s in %s", w.Seen(), Length(w.Observed))
	rate, ok := w.Rate()
	rate = math.Round(rate*10) / 10
	switch {
	case !ok:
		return text
	case w.Measure == record.Count:
		return fmt.Sprintf("%s (%g an hour)", text, rate)
	}
	return fmt.Sprintf("%s (%g%%)", text, rate)
}

// Length writes a time to the second, such as "12 min 5 s".
func Length(d time.Duration) string {
	total := int(d.Round(time.Second).Seconds())
	switch minutes, rest := total/60, total%60; {
	case minutes == 0:
		return fmt.Sprintf("%d s", rest)
	case rest == 0:
		return fmt.Sprintf("%d min", minutes)
	default:
		return fmt.Sprintf("%d min %d s", minutes, rest)
	}
}

// List writes frequencies as "demand (3), transition (1)".
func List(frequencies []Frequency) string {
	parts := make([]string, len(frequencies))
	for i, f := range frequencies {
		parts[i] = fmt.Sprintf("%s (%d)", f.Name, f.Times)
	}
	return strings.Join(parts, ", ")
}

// PhaseOn returns the label of the phase that a day falls in. The time before a
// behaviour's first phase line is its baseline.
func PhaseOn(b *record.Behaviour, day record.Day) string {
	label := "Baseline"
	for _, line := range b.Phases {
		if line.Day <= day {
			label = line.Label
		}
	}
	return label
}
