package misconception

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"foothold/engine/base/task"
)

// shortlist is how many labels a language model chooses among.
const shortlist = 5

// LabelScores has a language model choose among the built-in ensemble's best
// labels. The model gets as much say as its agreement with the true labels earns.
type LabelScores struct {
	// Next returns the chances of the likeliest first tokens of the reply to a prompt.
	Next func(ctx context.Context, prompt string) (map[string]float64, error)
	// Say is the power, from 0 to 1, to which the last lesson raised the model's chances.
	Say float64
}

// ballot is a language model's chances for some labels of one row.
type ballot struct {
	labels        []int
	probabilities []float64
}

// Teach implements Teacher.
func (s *LabelScores) Teach(ctx context.Context, l *Lesson, progress task.Progress) ([]Distribution, error) {
	// A model that is down should be found out before the ensemble's work, and not after.
	if _, err := s.Next(ctx, "Reply with the letter A."); err != nil {
		return nil, err
	}
	q, err := Ensemble{}.Teach(ctx, l, progress.Within(0, 0.1))
	if err != nil {
		return nil, err
	}
	ballots, err := s.poll(ctx, l, q, progress.Within(0.1, 1))
	if err != nil {
		return nil, err
	}
	open, _ := l.teacherRows()
	open = slices.DeleteFunc(open, l.isDescription)
	least := math.Inf(1)
	for tenths := range 11 {
		var logLoss float64
		for _, row := range open {
			logLoss += ballots[row].sway(q[row], float64(tenths)/10).logLoss(l.truth[row])
		}
		if logLoss < least {
			s.Say, least = float64(tenths)/10, logLoss
		}
	}
	for row := range q {
		q[row] = ballots[row].sway(q[row], s.Say)
	}
	return q, nil
}

func (s *LabelScores) poll(ctx context.Context, l *Lesson, q []Distribution, progress task.Progress) ([]ballot, error) {
	const patience = 20
	ballots := make([]ballot, len(q))
	spoilt := 0
	tick := progress.Counting(len(q))
	for row := range q {
		// In the labels' own order, so that a liking for A does not pass for judgement.
		labels := slices.Sorted(slices.Values(q[row].ranking()[:min(shortlist, len(l.labels))]))
		tokens, err := s.Next(ctx, l.prompt(row, labels))
		if err != nil {
			return nil, err
		}
		var named bool
		ballots[row], named = readBallot(labels, tokens)
		if !named {
			spoilt++
		}
		if asked := row + 1; asked >= min(patience, len(q)) && 2*spoilt > asked {
			return nil, nonsense("none of the letters that it was offered, in %d of %d replies", spoilt, asked)
		}
		tick()
	}
	return ballots, nil
}

func (l *Lesson) prompt(row int, labels []int) string {
	var text strings.Builder
	c := l.cases[row]
	fmt.Fprintf(&text, "Question: %s\nThe learner's answer: %s\nTheir explanation: %s\n\nWhich best describes their thinking?\n",
		clip(c.Question), clip(c.Answer), clip(c.Explanation))
	for i, label := range pick(l.labels, labels) {
		fmt.Fprintf(&text, "%c. %s\n", 'A'+i, clip(cmp.Or(l.material.Descriptions[label], label)))
	}
	return text.String() + "\nReply with one letter."
}

// readBallot reports whether any of the tokens was the letter of a label.
func readBallot(labels []int, tokens map[string]float64) (b ballot, named bool) {
	const unnamed = 1e-4
	b = ballot{labels, slices.Repeat([]float64{unnamed}, len(labels))}
	for i := range labels {
		letter := string(rune('A' + i))
		if probability := tokens[letter] + tokens[" "+letter]; probability > 0 {
			b.probabilities[i], named = unnamed+min(probability, 1), true
		}
	}
	return b, named
}

// sway moves chance among the ballot's labels, and leaves the rest alone.
func (b ballot) sway(q Distribution, say float64) Distribution {
	swayed := slices.Clone(q)
	var before, after float32
	for i, label := range b.labels {
		swayed[label] *= float32(math.Pow(b.probabilities[i], say))
		before, after = before+q[label], after+swayed[label]
	}
	for _, label := range b.labels {
		swayed[label] *= before / after
	}
	return swayed
}
