package algebra

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"

	"foothold/engine/exact"
)

// number is exact until a root or π makes that impossible.
type number struct {
	exact *big.Rat // nil if there is only near
	near  float64
}

var errNoValue = errors.New("has no value")

func (x number) float() float64 {
	if x.exact == nil {
		return x.near
	}
	near, _ := x.exact.Float64()
	return near
}

func approximately(near float64) (number, error) {
	switch {
	case math.IsNaN(near):
		return number{}, errNoValue
	case math.IsInf(near, 0):
		return number{}, exact.ErrTooLarge
	}
	return number{near: near}, nil
}

func exactly(x *big.Rat, err error) (number, error) { return number{exact: x}, err }

// equal allows for rounding, but for less of it than a calculator's display has.
func (x number) equal(y number) bool {
	if x.exact != nil && y.exact != nil {
		return x.exact.Cmp(y.exact) == 0
	}
	a, b := x.float(), y.float()
	return math.Abs(a-b) <= 1e-12*max(math.Abs(a), math.Abs(b), 1)
}

func (x number) sign() int {
	switch {
	case x.exact != nil:
		return x.exact.Sign()
	case x.equal(number{}):
		return 0
	}
	return cmp.Compare(x.near, 0)
}

func (x number) negated() number {
	if x.exact == nil {
		return number{near: -x.near}
	}
	return number{exact: new(big.Rat).Neg(x.exact)}
}

// A sample is one choice of a value for every letter. Two expressions that agree
// at several unrelated samples are taken to agree everywhere.
type sample int

const (
	smoothSamples = 4
	// Roots and absolute values need samples on every side of their corners.
	roughSamples = 32
)

func (s sample) of(name rune) *big.Rat {
	bits := rand.NewPCG(uint64(s)+1, uint64(name)*0x9e3779b97f4a7c15).Uint64()
	if s%8 == 7 { // a negative number has only whole powers
		return exact.Int(int(bits%11) + 2)
	}
	const bottom = 1009
	reach := [...]uint64{3, 10, 40, 300}[s/2%4] * bottom
	return big.NewRat((int64(bits%reach)+1)*(1-2*int64(bits>>63)), bottom)
}

func samplesFor(exprs ...*Expr) sample {
	count := sample(1)
	for _, e := range exprs {
		switch {
		case !e.hasLetters():
		case e.has(isRough):
			return roughSamples
		default:
			count = smoothSamples
		}
	}
	return count
}

func isRough(e *Expr) bool {
	return e.op == root || e.op == absolute || e.op == power && (e.args[1].op != constant || !e.args[1].value.IsInt())
}

// defined returns the reason if e has a value at no sample.
func (e *Expr) defined() (err error) {
	for s := range samplesFor(e) {
		if _, err = e.at(s); err == nil {
			break
		}
	}
	return err
}

func (e *Expr) at(s sample) (number, error) {
	switch e.op {
	case constant:
		return number{exact: e.value}, nil
	case letter:
		return number{exact: s.of(e.name)}, nil
	case pi:
		return number{near: math.Pi}, nil
	default:
	}
	x, err := e.args[0].at(s)
	if err == nil && len(e.args) == 1 {
		return unary(e.op, x)
	}
	for i := 1; i < len(e.args) && err == nil; i++ {
		var y number
		if y, err = e.args[i].at(s); err == nil {
			x, err = binary(e.op, x, y)
		}
	}
	return x, err
}

func unary(op operator, x number) (number, error) {
	switch {
	case op == negation || op == absolute && x.sign() < 0:
		return x.negated(), nil
	case op == absolute:
		return x, nil
	case x.exact != nil:
		if root, ok := exact.Sqrt(x.exact); ok {
			return number{exact: root}, nil
		}
	}
	return approximately(math.Sqrt(x.float()))
}

func binary(op operator, x, y number) (number, error) {
	both := x.exact != nil && y.exact != nil
	switch {
	case op == sum && both:
		return exactly(exact.Add(x.exact, y.exact))
	case op == sum:
		return approximately(x.float() + y.float())
	case op == product && both:
		return exactly(exact.Mul(x.exact, y.exact))
	case op == product:
		return approximately(x.float() * y.float())
	case op == quotient && y.sign() == 0:
		return number{}, exact.ErrByZero
	case op == quotient && both:
		return exactly(exact.Quo(x.exact, y.exact))
	case op == quotient:
		return approximately(x.float() / y.float())
	case both && y.exact.IsInt():
		return exactly(exact.Pow(x.exact, y.exact.Num()))
	case x.sign() < 0 && y.exact != nil && y.exact.Denom().Cmp(big.NewInt(3)) == 0: // a negative number has a cube root
		size, err := approximately(math.Pow(-x.float(), y.float()))
		if y.exact.Num().Bit(0) == 1 {
			size = size.negated()
		}
		return size, err
	}
	return approximately(math.Pow(x.float(), y.float()))
}
