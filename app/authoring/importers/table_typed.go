package importers

import (
	"cmp"
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"foothold/app/formats/styled"
	"foothold/app/formats/table"
	"foothold/engine/base/names"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// timesTen is a number such as 4.5 × 10^4.
const timesTen = `\d+(?:\.\d+)? ?[x×*] ?10\^(?:-?\d+|\(-?\d+\))`

var (
	// A number as a learner could give it. 007 is a name.
	plainNumber  = regexp.MustCompile(`^([-−]?)([$£€]?)((?:0|[1-9]\d*)(?:\.\d+)?|\.\d+|(?:\d+ )?\d+/[1-9]\d*|` + timesTen + `)(%?)$`)
	decimalComma = regexp.MustCompile(`^[-−]?(?:0,\d+|\d+,(?:\d{1,2}|\d{4,}))%?$`)
	thousands    = regexp.MustCompile(`^[-−]?[$£€]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	// Thousands that are marked beyond doubt, as in 1.250,75 or 1 250.
	otherThousands = regexp.MustCompile(`^[-−]?[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:[ ']\d{3})+(?:[.,]\d+)?)$`)
	scientific     = regexp.MustCompile(`^-?\d(?:\.\d{1,20})?E[-+]\d\d$`)
)

// withPoint writes 1,5 and 1,000,000 and 1E-05 as a key does. It leaves 1,500, which could be either.
func withPoint(text string) string {
	text = width.Fold.String(text)
	switch {
	case scientific.MatchString(text):
		number, _ := new(big.Rat).SetString(text)
		return decimal(number)
	case decimalComma.MatchString(text):
		return strings.Replace(text, ",", ".", 1)
	case otherThousands.MatchString(text) && strings.Contains(text, ","):
		return strings.NewReplacer(".", "", " ", "", "'", "", ",", ".").Replace(text)
	case otherThousands.MatchString(text):
		return strings.NewReplacer(" ", "", "'", "").Replace(text)
	case thousands.MatchString(text) && !answer.HasDoubtfulComma(text):
		return strings.ReplaceAll(text, ",", "")
	}
	return text
}

// asNumbers makes p a number problem if each of its keys is a number, perhaps of money.
func asNumbers(p *problem) bool {
	var numbers key
	unit := p.Unit
	for _, text := range p.Correct {
		parts := plainNumber.FindStringSubmatch(withPoint(text))
		if parts == nil {
			return false
		}
		numbers, unit = append(numbers, strings.ReplaceAll(parts[1], "−", "-")+parts[3]+parts[4]), cmp.Or(unit, parts[2])
	}
	p.Type = course.Number
	p.Correct = numbers
	p.Unit = unit
	return true
}

var eitherAnswer = regexp.MustCompile(`^\S+ (?:or|OR) \S+$|^\pL{3,} ?/ ?\pL{3,}$`)

var (
	stackedFraction = regexp.MustCompile(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+[/⁄]` + subscript.String())
	subscript       = regexp.MustCompile(`[₀₁₂₃₄₅₆₇₈₉]+`)
	// How accounts write a negative amount: (12.50), or 12.50-. (1,250) could be a point.
	inAccounts = regexp.MustCompile(`^([$£€]?) ?\(([$£€]?)(\d+(?:\.\d+)?%?|\d{1,3}(?:,\d{3})+\.\d+)\)$|^(\d[\d,]*\.\d+)-$`)
)

// keys returns a row's right answers as a learner could type them.
func (r row) keys(p *problem) (keys key, err error) {
	for _, cell := range append([]string{r.cells[answerColumn]}, items(r.cells[alternativesColumn], "\n", "|", ";", ", ")...) {
		text := names.Tidy(styled.Linear(cell))
		if p.Type == course.Open {
			return append(keys, text), nil
		}
		if styled.Of(cell).Has(styled.Overlined) {
			return nil, errors.New("Its answer has a line over it, which cannot be typed. Make it a choice.")
		}
		text = stackedFraction.ReplaceAllStringFunc(withoutLaTeX(text, sheetMaths), func(fraction string) string {
			return " " + strings.ReplaceAll(norm.NFKC.String(fraction), "⁄", "/")
		})
		if sheetMaths.MatchString(text) && strings.Contains(text, `\`) && p.Type != course.FillBlank {
			return nil, errors.New("Its answer has LaTeX that cannot be typed. Write it as a learner would, or give it the type open.")
		}
		if inAccounts.MatchString(text) && p.Type != course.FillBlank {
			r.at.note("The answer %s was read as negative, as in accounts. If it is not, give the row the Type text.", text)
			text = inAccounts.ReplaceAllString(text, "-$1$2$3$4")
		}
		keys = append(keys, strings.TrimSpace(text))
		if subscript.MatchString(text) { // H₂O is typed H2O
			keys = append(keys, subscript.ReplaceAllStringFunc(text, norm.NFKC.String))
		}
	}
	return keys, nil
}

func (r row) typed(p *problem) (err error) {
	p.Correct, err = r.keys(p)
	if err != nil {
		return err
	}
	p.Unit = names.Tidy(r.cells[unitColumn])
	p.Form = r.form()
	if p.Form != "" && !slices.Contains(answer.TypeOf(course.Number).Forms, p.Form) {
		p.Type = cmp.Or(p.Type, course.Expression)
	}
	if (p.Type == "" || p.Type == course.Number) && !asAmounts(p) && slices.ContainsFunc(p.Correct, answer.HasDoubtfulComma) {
		r.at.note("The comma in %s could mark decimals or thousands, so the answer must be typed just so. Write it without a comma.",
			p.Correct[0])
		p.Type = course.FillBlank
	}
	if (p.Type == "" || p.Type == course.Expression) && !asAlgebra(p) {
		p.Type = cmp.Or(p.Type, course.FillBlank)
	}
	if p.Type == course.FillBlank && len(p.Correct) == 1 && eitherAnswer.MatchString(p.Correct[0]) {
		r.at.note("The whole of %.60q must be typed. If either part will do, put the second under Also accept.", p.Correct[0])
	}
	if p.Form != "" && answer.TypeOf(p.Type).Forms == nil {
		r.at.note("Its form is missing, because its answer is not a number or algebra.")
		p.Form = ""
	}
	if p.Unit != "" && answer.TypeOf(p.Type).Forms == nil {
		r.at.note("Its unit is missing, because its answer is not a number or algebra.")
		p.Unit = ""
	}
	switch tolerance := strings.TrimLeft(r.cells[toleranceColumn], "±+/- "); {
	case tolerance == "" || table.WithoutPoint(tolerance) == "0":
	case p.Type == course.Number:
		p.Tolerance = key{withPoint(tolerance)}
	default:
		r.at.note("Its tolerance is missing, because its answer is not a number.")
	}
	if len(r.options())+len(r.wrongs()) > 0 {
		r.at.note("Its options are missing, because its type is one whose answer is typed.")
	}
	return nil
}
