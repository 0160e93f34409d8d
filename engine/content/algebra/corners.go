package algebra

import (
	"math"
	"math/big"
	"slices"
)

// Bounds on the search for corners, far above what school algebra has.
const (
	mostGuards      = 8
	mostGuardSize   = 40 // parts
	mostSecantSteps = 80
)

// guardsOf returns the parts whose sign decides where exprs have a value, or turn a corner.
func guardsOf(exprs []*Expr) []*Expr {
	var guards []*Expr
	add := func(guard *Expr) {
		size := guard.count(func(*Expr) bool { return true })
		if guard.hasLetters() && size <= mostGuardSize && len(guards) < mostGuards {
			guards = append(guards, guard)
		}
	}
	for _, e := range exprs {
		e.walk(func(part *Expr) {
			switch {
			case part.op == call && functions[part.name].givesAngle:
				add(difference(one, apply(absolute, part.args[0])))
			case isRough(part) && !isTrigonometric(part):
				add(part.args[0])
			}
		})
	}
	return guards
}

// aroundCorners yields a sample in each stretch between the guards' zeros, for one letter
// after another. Each letter is left where most guards are positive, so that the next is
// tried where the expressions have a value.
func aroundCorners(s sample, guards []*Expr, yield func(sample) bool) {
	for at, name := range s.letters {
		var corners []float64
		for _, guard := range guards {
			if guard.hasLetter(name) {
				corners = append(corners, s.zerosOf(guard, at)...)
			}
		}
		best := s
		for _, value := range between(corners) {
			moved := s.with(at, value)
			if !yield(moved) || !yield(moved.inFractions()) {
				return
			}
			if moved.satisfied(guards) > best.satisfied(guards) {
				best = moved
			}
		}
		s = best
	}
}

func (s sample) with(at int, value float64) sample {
	s.values = slices.Clone(s.values)
	s.values[at] = number{near: value}
	return s
}

// inFractions returns s for exact arithmetic, which sees a small difference between large values.
func (s sample) inFractions() sample {
	s.floats = false
	s.values = slices.Clone(s.values)
	for at, value := range s.values {
		s.values[at] = number{exact: new(big.Rat).SetFloat64(value.near)}
	}
	return s
}

func (s sample) satisfied(guards []*Expr) int {
	count := 0
	for _, guard := range guards {
		if value, err := guard.at(s); err == nil && value.sign() > 0 {
			count++
		}
	}
	return count
}

// zerosOf closes in from far below, from far above and from near zero, by secants.
// That finds both zeros of a quadratic, however close together they are.
func (s sample) zerosOf(guard *Expr, at int) []float64 {
	s = s.with(at, 0)
	height := func(x float64) (number, bool) {
		s.values[at].near = x
		y, err := guard.at(s)
		return y, err == nil
	}
	var zeros []float64
	for _, start := range [...]float64{-1e7, 0.7, 1e7} {
		if zero, found := secant(height, start); found {
			zeros = append(zeros, zero)
		}
	}
	return zeros
}

func secant(height func(float64) (number, bool), x float64) (zero float64, found bool) {
	y, ok := height(x)
	step := x / 8
	for i := 0; ok && i < mostSecantSteps; i++ {
		next, defined := height(x + step)
		if !defined {
			step /= 2
			continue
		}
		x += step
		if next.sign() == 0 || math.Abs(step) <= 1e-12*math.Abs(x) {
			return x, true
		}
		ok = next.near != y.near
		step *= next.near / (y.near - next.near)
		y = next
	}
	return 0, false
}

// between returns a value in each stretch that corners cut the line into, and never one of
// them: √(x - 2) and √(2 - x) agree at 2, and are not the same.
func between(corners []float64) []float64 {
	if len(corners) == 0 {
		return nil
	}
	const part = 0.381966 // off centre, where a symmetry could hide a difference
	slices.Sort(corners)
	first, last := corners[0], corners[len(corners)-1]
	values := []float64{first - part, first - part*math.Abs(first) - 1, last + part, last + part*math.Abs(last) + 1}
	for i, corner := range corners[1:] {
		if gap := corner - corners[i]; gap > 1e-6*math.Abs(corner) {
			values = append(values, corners[i]+part*gap)
		}
	}
	return values
}
