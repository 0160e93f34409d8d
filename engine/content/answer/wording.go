package answer

import (
	"slices"
	"strings"
	"unicode"

	"foothold/engine/content/course"
)

// wording is a question as plain words in lower case, with a space around each.
type wording string

func wordingOf(p *course.Problem) wording { return inWords(plainMaths(p, p.Question)) }

func inWords(text string) wording {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !unicode.Is(unicode.Sc, c) && !strings.ContainsRune("°^/", c)
	})
	return wording(" " + strings.Join(words, " ") + " ")
}

// says reports whether a word of the question starts any of the phrases.
func (w wording) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(string(w), " "+phrase) })
}

// holds reports whether the question has the very words of an answer.
func (w wording) holds(text string) bool { return strings.Contains(string(w), string(inWords(text))) }

// uses reports whether the question has a word, in the singular or the plural.
func (w wording) uses(word string) bool {
	return slices.ContainsFunc(strings.Fields(string(w)), func(own string) bool { return singular(own) == singular(word) })
}

func singular(word string) string {
	word = strings.ToLower(word)
	for _, ending := range []string{"ies", "es", "s", "e", "y"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 1 {
			return stem
		}
	}
	return word
}

// wanted returns the words that name what the answer is to be counted in, as in "how many tenths" and "in hours and minutes".
func (w wording) wanted() []string {
	var wanted []string
	words := strings.Fields(string(w))
	for i := 1; i < len(words); i++ {
		continues := words[i-1] == "and" && i > 1 && slices.Contains(wanted, words[i-2])
		if continues || slices.Contains([]string{"many", "in", "to", "into", "nearest", "whole"}, words[i-1]) {
			wanted = append(wanted, words[i])
		}
	}
	return wanted
}

func (w wording) wants(word string) bool {
	return slices.ContainsFunc(w.wanted(), func(own string) bool { return singular(own) == singular(word) })
}

// asksForDigits reports whether writing the answer in digits is the task, which words would only copy.
func (w wording) asksForDigits() bool {
	return w.says("in digits", "in figures", "in numerals", "in numbers", "using digits", "using figures", "using numerals",
		"as a numeral", "as a number", "digital")
}

// askedForms are the ways in which a question can ask for a form that its author did not set.
var askedForms = []struct {
	form    course.Form
	phrases []string
	suits   func(key reading) bool // nil if it suits any key that is written so
}{
	{form: course.StandardForm, phrases: []string{"in standard form", "to standard form", "into standard form", "standard index form", "scientific notation"}},
	{form: course.Decimal, phrases: []string{"ordinary number"}},
	{form: course.PrimeFactors, phrases: []string{"product of prime", "product of its prime", "product of powers of", "prime factori", "prime decomposition"}},
	{form: course.CompletedSquare, phrases: []string{"complete the square", "completed square", "completing the square", "vertex form"}},
	{form: course.LowestTerms, phrases: []string{"simplif", "simplest"}, suits: hasSurd},
	{form: course.Rationalised, phrases: []string{"rationalis", "rationaliz", "rational denominator"}},
	{form: course.LowestTerms, phrases: []string{"surd", "in the form"}, suits: hasSurd},
	{form: course.LowestTerms, phrases: []string{"single log"}},
	{form: course.Fraction, phrases: []string{"single fraction"}},
	{form: course.Solved, phrases: []string{"the subject", "solve for", "in terms of", "slope intercept form", "in the form y"}},
}

func hasSurd(key reading) bool {
	e, ok := key.(expression)
	return ok && e.HasSurd()
}

// inAskedForm gives a problem with no form the one that its question asks for, if its keys are written so.
func (s scheme) inAskedForm() scheme {
	if s.Form != "" || TypeOf(s.Type).Forms == nil {
		return s
	}
	question := wordingOf(s.Problem)
	for _, asked := range askedForms {
		if !question.says(asked.phrases...) || !slices.Contains(TypeOf(s.Type).Forms, asked.form) {
			continue
		}
		stricter := *s.Problem
		stricter.Form = asked.form
		unsuited := func(key reading) bool {
			return key == nil || asked.suits != nil && !asked.suits(key) || key.against(&stricter, key).flaw != ""
		}
		if !slices.ContainsFunc(s.keys, unsuited) {
			s.Problem = &stricter
			break
		}
	}
	return s
}
