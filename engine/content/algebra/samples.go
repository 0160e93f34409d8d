package algebra

import (
	"iter"
	"math/big"
	"math/rand/v2"
	"slices"
)

// A sample is one choice of a value for every letter. Two expressions that agree
// at several unrelated samples are taken to agree everywhere.
type sample struct {
	letters []string
	values  []number
	floats  bool // it does without exact arithmetic, which is far slower
	radians bool
	inAngle bool // the argument of a sine, or the like, is being worked out
}

// angleUnits lists the settings of sample.radians that are worth trying. An angle with no
// ° may be in either unit, so sin 30 and sin(π/6) are both a half.
func angleUnits(exprs ...*Expr) []bool {
	if slices.ContainsFunc(exprs, func(e *Expr) bool { return e.has(isTrigonometric) }) {
		return []bool{false, true}
	}
	return []bool{false}
}

// isRational reports whether e can be worked out exactly, and has no corner or edge.
func (e *Expr) isRational() bool {
	return !e.has(func(part *Expr) bool { return isRough(part) || part.op == pi || part.op == euler })
}

func isRough(e *Expr) bool {
	if e.op == power {
		times := e.args[1].unsigned()
		return times.op != constant || !times.value.IsInt()
	}
	return e.op == root || e.op == absolute || e.op == call
}

const exactSamples = 4

// scales are the sizes at which what is not rational is tried, each with every letter
// positive, every letter negative, and twice mixed.
var scales = []float64{1e-4, 0.4, 1, 3, 10, 40, 300, 1e4, 1e6, 1e9}

// samplesOf yields the cheapest samples first, since most comparisons end at the first.
func samplesOf(radians bool, exprs ...*Expr) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		letters := lettersOf(exprs...)
		blank := sample{letters: letters, radians: radians}
		if len(letters) == 0 {
			yield(blank)
			return
		}
		for i := range exactSamples {
			if !yield(blank.exactly(i)) {
				return
			}
		}
		if every(exprs, (*Expr).isRational) {
			return
		}
		for i := range 4 * len(scales) {
			if !yield(blank.scaled(i)) {
				return
			}
		}
		for i := range exactSamples {
			if !yield(blank.whole(i)) {
				return
			}
		}
		aroundCorners(blank.scaled(8), guardsOf(exprs), yield)
	}
}

// drawn returns s with a value for each letter, made from bits that depend only on i and its name.
func (s sample) drawn(i int, value func(bits uint64) number) sample {
	s.values = make([]number, len(s.letters))
	for at, name := range s.letters {
		s.values[at] = value(rand.NewPCG(uint64(i)+1, seedOf(name)).Uint64())
	}
	return s
}

func seedOf(name string) (seed uint64) {
	for _, c := range name {
		seed = (seed + uint64(c)) * 0x9e3779b97f4a7c15
	}
	return seed
}

func (s sample) exactly(i int) sample {
	const bottom = 1009
	reach := [...]uint64{3, 10}[i/2%2] * bottom
	return s.drawn(i, func(bits uint64) number {
		return number{exact: big.NewRat((int64(bits%reach)+1)*(1-2*int64(bits>>63)), bottom)}
	})
}

func (s sample) scaled(i int) sample {
	s.floats = true
	return s.drawn(exactSamples+i, func(bits uint64) number {
		size := scales[i/4] * (0.1 + 0.9*float64(bits%(1<<20))/(1<<20))
		if i%4 == 1 || i%4 > 1 && bits>>63 == 1 {
			size = -size
		}
		return number{near: size}
	})
}

// whole gives whole numbers, which are the only powers that a negative number has.
func (s sample) whole(i int) sample {
	s.floats = true
	return s.drawn(i/2, func(bits uint64) number { return number{near: float64(bits%11) + 2 + float64(i%2)} })
}

// Sampled holds an expression's values at a few fixed choices of its letters,
// which is enough to see that two expressions are opposite, or differ by a constant.
type Sampled [3]float64

// Sample returns e's values, or false if it lacks one, as an equation does.
func (e *Expr) Sample() (values Sampled, ok bool) {
	if !e.hasValue() || e.has(is(plusMinus)) {
		return values, false
	}
	blank := sample{letters: lettersOf(e)}
	for i := range values {
		value, err := e.at(blank.exactly(i))
		if err != nil {
			return values, false
		}
		values[i] = value.rounded().near
	}
	return values, true
}
