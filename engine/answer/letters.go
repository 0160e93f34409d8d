package answer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"foothold/engine/course"
)

var (
	typesetMaths = regexp.MustCompile(`\$[^$]+\$`)
	notLetters   = regexp.MustCompile(`\\(?:text|mathrm)\{[^}]*\}|\\[a-zA-Z]+|sqrt|abs|\band\b|\bor\b`)
	loneX        = regexp.MustCompile(`(?i)(?:^|\PL)x(?:\PL|$)`)
	xForTimes    = regexp.MustCompile(`(?i)[\d)\pL] ?x ?[\d(\pL]`)
	currency     = regexp.MustCompile(`\p{Sc}`)
)

// readExpression reads the answer to an expression problem. A unit, or an x for
// times, would pass for more letters and make a right answer wrong.
func readExpression(p *course.Problem, text string, n Notation) (expression, error) {
	letters := lettersOf(p)
	rest, unit := cutUnit(text, tidy(p.Unit), letters)
	for _, typed := range append(currency.FindAllString(rest, -1), unit) {
		switch {
		case typed == "" || sameUnit(typed, tidy(p.Unit)):
		case p.Unit == "":
			return expression{}, unreadable("Type the answer without “%s”.", typed)
		default:
			return expression{}, unreadable("The answer is in %s. Type it without “%s”.", p.Unit, typed)
		}
	}
	rest = currency.ReplaceAllString(rest, "")
	if err := strayX(p, rest, letters); err != nil {
		return expression{}, err
	}
	return readAlgebra(rest, n)
}

// lettersOf returns, in lower case, the letters that stand for numbers in p.
func lettersOf(p *course.Problem) string {
	maths := slices.Concat(p.Accepted, typesetMaths.FindAllString(p.Question, -1))
	for _, wrong := range p.Wrong {
		maths = append(maths, wrong.Answer)
	}
	return lettersIn(notLetters.ReplaceAllString(strings.Join(maths, " "), ""))
}

func lettersIn(text string) string {
	return strings.Map(func(c rune) rune {
		if !unicode.IsLetter(c) {
			return -1
		}
		return unicode.ToLower(c)
	}, tidy(text))
}

// cutUnit splits off the unit that ends some algebra, unless it is made of the problem's own letters.
func cutUnit(text, wanted, letters string) (rest, unit string) {
	const longest = 40
	bare := strings.TrimSuffix(text, ".")
	for i := range bare {
		if i == 0 || len(bare)-i > longest || !strings.ContainsRune(" )0123456789", rune(bare[i-1])) || !unitLike.MatchString(bare[i:]) {
			continue
		}
		rest, unit = strings.TrimSpace(bare[:i]), bare[i:]
		spelt := lettersIn(unit)
		switch {
		case spelt != "" && strings.Trim(spelt, letters) == "":
		case sameUnit(unit, wanted):
			return rest, unit
		// The h of 2h is a letter, though the wrong one, and % is part of its number.
		case findUnit(unit) != nil && unit != "%" && (bare[i-1] == ' ' || len(spelt) != 1):
			return rest, unit
		}
	}
	return text, ""
}

func strayX(p *course.Problem, text, letters string) error {
	// Any letter can name the answer, unless the key does so itself.
	if !strings.Contains(strings.Join(p.Accepted, ""), "=") {
		take(named, &text)
	}
	switch {
	case !strings.ContainsAny(text, "xX") || strings.Contains(letters, "x") || loneX.MatchString(p.Question):
	case xForTimes.MatchString(text) && loneX.MatchString(text):
		return unreadable("The x is read as a letter. To multiply, type *, as in 2*n, or just 2n.")
	case letters != "":
		return unreadable("There is no x in this question. Use its own letters, and * to multiply.")
	}
	return nil
}
