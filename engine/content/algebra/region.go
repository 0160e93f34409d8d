package algebra

import (
	"cmp"
	"math"
	"slices"
)

// region is a part of the number line, whether it was written with inequalities or intervals.
type region struct {
	letter string    // empty if it names none
	pieces [][]bound // it holds what meets every bound of some piece
}

// bound is "x sign value".
type bound struct {
	sign  string
	value number
}

var (
	turnedRound = map[string]string{"=": "=", "≠": "≠", "<": ">", "≤": "≥", ">": "<", "≥": "≤"}
	signOfEnd   = map[string]string{"(": ">", "[": "≥", ")": "<", "]": "≤"}
	// sidesAllowed says which results of comparing x with a bound's value meet it.
	sidesAllowed = map[string][]int{"=": {0}, "≠": {-1, 1}, "<": {-1}, "≤": {-1, 0}, ">": {1}, "≥": {0, 1}}
)

// regionOf is false unless every case compares one letter with numbers, or is an interval or a number.
func regionOf(cases []conjunction) (r region, ok bool) {
	for _, statements := range cases {
		var piece []bound
		for _, statement := range statements {
			name, bounds := statement.bounds()
			r.letter = cmp.Or(r.letter, name)
			if bounds == nil || name != "" && name != r.letter {
				return r, false
			}
			piece = append(piece, bounds...)
		}
		r.pieces = append(r.pieces, piece)
	}
	return r, true
}

func (e *Expr) bounds() (letter string, bounds []bound) {
	signs, values := []string{"="}, []*Expr{e}
	switch name, other := e.isolated(); {
	case other != nil:
		letter = name
		signs, values = []string{e.signs[0]}, []*Expr{other}
		if other == e.args[0] {
			signs[0] = turnedRound[signs[0]]
		}
	case e.op == interval:
		signs, values = []string{signOfEnd[e.signs[0]], signOfEnd[e.signs[1]]}, e.args
	case e.op == point && len(e.args) == 2:
		signs, values = []string{">", "<"}, e.args
	}
	for i, value := range values {
		if !value.hasValue() || value.hasLetters() {
			return "", nil
		}
		fixed, ok := value.fixedValue()
		// No number equals ∞, so [3, ∞] is no region at all.
		if !ok || math.IsInf(fixed.near, 0) && slices.Contains(sidesAllowed[signs[i]], 0) {
			return "", nil
		}
		bounds = append(bounds, bound{signs[i], fixed})
	}
	return letter, bounds
}

// probe is a value, or the numbers just to one side of it.
type probe struct {
	value number
	side  int
}

func (r region) holds(p probe) bool {
	return slices.ContainsFunc(r.pieces, func(piece []bound) bool {
		return every(piece, func(b bound) bool {
			return slices.Contains(sidesAllowed[b.sign], cmp.Or(p.value.compare(b.value), p.side))
		})
	})
}

// probes returns a probe at and beside each of r's ends, which is all that can tell it from another region.
func (r region) probes() []probe {
	probes := []probe{{}}
	for _, b := range slices.Concat(r.pieces...) {
		if !math.IsInf(b.value.near, 0) {
			probes = append(probes, probe{b.value, -1}, probe{b.value, 0}, probe{b.value, 1})
		}
	}
	return probes
}

func (r region) isEmpty() bool { return !slices.ContainsFunc(r.probes(), r.holds) }

func (r region) equal(other region) bool {
	sameLetter := r.letter == other.letter || r.letter == "" || other.letter == ""
	return sameLetter && every(append(r.probes(), other.probes()...), func(p probe) bool { return r.holds(p) == other.holds(p) })
}
