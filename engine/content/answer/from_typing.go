package answer

import (
	"math/rand/v2"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

// fromTyping is the rules that types share whose answers are typed.
type fromTyping struct{}

var (
	acceptedKey = schema.Must("correct", &schema.Shape{
		Text: true, Item: schema.Text,
		Mapping: schema.Group("answer", schema.Must("answer", schema.Text), schema.May("alternatives", schema.Texts)).Mapping,
	})
	caseSensitiveKey = schema.May("caseSensitive", schema.Flag)
	unitKey          = schema.May("unit", schema.Text)
)

func (fromTyping) Advice(*course.Problem) string { return "" }

func (fromTyping) MustDiffer(*course.Problem) []string { return nil }

func (fromTyping) shuffle(*course.Problem, *rand.Rand) []int { return nil }

func (fromTyping) formOf(*course.Problem) bkt.Form { return bkt.Form{Typed: true} }

func (fromTyping) keyHasTwin(*course.Problem) bool { return false }

// picks always fails, since there are no options.
func (fromTyping) picks(p *course.Problem, given string) ([]int, error) {
	return readPicks(p, given, 1, pickByNumber)
}

func (fromTyping) spell(*course.Problem, []int) []string { return nil }

func (fromTyping) key(_ *course.Problem, written string, _ Notation) string { return written }

// loadAccepted reads optionsKey and acceptedKey, and returns the latter.
func loadAccepted(p *course.Problem, from Source) Value {
	if options := from.Get("options"); options.Len() > 0 {
		options.Warnf("The answer to a %s problem is typed, so these options are ignored. Remove them, or make it multiple_choice.", p.Type)
	}
	correct := from.Get("correct")
	p.Accepted = correct.Answers()
	if len(p.Accepted) > course.MaxOptions {
		from.Errorf("This problem has %d right answers, which is past the limit of %d.", len(p.Accepted), course.MaxOptions)
	}
	return correct
}
