package tracer

import (
	"iter"
	"slices"

	"foothold/engine/modelling/nn"
)

// A window is a run of one learner's answers, and the questions to be predicted from them.
type window struct {
	answers, questions []*Step
	seen               []int // how many of the answers came before each question
	history, row       int   // whose the questions are, and where they begin
}

// counted returns the steps that a network learns from.
func counted(history []Step) []*Step {
	answers := make([]*Step, 0, len(history))
	for i := range history {
		if !history[i].Ignored {
			answers = append(answers, &history[i])
		}
	}
	return answers
}

// windowStart is the first answer read by a question that follows n answers. It
// moves half a window at a time, so that a long history is read only twice.
func (s Shape) windowStart(n int) int {
	hop := s.Window / 2
	return max(0, n/hop-1) * hop
}

// batchRows is about how many rows are read at once, which bounds the memory.
const batchRows = 1024

// windows lays out questions. before says how many answers precede each, and never falls.
func (s Shape) windows(answers []*Step, questions []Step, before func(i int) int) (windows []window) {
	asked, seen := make([]*Step, len(questions)), make([]int, len(questions))
	for first, i := 0, 0; i < len(questions); first = i {
		start := s.windowStart(before(first))
		for ; i < min(len(questions), first+batchRows) && s.windowStart(before(i)) == start; i++ {
			asked[i], seen[i] = &questions[i], before(i)-start
		}
		windows = append(windows, window{answers: answers[start:before(i-1)], questions: asked[first:i], seen: seen[first:i], row: first})
	}
	return windows
}

// everyRow lays out histories in batches, so that each row is predicted from those before it.
func (s Shape) everyRow(histories [][]Step) iter.Seq[[]window] {
	var windows []window
	for h, history := range histories {
		before := make([]int, len(history)+1)
		for i, step := range history {
			before[i+1] = before[i]
			if !step.Ignored {
				before[i+1]++
			}
		}
		for _, w := range s.windows(counted(history), history, func(i int) int { return before[i] }) {
			w.history = h
			windows = append(windows, w)
		}
	}
	return slices.Values(cut(windows, batchRows, window.rows))
}

func (w window) rows() int { return max(len(w.answers), len(w.questions)) }

// A batch is windows in the form that layers take.
type batch struct {
	answers, questions *coded // the same in training
	spans              []nn.Span
}

// coded is steps, with their rows in each kind of table.
type coded struct {
	steps                 []*Step
	zero                  []int
	skills, items, common []int
}

func (m *Model) batchOf(windows []window) batch {
	rows := 0
	for _, w := range windows {
		rows += w.rows()
	}
	answers, questions := make([]*Step, 0, rows), make([]*Step, 0, rows)
	spans, same := make([]nn.Span, len(windows)), true
	for i, w := range windows {
		answers, questions = append(answers, w.answers...), append(questions, w.questions...)
		spans[i] = nn.Span{Keys: len(w.answers), Seen: w.seen}
		same = same && len(w.answers) == len(w.questions) && &w.answers[0] == &w.questions[0]
	}
	b := batch{answers: m.code(answers), spans: spans}
	b.questions = b.answers
	if !same {
		b.questions = m.code(questions)
	}
	return b
}

func (m *Model) code(steps []*Step) *coded {
	n := len(steps)
	c := &coded{steps, make([]int, n), make([]int, n), make([]int, n), make([]int, n)}
	for i, step := range steps {
		c.skills[i] = m.skills.row(step.Skill)
		c.items[i] = m.items.row(step.Item)
		c.common[i] = m.common.row(step.Item)
	}
	return c
}

// withOutcomes turns rows into those of a table that has one for wrong and one for right.
func (c *coded) withOutcomes(rows []int) []int {
	paired := make([]int, len(rows))
	for i, row := range rows {
		paired[i] = 2*row + int(c.steps[i].outcome()) // still negative for an unknown code
	}
	return paired
}

func (s *Step) outcome() float32 {
	if s.Correct {
		return 1
	}
	return 0
}

// counting is 0, 1, 2…, to be sliced and never changed.
var counting = func() (numbers [maxWindow + 1]int) {
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}()

// amongAnswers returns spans in which each answer attends to those before it and, if own is 1, to itself.
func (b batch) amongAnswers(own int) []nn.Span {
	spans := make([]nn.Span, len(b.spans))
	for i, span := range b.spans {
		spans[i] = nn.Span{Keys: span.Keys, Seen: counting[own:][:span.Keys]}
	}
	return spans
}
