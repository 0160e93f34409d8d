package answer

import (
	"cmp"
	"math/big"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/exact"
)

func (q quantity) against(p *task, other reading) fit {
	key, ok := other.(quantity)
	if !ok {
		return fit{}
	}
	if isRounded(p) {
		key = key.toAccuracy(p)
	}
	if q.parts != "" || q.unit != "" && !sameUnit(q.unit, tidy(p.Unit)) {
		return q.inOtherUnit(p, key)
	}
	// Like any unit, the % of a percentage may be left out.
	if (key.perHundred || p.Form == course.Percent) && !q.perHundred && q.asPercentage().reaches(p, key) {
		return fit{same: true, flaw: q.asPercentage().accuracyFlaw(p)}
	}
	if !q.reaches(p, key) {
		return fit{}
	}
	flaw := cmp.Or(q.flaw(p), q.accuracyFlaw(p))
	if flaw == "" && q.whole == "" && q.bottom != "" && !key.perHundred && copiesDivision(p, q.digits(), key.digits()) {
		flaw = notWorkedOut
	}
	return fit{same: true, flaw: flaw}
}

func (q quantity) asPercentage() quantity {
	q.value = new(big.Rat).Quo(q.value, exact.Int(100))
	q.perHundred = true
	return q
}

// reaches reports whether q has key's value, or would have once it is rounded.
func (q quantity) reaches(p *task, key quantity) bool {
	return key.near(p, q.value) || isRounded(p) && q.toAccuracy(p).value.Cmp(key.value) == 0
}

func (q quantity) accuracyFlaw(p *task) string {
	if isRounded(p) && !q.isWrittenTo(p) {
		return rightValue + "to " + accuracyOf(p) + "."
	}
	return ""
}

// digits writes q's decimal or fraction, and nothing that stands around it.
func (q quantity) digits() string { return strings.TrimSuffix(q.top+"/"+q.bottom, "/") }

// flaw says how q falls short of p's form, or is empty.
func (q quantity) flaw(p *task) string {
	plain := !q.perHundred && q.exponent == ""
	ratio := plain && !strings.Contains(q.top+q.bottom, ".") // or a whole number
	switch {
	case p.Form == course.Decimal && (!plain || q.bottom != ""):
		return rightValue + "as a decimal."
	case p.Form == course.StandardForm && !q.inStandardForm():
		return rightValue + inStandardForm
	case p.Form == course.Percent && !q.perHundred && !sameUnit(p.Unit, "%"):
		return rightValue + "as a percentage."
	case p.Form == course.Fraction && (!ratio || q.whole != ""):
		return rightValue + "as a single fraction."
	case p.Form == course.Mixed && (!ratio || q.bottom != "" && !q.proper()):
		return rightValue + "as a mixed number, or as a whole number if it is one."
	case p.Form == course.LowestTerms && (!ratio || q.whole != "" && !q.proper()):
		return rightValue + "as a fraction in lowest terms."
	case (p.Form == course.LowestTerms || p.Form == course.Mixed) && !q.reduced():
		return rightValue + "in lowest terms."
	}
	return ""
}

const (
	rightValue     = "That is the right value, but it needs to be written "
	inStandardForm = "in standard form: a number from 1 up to 10, times a power of 10."
)

func (q quantity) inStandardForm() bool {
	whole, _, _ := strings.Cut(q.top, ".")
	return q.exponent != "" && q.bottom == "" && !q.perHundred && len(strings.TrimLeft(whole, "0")) == 1
}

func (q quantity) terms() (top, bottom *big.Rat) {
	top, _ = new(big.Rat).SetString(q.top)
	bottom, _ = new(big.Rat).SetString(q.bottom)
	return top, bottom
}

func (q quantity) proper() bool {
	top, bottom := q.terms()
	return top.Cmp(bottom) < 0
}

func (q quantity) reduced() bool { return q.bottom == "" || coprime(q.terms()) }

// coprime reports whether top/bottom is a fraction that cannot be made simpler.
func coprime(top, bottom *big.Rat) bool {
	return exact.IsOne(exact.GCD(top, bottom)) && !exact.IsOne(bottom)
}
