package answer

import (
	"math/big"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/exact"
)

// ValidTolerance reports whether text is a tolerance, such as "0.01" or "1%".
func ValidTolerance(text string) bool {
	q, err := readQuantity(tidy(text), Point)
	return err == nil && !q.negative && q.unit == ""
}

// near reports whether value is within p's tolerance of q.
func (q quantity) near(p *task, value *big.Rat) bool {
	if p.Tolerance == "" {
		return value.Cmp(q.value) == 0
	}
	allowed, err := readQuantity(tidy(p.Tolerance), Point)
	switch {
	case err != nil:
		return false
	case allowed.perHundred:
		allowed.value.Mul(allowed.value, new(big.Rat).Abs(q.value))
	case q.perHundred || inHundredths(p):
		allowed.value.Quo(allowed.value, exact.Int(100)) // percentage points
	}
	gap := new(big.Rat).Sub(value, q.value)
	return gap.Abs(gap).Cmp(allowed.value) <= 0
}

// inHundredths reports whether p's answer is a percentage that is held as a part of 1.
func inHundredths(p *task) bool {
	return !sameUnit(p.Unit, "%") &&
		(p.Form == course.Percent || slices.ContainsFunc(p.Accepted, func(key string) bool { return strings.Contains(key, "%") }))
}

// rounded returns a key as it is shown. One that need only be near, and whose decimal
// never ends, has six figures or more, and is always near enough to be right.
func (q quantity) rounded(p *task) quantity {
	const figures, mostPlaces = 6, 700
	if isRounded(p) {
		return q.toAccuracy(p)
	}
	asFraction := p.Form == course.LowestTerms || p.Form == course.Fraction || p.Form == course.Mixed
	if _, ends := q.value.FloatPrec(); ends || p.Tolerance == "" || q.perHundred || asFraction {
		return q
	}
	for places := figures; places < mostPlaces; places++ {
		digits := q.value.FloatString(places)
		value, _ := new(big.Rat).SetString(digits)
		if len(strings.TrimLeft(digits, "-0.")) >= figures && q.near(p, value) {
			return quantity{value: value, negative: q.negative, top: strings.TrimPrefix(digits, "-"), unit: q.unit}
		}
	}
	return q
}

// typedKey returns a number key as a learner would type it.
func typedKey(p *task, key string) string {
	q, err := readAmount(p, tidy(key), Point)
	if err != nil {
		return key
	}
	shown := q.rounded(p)
	if shown.bottom == q.bottom && !isRounded(p) {
		return key
	}
	return shown.text()
}
