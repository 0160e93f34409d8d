package selector

import (
	"foothold/engine/base/prob"
	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// worthAsking is the chance of solving below which instruction is plainly
// needed, however unsure the prediction is of the exact figure.
const worthAsking = 0.45

// WithoutLuck returns the chance of solving a problem were it no easier to guess
// than the concept's others. Otherwise true or false would pass for a fair chance.
func WithoutLuck(chance float64, rule bkt.Rule, p *course.Problem) float64 {
	guess := rule.For(answer.FormOf(p)).Guess
	if guess <= rule.Guess {
		return chance
	}
	return rule.Guess + (1-rule.Guess)*max(chance-guess, 0)/(1-guess)
}

// Prospect sums up the predictions for one concept's problems.
type Prospect struct {
	Probability float64 // of solving a typical one
	Unsure      bool    // that prediction was deferred
	Stranger    bool    // the learner has yet to answer anything, so it says nothing of them
}

// IsCloseCall reports whether it is open if the learner needs the concept taught.
func (p Prospect) IsCloseCall() bool { return p.Unsure && !p.Stranger && p.Probability >= worthAsking }

// Approach says how to begin. The instructor's word comes first, and only a
// confident prediction of at least sure may skip anything.
func (p Prospect) Approach(verdict record.Verdict, standing learner.Standing, sure float64) record.Approach {
	switch {
	case verdict == record.AskOne:
		return record.AskFirst
	case verdict == record.NeedsTeaching || !MaySkip(standing):
		return ""
	case p.IsCloseCall():
		return record.AskFirst
	case !p.Unsure && p.Probability >= sure:
		return record.SkipAhead
	}
	return ""
}

// MaySkip reports whether leaving out the instruction is in question at all. It
// is not for a concept that has been reopened, or that was last left on a miss.
func MaySkip(standing learner.Standing) bool { return !standing.Doubted && standing.Misses == 0 }

// isCold reports whether the next problem comes without its instruction.
func (s Situation) isCold() bool {
	focus := s.Session.Focus
	switch {
	case focus.Errand == record.Review || focus.Errand == record.Check:
		return true
	case focus.Guided || focus.Outlook == nil:
		return false
	}
	asked, missed := false, false
	for _, attempt := range s.Session.Attempts {
		if attempt.Key == focus.Key && !attempt.Undone {
			asked, missed = true, missed || !isUnaided(attempt.Mark)
		}
	}
	return focus.Outlook.Approach == record.AskFirst && !asked || focus.Outlook.Approach == record.SkipAhead && !missed
}

func isUnaided(m record.Mark) bool { return m.Outcome == record.Correct && m.Prompt == "" }

// fairest keeps the problems that come nearest to giving the learner a fair
// chance, which leaves out both the hopeless and the trivial.
func (s Situation) fairest(among pool) pool {
	const asGood = 0.1 // predictions are no finer than this
	outlook := s.Session.Focus.Outlook
	if outlook == nil {
		return among
	}
	unfairness := func(c *candidate) float64 {
		chance, predicted := outlook.Probabilities[c.problem.ID]
		if !predicted {
			return 0
		}
		// The odds have moved with the estimate since the prediction was made.
		rule := s.Concept.Rule
		now := odds(chance) * odds(rule.Solve(s.Standing.Learned)) / odds(rule.Solve(outlook.Learned))
		chance = prob.OfOdds(now)
		return max(outlook.Low-chance, chance-outlook.High, 0)
	}
	return among.least(asGood, unfairness)
}

func odds(chance float64) float64 { return prob.Odds(prob.Within(chance, 0.01)) }
