// Package cue reads a question, an answer and an explanation into the features
// that the misconception classifier weighs: words in forms that survive
// misspelling, and facts of arithmetic that hold whatever the numbers are.
package cue

import (
	"cmp"
	"slices"
)

// Case is what is known of one answer. Any part may be empty.
type Case struct {
	Question    string
	Answer      string // as given, with any working
	Explanation string // how the learner says that they got it
	Correct     string // the right answer
	Topic       string // such as the concept's id
}

// Group is a kind of cue. Each is scaled on its own, so that a long question
// cannot drown a short explanation.
type Group uint8

const (
	Words     Group = iota // of the explanation, and pairs of them
	Letters                // runs of letters within those
	Written                // the words before any tidying, which shows care or haste
	Reasoning              // its arithmetic, by the part that each number plays

	LocalWords   // Words, on this question alone
	LocalLetters // Letters, likewise
	AnswerWords  // Words, with this answer to it
	NearWords    // pairs with a gap between them
	GistPairs    // pairs of numbers and operations

	Setting // this very question, and this answer to it
	Manner  // the explanation's length, and how much of the problem it mentions
	Topic
	ProblemWords   // of the question and the answers
	ProblemLetters // runs of letters within those
	Shape          // their notation, with the numbers masked
	Arithmetic     // how the answer follows from the question
	Groups
)

// IsWording reports whether a longer explanation has more of the group's cues.
func (g Group) IsWording() bool { return g <= GistPairs }

// IsLocal reports whether the group's cues belong to one question.
func (g Group) IsLocal() bool { return LocalWords <= g && g <= Setting }

// Cue is one feature of a case.
type Cue struct {
	Key      Key
	Group    Group
	From, To uint8 // the explanation's tokens that it rests on; none if equal
}

// Key is a cue's name, hashed with FNV-1a. Model files hold keys, so their
// version must rise when a name or its meaning changes.
type Key uint32

func key(parts ...string) Key { return Key(2166136261).with(parts...) }

func (k Key) with(parts ...string) Key {
	const prime = 16777619
	for _, part := range parts {
		for i := range len(part) {
			k = (k ^ Key(part[i])) * prime
		}
		k = (k ^ 0xff) * prime // no text holds this byte
	}
	return k
}

// Reading is a case as the classifier sees it.
type Reading struct {
	Cues     []Cue // in order of key, each once
	Question Key   // zero if there is none

	problem problem
	said    []token
}

// Read finds the cues of a case. It reads only the start of a very long text.
func Read(c Case) *Reading {
	r := &Reading{problem: readProblem(c), said: tokenize(c.Explanation), Cues: make([]Cue, 0, 512)}
	if len(r.problem.question) > 0 {
		r.Question = keyOf(r.problem.question)
	}
	r.readSetting(c.Topic)
	r.readProblemWording()
	r.readExplanationWording()
	r.readArithmetic()
	r.readStep()
	r.readReasoning()
	slices.SortFunc(r.Cues, func(a, b Cue) int { return cmp.Compare(a.order(), b.order()) })
	r.Cues = slices.CompactFunc(r.Cues, func(a, b Cue) bool { return a.Key == b.Key })
	return r
}

// order puts first, of equal cues, the earliest in the explanation.
func (c Cue) order() uint64 { return uint64(c.Key)<<16 | uint64(c.Group)<<8 | uint64(c.From) }

func (r *Reading) add(group Group, name ...string) { r.point(group, key(name...), 0, 0) }

func (r *Reading) point(group Group, k Key, from, to int) {
	r.Cues = append(r.Cues, Cue{k, group, uint8(from), uint8(to)})
}

func (r *Reading) readSetting(topic string) {
	if topic != "" {
		r.point(Topic, keyOf(tokenize(topic)).with("topic"), 0, 0)
	}
	if r.Question != 0 {
		r.point(Setting, r.Question, 0, 0)
		r.point(Setting, r.Question.with("answered").with(texts(r.problem.answer)...), 0, 0)
	}
}

// Text returns what two cases share when they say the same thing, whatever
// their case, spacing and punctuation: the explanation, or else the whole problem.
func Text(c Case) Key {
	if said := withoutStops(tokenize(c.Explanation)); len(said) > 0 {
		return keyOf(said)
	}
	return keyOf(tokenize(c.Question)).with(texts(tokenize(c.Answer))...)
}

// Question returns what two spellings of one question share.
func Question(c Case) Key { return keyOf(tokenize(c.Question)) }

func keyOf(tokens []token) Key { return key(texts(tokens)...) }
