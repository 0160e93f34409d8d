package answer

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/exact"
)

var (
	smallNumbers = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

	scales = map[string]int{
		"ones": 1, "unit": 1, "units": 1, "tens": 10, "dozen": 12, "hundred": 100, "hundreds": 100, "thousand": 1e3, "thousands": 1e3,
		"million": 1e6, "millions": 1e6, "billion": 1e9, "billions": 1e9,
	}
	denominators = map[string]int{
		"half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "ninth": 9,
		"tenth": 10, "eleventh": 11, "twelfth": 12, "thirteenth": 13, "fourteenth": 14, "fifteenth": 15, "sixteenth": 16,
		"seventeenth": 17, "eighteenth": 18, "nineteenth": 19, "twentieth": 20, "thirtieth": 30, "fortieth": 40, "fiftieth": 50,
		"sixtieth": 60, "seventieth": 70, "eightieth": 80, "ninetieth": 90, "hundredth": 100, "thousandth": 1e3, "millionth": 1e6,
	}

	spokenSign   = regexp.MustCompile(`(?i)^(?:minus|negative) `)
	betweenWords = regexp.MustCompile(`(\pL)(?:-|, )(\pL)`)
	gluedScale   = regexp.MustCompile(`(?i)(\d)(hundred|thousand|million|billion)`)
)

// mostWords is enough for any number below a million million.
const mostWords = 30

// spoken reads numbers that are in English words, or partly so, as "6 thousand" and "3 over 4" are.
type spoken struct{ notation Notation }

// inDigits rewrites the number that starts text, and returns the words that it was in. It stops
// at a word that isNoun, since "3 quarters" answers "How many quarters?" with 3.
func (s spoken) inDigits(text string, isNoun func(word string) bool) (digits, said string) {
	rest := spokenSign.ReplaceAllString(text, "-")
	sign := take(signed, &rest)[0]
	words := wordsOf(rest)
	end := min(len(words), mostWords)
	if noun := slices.IndexFunc(words[:end], func(word string) bool { return countsParts(word) && isNoun(word) }); noun > 0 {
		end = noun
	}
	for ; end > 0; end-- {
		said = strings.Join(words[:end], " ")
		if number, ok := s.number(strings.Fields(strings.ToLower(said))); ok && lettersIn(said) != "" {
			return strings.TrimSpace(sign + number + " " + strings.Join(words[end:], " ")), said
		}
	}
	return sign + rest, ""
}

func noNouns(string) bool { return false }

func wordsOf(text string) []string {
	text = gluedScale.ReplaceAllString(strings.TrimSuffix(text, "."), "$1 $2")
	return strings.Fields(betweenWords.ReplaceAllString(text, "$1 $2"))
}

func countsParts(word string) bool {
	word = strings.ToLower(word)
	return scales[word] != 0 || denominatorOf(word) != 0
}

func denominatorOf(word string) int { return denominators[strings.TrimSuffix(word, "s")] }

// number writes words in digits, and keeps a fraction as one.
func (s spoken) number(words []string) (string, bool) {
	if value := s.cardinal(words); value != nil {
		digits, ends := exact.Decimal(value)
		return s.notation.Write(digits, false), ends
	}
	whole, top, bottom := s.mixed(words)
	if bottom == nil {
		return "", false
	}
	digits := top.RatString() + "/" + bottom.RatString()
	if whole != nil {
		digits = whole.RatString() + " " + digits
	}
	return digits, true
}

// mixed reads "two and three quarters". Its whole is nil for a plain fraction, and its bottom for anything else.
func (s spoken) mixed(words []string) (whole, top, bottom *big.Rat) {
	for and, word := range slices.Backward(words) {
		if word != "and" {
			continue
		}
		whole = s.whole(words[:and])
		top, bottom = s.fraction(words[and+1:])
		if whole != nil && bottom != nil && top.Cmp(bottom) < 0 {
			return whole, top, bottom
		}
	}
	top, bottom = s.fraction(words)
	return nil, top, bottom
}

func (s spoken) fraction(words []string) (top, bottom *big.Rat) {
	last := len(words) - 1
	switch over, out := slices.Index(words, "over"), slices.Index(words, "out"); {
	case last < 0:
	case over > 0:
		top, bottom = s.whole(words[:over]), s.whole(words[over+1:])
	case out > 0 && out < last && words[out+1] == "of":
		top, bottom = s.whole(words[:out]), s.whole(words[out+2:])
	case last == 0 && (words[0] == "half" || words[0] == "quarter"):
		top, bottom = exact.Int(1), exact.Int(denominatorOf(words[0]))
	case denominatorOf(words[last]) != 0:
		parts := denominatorOf(words[last])
		// "Three twenty-fifths" is 3/25, and "twenty fifths" is 20/5.
		if last > 1 && parts < 10 && slices.Contains(tens, words[last-1]) {
			last--
			parts += tensIn(words[last])
		}
		top, bottom = s.whole(words[:last]), exact.Int(parts)
	}
	if top == nil || bottom == nil {
		return nil, nil
	}
	return top, bottom
}

func (s spoken) whole(words []string) *big.Rat {
	if slices.Equal(words, []string{"a"}) || slices.Equal(words, []string{"an"}) {
		return exact.Int(1)
	}
	if value := s.cardinal(words); value != nil && value.IsInt() {
		return value
	}
	return nil
}

// cardinal splits a number at its greatest scale: "six thousand and five" is 6 × 1000 + 5. It is nil for what is no number.
func (s spoken) cardinal(words []string) *big.Rat {
	if len(words) == 0 {
		return nil
	}
	greatest := slices.MaxFunc(words, func(a, b string) int { return cmp.Compare(scales[a], scales[b]) })
	if scales[greatest] == 0 {
		return s.decimal(words)
	}
	at := slices.Index(words, greatest)
	scale := exact.Int(scales[greatest])
	value := s.multiplier(words[:at])
	if value == nil {
		return nil
	}
	value.Mul(value, scale)
	after := words[at+1:]
	if len(after) == 0 {
		return value
	}
	switch after[0] {
	case "and":
		after = after[1:]
	case "point":
		after = append([]string{"zero"}, after...)
	}
	rest := s.cardinal(after)
	if rest == nil || rest.Cmp(scale) >= 0 {
		return nil
	}
	return value.Add(value, rest)
}

// multiplier reads what stands before a scale: "a", "six", "2.5", "half a" or "one and a half".
func (s spoken) multiplier(words []string) *big.Rat {
	for _, link := range []string{"a", "of"} {
		if len(words) > 0 && words[len(words)-1] == link {
			words = words[:len(words)-1]
		}
	}
	if len(words) == 0 {
		return exact.Int(1)
	}
	if value := s.cardinal(words); value != nil {
		return value
	}
	whole, top, bottom := s.mixed(words)
	if bottom == nil || bottom.Sign() == 0 {
		return nil
	}
	return top.Add(top.Quo(top, bottom), cmp.Or(whole, exact.Int(0)))
}

// decimal reads "7", "forty two" or "two point five".
func (s spoken) decimal(words []string) *big.Rat {
	point := slices.Index(words, "point")
	if point < 0 {
		return s.belowHundred(words)
	}
	whole := exact.Int(0)
	if point > 0 {
		whole = s.belowHundred(words[:point])
	}
	var digits strings.Builder
	for _, word := range words[point+1:] {
		digit := s.belowHundred([]string{word})
		if digit == nil || digit.Cmp(exact.Int(9)) > 0 && lettersIn(word) != "" {
			return nil
		}
		digits.WriteString(cmp.Or(numerals.FindString(word), digit.RatString()))
	}
	if whole == nil || digits.Len() == 0 {
		return nil
	}
	value, _ := new(big.Rat).SetString(whole.RatString() + "." + digits.String())
	return value
}

func (s spoken) belowHundred(words []string) *big.Rat {
	switch small := slices.Index(smallNumbers, words[len(words)-1]); {
	case len(words) == 2 && tensIn(words[0]) > 0 && small > 0 && small < 10:
		return exact.Int(tensIn(words[0]) + small)
	case len(words) > 1:
		return nil
	case small >= 0:
		return exact.Int(small)
	case words[0] == "nought":
		return exact.Int(0)
	case tensIn(words[0]) > 0:
		return exact.Int(tensIn(words[0]))
	}
	value, _, _ := s.notation.read(words[0])
	return value
}

// tensIn is 40 for "forty", and 0 for any other word.
func tensIn(word string) int {
	if i := slices.Index(tens, word); i >= 0 {
		return 10 * (i + 2)
	}
	return 0
}

// spelling is the same for two ways to spell out one number: with hyphens, commas and "and", or without.
// It is empty for text that is not wholly a number in words.
func spelling(text string) string {
	words := wordsOf(strings.ToLower(text))
	if len(words) > mostWords || numerals.MatchString(text) {
		return ""
	}
	digits, ok := spoken{Point}.number(words)
	if !ok {
		return ""
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "and" })
	if words[0] == "a" {
		words[0] = "one"
	}
	return digits + " " + strings.Join(words, " ")
}
