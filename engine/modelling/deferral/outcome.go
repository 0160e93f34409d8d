package deferral

import (
	"cmp"
	"slices"
)

const quartiles = 4

// Outcome is what came of deferring some calls. A figure with nothing to measure is zero.
type Outcome struct {
	Deferred     float64 `json:"deferred"` // the share
	Kept         Score   `json:"kept"`
	AccuracyGain float64 `json:"accuracy_gain"`
	AUCGain      float64 `json:"auc_gain"`
	// ErrorRatio is the error rate of the deferred calls over that of the kept ones.
	ErrorRatio             float64            `json:"error_ratio"`
	ErrorRatioByDifficulty [quartiles]float64 `json:"error_ratio_by_difficulty"` // easiest first
	// DeferredByAbility is for each quarter of the learners, by their share right, weakest first.
	DeferredByAbility [quartiles]float64 `json:"deferred_by_ability"`
}

// OutcomeOf measures the deferral of the cases that are marked.
func OutcomeOf(cases []Case, deferred []bool) Outcome {
	var (
		all, kept    []Guess
		share        mean
		overall      errorRates
		byDifficulty [quartiles]errorRates
		byAbility    [quartiles]mean
	)
	difficulties := make([]float64, len(cases))
	for i, c := range cases {
		difficulties[i] = c.Difficulty
	}
	difficulty, ability := quartilesOf(difficulties), abilityQuartiles(cases)
	for i, c := range cases {
		guess := c.guess()
		all = append(all, guess)
		if !deferred[i] {
			kept = append(kept, guess)
		}
		share.add(indicator(deferred[i]))
		byAbility[ability[c.Learner]].add(indicator(deferred[i]))
		overall.add(guess, deferred[i])
		byDifficulty[difficulty[i]].add(guess, deferred[i])
	}
	o := Outcome{Deferred: share.value(), Kept: ScoreOf(kept), ErrorRatio: overall.ratio()}
	if len(kept) > 0 {
		whole := ScoreOf(all)
		o.AccuracyGain, o.AUCGain = o.Kept.Accuracy-whole.Accuracy, o.Kept.AUC-whole.AUC
	}
	for q := range quartiles {
		o.ErrorRatioByDifficulty[q], o.DeferredByAbility[q] = byDifficulty[q].ratio(), byAbility[q].value()
	}
	return o
}

type errorRates struct{ deferred, kept mean }

func (e *errorRates) add(g Guess, deferred bool) {
	if deferred {
		e.deferred.add(indicator(!g.Hit()))
	} else {
		e.kept.add(indicator(!g.Hit()))
	}
}

func (e errorRates) ratio() float64 { return ratio(e.deferred.value(), e.kept.value()) }

func abilityQuartiles(cases []Case) map[int32]int {
	var accuracy []mean
	place := map[int32]int{}
	for _, c := range cases {
		if _, met := place[c.Learner]; !met {
			place[c.Learner], accuracy = len(accuracy), append(accuracy, mean{})
		}
		accuracy[place[c.Learner]].add(indicator(c.Correct))
	}
	values := make([]float64, len(accuracy))
	for i, a := range accuracy {
		values[i] = a.value()
	}
	quartile := quartilesOf(values)
	for learner, i := range place {
		place[learner] = quartile[i]
	}
	return place
}

// quartilesOf returns the quarter, from 0 to 3, in which each value falls.
func quartilesOf(values []float64) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(values[a], values[b]), a-b) })
	quartile := make([]int, len(values))
	for rank, i := range order {
		quartile[i] = rank * quartiles / len(values)
	}
	return quartile
}
