package answer

import (
	"regexp"
	"slices"
	"strings"
)

var (
	eachPeriod = regexp.MustCompile(`\b(?:a|each|every) (?:day|week|month|year)\b$`)
	plainWord  = regexp.MustCompile(`^\pL{2,}(?:'s)?[,:.]?$|^[aI]$`)

	// padding says nothing about a number, whether or not the question has it.
	padding = strings.Fields(`a i the answer ans it it's its is are was were be will would they he she we you there so think that that's
		about approx approximately exactly need needs needed has have had get gets left each altogether in total all of as old
		st nd rd th ths`)
	// weighty words change what a number means, even if the question has them.
	weighty = strings.Fields(`not no or and than over under below above less fewer down loss decrease owed overdrawn minus negative plus
		times by out point pi root square squared cube cubed power factorial double twice recurring remainder percent per bc bce am pm`)
)

// isIdle reports whether a word can be left out of an answer to p without changing it: the "boats" of "10 boats".
func (w wording) isIdle(word string) bool {
	word = strings.ToLower(strings.TrimRight(word, ",:."))
	switch {
	case slices.Contains(padding, word):
		return true
	case len(word) < 2 || slices.Contains(weighty, word):
		return false
	case countsParts(word):
		return w.counts(word)
	}
	return w.uses(word) && spelling(word) == "" && listedUnit(word) == nil
}

// withoutLeadIn drops the "They need" of "They need 10 boats".
func withoutLeadIn(text string, isIdle func(word string) bool) string {
	words := strings.Fields(text)
	for len(words) > 1 && plainWord.MatchString(words[0]) && isIdle(words[0]) {
		// An "a" belongs to "a half" and to "a + 2", but not to "a total of 5".
		if next := words[1]; len(words[0]) == 1 && (countsParts(next) || !isIdle(next) && !isDigit(next[0])) {
			break
		}
		words = words[1:]
	}
	return strings.Join(words, " ")
}

// withoutTail drops the "are left" of "3 cm are left", all of "rowing boats", and the "fewer" that answers "How many fewer?".
func (w wording) withoutTail(text string) string {
	isAskedFor := func(word string) bool {
		word = strings.ToLower(strings.TrimSuffix(word, "."))
		isComparison := slices.Contains([]string{"fewer", "less", "than"}, word) && w.says("many fewer", "many less", "much less")
		return isComparison || word == "than" && w.says("than ") || slices.Contains(weighty, word) && w.counts(word)
	}
	if period := eachPeriod.FindString(text); period != "" && w.holds(period) {
		text = strings.TrimSuffix(text, period)
	}
	words := strings.Fields(text)
	for len(words) > 0 && (w.isIdle(words[len(words)-1]) || isAskedFor(words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}

// otherPart finds the "ones" of "3 ones", where the question counts tens.
func (w wording) otherPart(said string) (counted, other string) {
	words := strings.Fields(strings.ToLower(said))
	i := slices.IndexFunc(w.counted, countsParts)
	if i < 0 || len(words) == 0 || !w.says("how many") {
		return "", ""
	}
	if last := words[len(words)-1]; countsParts(last) && strings.HasSuffix(last, "s") && !w.counts(last) {
		return w.counted[i], last
	}
	return "", ""
}

// errStrayUnit does not say to leave the word out: without its "thousand" or its "km", a right answer is a wrong one.
func errStrayUnit(p *task, typed string) error {
	switch {
	case p.Unit != "":
		return unreadable("“%s” cannot be used here. Give the answer in %s.", typed, p.Unit)
	case findUnit(typed) != nil:
		return unreadable("“%s” cannot be used here. Work out the answer in the unit that the question asks for, "+
			"and type only that.", typed)
	}
	return unreadable("“%s” cannot be read here. Type the whole answer in digits.", typed)
}
