package cue

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// letterRuns visits each run of three or four letters in a word, and its consonants.
func letterRuns(text string, visit func(Key)) {
	const longestWord = 40
	if len(text) > longestWord {
		return
	}
	marked, base := "<"+text+">", key("letters")
	for start := range marked {
		for end, letters := start, 0; end < len(marked) && letters < 4; {
			_, size := utf8.DecodeRuneInString(marked[end:])
			end, letters = end+size, letters+1
			if letters >= 3 {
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
	if len(r.said) == 0 {
		return
	}
	here, answered := r.Question.with("here"), r.Question.with("answered").with(texts(r.problem.answer)...)
	both := func(group, local Group, k Key, from, to int) {
		r.point(group, k, from, to)
		if r.Question != 0 {
			r.point(local, k^here, from, to)
		}
	}
	phrase := func(k Key, from, to int) {
		both(Words, LocalWords, k, from, to)
		if r.Question != 0 && (to-from == 1 || r.said[from].isGist()) {
			r.point(AnswerWords, k^answered, from, to)
		}
	}
	phrases(key("words"), texts(r.said), 2, phrase)
	gist, places := gistOf(r.said, func(t token) string { return t.text })
	phrases(key("gist"), gist, 3, func(k Key, from, to int) { phrase(k, places[from], places[to-1]+1) })
	pairs(here.with("gist"), gist, 1, 11, func(k Key, second int) { r.point(GistPairs, k, places[second], places[second]+1) })
	pairs(here.with("near"), texts(r.said), 2, 4, func(k Key, second int) { r.point(NearWords, k, second, second+1) })
	written := []string{"start"}
	for i, t := range r.said {
		written = append(written, t.written)
		if t.kind == word {
			letterRuns(t.text, func(k Key) { both(Letters, LocalLetters, k, i, i+1) })
		}
	}
	phrases(key("written"), append(written, "end"), 2, func(k Key, _, _ int) { r.point(Written, k, 0, 0) })
	for step := range steps(len(r.said)) {
		both(Manner, Manner, key("length", strconv.Itoa(step)), 0, 0)
	}
}

// pairs visits each two names that are from nearest to farthest places apart.
func pairs(base Key, names []string, nearest, farthest int, visit func(k Key, second int)) {
	for first, name := range names {
		k := base.with(name)
		for second := first + nearest; second <= min(first+farthest, len(names)-1); second++ {
			visit(k.with(names[second]), second)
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

func (t token) isGist() bool { return t.kind == number || t.sense != "" }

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
