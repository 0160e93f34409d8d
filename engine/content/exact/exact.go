// Package exact is the rational arithmetic that math/big leaves out, with a
// bound on size, so that no formula or answer can use up time or memory. Its
// functions never change their arguments.
package exact

import (
	"errors"
	"math/big"
)

// maxBits bounds a numerator or denominator: about 600 digits.
const maxBits = 2048

// The ways in which arithmetic has no result. Each can follow the word "it".
var (
	ErrTooLarge = errors.New("makes a number that is too large")
	ErrByZero   = errors.New("divides by zero")
)

// Int returns n as a rational.
func Int(n int) *big.Rat { return new(big.Rat).SetInt64(int64(n)) }

// IsOne reports whether x is 1.
func IsOne(x *big.Rat) bool { return x.IsInt() && x.Num().IsInt64() && x.Num().Int64() == 1 }

// Bits is the size of the larger of x's two parts.
func Bits(x *big.Rat) int {
	if x.IsInt() {
		return x.Num().BitLen()
	}
	return max(x.Num().BitLen(), x.Denom().BitLen())
}

func bounded(x *big.Rat) (*big.Rat, error) {
	if Bits(x) > maxBits {
		return nil, ErrTooLarge
	}
	return x, nil
}

// Add returns x + y.
func Add(x, y *big.Rat) (*big.Rat, error) { return apply(x, y, (*big.Int).Add, (*big.Rat).Add) }

// Sub returns x - y.
func Sub(x, y *big.Rat) (*big.Rat, error) { return apply(x, y, (*big.Int).Sub, (*big.Rat).Sub) }

// Mul returns x × y.
func Mul(x, y *big.Rat) (*big.Rat, error) { return apply(x, y, (*big.Int).Mul, (*big.Rat).Mul) }

// apply spares whole numbers the search for a common factor that follows every operation on a big.Rat.
func apply(x, y *big.Rat, onWholes func(z, x, y *big.Int) *big.Int, onAny func(z, x, y *big.Rat) *big.Rat) (*big.Rat, error) {
	z := new(big.Rat)
	if x.IsInt() && y.IsInt() {
		onWholes(z.Num(), x.Num(), y.Num()) // Num refers to z's own numerator
		return bounded(z)
	}
	return bounded(onAny(z, x, y))
}

// Quo returns x ÷ y.
func Quo(x, y *big.Rat) (*big.Rat, error) {
	if y.Sign() == 0 {
		return nil, ErrByZero
	}
	if IsOne(y) {
		return bounded(new(big.Rat).Set(x))
	}
	return bounded(new(big.Rat).Quo(x, y))
}

// Pow returns x to the power n. It refuses a large result before computing it.
func Pow(x *big.Rat, n *big.Int) (*big.Rat, error) {
	times := new(big.Int).Abs(n)
	if times.Cmp(big.NewInt(maxBits)) > 0 || (Bits(x)-1)*int(times.Int64()) > maxBits {
		return nil, ErrTooLarge
	}
	top, bottom := new(big.Int).Exp(x.Num(), times, nil), new(big.Int).Exp(x.Denom(), times, nil)
	if n.Sign() < 0 {
		top, bottom = bottom, top
	}
	if bottom.Sign() == 0 {
		return nil, ErrByZero
	}
	return bounded(new(big.Rat).SetFrac(top, bottom))
}

// Sqrt returns the square root of x, if that is rational.
func Sqrt(x *big.Rat) (*big.Rat, bool) {
	if x.Sign() < 0 {
		return nil, false
	}
	root := new(big.Rat).SetFrac(new(big.Int).Sqrt(x.Num()), new(big.Int).Sqrt(x.Denom()))
	return root, new(big.Rat).Mul(root, root).Cmp(x) == 0
}

// Floor returns the greatest whole number that is not above x.
func Floor(x *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Div(x.Num(), x.Denom())) }

// GCD returns the greatest number of which x and y are both whole multiples.
func GCD(x, y *big.Rat) *big.Rat {
	left, right := new(big.Int).Mul(x.Num(), y.Denom()), new(big.Int).Mul(y.Num(), x.Denom())
	return new(big.Rat).SetFrac(left.GCD(nil, nil, left, right), new(big.Int).Mul(x.Denom(), y.Denom()))
}

// Decimal writes x with a point, if its digits come to an end.
func Decimal(x *big.Rat) (string, bool) {
	places, ends := x.FloatPrec()
	return x.FloatString(places), ends
}
