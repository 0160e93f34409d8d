package answer

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/exact"
)

var timesTen = regexp.MustCompile(`[xX×*] ?10$`)

// readNumber reads the answer to a number problem.
func readNumber(p *task, text string, n Notation) (reading, error) {
	text = lastStep(p, text, n)
	if timesTen.MatchString(text) && wantsStandardForm(p.Problem) {
		text += "^1"
	}
	divided, ok := readRemainder(text)
	switch {
	case !ok:
		amount, err := readAmount(p, text, n)
		return amount, p.promptFor(err, n)
	case divided.left == "0":
		return readAmount(p, divided.quotient, n)
	case !slices.ContainsFunc(answersOf(p), isRemainder):
		return nil, unreadable("Type the answer as one number, with no remainder after it.")
	}
	return divided, nil
}

func wantsStandardForm(p *course.Problem) bool {
	return p.Form == course.StandardForm || RequestOf(p.Question).Wants(course.StandardForm)
}

// promptFor replaces a prompt that would lead to a plain number, where that would be marked wrong.
func (p *task) promptFor(err error, n Notation) error {
	switch {
	case err == nil:
	case slices.ContainsFunc(p.Accepted, isRemainder):
		return unreadable("That cannot be read. Type it in digits, as in 14 r 9.")
	case wantsStandardForm(p.Problem) && p.Unit == "":
		return unreadable("That cannot be read. Type it in digits, as in %s x 10^9.", n.Write("1.7", false))
	}
	return err
}

// answersOf returns the right answers to p and the wrong ones that it expects.
func answersOf(p *task) []string {
	all := slices.Clone(p.Accepted)
	for _, wrong := range p.Wrong {
		all = append(all, wrong.Answer)
	}
	return all
}

// readAmount reads a number, which may have its unit or not.
func readAmount(p *task, text string, n Notation) (quantity, error) {
	q, err := readQuantity(text, n)
	if err != nil || q.unit != "" && !p.takesUnit(q.unit) {
		q, err = readSentence(p, text, n)
	}
	switch {
	case err != nil:
		return q, err
	case q.perHundred && p.isInPercent():
		q.unit = p.Unit
		q.perHundred = false
		q.value.Mul(q.value, exact.Int(100))
	case q.unit == "" || sameUnit(q.unit, tidy(p.Unit)):
	case p.Unit == "" && q.parts != "":
		return q.inOwnUnit(p)
	case p.takesUnit(q.unit):
		q.unit = ""
	case p.Unit == "" || findUnit(q.unit) == nil:
		return q, errStrayUnit(p, q.unit)
	}
	return q, nil
}

func (p *task) takesUnit(typed string) bool {
	return sameUnit(typed, tidy(p.Unit)) || p.Unit == "" && p.question().isOwnUnit(typed)
}

// isInPercent reports whether a key of 25 means 25%. A key of 0.25 is as likely to be a part of 1.
func (p *task) isInPercent() bool {
	isPartOfOne := func(key string) bool {
		q, err := readQuantity(tidy(key), Point)
		return err != nil || q.perHundred || new(big.Rat).Abs(q.value).Cmp(exact.Int(1)) <= 0
	}
	return sameUnit(p.Unit, "%") || p.Unit == "" && p.question().asksForPercentage() && !slices.ContainsFunc(p.Accepted, isPartOfOne)
}

// inOwnUnit gives "2 pounds 50" as 2.5 where the problem sets no unit, and its question has only pounds.
func (q quantity) inOwnUnit(p *task) (quantity, error) {
	m := twoMeasures.FindStringSubmatch(q.parts)
	for _, own := range []string{m[1] + m[4], q.unit} {
		if !p.question().isOwnUnit(own) || p.question().setsUnit(q) {
			continue
		}
		value, _ := convert(q.value, q.unit, own)
		if digits, ends := exact.Decimal(value); ends {
			return readQuantity(digits, Point)
		}
		return readQuantity(value.RatString(), Point)
	}
	return q, errStrayUnit(p, q.unit)
}

// readSentence reads a number as a child may put it: "10 boats", "it is six thousand" or "1 hour 30 minutes".
func readSentence(p *task, text string, n Notation) (quantity, error) {
	question := p.question()
	isNoun := func(word string) bool { return question.counts(word) || sameUnit(word, tidy(p.Unit)) }
	text, said := spoken{n}.inDigits(withoutLeadIn(text, question.isIdle), isNoun)
	if said != "" && (question.asksForDigits() || question.holds(said)) {
		return quantity{}, unreadable("Type the answer in digits.")
	}
	if counted, other := question.otherPart(said); other != "" {
		return quantity{}, unreadable("The question asks how many %s, and not how many %s.", counted, other)
	}
	q, err := readQuantity(text, n)
	if compound, ok := readCompound(text, n); ok && (err != nil || findUnit(q.unit) == nil) { // 12 m2 is an area
		return compound, nil
	}
	if err == nil && q.unit != "" && findUnit(q.unit) == nil && !p.takesUnit(q.unit) {
		// Read again, since what is left may be a unit or a %.
		unit := withoutLeadIn(question.withoutTail(q.unit), question.qualifiesCount)
		return readQuantity(strings.TrimSuffix(strings.TrimSuffix(text, "."), q.unit)+unit, n)
	}
	if shorter := question.withoutTail(text); err != nil && shorter != "" {
		return readQuantity(shorter, n)
	}
	return q, err
}

var (
	twoMeasures = regexp.MustCompile(`^(?:(\p{Sc}) ?(\d+)(?:,| and)? |(\d+) ?(\pL+)(?:\.|,| and)? ?)(\d.*|\b\pL.*)$`)
	// nextDown is the unit that the 30 of "1 h 30" is in.
	nextDown = map[string]string{"h": "min", "min": "s", "£": "p", "$": "¢", "m": "cm", "ft": "in"}
)

// readCompound reads an amount in two units or more, such as "1 h 30 min" or "2 pounds 50", as so many of the last.
func readCompound(text string, n Notation) (quantity, bool) {
	m := twoMeasures.FindStringSubmatch(text)
	if m == nil {
		return quantity{}, false
	}
	first, err := readQuantity(m[2]+m[3], n)
	first.unit = m[1] + m[4]
	if err != nil || findUnit(first.unit) == nil {
		return quantity{}, false
	}
	smaller, said := spoken{n}.inDigits(m[5], noNouns)
	rest, isCompound := readCompound(smaller, n)
	if !isCompound {
		rest, err = readQuantity(smaller, n)
	}
	if said != "" && rest.bottom != "" { // the half of "2 hours and a half" is not of a minute
		return quantity{}, false
	}
	if next := nextDown[findUnit(first.unit).symbol]; next != "" && (rest.unit == "" || sameUnit(rest.unit, next)) {
		rest.unit = next
	}
	size, ok := convert(exact.Int(1), first.unit, rest.unit)
	if err != nil || !ok || rest.value.Cmp(size) >= 0 {
		return quantity{}, false
	}
	whole := size.Mul(size, first.value)
	return quantity{value: new(big.Rat).Add(whole, rest.value), unit: rest.unit, parts: text}, true
}

// inOtherUnit marks an amount that is not in the problem's own unit.
func (q quantity) inOtherUnit(p *task, key quantity) fit {
	converted, ok := convert(q.value, q.unit, tidy(p.Unit))
	switch isRight := ok && key.near(p, converted); {
	case !isRight && ok && q.parts != "":
		return fit{}
	case !isRight:
		return fit{flaw: "Check the unit: the answer is in " + p.Unit + "."}
	case q.parts != "" && !p.question().setsUnit(q):
		return fit{same: true}
	}
	return fit{same: true, flaw: "That is the right amount, but it is wanted in " + p.Unit + "."}
}
