package answer

import (
	"regexp"
	"strings"

	"golang.org/x/text/cases"
)

// phrase is an answer in words, which may happen to be a number, an amount, a remainder or a time.
type phrase struct {
	text     string
	typed    string
	notation Notation
}

func readPhrase(p *task, typed string, n Notation) phrase {
	read := phrase{text: typed, typed: typed, notation: n}
	if !p.CaseSensitive {
		read.text = cases.Fold().String(typed)
	}
	return read
}

// against reads a as whatever kind of thing the key is.
func (a phrase) against(p *task, other reading) fit {
	key, _ := other.(phrase)
	if sameWords(p, a.text, key.text) || gluedLetter.MatchString(key.text) && spacedLetter.ReplaceAllString(a.text, "$1") == key.text {
		return fit{same: true}
	}
	if wanted, ok := key.number(); ok {
		return fit{same: a.isNumber(p, wanted)}
	}
	if p.CaseSensitive {
		return fit{}
	}
	if wanted, ok := readRemainder(key.typed); ok {
		given, ok := readRemainder(lastStep(p, a.typed, a.notation))
		return fit{same: ok && given == wanted || !ok && wanted.left == "0" && a.typed == wanted.quotient}
	}
	if wanted, ok := readClock(key.typed); ok && wanted.isTimeIn(p.question()) {
		if given, ok := a.clock(p); ok {
			return given.against(p, wanted)
		}
	}
	if wanted, ok := key.measure(); ok && key.isMeasureIn(p.question(), wanted) && !a.spellsOutQuestion(p) {
		return a.asMeasure(p, wanted)
	}
	spelt := spelling(key.typed)
	return fit{same: spelt != "" && spelling(a.typed) == spelt}
}

// clock reads the time at the end of some working, or in a sentence.
func (a phrase) clock(p *task) (clock, bool) {
	text := withoutLeadIn(lastStep(p, a.typed, a.notation), p.question().isIdle)
	if whole, ok := readClock(text); ok {
		return whole, true
	}
	return readClock(p.question().withoutTail(text))
}

// number is false for "a = 1", "(1)" and "1e3", which in words are more than their values.
func (a phrase) number() (quantity, bool) {
	q, err := readQuantity(a.typed, a.notation)
	return q, err == nil && q.unit == "" && !strings.ContainsAny(a.typed, "=(eE")
}

func (a phrase) isNumber(p *task, wanted quantity) bool {
	if !named.MatchString(a.typed) {
		a.typed = lastStep(p, a.typed, a.notation)
	}
	q, ok := a.number()
	if !ok && !strings.ContainsAny(a.typed, "=(") {
		var err error
		q, err = readAmount(p, a.typed, a.notation)
		ok = err == nil && q.exponent == ""
	}
	return ok && q.value.Cmp(wanted.value) == 0 && q.perHundred == wanted.perHundred
}

var (
	timeSaid = strings.NewReplacer("an hour and a half", "1 h 30", "half an hour", "30 min",
		"a quarter of an hour", "15 min", "an hour", "1 h")
	spacedLetter = regexp.MustCompile(` (\pL)$`)
	gluedLetter  = regexp.MustCompile(`^[\d./]+[a-zA-Z]$`)
)

// isMeasureIn reports whether a key is an amount, since 4s could as well be algebra.
func (a phrase) isMeasureIn(question wording, q quantity) bool {
	return numerals.MatchString(a.typed) && (!gluedLetter.MatchString(a.typed) || question.isAbout(findUnit(q.unit)))
}

// measure reads a number with a unit that is known, such as "12 cm" or "1 h 30 min".
func (a phrase) measure() (quantity, bool) {
	text, _ := spoken{a.notation}.inDigits(timeSaid.Replace(a.typed), noNouns)
	if q, ok := readCompound(text, a.notation); ok {
		return q, true
	}
	q, err := readQuantity(text, a.notation)
	return q, err == nil && findUnit(q.unit) != nil
}

func (a phrase) spellsOutQuestion(p *task) bool {
	question := p.question()
	return !numerals.MatchString(a.typed) && (question.asksForDigits() || question.holds(a.typed))
}

var stopwatch = regexp.MustCompile(`^(\d+):([0-5]\d)$`)

// asMeasure takes a length of time in any units, unless changing them is the task. Any other number must be
// written as the key's is, since an author who wants only its value has the number type.
func (a phrase) asMeasure(p *task, wanted quantity) fit {
	if larger, isCompound := map[string]string{"min": "h", "s": "min"}[wanted.unit]; isCompound && wanted.parts != "" {
		a.typed = stopwatch.ReplaceAllString(a.typed, "$1 "+larger+" $2")
	}
	q, ok := a.measure()
	if !ok {
		return fit{}
	}
	if sameUnit(q.unit, wanted.unit) {
		q.unit = wanted.unit
	}
	converted, ok := convert(q.value, q.unit, wanted.unit)
	if !ok || converted.Cmp(wanted.value) != 0 {
		return fit{}
	}
	isTime := findUnit(q.unit).measures == units["s"].measures
	isInSameUnit := q.unit == wanted.unit && (q.parts == "") == (wanted.parts == "")
	switch {
	case isInSameUnit && q.isWrittenLike(wanted):
		return fit{same: true}
	case isInSameUnit && (!isTime || p.question().holds(a.typed) || RequestOf(p.Question).Forms != nil):
		return fit{same: true, flaw: "That is the right amount, but its number needs to be written in another way."}
	case isInSameUnit, (isTime || q.parts != "") && !p.question().setsUnit(q) && !p.question().holds(a.typed):
		return fit{same: true}
	}
	return fit{same: true, flaw: "That is the right amount, but it is wanted in other units."}
}

// isWrittenLike reports whether q is the same fraction as key, or a decimal with at least its places.
func (q quantity) isWrittenLike(key quantity) bool {
	_, decimals, _ := strings.Cut(q.top, ".")
	_, keyDecimals, _ := strings.Cut(key.top, ".")
	return q.whole == key.whole && q.bottom == key.bottom && q.exponent == key.exponent && len(decimals) >= len(keyDecimals)
}

func (a phrase) typeset(Notation) string { return "" }

var (
	// verbatim matches a key that is only punctuation, or is code, such as
	// "ls -l" or "cd ..", in which every space and stop counts.
	verbatim   = regexp.MustCompile("^[^\\pL\\pN]*$|[`{}\\\\_|~@#]|&&|;$|\\pL\\(\\)|[ ./]\\.$|\\pL (?:--?|[./*$]+)\\pL")
	spacedSign = regexp.MustCompile(` ?([-+*/×÷·=≠<>≤≥^:,()%°]) ?`)
)

func sameWords(p *task, given, key string) bool {
	if verbatim.MatchString(key) {
		return given == key
	}
	// A key that insists on its capitals is testing its full stop too.
	if !p.CaseSensitive || !strings.HasSuffix(key, ".") {
		given, key = withoutStop(given), withoutStop(key)
	}
	return spacedSign.ReplaceAllString(given, "$1") == spacedSign.ReplaceAllString(key, "$1")
}

func withoutStop(text string) string { return strings.TrimSpace(strings.TrimSuffix(text, ".")) }
