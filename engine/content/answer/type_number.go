package answer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

var numberType = Type{
	Name: course.Number, Input: TypeMaths, Forms: numberForms, rules: numberRules{},
	Keys: []schema.Key{
		optionsKey, acceptedKey, unitKey, schema.May("form", schema.OneOf("form of number", numberForms...)),
		schema.May("figures", schema.Whole(1, 15)), schema.May("places", schema.Whole(1, 15)), schema.May("tolerance", schema.Text),
	},
}

var numberForms = []course.Form{
	course.AnyForm, course.LowestTerms, course.Fraction, course.Mixed, course.Decimal, course.Percent, course.StandardForm,
}

type numberRules struct{ fromTyping }

func (numberRules) Load(p *course.Problem, from Source) {
	correct := loadAccepted(p, from)
	p.Unit = from.Get("unit").Optional()
	for _, key := range p.Accepted {
		if !from.Trusted() && !strings.Contains(key, "<<") {
			checkNumberKey(p, key, correct)
		}
	}
	p.Form = course.Form(from.Get("form").Word())
	p.Figures = from.Get("figures").Whole()
	p.Places = from.Get("places").Whole()
	if p.Figures > 0 && p.Places > 0 {
		from.Errorf(`This problem has both "figures" and "places". Keep one of them.`)
	}
	tolerance := from.Get("tolerance")
	p.Tolerance = tolerance.Optional()
	if p.Tolerance != "" && !ValidTolerance(p.Tolerance) {
		tolerance.Errorf(`"tolerance" must be a number such as 0.01, or a percentage such as 1%%. Change %s.`, tolerance.Shown())
	}
}

// checkNumberKey speaks to the author where the marker would speak to a learner, or say nothing.
func checkNumberKey(p *course.Problem, key string, correct Value) {
	number, unit := SplitUnit(key)
	if sign, _ := utf8.DecodeRuneInString(key); unicode.Is(unicode.Sc, sign) {
		number, unit = strings.TrimLeft(key, string(sign)+" "), string(sign)
	}
	if unit != "" && p.Unit == "" {
		correct.Errorf(`The right answer %s has a unit. Write "correct: %s", and "unit: %s" on the next line.`,
			words.Quote(key), number, unit)
	}
	if NotationOf(p.Language) == Comma && HasDoubtfulComma(key) {
		correct.Errorf("The comma in %s could mark decimals or thousands. "+
			"Write a key with a decimal point and no comma, whatever the course's language.", words.Quote(key))
	}
}

var aboutFractions = regexp.MustCompile(`(?i)frac|mixed number|\d/\d`)

func (numberRules) Advice(p *course.Problem) string {
	if wantsStandardForm(p) {
		return "Type a power of ten as 10^9."
	}
	wantsFraction := slices.Contains([]course.Form{course.Fraction, course.Mixed, course.LowestTerms}, p.Form)
	if p.Form == course.Decimal || UnitLeads(p.Unit) || !wantsFraction && !aboutFractions.MatchString(p.Question) {
		return ""
	}
	return "Type a fraction as 3/4, and a mixed number as 2\u20023/4."
}

func (numberRules) read(p *task, given string, n Notation) (reading, error) {
	return readNumber(p, withoutNotes(p, given), n)
}

func (numberRules) key(p *course.Problem, written string, n Notation) string {
	s, _ := schemeOf(taskOf(p))
	return n.Write(typedKey(s.task, written), false)
}

func (numberRules) showKey(p *course.Problem, n Notation) []string { return typesetKey(p, n) }
