package answer

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/exact"
)

// readNumber reads the answer to a number problem.
func readNumber(p *course.Problem, text string, n Notation) (reading, error) {
	text = lastStep(text)
	divided, ok := readRemainder(text)
	switch {
	case !ok:
		return readAmount(p, text, n)
	case divided.left == "0":
		return readAmount(p, divided.quotient, n)
	case !slices.ContainsFunc(answersOf(p), isRemainder):
		return nil, unreadable("Type the answer as one number, with no remainder after it.")
	}
	return divided, nil
}

// answersOf returns the right answers to p and the wrong ones that it expects.
func answersOf(p *course.Problem) []string {
	all := slices.Clone(p.Accepted)
	for _, wrong := range p.Wrong {
		all = append(all, wrong.Answer)
	}
	return all
}

// readAmount reads a number, which may have its unit or not.
func readAmount(p *course.Problem, text string, n Notation) (quantity, error) {
	q, err := readQuantity(text, n)
	if err != nil || q.unit != "" && !sameUnit(q.unit, tidy(p.Unit)) {
		q, err = readSentence(p, text, n)
	}
	switch {
	case err != nil:
		return q, err
	case q.perHundred && sameUnit(p.Unit, "%"):
		q.unit = p.Unit
		q.perHundred = false
		q.value.Mul(q.value, exact.Int(100))
	case q.unit == "" || sameUnit(q.unit, tidy(p.Unit)):
	case p.Unit == "" && q.parts == "" && wordingOf(p).isOwnUnit(q.unit):
		q.unit = ""
	case p.Unit == "" || findUnit(q.unit) == nil:
		return q, errStrayUnit(p, q.unit)
	}
	return q, nil
}

// readSentence reads a number as a child may put it: "10 boats", "it is six thousand" or "1 hour 30 minutes".
func readSentence(p *course.Problem, text string, n Notation) (quantity, error) {
	question := wordingOf(p)
	isNoun := func(word string) bool { return question.wants(word) || sameUnit(word, tidy(p.Unit)) }
	text, said := spoken{n}.inDigits(question.withoutLeadIn(text), isNoun)
	if said != "" && (question.asksForDigits() || question.holds(said)) {
		return quantity{}, unreadable("Type the answer in digits.")
	}
	if q, ok := readCompound(text, n); ok {
		return q, nil
	}
	q, err := readQuantity(text, n)
	if err == nil && !sameUnit(q.unit, tidy(p.Unit)) && findUnit(q.unit) == nil {
		// Read again, since what is left may be a unit or a %.
		return readQuantity(strings.TrimSuffix(strings.TrimSuffix(text, "."), q.unit)+question.withoutTail(q.unit), n)
	}
	if shorter := question.withoutTail(text); err != nil && shorter != "" {
		return readQuantity(shorter, n)
	}
	return q, err
}

var (
	twoMeasures = regexp.MustCompile(`^(?:(\p{Sc}) ?(\d+)(?:,| and)? |(\d+) ?(\pL+)(?:\.|,| and)? ?)(\d.*)$`)
	// nextDown is the unit that the 30 of "1 h 30" is in.
	nextDown = map[string]string{"h": "min", "min": "s", "£": "p", "$": "¢", "m": "cm", "ft": "in"}
	timeSaid = strings.NewReplacer("an hour and a half", "1 h 30", "half an hour", "30 min", "a quarter of an hour", "15 min", "an hour", "1 h")
)

// readCompound reads an amount in two units or more, such as "1 h 30 min" or "2 pounds 50", as so many of the last.
func readCompound(text string, n Notation) (quantity, bool) {
	m := twoMeasures.FindStringSubmatch(text)
	if m == nil {
		return quantity{}, false
	}
	first, err := readQuantity(m[2]+m[3], n)
	first.unit = m[1] + m[4]
	rest, isCompound := readCompound(m[5], n)
	if !isCompound && err == nil {
		rest, err = readQuantity(m[5], n)
	}
	for larger, smaller := range nextDown {
		if sameUnit(first.unit, larger) && (rest.unit == "" || sameUnit(rest.unit, smaller)) && findUnit(first.unit).equal(units[larger]) {
			rest.unit = smaller
		}
	}
	size, ok := convert(exact.Int(1), first.unit, rest.unit)
	if err != nil || !ok || rest.value.Cmp(size) >= 0 {
		return quantity{}, false
	}
	whole := size.Mul(size, first.value)
	return quantity{value: new(big.Rat).Add(whole, rest.value), unit: rest.unit, parts: text}, true
}

// inOtherUnit marks an amount that is not in the problem's own unit.
func (q quantity) inOtherUnit(p *course.Problem, key quantity) fit {
	converted, ok := convert(q.value, q.unit, tidy(p.Unit))
	switch {
	case !ok:
		return fit{flaw: "Check the unit: the answer is in " + p.Unit + "."}
	case !key.near(p, converted) && q.parts != "":
		return fit{}
	case !key.near(p, converted):
		return fit{flaw: "Check the unit: the answer is in " + p.Unit + "."}
	case q.parts != "" && !wordingOf(p).setsUnit(q):
		return fit{same: true}
	}
	return fit{same: true, flaw: "That is the right amount, but it is wanted in " + p.Unit + "."}
}

// setsUnit reports whether changing units is part of the task: the question asks for one of q's kind, or gives q as it is.
func (w wording) setsUnit(q quantity) bool {
	measures := findUnit(q.unit).measures
	asksFor := func(word string) bool {
		return slices.ContainsFunc(unitsIn(word), func(u *unit) bool { return u.measures == measures })
	}
	return slices.ContainsFunc(w.wanted(), asksFor) || w.says("convert", "change") || w.holds(q.parts) && q.parts != ""
}
