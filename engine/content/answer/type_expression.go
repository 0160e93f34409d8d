package answer

import (
	"foothold/engine/content/algebra"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

var expressionType = Type{
	Name: course.Expression, Input: TypeMaths, Algebraic: true, Forms: expressionForms, rules: expressionRules{},
	Keys: []schema.Key{
		caseSensitiveKey, optionsKey, acceptedKey, unitKey, schema.May("form", schema.OneOf("form of expression", expressionForms...)),
	},
}

var expressionForms = []course.Form{
	course.AnyForm, course.Expanded, course.Factored, course.LowestTerms, course.Fraction, course.StandardForm,
	course.PrimeFactors, course.CompletedSquare, course.Rationalised, course.Solved,
}

type expressionRules struct{ fromTyping }

func (expressionRules) Load(p *course.Problem, from Source) {
	p.CaseSensitive = from.Get("caseSensitive").Flag()
	loadAccepted(p, from)
	p.Unit = from.Get("unit").Optional()
	p.Form = course.Form(from.Get("form").Word())
}

func (expressionRules) Advice(p *course.Problem) string {
	if containsAny(p.Question, `\sqrt`, "√", "surd") {
		return "Type a root as sqrt(x), a power as x^2, and a fraction as (x + 1)/2."
	}
	return "Type a power as x^2, and a fraction as (x + 1)/2."
}

func (expressionRules) read(p *task, given string, n Notation) (reading, error) {
	return readExpression(p, withoutNotes(p, given), n)
}

func (expressionRules) key(p *course.Problem, written string, n Notation) string {
	if n == Point {
		return written
	}
	key, err := readExpression(taskOf(p), tidy(written), Point)
	if err != nil {
		return written
	}
	return key.Text(algebra.Style{Digits: func(digits string) string { return n.Write(digits, false) }, Separator: "; "})
}

func (expressionRules) showKey(p *course.Problem, n Notation) []string { return typesetKey(p, n) }
