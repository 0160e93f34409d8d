package misconception

import (
	"math"
	"slices"

	"foothold/engine/modelling/misconception/cue"
)

// Doubt is why a case is left to a person.
type Doubt string

const (
	NoDoubt      Doubt = ""
	Unsure       Doubt = "unsure"        // it is among the least certain
	NoReason     Doubt = "no_reason"     // the explanation is empty, or "idk"
	TooLong      Doubt = "too_long"      // it is far longer than the examples
	UnknownWords Doubt = "unknown_words" // it is in another language, or about something else
	NewQuestion  Doubt = "new_question"  // the model knows only a fixed set of questions
	RareLabel    Doubt = "rare_label"    // the likeliest label had a single example
)

// Sentence says it for people.
func (d Doubt) Sentence() string {
	return map[Doubt]string{
		Unsure:       "No label stands out.",
		NoReason:     "No reasoning was given.",
		TooLong:      "This is far longer than the explanations seen so far.",
		UnknownWords: "Most of these words are unlike the explanations seen so far.",
		NewQuestion:  "This question is not among those seen so far.",
		RareLabel:    "The likeliest label has only one example.",
	}[d]
}

// habits are what the examples were like, so that a stranger can be told from them.
type habits struct {
	Longest     int   `cbor:"Longest"`     // the most tokens that are not too long
	Wordless    bool  `cbor:"Wordless"`    // many had no explanation, so an answer can speak for itself
	AnyQuestion bool  `cbor:"AnyQuestion"` // many had a question of their own, or none
	Rare        []int `cbor:"Rare"`        // the labels with one example, or none
}

// trait is what habits are drawn from.
type trait struct {
	length   int
	question cue.Key
}

func traitOf(r *cue.Reading) trait { return trait{r.Length(), r.Question} }

func habitsOf(examples []trait, truth []int, labels int) habits {
	const alwaysShortEnough, neverShortEnough = 100, 240
	asked, lengths := map[cue.Key]int{}, make([]int, len(examples))
	for i, t := range examples {
		asked[t.question]++
		lengths[i] = t.length
	}
	slices.Sort(lengths)
	wordless, _ := slices.BinarySearch(lengths, 1)
	// The share of questions that were asked once estimates how often the next will be new (Good, 1953).
	novel := 0
	for question, times := range asked {
		if times == 1 || question == 0 {
			novel += times
		}
	}
	rows := make([]int, labels)
	for _, label := range truth {
		rows[label]++
	}
	return habits{
		Longest:     min(max(alwaysShortEnough, 2*lengths[len(lengths)*99/100]), neverShortEnough),
		Wordless:    4*wordless >= len(examples),
		AnyQuestion: 20*novel >= len(examples),
		Rare:        slices.DeleteFunc(count(labels), func(label int) bool { return rows[label] > 1 }),
	}
}

// outOfDistribution says why a case is unlike the examples, if it is.
func (h habits) outOfDistribution(r *cue.Reading, l *lexicon) Doubt {
	const leastKnown = 0.5
	switch {
	case r.IsShrug() && (r.Length() > 0 || !h.Wordless || !r.HasAnswer()):
		return NoReason
	case r.Length() > h.Longest:
		return TooLong
	case r.Known(l) <= leastKnown:
		return UnknownWords
	case !h.AnyQuestion && !l.Knows(r.Question):
		return NewQuestion
	}
	return NoDoubt
}

// calibration makes a model's chances mean what they say, and ranks its confidence.
type calibration struct {
	Temperature float32      `cbor:"Temperature"`
	Trust       float64      `cbor:"Trust"`      // the most that a chance can be
	Confidence  [101]float32 `cbor:"Confidence"` // the percentiles of the first choice's chance, on validation rows
}

// calibrate finds the temperature at which validation rows are least surprising.
func calibrate(logits [][]float32, truth []int) calibration {
	// By the rule of succession, that is all that a run of right answers this long could show.
	c, least := calibration{Temperature: 1, Trust: float64(len(truth)+1) / float64(len(truth)+2)}, math.Inf(1)
	if len(truth) == 0 {
		return c
	}
	for temperature := float32(0.4); temperature < 3; temperature *= 1.1 {
		// A few rows that all came right must not make the model certain.
		logLoss := 5 * math.Pow(math.Log(float64(temperature)), 2)
		for i, row := range logits {
			logLoss += softmax(slices.Clone(row), temperature).logLoss(truth[i])
		}
		if logLoss < least {
			c.Temperature, least = temperature, logLoss
		}
	}
	confidence := make([]float32, len(logits))
	for i, row := range logits {
		confidence[i] = slices.Max(softmax(slices.Clone(row), c.Temperature))
	}
	slices.Sort(confidence)
	for percent := range c.Confidence {
		c.Confidence[percent] = confidence[percent*(len(confidence)-1)/100]
	}
	return c
}

// isUnsure reports whether a first choice's chance is among the lowest share.
func (c calibration) isUnsure(probability float32, share float64) bool {
	percent := int(math.Round(share * 100))
	return percent >= 100 || percent > 0 && probability < c.Confidence[percent]
}
