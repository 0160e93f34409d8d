package nn

import "math"

// Adam is the optimiser, with decoupled weight decay. It is lazy: rows of a
// table that a step did not look up stay as they are, and cost nothing.
type Adam struct {
	Rate float64

	steps   int
	moments map[*Param]*moments
}

type moments struct {
	grad, mean, square Matrix

	whole   bool
	touched []int
	marked  []bool
}

const (
	meanMemory   = 0.9
	squareMemory = 0.999
	adamEpsilon  = 1e-8
)

// Step moves the weights against the gradients. It sums those in the order
// given, so the result does not depend on which was finished first.
func (a *Adam) Step(gradients []Gradient) {
	for _, g := range gradients {
		for _, u := range g.parts {
			a.momentsOf(u.param).gather(u)
		}
	}
	a.steps++
	unbiased := math.Sqrt(1-math.Pow(squareMemory, float64(a.steps))) / (1 - math.Pow(meanMemory, float64(a.steps)))
	for p, m := range a.moments {
		rate := float32(a.Rate) * p.Pace
		m.apply(p, &adamStep{1 - meanMemory, 1 - squareMemory, rate * float32(unbiased), adamEpsilon, 1 - rate*p.Decay})
	}
}

func (a *Adam) momentsOf(p *Param) *moments {
	if a.moments == nil {
		a.moments = map[*Param]*moments{}
	}
	if a.moments[p] == nil {
		zeros := func() Matrix { return newMatrix(p.Rows, p.Cols, make([]float32, len(p.Data))) }
		a.moments[p] = &moments{grad: zeros(), mean: zeros(), square: zeros(), marked: make([]bool, p.Rows)}
	}
	return a.moments[p]
}

func (m *moments) gather(u part) {
	if u.rows == nil {
		m.whole = true
		addScaled(m.grad.Data, u.grad.Data, 1)
	}
	for i, row := range u.rows {
		if !m.marked[row] {
			m.marked[row], m.touched = true, append(m.touched, row)
		}
		addScaled(m.grad.Row(row), u.grad.Row(i), 1)
	}
}

func (m *moments) apply(p *Param, step *adamStep) {
	if m.whole {
		descend(p.Data, m.grad.Data, m.mean.Data, m.square.Data, step)
	}
	for _, row := range m.touched {
		if !m.whole {
			descend(p.Row(row), m.grad.Row(row), m.mean.Row(row), m.square.Row(row), step)
		}
		m.marked[row] = false
	}
	m.whole, m.touched = false, m.touched[:0]
}
