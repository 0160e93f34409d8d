package answer

import (
	"math/big"
	"strings"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/content/exact"
)

func isRounded(p *task) bool { return p.Figures > 0 || p.Places > 0 }

func tenTo(n int) *big.Rat {
	scale := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(n, -n))), nil))
	if n < 0 {
		return scale.Inv(scale)
	}
	return scale
}

// magnitude is the power of ten of x's first digit.
func magnitude(x *big.Rat) int {
	if x.Sign() == 0 {
		return 0
	}
	size := new(big.Rat).Abs(x)
	power := len(size.Num().String()) - len(size.Denom().String())
	if size.Cmp(tenTo(power)) < 0 {
		power--
	}
	return power
}

// toPlaces rounds halves away from zero, as schools do. Below zero places it rounds to tens, and so on.
func toPlaces(x *big.Rat, places int) *big.Rat {
	scale := tenTo(places)
	rounded, _ := new(big.Rat).SetString(new(big.Rat).Mul(x, scale).FloatString(0))
	return rounded.Quo(rounded, scale)
}

// InStandardForm writes x as 4.5 × 10^4, if its digits come to an end.
func InStandardForm(x *big.Rat) (string, bool) {
	power := magnitude(x)
	digits, ends := exact.Decimal(new(big.Rat).Quo(x, tenTo(power)))
	return digits + " × 10^" + exact.Int(power).RatString(), ends
}

// toAccuracy returns q, written to the figures or places that p asks for.
func (q quantity) toAccuracy(p *task) quantity {
	scale := exact.Int(1)
	if q.perHundred {
		scale = tenTo(-2)
	}
	if p.Form == course.StandardForm {
		scale = tenTo(magnitude(q.value))
	}
	digits := new(big.Rat).Quo(q.value, scale)
	places := p.Places
	if p.Figures > 0 {
		digits = toPlaces(digits, p.Figures-1-magnitude(digits))
		places = p.Figures - 1 - magnitude(digits) // 9.96 becomes 10, and not 10.0
	}
	digits = toPlaces(digits, places)
	rounded := quantity{value: new(big.Rat).Mul(digits, scale), negative: digits.Sign() < 0, unit: q.unit, perHundred: q.perHundred}
	if p.Form == course.StandardForm {
		power := magnitude(rounded.value)
		rounded.exponent = exact.Int(power).RatString()
		digits.Quo(rounded.value, tenTo(power))
		places = max(p.Places, p.Figures-1)
	}
	rounded.top = strings.TrimPrefix(digits.FloatString(max(0, places)), "-")
	return rounded
}

// isWrittenTo reports whether q shows just the figures or places that p asks for. The zeros that end 4500 may count or not.
func (q quantity) isWrittenTo(p *task) bool {
	whole, decimals, _ := strings.Cut(q.top, ".")
	switch figures := strings.TrimLeft(whole+decimals, "0"); {
	case q.bottom != "" || q.recurring != "":
		return false
	case p.Places > 0:
		return len(decimals) == p.Places
	case decimals == "":
		return figures == "" || len(strings.TrimRight(figures, "0")) <= p.Figures && p.Figures <= len(figures)
	default:
		return len(figures) == p.Figures || figures == ""
	}
}

func accuracyOf(p *task) string {
	if p.Figures > 0 {
		return words.Count(p.Figures, "significant figure")
	}
	return words.Count(p.Places, "decimal place")
}
