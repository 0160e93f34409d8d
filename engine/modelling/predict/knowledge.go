package predict

import (
	"context"

	"foothold/engine/base/prob"
	"foothold/engine/base/task"
	"foothold/engine/bkt"
)

// knowledge predicts by BKT. A skill with no fitted parameters, which before
// any training is every skill, takes its course's and its author's difficulties.
type knowledge struct {
	Skills map[int32]bkt.Fitted `cbor:"Skills"`
}

// refit returns BKT fitted to tracks, starting from k for the skills that it has.
func (k *knowledge) refit(ctx context.Context, tracks []track, skills int, options Options) (*knowledge, error) {
	bySkill, fitted := splitBySkill(tracks, skills), make([]bkt.Fitted, skills)
	err := task.Each(ctx, options.Threads, skills, func(skill int) error {
		own := bySkill[skill]
		if len(own) == 0 {
			return nil
		}
		defaults := own[0].steps[0].rule().Params
		if start, ok := k.Skills[int32(skill)]; ok {
			fitted[skill] = start.Refit(responsesOf(own), defaults)
		} else {
			fitted[skill] = bkt.Fit(responsesOf(own), defaults, options.Forgetting)
		}
		return nil
	})
	refitted := &knowledge{Skills: map[int32]bkt.Fitted{}}
	for skill, own := range bySkill {
		if len(own) > 0 {
			refitted.Skills[int32(skill)] = fitted[skill]
		}
	}
	return refitted, err
}

func (k *knowledge) follow() follower { return &knowing{k, map[int32]float64{}} }

type knowing struct {
	*knowledge
	learned map[int32]float64
}

// before returns the parameters of a step, and P(learned) going into it.
func (k *knowing) before(s step) (params bkt.Fitted, learned float64, fitted bool) {
	rule := s.rule()
	params, fitted = k.Skills[s.skill]
	if fitted {
		rule = rule.Refitted(params.Params)
	}
	params.Params = rule.For(s.Form)
	learned, met := k.learned[s.skill]
	if !met {
		learned = params.Start()
	}
	return params, learned, fitted
}

func (k *knowing) probability(next step) float64 {
	params, learned, fitted := k.before(next)
	if !fitted && next.Learned > 0 {
		learned = next.Learned
	}
	if next.Difficulty == 0 {
		return params.Solve(learned)
	}
	return prob.Sigmoid(prob.Logit(params.Solve(learned)) + next.authorsEase())
}

func (k *knowing) observe(s step) {
	params, learned, _ := k.before(s)
	k.learned[s.skill] = params.Update(learned, s.Correct)
}
