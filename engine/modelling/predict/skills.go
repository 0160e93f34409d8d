package predict

import (
	"context"

	"foothold/engine/base/task"
	"foothold/engine/bkt"
	"foothold/engine/modelling/deferral"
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
	err := task.Each(ctx, options.Threads, len(fits), func(skill int) error {
		fits[skill] = fitSkill(bySkill[skill])
		meter.add(1)
		return nil
	})
	return fits, err
}

func fitSkill(tracks []track) SkillFit {
	q := tracks[0].steps[0].Question
	fit := func(tracks []track) bkt.Params { return bkt.Fit(responsesOf(tracks), q.rule().Params, false).Params }
	var usual, fitted entry
	for _, f := range foldsOf(tracks, usualFolds) {
		usual.guesses = append(usual.guesses, replay(f.heldOut, q.rule())...)
		fitted.guesses = append(fitted.guesses, replay(f.heldOut, q.rule().Refitted(fit(f.train)))...)
	}
	return SkillFit{
		Skill: q.Skill, Default: q.rule().Params, Fitted: fit(tracks),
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
	sizes := make([]int, skills)
	for _, t := range tracks {
		for _, s := range t.steps {
			sizes[s.skill]++
		}
	}
	bySkill, room := make([][]track, skills), make([][]step, skills)
	for skill, size := range sizes {
		room[skill] = make([]step, 0, size)
	}
	for _, t := range tracks {
		for _, s := range t.steps {
			room[s.skill] = append(room[s.skill], s)
		}
		for _, s := range t.steps {
			if own := room[s.skill]; len(own) > 0 {
				bySkill[s.skill], room[s.skill] = append(bySkill[s.skill], track{steps: own}), own[len(own):]
			}
		}
	}
	return bySkill
}

func responsesOf(tracks []track) [][]bkt.Response {
	learners, all := make([][]bkt.Response, len(tracks)), make([]bkt.Response, 0, countSteps(tracks))
	for i, t := range tracks {
		for _, s := range t.steps {
			all = append(all, bkt.Response{Correct: s.Correct, Choices: s.Form.Choices})
		}
		learners[i] = all[len(all)-len(t.steps):]
	}
	return learners
}
