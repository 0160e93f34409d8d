package algebra

import (
	"cmp"
	"errors"
	"math"
	"math/big"

	"foothold/engine/content/exact"
)

// number is exact until a root or π makes that impossible. From then on it carries
// a bound on its own error, so that 10⁻³⁴π is not zero and sin π is.
type number struct {
	exact *big.Rat // nil if there is only near
	near  float64
	slack float64
}

const (
	// rounding is a generous bound on the relative error of one operation.
	rounding = 0x1p-50
	// A result with more error than this, for its size, tells nothing: tan 90° is one.
	mostSlack = 1e-4
	// Below this, a float loses digits.
	smallest = 1e-300
)

var errNoValue = errors.New("has no value")

func float(near float64) number { return number{near: near, slack: math.Abs(near) * rounding} }

// rounded returns x as a float, which is NaN if no float can hold it.
func (x number) rounded() number {
	if x.exact == nil {
		return x
	}
	near, _ := x.exact.Float64()
	if x.exact.Sign() != 0 && math.Abs(near) < smallest || math.IsInf(near, 0) {
		near = math.NaN()
	}
	return float(near)
}

// approximately makes the result of an operation whose arguments bring it this much error.
func approximately(near, slack float64) (number, error) {
	x := float(near)
	x.slack += slack
	switch {
	case math.IsInf(near, 0):
		return number{}, exact.ErrTooLarge
	case math.IsNaN(near + slack), x.slack > mostSlack*max(1, math.Abs(near)):
		return number{}, errNoValue
	}
	return x, nil
}

// nonZero is approximately for a result that cannot be zero, however small it is.
func nonZero(near, slack float64) (number, error) {
	if math.Abs(near) < smallest {
		return number{}, errNoValue
	}
	return approximately(near, slack)
}

func exactly(x *big.Rat, err error) (number, error) { return number{exact: x}, err }

// compare returns 0 for two numbers that cannot be told apart.
func (x number) compare(y number) int {
	if x.exact != nil && y.exact != nil {
		return x.exact.Cmp(y.exact)
	}
	x, y = x.rounded(), y.rounded()
	if math.Abs(x.near-y.near) <= x.slack+y.slack {
		return 0
	}
	return cmp.Compare(x.near, y.near)
}

func (x number) sign() int {
	if x.exact != nil {
		return x.exact.Sign()
	}
	return x.compare(number{})
}

func (x number) negated() number {
	if x.exact == nil {
		return number{near: -x.near, slack: x.slack}
	}
	return number{exact: new(big.Rat).Neg(x.exact)}
}

func (x number) size() number {
	if x.sign() < 0 {
		return x.negated()
	}
	return x
}

func (x number) plus(y number) (number, error) {
	if x.exact != nil && y.exact != nil {
		return exactly(exact.Add(x.exact, y.exact))
	}
	x, y = x.rounded(), y.rounded()
	return approximately(x.near+y.near, x.slack+y.slack)
}

func (x number) times(y number) (number, error) {
	if x.exact != nil && y.exact != nil {
		return exactly(exact.Mul(x.exact, y.exact))
	}
	x, y = x.rounded(), y.rounded()
	slack := math.Abs(x.near)*y.slack + math.Abs(y.near)*x.slack + x.slack*y.slack
	if x.near == 0 || y.near == 0 {
		return approximately(x.near*y.near, slack)
	}
	return nonZero(x.near*y.near, slack)
}

func (x number) over(y number) (number, error) {
	switch {
	case y.sign() == 0:
		return number{}, exact.ErrByZero
	case x.exact != nil && y.exact != nil:
		return exactly(exact.Quo(x.exact, y.exact))
	}
	y = y.rounded()
	inverse := float(1 / y.near)
	inverse.slack += math.Abs(inverse.near) * y.slack / (math.Abs(y.near) - y.slack)
	return x.times(inverse)
}

func (x number) raised(y number) (number, error) {
	if x.exact != nil && y.exact != nil && y.exact.IsInt() {
		return exactly(exact.Pow(x.exact, y.exact.Num()))
	}
	x, y = x.rounded(), y.rounded()
	switch sign := x.sign(); {
	case sign == 0 && y.sign() <= 0:
		return number{}, exact.ErrByZero
	case sign == 0:
		return approximately(0, math.Pow(2*x.slack, y.near))
	case sign < 0:
		return x.raisedFromBelowZero(y)
	}
	near := math.Pow(x.near, y.near)
	return nonZero(near, near*(math.Abs(y.near)*(x.slack/x.near+rounding)+math.Abs(math.Log(x.near))*y.slack))
}

// raisedFromBelowZero knows that a negative number has only whole powers and odd roots.
func (x number) raisedFromBelowZero(y number) (number, error) {
	for bottom := 1.0; bottom <= 9; bottom += 2 {
		top := math.Round(y.near * bottom)
		if y.compare(float(top/bottom)) != 0 {
			continue
		}
		size, err := x.negated().raised(y)
		if math.Mod(top, 2) != 0 {
			size = size.negated()
		}
		return size, err
	}
	return number{}, errNoValue
}

func (x number) squareRoot() (number, error) {
	if x.exact != nil {
		if root, ok := exact.Sqrt(x.exact); ok {
			return number{exact: root}, nil
		}
	}
	return x.through(math.Sqrt)
}

// through applies a function, and sees how far x's error moves the result. At the
// edge of the function's domain, x may have strayed just outside it.
func (x number) through(f func(float64) float64) (number, error) {
	x = x.rounded()
	near := math.NaN()
	slack := 0.0
	for _, nudge := range [...]float64{0, x.slack, -x.slack} {
		switch y := f(x.near + nudge); {
		case math.IsNaN(near):
			near = y
		case !math.IsNaN(y):
			slack = max(slack, math.Abs(y-near))
		}
	}
	if math.IsInf(near, 0) {
		return number{}, errNoValue
	}
	return approximately(near, slack)
}
