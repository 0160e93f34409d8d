package deferral

import (
	"cmp"
	"math"
	"slices"
)

// Guess is a prediction beside what happened.
type Guess struct {
	P       float64
	Learner int32 // numbered from 0
	Correct bool
}

// Hit reports whether the likelier outcome is the one that happened.
func (g Guess) Hit() bool { return g.P >= 0.5 == g.Correct }

// Loss returns the log loss of the outcome, in nats.
func (g Guess) Loss() float64 {
	const least = 1e-9
	if g.Correct {
		return -math.Log(max(g.P, least))
	}
	return -math.Log(max(1-g.P, least))
}

// Score is how well a set of answers was predicted.
type Score struct {
	Answers  int     `json:"answers"`
	AUC      float64 `json:"auc"` // one half if all were right, or all wrong
	LogLoss  float64 `json:"log_loss"`
	Accuracy float64 `json:"accuracy"`
	F1       float64 `json:"f1"` // of right answers
}

// ScoreOf scores guesses.
func ScoreOf(guesses []Guess) Score {
	sorted := slices.Clone(guesses)
	learners := 0
	loss := 0.0
	slices.SortFunc(sorted, byProbability)
	for _, g := range guesses {
		learners, loss = max(learners, int(g.Learner)+1), loss+g.Loss()
	}
	score := weighted(sorted, slices.Repeat([]float64{1}, learners))
	score.Answers, score.LogLoss = len(guesses), ratio(loss, float64(len(guesses)))
	return score
}

func byProbability(a, b Guess) int { return cmp.Compare(a.P, b.P) }

// weighted finds AUC, accuracy and F1 in one pass over guesses sorted by
// chance, counting each learner as often as weights says.
func weighted(sorted []Guess, weights []float64) Score {
	var right, wrong, pairs float64
	var rightUnder, wrongUnder float64 // of those predicted wrong
	for i := 0; i < len(sorted); {
		var tiedRight, tied float64
		p := sorted[i].P
		for first := i; i < len(sorted) && (i == first || sorted[i].P == p); i++ {
			weight := weights[sorted[i].Learner]
			tied, tiedRight = tied+weight, tiedRight+weight*indicator(sorted[i].Correct)
		}
		pairs += tiedRight * (wrong + (tied-tiedRight)/2)
		right, wrong = right+tiedRight, wrong+tied-tiedRight
		if p < 0.5 {
			rightUnder, wrongUnder = right, wrong
		}
	}
	found, missed := right-rightUnder, rightUnder+wrong-wrongUnder
	score := Score{AUC: 0.5, Accuracy: ratio(found+wrongUnder, right+wrong), F1: ratio(2*found, 2*found+missed)}
	if right > 0 && wrong > 0 {
		score.AUC = pairs / (right * wrong)
	}
	return score
}

// ratio is zero where it is undefined, since JSON has no NaN.
func ratio(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

func indicator(b bool) float64 {
	var n uint8
	if b {
		n = 1
	}
	return float64(n)
}

// Improves reports whether one set of guesses beats another, for the same
// answers, by more than a standard error of the difference in log loss.
func Improves(guesses, on []Guess) bool {
	var sum, squares float64
	for i, g := range guesses {
		gain := on[i].Loss() - g.Loss()
		sum, squares = sum+gain, squares+gain*gain
	}
	const leastAnswers = 20
	n := float64(len(guesses))
	return n >= leastAnswers && sum > math.Sqrt(max(squares-sum*sum/n, 0))
}
