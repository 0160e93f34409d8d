package answer

import (
	"regexp"
	"strings"

	"golang.org/x/text/cases"

	"foothold/engine/content/course"
)

// phrase is an answer in words, which may happen to be a number, an amount, a remainder or a time.
type phrase struct {
	text     string
	typed    string
	notation Notation
}

func readPhrase(p *course.Problem, typed string, n Notation) phrase {
	read := phrase{text: typed, typed: typed, notation: n}
	if !p.CaseSensitive {
		read.text = cases.Fold().String(typed)
	}
	return read
}

// against reads a as whatever kind of thing the key is.
func (a phrase) against(p *course.Problem, other reading) fit {
	key, _ := other.(phrase)
	if sameWords(p, a.text, key.text) {
		return fit{same: true}
	}
	if wanted, ok := key.number(); ok {
		return fit{same: a.isNumber(p, wanted)}
	}
	if p.CaseSensitive {
		return fit{}
	}
	if wanted, ok := readRemainder(key.typed); ok {
		given, ok := readRemainder(lastStep(a.typed))
		return fit{same: ok && given == wanted || !ok && wanted.left == "0" && a.typed == wanted.quotient}
	}
	if wanted, ok := readClock(key.typed); ok && wanted.isTimeIn(wordingOf(p)) {
		if given, ok := readClock(a.typed); ok {
			return given.against(p, wanted)
		}
	}
	if wanted, ok := key.measure(); ok && numerals.MatchString(key.typed) && !a.spellsOutQuestion(p) {
		return a.asMeasure(p, wanted)
	}
	spelt := spelling(key.typed)
	return fit{same: spelt != "" && spelling(a.typed) == spelt}
}

// number is false for "a = 1", "(1)" and "1e3", which in words are more than their values.
func (a phrase) number() (quantity, bool) {
	q, err := readQuantity(a.typed, a.notation)
	return q, err == nil && q.unit == "" && !strings.ContainsAny(a.typed, "=(eE")
}

func (a phrase) isNumber(p *course.Problem, wanted quantity) bool {
	if working, _, ok := strings.Cut(a.typed, "="); ok && numerals.MatchString(working) {
		a.typed = lastStep(a.typed)
	}
	q, ok := a.number()
	if !ok && !strings.ContainsAny(a.typed, "=(") {
		var err error
		q, err = readAmount(p, a.typed, a.notation)
		ok = err == nil && q.exponent == ""
	}
	return ok && q.value.Cmp(wanted.value) == 0 && q.perHundred == wanted.perHundred
}

// measure reads a number with a unit that is known, such as "12 cm" or "1 h 30 min".
func (a phrase) measure() (quantity, bool) {
	text, _ := spoken{a.notation}.inDigits(timeSaid.Replace(a.typed), func(string) bool { return false })
	if q, ok := readCompound(text, a.notation); ok {
		return q, true
	}
	q, err := readQuantity(text, a.notation)
	return q, err == nil && findUnit(q.unit) != nil
}

func (a phrase) spellsOutQuestion(p *course.Problem) bool {
	question := wordingOf(p)
	return !numerals.MatchString(a.typed) && (question.asksForDigits() || question.holds(a.typed))
}

var stopwatch = regexp.MustCompile(`^(\d+):([0-5]\d)$`)

// asMeasure takes a length of time in any units, unless changing them is the task.
func (a phrase) asMeasure(p *course.Problem, wanted quantity) fit {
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
	question := wordingOf(p)
	switch {
	case !ok || converted.Cmp(wanted.value) != 0:
		return fit{}
	case q.unit == wanted.unit && (q.parts == "") == (wanted.parts == ""):
		return fit{same: true}
	case findUnit(q.unit).measures == units["s"].measures && !question.setsUnit(q) && !question.holds(a.typed):
		return fit{same: true}
	}
	return fit{same: true, flaw: "That is the right amount, but it is wanted in other units."}
}

func (a phrase) typeset(Notation) string { return "" }

var (
	// verbatim matches a key that is only punctuation, or is code, such as
	// "ls -l" or "cd ..", in which every space and stop counts.
	verbatim   = regexp.MustCompile("^[^\\pL\\pN]*$|[`{}\\\\_|~@#]|&&|;$|\\pL\\(\\)|[ ./]\\.$|\\pL (?:--?|[./*$]+)\\pL")
	spacedSign = regexp.MustCompile(` ?([-+*/×÷·=≠<>≤≥^:,()%°]) ?`)
)

func sameWords(p *course.Problem, given, key string) bool {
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
