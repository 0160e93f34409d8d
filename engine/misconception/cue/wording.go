package cue

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// letterRuns visits each run of three to five letters in a word, and its consonants.
func letterRuns(text string, visit func(Key)) {
	const longestWord = 40
	if len(text) > longestWord {
		return
	}
	marked, base := "<"+text+">", key("letters")
	for start := range marked {
		for end, letters := start, 0; end < len(marked) && letters < 5; {
			_, size := utf8.DecodeRuneInString(marked[end:])
			if end, letters = end+size, letters+1; letters >= 3 {
				visit(base.with(marked[start:end]))
			}
		}
	}
	visit(key("consonants", strings.Map(consonant, text)))
}

// consonant keeps what is left of a word that is spelt by ear.
func consonant(c rune) rune {
	switch c {
	case 'a', 'e', 'i', 'o', 'u', 'y', 'h':
		return -1
	case 'c', 'q':
		return 'k'
	case 'z':
		return 's'
	}
	return c
}

// phrases visits each run of up to longest names.
func phrases(base Key, names []string, longest int, visit func(k Key, from, to int)) {
	for from := range names {
		k := base
		for to := from; to < min(from+longest, len(names)); to++ {
			k = k.with(names[to])
			visit(k, from, to+1)
		}
	}
}

func (r *Reading) readExplanationWording() {
	both := func(group, local Group, k Key, from, to int) {
		if r.point(group, k, from, to); r.Question != 0 {
			r.point(local, (k ^ r.Question).with("here"), from, to)
		}
	}
	phrases(key("words"), texts(r.said), 2, func(k Key, from, to int) { both(Words, LocalWords, k, from, to) })
	for i, t := range r.said {
		if t.kind == word {
			letterRuns(t.text, func(k Key) { both(Letters, LocalLetters, k, i, i+1) })
		}
	}
	gist, places := gistOf(r.said, func(t token) string { return t.text })
	phrases(key("gist"), gist, 3, func(k Key, from, to int) { both(Words, LocalWords, k, places[from], places[to-1]+1) })
	if len(r.said) > 0 {
		for step := range steps(len(r.said)) {
			both(Manner, Manner, key("length", strconv.Itoa(step)), 0, 0)
		}
	}
}

// steps counts on a scale that grows by half at a time. A cue for each step
// lets neighbouring counts share most of their cues.
func steps(count int) int {
	n := 0
	for reach := 1.0; reach <= float64(count); reach *= 1.5 {
		n++
	}
	return n
}

// gistOf keeps the numbers and the words of arithmetic, and says where each was.
func gistOf(tokens []token, name func(number token) string) (gist []string, places []int) {
	for i, t := range tokens {
		switch {
		case t.kind == number:
			gist, places = append(gist, name(t)), append(places, i)
		case t.sense != "":
			gist, places = append(gist, t.sense), append(places, i)
		}
	}
	return gist, places
}

// readProblemWording gives a problem's words the keys that an explanation's
// have, so that a label's description can speak for either.
func (r *Reading) readProblemWording() {
	for part, tokens := range [][]token{r.problem.question, r.problem.answer, r.problem.correct} {
		phrases(key("words"), texts(tokens), 2, func(k Key, _, _ int) { r.point(ProblemWords, k, 0, 0) })
		for _, t := range tokens {
			if t.sense != "" {
				r.add(ProblemWords, "gist", t.sense)
			}
			if t.kind == word && len(t.text) > 3 {
				letterRuns(t.text, func(k Key) { r.point(ProblemLetters, k, 0, 0) })
			}
		}
		phrases(key("shape", strconv.Itoa(part)), shapeOf(tokens), 4, func(k Key, _, _ int) { r.point(Shape, k, 0, 0) })
	}
}

// shapeOf masks numbers and letters, and cuts each run of prose to one mark.
func shapeOf(tokens []token) []string {
	if len(tokens) == 0 {
		return nil
	}
	shape := []string{"start"}
	for _, t := range tokens {
		if mask := t.mask(); mask != "prose" || shape[len(shape)-1] != mask {
			shape = append(shape, mask)
		}
	}
	return append(shape, "end")
}

func (t token) mask() string {
	switch {
	case t.kind == number && strings.Contains(t.text, "."):
		return "decimal"
	case t.kind == number:
		return "number"
	case t.isLetter():
		return "letter"
	case t.kind == word:
		return "prose"
	}
	return t.text
}

// Length counts the explanation's words, numbers and signs.
func (r *Reading) Length() int { return len(r.said) }

// IsShrug reports whether the explanation, if there is one, says no more than "I don't know".
func (r *Reading) IsShrug() bool {
	for _, t := range r.said {
		if t.kind == number || t.kind == word && shrugs[t.text] == "" {
			return false
		}
	}
	return true
}

// Known returns the share, by letters, of the learner's words that are known:
// those of the explanation, or with none those of the problem. A word counts as
// known if it is one of arithmetic, or if most of its runs of letters are.
func (r *Reading) Known(isKnown func(Key) bool) float64 {
	tokens := r.said
	if len(tokens) == 0 {
		tokens = append(r.problem.question[:len(r.problem.question):len(r.problem.question)], r.problem.answer...)
	}
	var known, all float64
	for _, t := range tokens {
		if t.kind != word {
			continue
		}
		letters := float64(utf8.RuneCountInString(t.text))
		if all += letters; t.sense != "" || shrugs[t.text] != "" || isKnown(key("words", t.text)) || isNearlyKnown(t.text, isKnown) {
			known += letters
		}
	}
	if all == 0 {
		return 1
	}
	return known / all
}

func isNearlyKnown(text string, isKnown func(Key) bool) bool {
	var known, all int
	letterRuns(text, func(k Key) {
		if all++; isKnown(k) {
			known++
		}
	})
	return len(text) > 4 && 4*known > 3*all
}

// Quote returns the explanation's tokens from one up to another, as they were written.
func (r *Reading) Quote(from, to int) string {
	var quote strings.Builder
	for i, t := range r.said[from:to] {
		if i > 0 && t.written != "" && t.written != "/" && r.said[from+i-1].written != "/" {
			quote.WriteByte(' ')
		}
		quote.WriteString(t.written)
	}
	return strings.TrimSpace(quote.String())
}

// Telling reports whether the explanation's token is worth pointing at.
func (r *Reading) Telling(i int) bool {
	t := r.said[i]
	return t.kind == number || t.kind == sign || t.kind == word && shrugs[t.text] == "" && fillers[t.text] == ""
}

// HasAnswer reports whether the case has an answer.
func (r *Reading) HasAnswer() bool { return len(r.problem.answer) > 0 }
