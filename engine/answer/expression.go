package answer

import (
	"strings"

	"foothold/engine/algebra"
	"foothold/engine/course"
)

// expression is an answer in algebra.
type expression struct{ *algebra.Expr }

func readAlgebra(text string, n Notation) (expression, error) {
	if n == Comma {
		text = commaToPoint(text)
	}
	e, err := algebra.Parse(strings.ReplaceAll(text, arabicPoint, "."))
	return expression{e}, err
}

// commaToPoint swaps the marks inside numbers, and leaves the commas of a list.
func commaToPoint(text string) string {
	swapped := []byte(text)
	for i := 1; i < len(text)-1; i++ {
		if isDigit(text[i-1]) && isDigit(text[i+1]) {
			switch text[i] {
			case ',':
				swapped[i] = '.'
			case '.':
				swapped[i] = '\'' // only ever groups digits
			}
		}
	}
	return string(swapped)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (a expression) against(p *course.Problem, other reading) fit {
	key, _ := other.(expression)
	given := a.Expr
	if !p.CaseSensitive {
		given = given.WithCaseOf(key.Expr)
	}
	switch {
	case !algebra.Equivalent(given, key.Expr):
		return fit{}
	case key.IsSolution() && !given.IsSolved():
		return fit{same: true, flaw: "That is true, but it is not solved yet. Get the letter on its own."}
	case key.IsWorkedOut() && (!given.IsWorkedOut() || copiesDivision(p, given.Text(algebra.Style{}), key.Text(algebra.Style{}))):
		return fit{same: true, flaw: notWorkedOut}
	case p.Form == course.Expanded && !given.IsExpanded():
		return fit{same: true, flaw: rightValue + "with the brackets multiplied out and like terms collected."}
	case p.Form == course.Factored && !given.IsFactoredLike(key.Expr):
		return fit{same: true, flaw: rightValue + "as a product, factorised as far as it will go."}
	case p.Form == course.LowestTerms && !given.IsReducedLike(key.Expr):
		return fit{same: true, flaw: rightValue + "in its simplest form."}
	}
	return fit{same: true}
}

func (a expression) typeset(n Notation) string {
	style := algebra.Style{TeX: true, Digits: func(digits string) string { return n.Write(digits, true) }}
	if n == Comma {
		style.Separator = "; "
	}
	return "$" + a.Text(style) + "$"
}

// Neaten rewrites algebra that was made from a template as a person would write
// it: "1x + (-3)" becomes "x - 3". What cannot be read is left as it is.
func Neaten(text string) string {
	e, err := algebra.Parse(tidy(text))
	if err != nil {
		return text
	}
	return e.Neat().Text(algebra.Style{})
}
