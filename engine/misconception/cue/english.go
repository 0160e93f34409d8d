package cue

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// The English of school arithmetic. In another language the other cues still work.
var (
	cardinals = numbered(map[float64]string{
		0: "zero nought", 1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine",
		10: "ten", 11: "eleven", 12: "twelve", 13: "thirteen", 14: "fourteen", 15: "fifteen", 16: "sixteen", 17: "seventeen",
		18: "eighteen", 19: "nineteen", 20: "twenty", 30: "thirty", 40: "forty fourty", 50: "fifty", 60: "sixty", 70: "seventy",
		80: "eighty", 90: "ninety", 100: "hundred", 1000: "thousand",
	})
	denominators = numbered(map[float64]string{
		2: "half halve", 3: "third", 4: "quarter fourth forth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth", 9: "ninth nineth",
		10: "tenth", 11: "eleventh", 12: "twelfth twelveth", 13: "thirteenth", 14: "fourteenth", 15: "fifteenth", 16: "sixteenth",
		18: "eighteenth", 20: "twentieth", 30: "thirtieth", 100: "hundredth", 1000: "thousandth",
	})

	// senses lists the words for each idea. One that ends in a hyphen is a stem.
	senses = meanings(map[string]string{
		"+":        "add adds added adding additi- plus- sum total altogether",
		"-":        "subtr- minus- take takes took taking takeaway difference",
		"*":        "times- timsed multip- product lots doubl-",
		"÷":        "divi- devi- share shared sharing split halved",
		"/":        "over",
		"=":        "equal- is makes make gives get got",
		"top":      "top tops numer-",
		"bottom":   "bottom- denom- demon- dinom-",
		"flip":     "flip- recip- upside swap- switch- invert- revers-",
		"more":     "big bigg- large- great- high- more most long longer longest",
		"less":     "small- less least low lower lowest short- fewer",
		"same":     "same equiv- common keep kept stay-",
		"simplify": "simpl- cancel- reduc-",
		"negative": "negat-",
		"positive": "posit-",
		"decimal":  "decim- point dot",
		"both":     "both each across",
		"not":      "not no isn't aren't don't doesn't didn't can't cannot never",
	})

	// shrugs are the words of an explanation that explains nothing.
	shrugs = meanings(map[string]string{
		"shrug": "idk dunno dk no not don't do know idea clue sure unsure guess guessed guessing just i i'm im it it's its is was a " +
			"because cause cos um erm hmm really sorry have forgot remember can't did that the answer think so why how yes ok nothing",
	})
	// fillers are never shown as the words that point to a label.
	fillers = meanings(map[string]string{"filler": "an and are as at be by for in of on or then them there they this to we which with you"})
)

func numbered(names map[float64]string) map[string]float64 {
	values := map[string]float64{}
	for value, spellings := range names {
		for name := range strings.FieldsSeq(spellings) {
			values[spelling(name)] = value
		}
	}
	return values
}

func meanings(words map[string]string) map[string]string {
	meaning := map[string]string{}
	for sense, spellings := range words {
		for name := range strings.FieldsSeq(spellings) {
			meaning[spelling(name)] = sense
		}
	}
	return meaning
}

func senseOf(text string) string {
	const shortestStem, longestStem = 3, 6
	if sense, ok := senses[text]; ok {
		return sense
	}
	for size := shortestStem; size <= min(len(text), longestStem); size++ {
		if sense, ok := senses[text[:size]+"-"]; ok {
			return sense
		}
	}
	return ""
}

// numberWord finds a word among the cardinals and the denominators. It forgives
// one slip in a long word, unless that could be either of two numbers.
func numberWord(text string) (value float64, isDenominator, ok bool) {
	const shortestForgiven, longestName = 6, 11
	if value, ok := cardinals[text]; ok {
		return value, false, true
	}
	text = strings.TrimSuffix(text, "s")
	if value, ok := denominators[text]; ok {
		return value, true, true
	}
	if len(text) < shortestForgiven || len(text) > longestName {
		return 0, false, false
	}
	matches := 0
	for i, names := range []map[string]float64{cardinals, denominators} {
		for name, named := range names {
			if name[0] == text[0] && levenshtein.ComputeDistance(name, text) == 1 && (matches == 0 || named != value || isDenominator != (i == 1)) {
				value, isDenominator = named, i == 1
				matches++
			}
		}
	}
	return value, isDenominator, matches == 1
}

// interpret turns numbers in words into numbers, so that "two thirds", "2 3rds"
// and "2 out of 3" all read as 2/3, and gives each word its sense.
func interpret(tokens []token) []token {
	read := make([]token, 0, len(tokens)+4)
	for i := 0; i < len(tokens); i++ {
		t, last, next := tokens[i], at(read, len(read)-1), at(tokens, i+1)
		switch {
		case t.kind == number && last.kind == number && isOrdinalEnding(next.text):
			t.written += next.written
			read, i = append(read, over(""), t), i+1
		case t.kind != word:
			read = append(read, t)
		case t.text == "out" && next.text == "of":
			read, i = append(read, over("out of")), i+1
		case t.text == "over" && last.kind == number:
			read = append(read, over(t.written))
		case t.text == "x" && last.kind == number && next.kind == number:
			read = append(read, token{kind: sign, text: "*", written: t.written, sense: "*"})
		default:
			read = appendWord(read, t)
		}
	}
	return read[:min(len(read), mostTokens)]
}

func isOrdinalEnding(text string) bool {
	text = strings.TrimSuffix(text, "s")
	return text == "th" || text == "rd"
}

func over(written string) token { return token{kind: sign, text: "/", written: written, sense: "/"} }

func appendWord(read []token, t token) []token {
	value, isDenominator, ok := numberWord(t.text)
	if !ok {
		t.sense = senseOf(t.text)
		return append(read, t)
	}
	end := len(read)
	if at(read, end-1).text == "-" && isSpelledNumber(at(read, end-2)) && (isDenominator || compound(read[end-2].value, value) > 0) {
		end-- // a hyphen, as in two-thirds
	}
	last := at(read, end-1)
	switch {
	case isDenominator && last.kind == number:
		return append(read[:end], over(""), numberToken(value, t.written))
	case isDenominator && (last.text == "a" || value == 2):
		return append(read, numberToken(1, ""), over(""), numberToken(value, t.written))
	case !isDenominator && isSpelledNumber(last) && compound(last.value, value) > 0:
		return append(read[:end-1], numberToken(compound(last.value, value), last.written+" "+t.written))
	case last.text == "point" && isSpelledNumber(at(read, end-2)) && value < 10:
		return append(read[:end-2], numberToken((read[end-2].value*10+value)/10, read[end-2].written+" point "+t.written))
	}
	return append(read, numberToken(value, t.written))
}

func isSpelledNumber(t token) bool { return t.kind == number && t.written != "" && t.written[0] > '9' }

// compound returns the number that two number words make together, or zero.
func compound(first, second float64) float64 {
	switch whole := int(first); {
	case second >= 100 && first < second:
		return first * second
	case whole >= 20 && whole%10 == 0 && second < 10, whole >= 100 && whole%100 == 0 && second < 100:
		return first + second
	}
	return 0
}
