// Package predict answers one question: will this learner get this problem
// right now? BKT stays the estimate of mastery. Here several kinds of model are
// fitted to past answers and compared on learners that they have not seen, and
// each prediction says how unsure it is and which wrong answer is likeliest.
package predict

import (
	"context"

	"foothold/engine/base/task"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/modelling/deferral"
)

// Question is what was asked, or may be. Its answers can share one.
type Question struct {
	Skill string
	Item  string // within the skill; empty if its questions are not told apart

	// What the course says of it, if there is one.
	Difficulty int      // 1 to 5, or 0
	Rule       bkt.Rule // zero means the default
	Form       bkt.Form
	Wrong      []course.Wrong

	// Learned is P(learned) now, for a question yet to be asked. It knows of
	// placements and overrides, as the answers do not. Zero leaves it to them.
	Learned float64
}

func (q *Question) rule() bkt.Rule {
	if q.Rule.Params == (bkt.Params{}) {
		return bkt.DefaultRule()
	}
	return q.Rule
}

// authorsEase is how much easier than usual the author thinks q, as a logit.
func (q *Question) authorsEase() float64 {
	const middling, perLevel = 3, 0.4
	if q.Difficulty == 0 {
		return 0
	}
	return perLevel * float64(middling-q.Difficulty)
}

// Answer is one trial.
type Answer struct {
	*Question
	Correct bool
	// Exempt is set unless it is an independent response in a teaching trial.
	// It is then predicted, but neither trains a model nor counts as history.
	Exempt bool

	Given         string // if it was recorded
	Misconception string // that it points to
}

// Learner is one learner's history.
type Learner struct {
	Answers []Answer // oldest first
	// Misconceptions are the ones known to be active now.
	Misconceptions []string
}

// Prediction is what a model expects of one answer.
type Prediction struct {
	deferral.Uncertainty
	Deferred bool
	// LikelyWrong is the likeliest answer if it is a wrong one, and
	// Misconception is what that would point to. Either may be unknown.
	LikelyWrong, Misconception string
}

// Ask says how to predict.
type Ask struct {
	Passes  int     // with dropout, for the models that have it; 0 turns it off
	Share   float64 // of calls to defer
	Threads int     // 0 for all
}

// Kind is a kind of model.
type Kind string

const (
	Auto     Kind = "auto" // whichever predicts held-out learners best
	BKT      Kind = "bkt"
	IRT      Kind = "irt"
	Logistic Kind = "logistic"
	DKT      Kind = "dkt"
	SAKT     Kind = "sakt"
	AKT      Kind = "akt"
)

// Kinds that Auto alone arrives at.
const (
	NoHistory Kind = "untrained" // the course's BKT, the authors' difficulties and the learner's own record
	Blend     Kind = "blend"
)

// predictor is what every kind of model can do.
type predictor interface {
	// trace visits each step that is not mere context, knowing only the steps before it.
	trace(ctx context.Context, tracks []track, ask Ask, visit visitor) error
}

// A visitor is given a step's chances, one for each dropout pass, and must not keep
// them. A track's steps come in order, but different tracks may come at once.
type visitor func(track, at int, probabilities []float64)

// follower is a model without dropout, following one learner.
type follower interface {
	probability(next step) float64
	observe(answered step)
}

// followers make a predictor of a model without dropout: each call starts on a new learner.
type followers func() follower

func (start followers) trace(ctx context.Context, tracks []track, ask Ask, visit visitor) error {
	return task.Each(ctx, ask.Threads, len(tracks), func(i int) error {
		f, probability := start(), make([]float64, 1)
		for at, s := range tracks[i].steps {
			if at >= tracks[i].from {
				probability[0] = f.probability(s)
				visit(i, at, probability)
			}
			if !s.Exempt {
				f.observe(s)
			}
		}
		return nil
	})
}
