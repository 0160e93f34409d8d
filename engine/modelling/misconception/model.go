package misconception

import (
	"cmp"
	"context"
	"math"
	"slices"

	"foothold/engine/base/task"
	"foothold/engine/modelling/misconception/cue"
	"foothold/engine/modelling/nn"
)

// DeferShare is the share of cases that are left to a person, unless they choose another.
const DeferShare = 0.2

// Model is a trained student. It never changes, and is safe to share.
type Model struct {
	labels      []string
	lexicon     *lexicon
	network     *network
	habits      habits
	calibration calibration
}

func newModel(l *Lesson, student *network, c calibration) *Model {
	student.setRows(student.packRows()) // so that it is the same after a trip through its file
	return &Model{l.labels, l.lexicon, student, l.habits, c}
}

// Asking says how to classify.
type Asking struct {
	// Defer is the share of familiar cases to defer, from 0 to 1. Unfamiliar ones always are.
	Defer float64
	// Weight, if set, multiplies each label's odds. Zero rules a label out.
	Weight func(label string) float64
}

// Verdict is a model's opinion of a case.
type Verdict struct {
	Suggestions []Suggestion // up to three, the likeliest first, even if deferred
	Doubt       Doubt
}

// Deferred reports whether a person should decide.
func (v Verdict) Deferred() bool { return v.Doubt != NoDoubt }

// Suggestion is a label that may fit.
type Suggestion struct {
	Label       string
	Probability float64
	Words       []string // up to three pieces of the explanation that point to it, in its order
}

// Classify ranks the labels for a case.
func (m *Model) Classify(c Case, a Asking) Verdict {
	reading := cue.Read(c)
	v, cues := m.lexicon.weigh(reading.Cues)
	state := make([]float32, m.network.width())
	p := softmax(m.network.forward(v, state), m.calibration.Temperature)
	if !m.reweigh(p, a.Weight) {
		return Verdict{Doubt: Unsure}
	}
	best := slices.DeleteFunc(p.ranking()[:min(3, len(p))], func(label int) bool { return p[label] == 0 })
	verdict := Verdict{Doubt: m.habits.outOfDistribution(reading, m.lexicon)}
	// What the model makes of a stranger is worth little, and must not look like confidence.
	trust := m.calibration.Trust
	switch {
	case verdict.Deferred():
		trust /= 3
	case slices.Contains(m.habits.Rare, best[0]):
		verdict.Doubt = RareLabel
	case m.calibration.isUnsure(p[best[0]], a.Defer):
		verdict.Doubt = Unsure
	}
	for _, label := range best {
		verdict.Suggestions = append(verdict.Suggestions, Suggestion{
			Label: m.labels[label], Probability: trust * float64(p[label]),
			Words: quotes(reading, m.support(reading, v, cues, state, label)),
		})
	}
	return verdict
}

// ClassifyAll gives a verdict for each case, in order.
func (m *Model) ClassifyAll(ctx context.Context, cases []Case, a Asking, progress task.Progress) ([]Verdict, error) {
	verdicts, tick := make([]Verdict, len(cases)), progress.Counting(len(cases))
	return verdicts, inParallel(ctx, len(cases), func(i int) error {
		verdicts[i] = m.Classify(cases[i], a)
		tick()
		return nil
	})
}

// reweigh reports whether any label is left.
func (m *Model) reweigh(p Distribution, weight func(string) float64) bool {
	if weight == nil {
		return true
	}
	for i, label := range m.labels {
		if w := weight(label); w > 0 {
			p[i] *= float32(min(w, math.MaxInt32))
		} else {
			p[i] = 0
		}
	}
	if slices.Max(p) == 0 {
		return false
	}
	p.normalized()
	return true
}

// support shares out, among the explanation's tokens, what their cues add to a
// label's lead over its rivals. The network is linear around a case, so this is exact.
func (m *Model) support(r *cue.Reading, v vector, cues []cue.Cue, state []float32, label int) []float32 {
	gradient := make([]float32, m.network.width())
	copy(gradient, state[:m.network.Labels])
	gradient[label] = 0
	if slices.Max(gradient) > 0 {
		for i, probability := range Distribution(gradient[:m.network.Labels]).normalized() {
			gradient[i] = -probability
		}
	}
	gradient[label] = 1
	m.network.backward(state, gradient)
	support := make([]float32, r.Length())
	for i, c := range cues {
		if c.From < c.To {
			share := v[i].value * nn.Dot(m.network.row(v[i].feature), gradient) / float32(c.To-c.From)
			for token := c.From; token < c.To; token++ {
				support[token] += share
			}
		}
	}
	return support
}

// quotes returns the runs of tokens that have the most support.
func quotes(r *cue.Reading, support []float32) []string {
	const most = 3
	var strongest float32
	for token := range support {
		if !r.IsTelling(token) {
			support[token] = 0
		}
		strongest = max(strongest, support[token])
	}
	type run struct {
		from, to int
		support  float32
	}
	var runs []run
	for token, s := range support {
		switch last := len(runs) - 1; {
		case s <= strongest/3:
		case last >= 0 && runs[last].to == token:
			runs[last].to, runs[last].support = token+1, runs[last].support+s
		default:
			runs = append(runs, run{token, token + 1, s})
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.support, a.support) })
	runs = runs[:min(most, len(runs))]
	slices.SortFunc(runs, func(a, b run) int { return a.from - b.from })
	var quoted []string
	for _, run := range runs {
		if quote := r.Quote(run.from, run.to); quote != "" && !slices.Contains(quoted, quote) {
			quoted = append(quoted, quote)
		}
	}
	return quoted
}
