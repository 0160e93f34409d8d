package predict

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

// A short sum or an option's letter, such as 2/4, 3x+1 or B, tells nothing of who typed it.
var (
	shortNotation = regexp.MustCompile(`^[[:print:]\p{Sm}\p{No}]{1,8}$`)
	word          = regexp.MustCompile(`\pL{2}`)
)

func isWordless(answer string) bool {
	return shortNotation.MatchString(answer) && !word.MatchString(answer)
}

// tokenMark starts what stands for an answer whose words have been left out.
const tokenMark = "\x00"

// tokenOf is so short that countless texts share it, and yet tells apart the few
// answers to one item.
func tokenOf(item int32, answer string) string {
	sum := sha256.Sum256(fmt.Append(nil, item, " ", answer))
	return fmt.Sprintf("%s%x", tokenMark, sum[:2])
}

// spoken returns nothing for a token.
func spoken(answer string) string {
	if strings.HasPrefix(answer, tokenMark) {
		return ""
	}
	return answer
}

// WithoutWords returns m, which was fitted to learners, fit to be kept outside the
// records. Words that one learner alone gave are dropped, and others become tokens.
func (m *Model) WithoutWords(learners []Learner) *Model {
	givers := m.giversOf(learners)
	return m.reworded(func(item int32, answer string) string {
		switch {
		case isWordless(answer):
			return answer
		case givers[givenTo{item, answer}] > 1:
			return tokenOf(item, answer)
		}
		return ""
	})
}

// WithWordsOf returns m with the words for any token that these learners have given too.
func (m *Model) WithWordsOf(learners []Learner) *Model {
	words := map[givenTo]string{}
	for given := range m.giversOf(learners) {
		token := givenTo{given.item, tokenOf(given.item, given.answer)}
		if !isWordless(given.answer) {
			words[token] = max(words[token], given.answer) // the same one every time
		}
	}
	return m.reworded(func(item int32, answer string) string {
		if text, found := words[givenTo{item, answer}]; found {
			return text
		}
		return answer
	})
}

// giversOf counts the learners who gave each wrong answer.
func (m *Model) giversOf(learners []Learner) map[givenTo]int {
	givers := map[givenTo]int{}
	for _, learner := range learners {
		counted := map[givenTo]bool{}
		for _, s := range m.saved.Vocabulary.number(learner.Answers) {
			if given := (givenTo{s.item, s.Given}); !s.Correct && s.Given != "" && !counted[given] {
				counted[given] = true
				givers[given]++
			}
		}
	}
	return givers
}

// reworded leaves out each wrong answer for which reword returns nothing.
func (m *Model) reworded(reword func(item int32, answer string) string) *Model {
	changed := &mistakes{Items: map[int32][]mistake{}, Weights: m.saved.Mistakes.Weights}
	for item, options := range m.saved.Mistakes.Items {
		for _, o := range options {
			o.Answer = reword(item, o.Answer)
			if o.Answer != "" {
				changed.Items[item] = append(changed.Items[item], o)
			}
		}
	}
	saved := m.saved
	saved.Mistakes = changed
	return &Model{saved}
}
