package cue

import "strings"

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
	shrugs = setOf(`idk dunno dk no not don't do know idea clue sure unsure guess guessed guessing just i i'm it it's is was a
		because cause cos um erm hmm really sorry have forgot remember can't did that the answer think so why how yes ok nothing
		what here understand stuck confused`)
	// fillers, like shrugs, never point to a label or vouch for a text.
	fillers = setOf("an and are as at be by for in of on my or then them there they this to we which with you")
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[spelling(word)] = true
	}
	return set
}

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

// numeralWord is a number's name, as a count or as the bottom of a fraction.
type numeralWord struct {
	value         float64
	isDenominator bool
}

// slips holds each long name of a number, whole and with any one later letter left
// out. A slip that could be of either of two numbers has the zero value.
var slips = func() map[string]numeralWord {
	all := map[string]numeralWord{}
	for i, names := range []map[string]float64{cardinals, denominators} {
		for name, value := range names {
			for _, slip := range shortenings(name) {
				meant := numeralWord{value, i == 1}
				if other, taken := all[slip]; taken && other != meant {
					meant = numeralWord{}
				}
				all[slip] = meant
			}
		}
	}
	return all
}()

func shortenings(text string) []string {
	const shortest, longest = 6, 12
	if len(text) < shortest || len(text) > longest {
		return nil
	}
	all := []string{text}
	for i := 1; i < len(text); i++ {
		all = append(all, text[:i]+text[i+1:])
	}
	return all
}

// numberWord finds a word among the names of numbers, and forgives one slip in a long one.
func numberWord(text string) (value float64, isDenominator, ok bool) {
	if value, ok := cardinals[text]; ok {
		return value, false, true
	}
	text = strings.TrimSuffix(text, "s")
	if value, ok := denominators[text]; ok {
		return value, true, true
	}
	for _, slip := range append([]string{text}, shortenings(text)...) {
		if meant, found := slips[slip]; found {
			return meant.value, meant.isDenominator, meant.value != 0
		}
	}
	return 0, false, false
}
