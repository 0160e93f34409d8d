package answer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"foothold/engine/content/algebra"
)

var (
	typesetMaths = regexp.MustCompile(`\$[^$]+\$`)
	texWords     = regexp.MustCompile(`\\(?:text|mathrm)\{[^}]*\}|\\[a-zA-Z]+`)
	loneX        = regexp.MustCompile(`(?i)(?:^|\PL)x(?:\PL|$)`)
	xForTimes    = regexp.MustCompile(`(?i)[\d)\pL] ?x ?[\d(\pL]`)
	currency     = regexp.MustCompile(`\p{Sc}`)

	// calledWord matches what may be a function that is not known, and so is no evidence of its own letters.
	calledWord = regexp.MustCompile(`(?:^|\PL)\pL{3}\(`)
	// inProse matches letters in a sentence that are plainly algebra: alone, or next to a digit or a sign.
	inProse = regexp.MustCompile(`\b\pL\b|\pL{1,4} ?[+=^*/<>]|[\d+=^*/<>(] ?\pL{1,4}\b|\pL{1,4} - \pL{1,4}\b`)

	// Cyrillic keyboards have letters that look the same as these.
	lookalikes = strings.NewReplacer("х", "x", "у", "y", "а", "a", "с", "c", "е", "e", "р", "p", "Х", "X")
)

// readExpression reads the answer to an expression problem. A unit, a noun or an x
// for times would pass for more letters and make a right answer wrong.
func readExpression(p *task, text string, n Notation) (expression, error) {
	letters := lettersOf(p)
	if !strings.ContainsFunc(letters, func(c rune) bool { return unicode.Is(unicode.Cyrillic, c) }) {
		text = lookalikes.Replace(text)
	}
	rest, unit := cutUnit(withoutProse(p, text, n), tidy(p.Unit), letters)
	for _, typed := range append(currency.FindAllString(rest, -1), unit) {
		if typed != "" && !p.takesUnit(typed) {
			return expression{}, errStrayUnit(p, typed)
		}
	}
	rest = asKeysAreWritten(p, currency.ReplaceAllString(rest, ""), letters, n)
	if err := strayX(p, rest, letters); err != nil {
		return expression{}, err
	}
	return readAlgebra(vocabularyOf(p, letters), rest, n)
}

// lettersOf returns, in lower case, the letters that stand for numbers in p.
func lettersOf(p *task) string {
	answers := slices.DeleteFunc(answersOf(p), algebra.EndsInWordsForASet)
	maths := strings.Join(append(answers, typesetMaths.FindAllString(p.Question, -1)...), " ")
	return lettersIn(withoutCalledWords(algebra.WithoutNames(texWords.ReplaceAllString(tidy(maths), " "))))
}

// withoutCalledWords drops the erf of erf(x). It keeps what is written as a product: in
// alphabetical order, as in abc(x + y), or with a letter that is also used elsewhere.
func withoutCalledWords(text string) string {
	others := lettersIn(calledWord.ReplaceAllString(text, " "))
	return calledWord.ReplaceAllStringFunc(text, func(called string) string {
		word := lettersIn(called)
		letters := []rune(word)
		if strings.ContainsAny(others, word) || len(letters) == 3 && letters[0] < letters[1] && letters[1] < letters[2] {
			return called
		}
		return " "
	})
}

func vocabularyOf(p *task, letters string) algebra.Vocabulary {
	inSentences := sync.OnceValue(func() string {
		return lettersIn(strings.Join(inProse.FindAllString(calledWord.ReplaceAllString(p.Question, " "), -1), ""))
	})
	return algebra.Vocabulary{
		Has: func(c rune) bool {
			c = unicode.ToLower(c)
			return strings.ContainsRune(letters, c) || strings.ContainsRune(inSentences(), c)
		},
		Functions: algebra.FunctionsIn(p.Question),
	}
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
		first, _, _ := strings.Cut(unit, " ")
		spelt := lettersIn(first)
		switch {
		case spelt != "" && strings.Trim(spelt, letters) == "":
		case sameUnit(unit, wanted) && !sameUnit(unit, "°"):
			return rest, unit
		// The h of 2h is a letter, though the wrong one, and % and ° are part of their numbers.
		case findUnit(unit) != nil && unit != "%" && !sameUnit(unit, "°") && (bare[i-1] == ' ' || len(spelt) != 1):
			return rest, unit
		}
	}
	return text, ""
}

func strayX(p *task, text, letters string) error {
	// Any letter can name the answer, unless the key does so itself.
	if !strings.Contains(strings.Join(p.Accepted, ""), "=") {
		take(named, &text)
	}
	switch {
	case !strings.ContainsAny(algebra.WithoutNames(text), "xX") || strings.Contains(letters, "x") || loneX.MatchString(p.Question):
	case xForTimes.MatchString(text) && loneX.MatchString(text):
		return unreadable("The x is read as a letter. To multiply, type *, as in 2*n, or just 2n.")
	case letters != "":
		return unreadable("There is no x in this question. Use its own letters, and * to multiply.")
	}
	return nil
}
