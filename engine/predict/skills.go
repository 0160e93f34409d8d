package predict

import (
	"context"

	"foothold/engine/bkt"
	"foothold/engine/deferral"
)

// SkillFit sets the BKT parameters fitted to one skill beside its course's.
type SkillFit struct {
	Skill    string     `json:"skill"`
	Default  bkt.Params `json:"default"`
	Fitted   bkt.Params `json:"fitted"`
	Answers  int        `json:"answers"`
	Learners int        `json:"learners"`
	// The log loss of each on held-out learners.
	DefaultLoss float64 `json:"default_loss"`
	FittedLoss  float64 `json:"fitted_loss"`
	// Better is set if the fitted ones win by more than chance would explain.
	Better bool `json:"better"`
}

// FitSkills fits each skill as a course could use it, which is without forgetting.
func FitSkills(ctx context.Context, learners []Learner, options Options) ([]SkillFit, error) {
	v, tracks := learnVocabulary(learners)
	bySkill := splitBySkill(shuffled(tracks, options.Seed), len(v.Skills))
	fits := make([]SkillFit, len(bySkill))
	meter := meter{progress: options.Progress, total: float64(len(fits))}
	err := inParallel(ctx, options.Threads, len(fits), func(skill int) error {
		fits[skill] = fitSkill(bySkill[skill])
		meter.add(1)
		return nil
	})
	return fits, err
}

func fitSkill(tracks []track) SkillFit {
	q := tracks[0].steps[0].Question
	var usual, fitted entry
	for _, f := range foldsOf(tracks, usualFolds) {
		usual.guesses = append(usual.guesses, replay(f.heldOut, q.rule())...)
		fitted.guesses = append(fitted.guesses, replay(f.heldOut, q.rule().Refitted(fitParams(f.train, q, false).Params))...)
	}
	return SkillFit{
		Skill: q.Skill, Default: q.rule().Params, Fitted: fitParams(tracks, q, false).Params,
		Answers: countSteps(tracks), Learners: len(tracks),
		DefaultLoss: usual.loss(), FittedLoss: fitted.loss(),
		Better: len(tracks) > 1 && deferral.Improves(fitted.guesses, usual.guesses),
	}
}

// replay predicts answers on one skill just as the estimate of mastery would under a rule.
func replay(tracks []track, rule bkt.Rule) (guesses []deferral.Guess) {
	for _, t := range tracks {
		learned := rule.Start()
		for at, s := range t.steps {
			params := rule.For(s.Form)
			if at >= t.from {
				guesses = append(guesses, deferral.Guess{P: params.Solve(learned), Correct: s.Correct})
			}
			learned = params.Update(learned, s.Correct)
		}
	}
	return guesses
}

// splitBySkill returns, for each skill, a track for each learner who met it.
func splitBySkill(tracks []track, skills int) [][]track {
	bySkill := make([][]track, skills)
	latest := make([]int, skills) // one more than the last learner to meet each
	for i, t := range tracks {
		for _, s := range t.steps {
			if latest[s.skill] <= i {
				latest[s.skill], bySkill[s.skill] = i+1, append(bySkill[s.skill], track{})
			}
			own := &bySkill[s.skill][len(bySkill[s.skill])-1]
			own.steps = append(own.steps, s)
		}
	}
	return bySkill
}

// fitParams fits the skill of q to tracks that hold nothing else.
func fitParams(tracks []track, q *Question, forgetting bool) bkt.Fitted {
	learners, all := make([][]bkt.Response, len(tracks)), make([]bkt.Response, 0, countSteps(tracks))
	for i, t := range tracks {
		for _, s := range t.steps {
			all = append(all, bkt.Response{Correct: s.Correct, Choices: s.Form.Choices})
		}
		learners[i] = all[len(all)-len(t.steps):]
	}
	return bkt.Fit(learners, q.rule().Params, forgetting)
}
