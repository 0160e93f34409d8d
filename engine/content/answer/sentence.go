package answer

import (
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/course"
)

var (
	namesALetter = regexp.MustCompile(`(?:^|[ ,;])\pL ?=`)
	unknown      = regexp.MustCompile(`(?:^|\PL)\pL(?:\PL|$)|[\\?□_]`)
	unitLetter   = regexp.MustCompile(`\d (?:[mglsh]|p)\b|\dp\b`)
	plainWord    = regexp.MustCompile(`^\pL{2,}(?:'s)?[,:.]?$|^[aI]$`)

	// padding says nothing about a number, whether or not the question has it.
	padding = strings.Fields(`a i the answer ans it it's its is are was were be will would they he she we you there so think that that's
		about approx approximately exactly need needs needed has have had get gets left each altogether in total all st nd rd th ths`)
	// weighty words change what a number means, even if the question has them.
	weighty = strings.Fields(`not no or and than over under below above less fewer down loss decrease owed overdrawn minus negative plus
		times by out point pi root square squared cube cubed power factorial double twice recurring remainder percent per bc bce am pm`)
)

// lastStep returns the end of some working: the 7/12 of "3/12 + 4/12 = 7/12". It does not choose
// between two answers, nor take the 6 of "2x = 6", which is not yet solved.
func lastStep(text string) string {
	i := strings.LastIndexAny(text, "=≈")
	if i < 0 || strings.ContainsAny(text, "<>!") || strings.Contains(text, " or ") || len(namesALetter.FindAllString(text, 2)) > 1 {
		return text
	}
	before := strings.TrimSpace(text[strings.LastIndexAny(text[:i], "=,;")+1 : i])
	if unknown.MatchString(unitLetter.ReplaceAllString(withStars(before), "")) && numerals.MatchString(before) {
		return text
	}
	return strings.TrimLeft(text[i:], "=≈ ")
}

// isIdle reports whether a word can be left out of an answer to p without changing it: the "boats" of "10 boats".
func (w wording) isIdle(word string) bool {
	word = strings.ToLower(strings.TrimRight(word, ",:."))
	switch {
	case slices.Contains(padding, word):
		return true
	case len(word) < 2 || slices.Contains(weighty, word):
		return false
	case countsParts(word):
		return w.wants(word)
	}
	return w.uses(word) && spelling(word) == "" && listedUnit(word) == nil
}

// withoutLeadIn drops the "They need" of "They need 10 boats".
func (w wording) withoutLeadIn(text string) string {
	words := strings.Fields(text)
	for len(words) > 1 && plainWord.MatchString(words[0]) && w.isIdle(words[0]) && (words[0] != "a" || !countsParts(words[1])) {
		words = words[1:]
	}
	return strings.Join(words, " ")
}

// withoutTail drops the "are left" of "3 cm are left", and all of "rowing boats".
func (w wording) withoutTail(text string) string {
	words := strings.Fields(text)
	for len(words) > 0 && w.isIdle(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}

// isOwnUnit reports whether a problem that sets no unit can only want this one: its question asks
// for it, or has no other of that kind. Where it has metres and centimetres, either could be meant.
func (w wording) isOwnUnit(spelling string) bool {
	typed := findUnit(spelling)
	if typed == nil {
		return w.uses(spelling) && !plainWord.MatchString(spelling) && len(spelling) > 1
	}
	alike := func(words []string) (found []*unit) {
		for _, word := range words {
			for _, u := range unitsIn(word) {
				if u.measures == typed.measures {
					found = append(found, u)
				}
			}
		}
		return found
	}
	candidates := alike(w.wanted())
	if candidates == nil {
		candidates = alike(strings.Fields(string(w)))
	}
	return candidates != nil && !slices.ContainsFunc(candidates, func(u *unit) bool { return !u.equal(typed) })
}

// unitsIn finds the unit in a word of a question, such as "cm", "12cm" or "£4". As words, "a" and "in" are not units.
func unitsIn(word string) []*unit {
	if slices.Contains(padding, word) {
		return nil
	}
	if u := findUnit(strings.TrimLeft(word, "0123456789")); u != nil {
		return []*unit{u}
	}
	if u := findUnit(currency.FindString(word)); u != nil {
		return []*unit{u}
	}
	return nil
}

// errStrayUnit does not say to leave the word out: without its "thousand" or its "km", a right answer is a wrong one.
func errStrayUnit(p *course.Problem, typed string) error {
	switch {
	case p.Unit != "":
		return unreadable("“%s” cannot be used here. Give the answer in %s.", typed, p.Unit)
	case findUnit(typed) != nil:
		return unreadable("“%s” cannot be used here. Work out the answer in the unit that the question asks for, and type only that.", typed)
	}
	return unreadable("“%s” cannot be read here. Type the whole answer in digits.", typed)
}
