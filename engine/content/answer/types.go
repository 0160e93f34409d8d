package answer

import (
	"math/rand/v2"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

// types is the one list of problem types, in the order that authors are told of
// them. Each is defined in a file type_….go.
var types = []*Type{
	&multipleChoiceType,
	&scenarioType,
	&trueFalseType,
	&fillBlankType,
	&orderingType,
	&matchingType,
	&numberType,
	&expressionType,
	&openType,
}

// Type is all that depends on the type of a problem. Ask it, rather than compare
// a problem's type with others.
type Type struct {
	Name  course.ProblemType
	Input Input
	Keys  []schema.Key  // that it has in a course file, besides those of every problem
	Forms []course.Form // on which it can insist

	// ByInstructor is set if only an instructor can mark it. It then has no wrong
	// answers, and its key is a model answer in Markdown.
	ByInstructor bool
	// Algebraic is set if a template writes values into its answers as terms of algebra.
	Algebraic bool

	rules
}

// rules is what a type does. Most of it comes from embedding fromOptions or fromTyping.
type rules interface {
	// Load reads the type's Keys into a problem.
	Load(*course.Problem, Source)
	// Advice says how to type an answer. It goes by the question and not the key, which
	// it would give away, and never invites a way of writing that would be turned down.
	Advice(*course.Problem) string
	// MustDiffer returns the texts of which no two may be the same in a draw.
	MustDiffer(*course.Problem) []string

	// Each of these is behind the package's function of the same name.
	shuffle(*course.Problem, *rand.Rand) []int
	formOf(*course.Problem) bkt.Form
	keyHasTwin(*course.Problem) bool
	read(p *task, given string, n Notation) (reading, error)
	picks(p *course.Problem, given string) ([]int, error)
	spell(p *course.Problem, picks []int) []string
	key(p *course.Problem, written string, n Notation) string
	showKey(*course.Problem, Notation) []string
}

// Input is what a learner does to answer, and so what a page must leave room for.
type Input int

const (
	PickOne Input = iota + 1
	PutInOrder
	PairUp
	TypeWords
	TypeMaths
	WriteFreely
)

// Typed reports whether the answer is typed, rather than made from options.
func (t *Type) Typed() bool {
	switch t.Input {
	case TypeWords, TypeMaths, WriteFreely:
		return true
	case PickOne, PutInOrder, PairUp:
	}
	return false
}

// TypeNames returns the name of every type.
func TypeNames() (names []course.ProblemType) {
	for _, t := range types {
		names = append(names, t.Name)
	}
	return names
}

// TypeOf returns the type with a name. A problem that has yet to be given one is a multiple choice.
func TypeOf(name course.ProblemType) *Type {
	for _, t := range types {
		if t.Name == name {
			return t
		}
	}
	return &multipleChoiceType
}
