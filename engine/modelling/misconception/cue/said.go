package cue

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Length counts the explanation's tokens: its words, numbers and signs.
func (r *Reading) Length() int { return len(r.said) }

// HasAnswer reports whether the case has an answer.
func (r *Reading) HasAnswer() bool { return len(r.problem.answer) > 0 }

// IsShrug reports whether the explanation, if there is one, says no more than "I don't know" or "it is 5".
func (r *Reading) IsShrug() bool {
	terms := 0
	for _, t := range r.said {
		switch {
		case t.kind == sign || !t.isTelling():
		case t.kind == word && !t.isLetter():
			return false
		default:
			terms++
		}
	}
	return terms < 2
}

// Vocabulary is what training has met.
type Vocabulary interface {
	Knows(k Key) bool
	KnowsWell(k Key) bool // it was more than a stray among many rows
}

// Known returns the share, by letters, of the learner's telling words that are
// known: those of the explanation, or with none those of the problem.
func (r *Reading) Known(v Vocabulary) float64 {
	tokens := r.said
	if len(tokens) == 0 {
		tokens = slices.Concat(r.problem.question, r.problem.answer)
	}
	var known, all float64
	for _, t := range tokens {
		if !t.isTelling() {
			continue
		}
		letters := 0.5 // numbers and signs are the same in any language, and so say little
		if t.kind == word {
			letters = float64(utf8.RuneCountInString(t.text))
		}
		all, known = all+letters, known+letters*t.familiarity(v)
	}
	if all == 0 {
		return 1
	}
	return known / all
}

// familiarity runs from 0 to 1. A large table's slips of the finger spell most
// short words of other languages, and those languages share the stems of long ones.
func (t token) familiarity(v Vocabulary) float64 {
	const short = 4
	switch k := key("words", t.text); {
	case t.kind != word || v.KnowsWell(k) || len(t.text) > short && v.Knows(k) || senses[t.text] != "":
		return 1
	case t.sense != "" || isNearlyKnown(t.text, v.Knows):
		return 0.6
	}
	return 0
}

// isNearlyKnown allows for a slip or a new ending in a long word.
func isNearlyKnown(text string, isKnown func(Key) bool) bool {
	var known, all int
	letterRuns(text, func(k Key) {
		all++
		if isKnown(k) {
			known++
		}
	})
	return len(text) > 5 && 4*known > 3*all
}

// IsTelling reports whether one of the explanation's tokens is worth pointing at.
func (r *Reading) IsTelling(i int) bool { return r.said[i].isTelling() }

func (t token) isTelling() bool {
	return t.kind == number || t.kind == sign || t.kind == word && !shrugs[t.text] && !fillers[t.text]
}

// Quote returns the explanation's tokens from one up to another, as they were written.
func (r *Reading) Quote(from, to int) string {
	var quote strings.Builder
	for _, t := range r.said[from:to] {
		if t.afterSpace {
			quote.WriteByte(' ')
		}
		quote.WriteString(t.written)
	}
	return strings.TrimSpace(quote.String())
}
