package predict

import (
	"context"
	"iter"
	"slices"

	"foothold/engine/base/task"
	"foothold/engine/modelling/deferral"
)

// Report is how a model did on some learners, best those that it has never seen.
type Report struct {
	Kind     Kind    `json:"kind"`
	Share    float64 `json:"share"` // to be deferred
	Passes   int     `json:"passes"`
	Learners int     `json:"learners"`
	// InUse is deferral as the model does it: by entropy, with its own cut-offs.
	InUse deferral.Outcome `json:"in_use"`
	// Models holds the model itself, its parts, and then IRT and the untrained model as yardsticks.
	Models      []ModelStudy `json:"models"`
	LikelyWrong WrongScore   `json:"likely_wrong"`
}

// ModelStudy is the study of one kind of model.
type ModelStudy struct {
	Kind Kind `json:"kind"`
	deferral.Study
}

// WrongScore is the share of recorded wrong answers that were foreseen.
type WrongScore struct {
	Answers   int     `json:"answers"`
	Model     float64 `json:"model"`
	Commonest float64 `json:"commonest"` // by always naming each item's commonest in training
}

// Report studies the model's predictions of the learners' independent answers.
func (m *Model) Report(ctx context.Context, learners []Learner, ask Ask, progress task.Progress) (Report, error) {
	tracks := m.tracksOf(learners)
	cases := m.casesOf(tracks)
	if len(cases) == 0 {
		return Report{}, errNoAnswers
	}
	kinds := m.kindsToStudy()
	meter := &meter{progress: progress, total: float64(len(kinds))}
	predictions, err := m.Predict(ctx, learners, ask, meter.part(1))
	if err != nil {
		return Report{}, err
	}
	report := Report{Kind: kinds[0], Share: ask.Share, Passes: ask.Passes, Learners: int(cases[len(cases)-1].Learner) + 1}
	deferred := make([]bool, 0, len(cases))
	for i, at := range counted(tracks) {
		p := predictions[i][at]
		cases[len(deferred)].Uncertainty, deferred = p.Uncertainty, append(deferred, p.Deferred)
	}
	report.InUse, report.LikelyWrong = deferral.OutcomeOf(cases, deferred), m.scoreWrong(tracks, predictions)

	report.Models = make([]ModelStudy, len(kinds))
	err = task.Each(ctx, ask.Threads, len(kinds), func(i int) (err error) {
		own := cases
		if i > 0 {
			defer meter.add(1)
			own, err = predictedBy(ctx, m.saved.predictorOf(kinds[i]), tracks, cases, ask)
			if err != nil {
				return err
			}
		}
		report.Models[i].Kind = kinds[i]
		report.Models[i].Study, err = deferral.NewStudy(ctx, own, ask.Share)
		return err
	})
	return report, err
}

func (m *Model) kindsToStudy() []Kind {
	kinds := []Kind{m.saved.Summary.Kind}
	if kinds[0] == NoHistory {
		return kinds
	}
	for _, part := range slices.Concat(m.saved.Summary.Parts, []Part{{Kind: Logistic}, {Kind: IRT}, {Kind: NoHistory}}) {
		if m.saved.has(part.Kind) && !slices.Contains(kinds, part.Kind) {
			kinds = append(kinds, part.Kind)
		}
	}
	return kinds
}

// counted yields the track and the place of each answer that a report counts.
func counted(tracks []track) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i, t := range tracks {
			for at, s := range t.steps {
				if !s.Exempt && !yield(i, at) {
					return
				}
			}
		}
	}
}

// casesOf returns the circumstances of each answer that counts.
func (m *Model) casesOf(tracks []track) (cases []deferral.Case) {
	var learner int32
	for _, t := range tracks {
		r := m.saved.IRT.newRating()
		exposure := map[int32]float64{}
		before := len(cases)
		for _, s := range t.steps {
			if s.Exempt {
				continue
			}
			ease, _ := r.curveOf(s)
			cases = append(cases, deferral.Case{
				Learner: learner, Correct: s.Correct,
				Difficulty: -ease, Ability: r.ability.mean, Ambiguity: deferral.Entropy(r.probability(s)), Exposure: exposure[s.skill],
			})
			r.observe(s)
			exposure[s.skill]++
		}
		if len(cases) > before {
			learner++
		}
	}
	return cases
}

// predictedBy returns the same cases with the predictions of p.
func predictedBy(ctx context.Context, p predictor, tracks []track, cases []deferral.Case, ask Ask) ([]deferral.Case, error) {
	predicted := make([][]deferral.Uncertainty, len(tracks))
	err := p.trace(ctx, tracks, ask, func(i, at int, probabilities []float64) {
		if !tracks[i].steps[at].Exempt {
			predicted[i] = append(predicted[i], deferral.Of(probabilities))
		}
	})
	cases = slices.Clone(cases)
	for i, u := range slices.Concat(predicted...) {
		cases[i].Uncertainty = u
	}
	return cases, err
}

func (m *Model) scoreWrong(tracks []track, predictions [][]Prediction) (score WrongScore) {
	for i, at := range counted(tracks) {
		s := tracks[i].steps[at]
		if s.Correct || s.Given == "" {
			continue
		}
		score.Answers++
		if predictions[i][at].LikelyWrong == s.Given {
			score.Model++
		}
		if indexOf(m.saved.Mistakes.Items[s.item], s.Given) == 0 {
			score.Commonest++
		}
	}
	n := float64(max(score.Answers, 1))
	score.Model, score.Commonest = score.Model/n, score.Commonest/n
	return score
}
