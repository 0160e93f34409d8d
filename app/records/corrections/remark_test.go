package corrections

import (
	"testing"

	"foothold/engine/content/course"
)

func asking(question, key string) *course.Problem {
	return &course.Problem{Type: course.Number, Question: question, Accepted: []string{key}}
}

func TestNewWordsWithANewKeyAreAnotherQuestion(t *testing.T) {
	if asksTheSame(asking("Double 8.", "16"), asking("Halve 8.", "4")) {
		t.Error("halving is taken for doubling")
	}
	if !asksTheSame(asking("double 8", "15"), asking("**Double** $8$.", "16")) {
		t.Error("capitals and emphasis are taken for new words")
	}
}

func TestAQuestionIsTheSameIfOnlyItsWordsChange(t *testing.T) {
	for _, c := range []struct {
		seen, now string
		same      bool
	}{
		{"What is 3+4?", "Work out $3 + 4$.", true},
		{"Ana has 3 aples, and eats 1.", "Ana has 3 apples and eats 1 of them.", true},
		{`Halve $\frac{1}{2}$`, `Now halve $\dfrac{1}{2}$.`, true},
		{"What is 3+4?", "What is 30+40?", false},
		{"What is 3-4?", "What is 3*4?", false},
		{"Double 3.", "Double -3.", false},
		{"Double 1 1/2.", "Double 11/2.", false},
		{"Simplify 2x + x", "Simplify 2y + y", false},
		{`$8 \div 2$`, `$8 \times 2$`, false},
	} {
		if got := asksTheSame(asking(c.seen, "1"), asking(c.now, "1")); got != c.same {
			t.Errorf("%q and %q: the same is %v", c.seen, c.now, got)
		}
	}
}
