package forecast

import (
	"math/rand/v2"

	"foothold/engine/record"
)

// calendar is one future's lessons. It deals from a resampling of the real ones,
// since a few say little about a habit.
type calendar struct {
	sizes, gaps []float64
	sinceLast   int // days
	dice        *rand.Rand
}

func (p Pace) calendar(today record.Day, dice *rand.Rand) calendar {
	return calendar{resample(p.sizes, dice), resample(p.gaps, dice), today.Since(p.LastLesson), dice}
}

// toHold returns the number of lessons that some answers take.
func (c calendar) toHold(answers float64) (lessons int) {
	for answers > 0 && lessons <= Horizon {
		answers -= pick(c.sizes, c.dice)
		lessons++
	}
	return lessons
}

// dayOf returns the days from today to a lesson, counted from 1, or else the day after the Horizon.
func (c calendar) dayOf(lesson int) int {
	day := max(int(pick(c.gaps, c.dice))-c.sinceLast, 0)
	for ; lesson > 1 && day <= Horizon; lesson-- {
		day += int(pick(c.gaps, c.dice))
	}
	return min(day, Horizon+1)
}

func resample(values []float64, dice *rand.Rand) []float64 {
	drawn := make([]float64, len(values))
	for i := range drawn {
		drawn[i] = pick(values, dice)
	}
	return drawn
}

func pick(values []float64, dice *rand.Rand) float64 { return values[dice.IntN(len(values))] }
