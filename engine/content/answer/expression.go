package answer

import (
	"cmp"
	"regexp"
	"strings"

	"foothold/engine/content/algebra"
	"foothold/engine/content/course"
)

// expression is an answer in algebra.
type expression struct{ *algebra.Expr }

// loneDecimal matches brackets such as (3,2) that are a whole item, where the comma could mark decimals or part two numbers.
var loneDecimal = regexp.MustCompile(`(?:^|[=;,∪∈Uu]|or|and|vector) ?[(\[{<⟨] ?-?\d+,\d+ ?[)\]}>⟩] ?(?:$|[;,∪Uu]|or|and)`)

func readAlgebra(words algebra.Vocabulary, text string, n Notation) (expression, error) {
	if n == Comma && loneDecimal.MatchString(text) {
		return expression{}, unreadable("Here a comma marks decimals. Put ; between two numbers, as in (3; 2), and no brackets around one.")
	}
	if n == Comma {
		text = commaToPoint(text)
	}
	e, err := words.Parse(strings.ReplaceAll(text, arabicPoint, "."))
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

func (a expression) against(p *task, other reading) fit {
	key, _ := other.(expression)
	given := a.Expr
	if !p.CaseSensitive {
		given = given.WithCaseOf(key.Expr)
	}
	given = given.WithLabelsOf(key.Expr).Conclusion(key.Expr)
	switch {
	case algebra.Equivalent(given, key.Expr):
		return fit{same: true, flaw: cmp.Or(unfinished(p, given, key.Expr), formFlaw(p.Form, given, key.Expr))}
	case given.ListsPartsOf(key.Expr):
		return fit{same: true, flaw: "Those are the right numbers, but it must be clear which is which, by letters or brackets."}
	}
	return fit{}
}

// unfinished says how an answer of the right value stops short of its key, whatever the form.
func unfinished(p *task, given, key *algebra.Expr) string {
	switch {
	case key.IsSolution() && !given.IsSolved():
		return "That is true, but it is not solved yet. Get the letter on its own."
	case key.IsInIntervals() && given.HasInequality():
		return "Those are the right numbers, but they need to be written in interval notation."
	case given.LeavesUndone(key):
		return notWorkedOut
	case given.IsInUnitVectorsFor(key):
	case key.IsWorkedOut() && (!given.IsWorkedOut() || copiesDivision(p, given.Text(algebra.Style{}), key.Text(algebra.Style{}))):
		return notWorkedOut
	}
	return ""
}

// algebraForms has each form's test, and how to end "…it needs to be written".
var algebraForms = map[course.Form]struct {
	isMet func(given, key *algebra.Expr) bool
	as    string
}{
	course.Expanded:        {alone((*algebra.Expr).IsExpanded), "with the brackets multiplied out and like terms collected."},
	course.Factored:        {(*algebra.Expr).IsFactoredLike, "as a product, factorised as far as it will go."},
	course.LowestTerms:     {(*algebra.Expr).IsReducedLike, "in its simplest form."},
	course.Fraction:        {alone((*algebra.Expr).IsSingleFraction), "as a single fraction."},
	course.StandardForm:    {alone((*algebra.Expr).IsStandardForm), inStandardForm},
	course.PrimeFactors:    {alone((*algebra.Expr).IsPrimeProduct), "as a product of prime numbers."},
	course.CompletedSquare: {alone((*algebra.Expr).IsCompletedSquare), "as a completed square."},
	course.Rationalised:    {alone((*algebra.Expr).IsRationalised), "with no root under the fraction line."},
	course.Solved:          {(*algebra.Expr).HasSubjectOf, "with the letter that is asked for alone on one side."},
	indexForm:              {(*algebra.Expr).IsInIndexFormLike, "in index form, with as few powers as it can have."},
	powerOfBase:            {(*algebra.Expr).IsPowerOfSameBase, "in index form, with the base or bases that are asked for."},
	unitRatio:              {(*algebra.Expr).HasPartsOf, "with 1 as the part that is asked for."},
}

// alone adapts a test that does not need the key.
func alone(test func(*algebra.Expr) bool) func(given, key *algebra.Expr) bool {
	return func(given, _ *algebra.Expr) bool { return test(given) }
}

func formFlaw(form course.Form, given, key *algebra.Expr) string {
	if rule, ok := algebraForms[form]; ok && !rule.isMet(given, key) {
		return rightValue + rule.as
	}
	return ""
}

func (a expression) typeset(n Notation) string {
	style := algebra.Style{TeX: true, Digits: func(digits string) string { return n.Write(digits, true) }}
	if n == Comma {
		style.Separator = "; "
	}
	return "$" + a.Text(style) + "$"
}

// Neaten rewrites algebra that was made from template p as a person would write
// it: "1x + (-3)" becomes "x - 3". What cannot be read is left as it is.
func Neaten(p *course.Problem, text string) string {
	e, err := algebra.Vocabulary{Functions: algebra.FunctionsIn(p.Question)}.Parse(tidy(text))
	if err != nil {
		return text
	}
	return e.Neat().Text(algebra.Style{})
}
