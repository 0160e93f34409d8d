package algebra

import (
	"math"
	"strings"
)

// function is one that has a name of its own. Any other call is of a function
// that the question leaves open, as in f(x + 2).
type function struct {
	of           func(float64) float64
	takesAngle   bool
	givesAngle   bool
	inverse, tex string
}

var functions = map[string]function{
	"sin":    {of: math.Sin, takesAngle: true, inverse: "arcsin", tex: `\sin`},
	"cos":    {of: math.Cos, takesAngle: true, inverse: "arccos", tex: `\cos`},
	"tan":    {of: math.Tan, takesAngle: true, inverse: "arctan", tex: `\tan`},
	"csc":    {of: reciprocalOf(math.Sin), takesAngle: true, tex: `\csc`},
	"sec":    {of: reciprocalOf(math.Cos), takesAngle: true, tex: `\sec`},
	"cot":    {of: reciprocalOf(math.Tan), takesAngle: true, tex: `\cot`},
	"arcsin": {of: math.Asin, givesAngle: true, tex: `\sin^{-1}`},
	"arccos": {of: math.Acos, givesAngle: true, tex: `\cos^{-1}`},
	"arctan": {of: math.Atan, givesAngle: true, tex: `\tan^{-1}`},
	"ln":     {of: math.Log, tex: `\ln`},
	"log":    {of: math.Log10, tex: `\log`},
	"exp":    {of: math.Exp, tex: `\exp`},
}

const inverseSuffix = "^-1"

func reciprocalOf(f func(float64) float64) func(float64) float64 {
	return func(x float64) float64 { return 1 / f(x) }
}

// functionNamed stands in for an open function with a curve that has no symmetry or scaling law.
func functionNamed(name string) function {
	if f, known := functions[name]; known {
		return f
	}
	shift := 1 + float64(seedOf(name)%1009)/1009
	return function{
		of:      func(x float64) float64 { return shift*x + math.Sin(x/shift+shift) },
		inverse: name + inverseSuffix,
		tex:     texName(name),
	}
}

// texName typesets a name such as x_1, θ or f^-1(x).
func texName(name string) string {
	if base, subscript, ok := strings.Cut(name, "_"); ok {
		return texName(base) + "_{" + subscript + "}"
	}
	for spelt, greek := range greekLetters {
		if name == greek {
			return `\` + spelt + " "
		}
	}
	return strings.Replace(name, inverseSuffix, "^{-1}", 1)
}

var oneDegree = float(math.Pi / 180)

func (e *Expr) callAt(s sample) (number, error) {
	f := functionNamed(e.name)
	s.inAngle = f.takesAngle
	x, err := e.args[0].at(s)
	if err == nil && f.takesAngle && !s.radians {
		x, err = x.times(oneDegree)
	}
	if err == nil {
		x, err = x.through(f.of)
	}
	switch {
	case err != nil:
		return x, err
	case f.givesAngle && !s.radians:
		return x.over(oneDegree)
	case len(e.args) == 1:
		return x, nil
	}
	ofBase, err := (&Expr{op: call, name: e.name, args: e.args[1:]}).at(s)
	if err != nil {
		return x, err
	}
	return x.over(ofBase)
}

func isTrigonometric(e *Expr) bool {
	return e.op == call && (functions[e.name].takesAngle || functions[e.name].givesAngle)
}

func isLogarithmic(e *Expr) bool {
	return e.op == call && (e.name == "ln" || e.name == "log" || e.name == "exp")
}

// withEuler reads the letter e as the number.
func (e *Expr) withEuler() *Expr {
	return e.rewrite(func(part *Expr) *Expr {
		if part.op == letter && part.name == "e" {
			return apply(euler)
		}
		return part
	})
}
