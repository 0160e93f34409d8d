package importers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

var (
	// 4m is four metres, unless the question is about algebra. 4n is never four newtons.
	letterUnit     = regexp.MustCompile(`^[a-zA-Z](?:\^\d)?$`)
	neverAUnit     = regexp.MustCompile(`^[acfjnvwGHMPST]`)
	asksForAlgebra = regexp.MustCompile(`(?i)\b(?:simplif|expand|factori[sz]|expression|in terms of|like terms|differentiate)`)
	// A place, a time of day or a decade, which the marker would take for a product.
	countingWord = regexp.MustCompile(`(?i)^(?:\d+(?:st|nd|rd|th)|[\d.]+ ?[ap]m|(?:1\d|20)\d0s)$`)
	superscripts = strings.NewReplacer("^2", "²", "^3", "³")
)

// splitUnit is the marker's reading of a key, less what only looks like a unit.
func splitUnit(p *problem, text string) (number, unit string) {
	number, unit = answer.SplitUnit(text)
	isLetter := letterUnit.MatchString(unit) && p.Type != course.Number && !strings.Contains(text, " ") &&
		(neverAUnit.MatchString(unit) || asksForAlgebra.MatchString(p.Question))
	if isLetter || countingWord.MatchString(text) {
		return number + unit, ""
	}
	return number, superscripts.Replace(unit)
}

// asAmounts makes p a number problem if its keys are numbers that share a unit, or have none.
func asAmounts(p *problem) bool {
	bare := *p
	bare.Correct = nil
	for _, text := range p.Correct {
		number, unit := splitUnit(p, text)
		bare.Correct, bare.Unit = append(bare.Correct, number), cmp.Or(bare.Unit, unit)
		one := problem{Type: course.Number, Correct: key{"1"}, Unit: bare.Unit}
		if unit != "" && !one.accepts("1 "+unit) {
			return false
		}
	}
	if !asNumbers(&bare) {
		return false
	}
	*p = bare
	return true
}

const (
	// A function, with the start of its argument.
	applied = `(?:sqrt|cbrt|root|abs|vector)\(|(?:\b|\d|x)(?:(?:arc)?(?:sin|cos|tan)|ln|log(?:_\d+)?)(?: ?[(\dθ]|(?: [a-z]|x)\b)`
	// A point, an interval or a set.
	rangeOrSet = `(?:[(\[]` + bound + `(?:, ?` + bound + `)+[)\]]|\{ ?(?:` + bound + `(?:, ?` + bound + `)*)? ?\})`
	bound      = ` ?-? ?(?:[\d./]+|inf(?:inity)?) ?`
)

var (
	algebraWords = regexp.MustCompile(`sqrt|abs|pi|π|\b(?:or|and)\b|` + applied)
	likeACode    = regexp.MustCompile(`\pL\d|:`) // H2O, B12, 3:4
	onlyInMaths  = regexp.MustCompile(`[=<>≤≥≠^√∛π±∪∞]|\dpi\b|^(?:` + rangeOrSet + `(?: ?U ?|$))+$|` + applied)
	hasALetter   = regexp.MustCompile(`[a-z]`)
	hasASign     = regexp.MustCompile(`[-+*/×÷(|\d]`)
	// Letters in a row are a product after a number, as in 3xy, or as a pair in a sum, as in ab + c.
	// Capitals and other alphabets are for names.
	likeAWord = regexp.MustCompile(`(?:^|[^\da-z])[a-z]{3}|\d [a-z]{2}|^(?:[^+(]*[^\da-z(+])?[a-z]{2}[^+(]*$|[^\P{L}a-z]`)
)

// asAlgebra makes p an expression problem if the marker reads all of its keys,
// and the first is more than a word, a code or a date that happens to parse.
func asAlgebra(p *problem) bool {
	read := problem{Type: course.Expression, Correct: slices.Clone(p.Correct), Unit: p.Unit}
	for i, key := range p.Correct {
		if rest, unit := cutUnit(key); unit != "" && cmp.Or(read.Unit, unit) == unit {
			read.Correct[i], read.Unit = rest, unit
		}
	}
	text, unit := splitUnit(p, read.Correct[0])
	letters := algebraWords.ReplaceAllString(text, " ")
	switch {
	case p.Type == course.Expression, primesTimes.MatchString(text) && answer.RequestOf(p.Question).Wants(course.PrimeFactors):
	case unit != "" && p.Unit != "" && letterUnit.MatchString(unit): // 4m, in cm
	case unit != "", likeACode.MatchString(letters), countingWord.MatchString(text):
		return false
	case onlyInMaths.MatchString(text), p.listsSolutions(text):
	case !hasALetter.MatchString(letters), !hasASign.MatchString(letters), likeAWord.MatchString(letters):
		return false
	}
	if !read.acceptsItsKeys() {
		return false
	}
	p.Type = read.Type
	p.Correct = read.Correct
	p.Unit = read.Unit
	return true
}

var (
	primesTimes = regexp.MustCompile(`^[\d^]+(?: ?[x×*] ?[\d^]+)+$`)
	numberList  = regexp.MustCompile(`^-?[\d./]+(?:(?:, |,? (?:and|or) )-?[\d./]+)+$`)
	asksForAll  = regexp.MustCompile(`(?i)=|\b(?:solve|solutions?|roots?|zeroe?s|factors|multiples|primes)\b`)
	// Two equations have an answer for each of their letters, in turn.
	asksInOrder = regexp.MustCompile(`(?is)=.*=|\b(?:order|next|first|sequence|terms|` +
		`\w+scending|smallest|largest|respectively|prime factor)`)
)

// listsSolutions reports whether a key such as "2, -3" is a list whose order does not matter.
func (p *problem) listsSolutions(text string) bool {
	return numberList.MatchString(text) && asksForAll.MatchString(p.Question) && !asksInOrder.MatchString(p.Question)
}

var aroundAlgebra = regexp.MustCompile(`^([$£€]) ?(.+)$|^(.+) (\S{2,})$`)

// cutUnit takes the unit off algebra such as 3x + 25 cm or £2h + 12. A single letter stays.
func cutUnit(key string) (rest, unit string) {
	found := aroundAlgebra.FindStringSubmatch(key)
	if len(found) == 0 || !isUnit(found[1]+found[4]) || letterUnit.MatchString(found[4]) ||
		strings.ContainsAny(found[3][max(0, len(found[3])-1):], "+-*/=") {
		return key, ""
	}
	return found[2] + found[3], superscripts.Replace(found[1] + found[4])
}

func isUnit(name string) bool {
	number, unit := answer.SplitUnit("1 " + name)
	return number == "1" && unit != "" || slices.Contains([]string{"%", "$", "£", "€"}, name)
}

// formNames are what teachers call each form, as slugs without hyphens.
var formNames = map[course.Form][]string{
	course.AnyForm:     {"any"},
	course.LowestTerms: {"lowestterms", "simplestform", "simplest", "simplified"},
	course.Fraction:    {"fraction", "improperfraction"},
	course.Mixed:       {"mixed", "mixednumber"},
	course.Decimal:     {"decimal"},
	course.Percent:     {"percent", "percentage"},
	course.Expanded:    {"expanded"},
	course.Factored:    {"factored", "factorised", "factorized"},

	course.StandardForm:    {"standardform", "scientificnotation"},
	course.PrimeFactors:    {"primefactors", "productofprimes"},
	course.CompletedSquare: {"completedsquare"},
	course.Rationalised:    {"rationalised", "rationalized"},
	course.Solved:          {"solved"},
}

// form is empty unless the row names one.
func (r row) form() course.Form {
	name := r.cells[formColumn]
	for form, known := range formNames {
		if slices.Contains(known, strings.ReplaceAll(Slug(name), "-", "")) {
			return form
		}
	}
	if name != "" {
		r.at.note("The form %.60q is missing: use one such as any, lowest terms, decimal, standard form or factored.", name)
	}
	return ""
}
