package answer

import (
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/algebra"
)

var (
	namesALetter = regexp.MustCompile(`(?:^|[ ,;])\pL ?=`)
	unknown      = regexp.MustCompile(`(?:^|\PL)\pL(?:\PL|$)|[\\?□_]`)
	twoLetters   = regexp.MustCompile(`(?:^|[\d+*/-])([a-z]{2})$`)
	unitLetter   = regexp.MustCompile(`\d (?:[mglsh]|p)\b|\dp\b`)
	numberLabel  = regexp.MustCompile(`^(?:\pL(?:_\w+|\([\w ]+\))?|[?□_]+)$`)
	onlyWords    = regexp.MustCompile(`^[\pL' ]+$`)
	earlierSteps = regexp.MustCompile(`^.*(?:;|, |,(\pL))`)
	equalsSign   = regexp.MustCompile(` ?[=≈] ?`)
	wholeNumbers = regexp.MustCompile(`\d+(?:\.\d+)?(?:/\d+)?`)
)

// chainOf returns the sides of the last equation in some working.
func chainOf(text string) []string {
	stages := algebra.Stages(text)
	text = stages[len(stages)-1]
	i := strings.LastIndexAny(text, "=≈")
	if i < 0 {
		return []string{text}
	}
	return equalsSign.Split(strings.TrimSpace(earlierSteps.ReplaceAllString(text[:i], "$1"))+text[i:], -1)
}

// lastStep returns the end of some working: the 7/12 of "3/12 + 4/12 = 7/12". It does not choose
// between two answers, nor take the 6 of "2x = 6", which is not yet solved.
func lastStep(p *task, text string, n Notation) string {
	stages := algebra.Stages(text)
	final := stages[len(stages)-1]
	namesSeveral := strings.Count(final, "=") > 1 && len(namesALetter.FindAllString(final, 2)) > 1
	if strings.Contains(text, " or ") || strings.ContainsAny(final, "<>!") || namesSeveral {
		return text
	}
	sides := chainOf(final)
	last := len(sides) - 1
	if last > 0 && (isUnsolved(p, sides[last-1]) || !strings.Contains(final, "≈") && areTwoNumbers(sides[last-1], sides[last], n)) {
		return text
	}
	return sides[last]
}

// isUnsolved reports whether a side has a letter in it, and is more than a name for what the question asks for.
func isUnsolved(p *task, side string) bool {
	product := twoLetters.FindStringSubmatch(side)
	hasProduct := len(product) > 0 && listedUnit(product[1]) == nil && !slices.Contains(padding, product[1])
	if !hasProduct && !unknown.MatchString(unitLetter.ReplaceAllString(withStars(side), "")) || numberLabel.MatchString(side) {
		return false
	}
	if onlyWords.MatchString(side) {
		if _, notAlgebra := algebra.Parse(side); notAlgebra != nil { // as "angle x" is
			return false
		}
	}
	return !p.question().asksForValueOf(side)
}

func areTwoNumbers(from, to string, n Notation) bool {
	e, err := readAlgebra(algebra.Vocabulary{}, from+" = "+to, n)
	return err == nil && e.EquatesTwoNumbers()
}

var errAnswerInside = unreadable("That ends with a number from the question. Type only the answer.")

// hidesItsAnswer reports whether some working brings in a number of its own, but ends on one from the
// question, as "3 + 4 = 7" does for 3 + ? = 7. Its last step is then no sure guide.
func hidesItsAnswer(p *task, text string, n Notation) bool {
	sides := chainOf(text)
	if len(sides) < 2 || numberLabel.MatchString(sides[0]) || isUnsolved(p, sides[0]) || !hasPlainNumberKeys(p) {
		return false
	}
	given := numbersIn(p.question().plain, Point)
	first, last := numbersIn(sides[0], n), numbersIn(sides[len(sides)-1], n)
	if len(first) == 1 && !strings.Contains(first[0], "/") { // as in 10 = 40/4
		last = numbersIn(strings.ReplaceAll(sides[len(sides)-1], "/", " "), n)
		given = append(given, numbersIn(strings.ReplaceAll(p.question().plain, "/", " "), Point)...)
	}
	return last != nil && areAmong(last, given) && !areAmong(first, given)
}

func hasPlainNumberKeys(p *task) bool {
	if TypeOf(p.Type).Algebraic {
		return everyKey(p, func(key *algebra.Expr) bool { return key.IsWorkedOut() && (key.IsSolution() || !key.HasEquation()) })
	}
	return !slices.ContainsFunc(p.Accepted, func(key string) bool {
		_, err := readQuantity(tidy(key), Point)
		return err != nil
	})
}

func numbersIn(text string, n Notation) []string {
	if n == Comma {
		text = commaToPoint(text)
	}
	numbers := wholeNumbers.FindAllString(ungrouped(text), -1)
	for i := range numbers {
		numbers[i] = withoutZeros(numbers[i])
	}
	return numbers
}

// areAmong counts repeats: 3 and 3 are not among 3 and 6.
func areAmong(some, all []string) bool {
	left := slices.Clone(all)
	for _, one := range some {
		i := slices.Index(left, one)
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return true
}

const accuracyNote = `(?:(?:correct |rounded )?to )?(?:\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig(?:nificant|\.)? ?fig(?:ure)?s?)|` +
	`(?:the )?nearest [\pL\d ]+)\.?`

var (
	notedAccuracy = regexp.MustCompile(`(?i)(?: ?\(` + accuracyNote + `\)|,? ` + accuracyNote + `)$`)
	radians       = regexp.MustCompile(`(?i)(\d|π|pi|\)) ?rad(?:ian)?s?\b`)
)

// withoutNotes drops the remark of "3.14 (2 dp)", and that of "π/3 rad" where the answer is in radians.
func withoutNotes(p *task, text string) string {
	lower := strings.ToLower(text)
	if strings.Contains(lower, "rad") && p.isInRadians() {
		text = radians.ReplaceAllString(text, "$1")
	}
	hasNote := containsAny(lower, "p", "f", "nearest") && notedAccuracy.MatchString(text)
	if hasNote && (!TypeOf(p.Type).Algebraic || everyKey(p, (*algebra.Expr).IsSolved)) {
		return notedAccuracy.ReplaceAllString(text, "")
	}
	return text
}

func (p *task) isInRadians() bool {
	keys := strings.Join(p.Accepted, " ")
	return p.Unit == "" && !strings.Contains(keys, "°") && (containsAny(keys, "π", "pi") || p.question().says("radian"))
}
