package predict

import (
	"context"
	"slices"

	"foothold/engine/base/task"
	"foothold/engine/bkt"
	"foothold/engine/modelling/deferral"
)

// Model predicts answers. It never changes, so any number of goroutines can use it.
type Model struct{ saved contents }

// contents are what a model's file holds.
type contents struct {
	Summary    Summary          `cbor:"Summary"`
	Vocabulary *vocabulary      `cbor:"Vocabulary"`
	Cutoffs    deferral.Cutoffs `cbor:"Cutoffs"`
	// Every model has these two: IRT also gives the ability for Mistakes, and the report's yardsticks.
	IRT      *irt      `cbor:"IRT"`
	Mistakes *mistakes `cbor:"Mistakes"`

	BKT      *knowledge        `cbor:"BKT"`
	Logistic *logistic         `cbor:"Logistic"`
	Networks map[Kind]*network `cbor:"Networks"`
}

// Summary says which model was chosen, and why.
type Summary struct {
	Kind       Kind        `json:"kind"`
	Parts      []Part      `json:"parts"`
	Candidates []Candidate `json:"candidates"`
	// What it was fitted to.
	Answers  int `json:"answers"`
	Learners int `json:"learners"`
	// HeldOut is the number of answers on which the candidates were scored.
	HeldOut int `json:"held_out"`
}

// Candidate is how a kind of model did on held-out learners.
type Candidate struct {
	Kind  Kind           `json:"kind"`
	Score deferral.Score `json:"score"`
}

// Summary describes m.
func (m *Model) Summary() Summary { return m.saved.Summary }

// Knows reports whether m was trained on a skill.
func (m *Model) Knows(skill string) bool {
	_, known := m.saved.Vocabulary.skills[skill]
	return known
}

// Skill is the BKT parameters that were fitted to one skill.
type Skill struct {
	Skill string `json:"skill"`
	bkt.Fitted
}

// Skills lists the fitted parameters, in order of first appearance, if m has BKT among its parts.
func (m *Model) Skills() (skills []Skill) {
	if m.saved.BKT == nil {
		return nil
	}
	for i, name := range m.saved.Vocabulary.Skills {
		skills = append(skills, Skill{name, m.saved.BKT.Skills[int32(i)]})
	}
	return skills
}

func (c *contents) predictorOf(kind Kind) predictor {
	switch kind {
	case NoHistory:
		return followers(followUntrained)
	case BKT:
		return followers(c.BKT.follow)
	case IRT:
		return followers(c.IRT.follow)
	case Logistic:
		return followers(c.Logistic.follow)
	case DKT, SAKT, AKT:
		return c.Networks[kind]
	default:
		parts := c.Summary.Parts
		b := blend{parts: parts}
		for _, part := range parts {
			b.predictors = append(b.predictors, c.predictorOf(part.Kind))
		}
		return b
	}
}

func (m *Model) predictor() predictor { return m.saved.predictorOf(m.saved.Summary.Kind) }

// Memory is the number of latest answers that Next reads.
const Memory = 3000

// Next predicts the learner's answer to each candidate, if it were asked next.
func (m *Model) Next(learner Learner, candidates []*Question, ask Ask) []Prediction {
	answers := slices.Clone(learner.Answers[max(len(learner.Answers)-Memory, 0):])
	from := len(answers)
	for _, q := range candidates {
		answers = append(answers, Answer{Question: q, Exempt: true})
	}
	steps := m.saved.Vocabulary.number(answers)
	// Without cut-offs, the predictions that were made for the latest answers stand in for them.
	first := from
	if m.saved.Cutoffs.Empty() {
		first = startOfLatest(steps[:from], deferral.RecentCalls)
	}
	t, predictions := track{steps, first}, make([]Prediction, len(steps)-first)
	_ = m.predictor().trace(context.Background(), []track{t}, ask, func(_, at int, probabilities []float64) { // it fails only if cancelled
		predictions[at-first].Uncertainty = deferral.Of(probabilities)
	})
	m.complete(predictions, t, learner.Misconceptions, ask.Share)
	return predictions[from-first:]
}

// startOfLatest returns where the latest n answers that count begin.
func startOfLatest(steps []step, n int) int {
	at := len(steps)
	for ; at > 0 && n > 0; at-- {
		if !steps[at-1].Exempt {
			n--
		}
	}
	return at
}

// Predict predicts every answer of every learner, each from that learner's earlier answers alone.
func (m *Model) Predict(ctx context.Context, learners []Learner, ask Ask, progress task.Progress) ([][]Prediction, error) {
	tracks, predictions := m.tracksOf(learners), make([][]Prediction, len(learners))
	for i := range tracks {
		predictions[i] = make([]Prediction, len(tracks[i].steps))
	}
	meter := meter{progress: progress, total: float64(countSteps(tracks))}
	err := m.predictor().trace(ctx, tracks, ask, func(i, at int, probabilities []float64) {
		own := predictions[i]
		own[at].Uncertainty = deferral.Of(probabilities)
		if at == len(own)-1 {
			m.complete(own, tracks[i], nil, ask.Share)
			meter.add(float64(len(own)))
		}
	})
	return predictions, err
}

// complete adds to the chance of each step whether to defer it, and its likely wrong answer.
func (m *Model) complete(predictions []Prediction, t track, misconceptions []string, share float64) {
	var past deferral.Past
	habits := m.saved.Mistakes.newHabits(m.saved.IRT, misconceptions)
	for at, s := range t.steps {
		var entropy float64
		if at >= t.from {
			p := &predictions[at-t.from]
			p.Deferred, entropy = m.saved.Cutoffs.Defers(p.Uncertainty, &past, share), p.Entropy
			p.LikelyWrong, p.Misconception = habits.likeliest(s)
		}
		if !s.Exempt {
			past.Add(entropy, s.Correct)
			habits.observe(s)
		}
	}
}

// Score says how well m predicts the learners' independent answers, with dropout off.
func (m *Model) Score(ctx context.Context, learners []Learner) (deferral.Score, error) {
	guesses, err := guess(ctx, m.predictor(), m.tracksOf(learners), Ask{Threads: 1})
	return deferral.ScoreOf(guesses), err
}

func (m *Model) tracksOf(learners []Learner) []track {
	tracks := make([]track, len(learners))
	for i, l := range learners {
		tracks[i] = track{steps: m.saved.Vocabulary.number(l.Answers)}
	}
	return tracks
}
