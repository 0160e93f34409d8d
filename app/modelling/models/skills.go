package models

import (
	"context"

	"foothold/app/courses/catalog"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

// skillFit is one concept's fitted BKT parameters.
type skillFit struct {
	Key      course.Key    `cbor:"1,keyasint"`
	Refit    catalog.Refit `cbor:"2,keyasint"`
	Withheld string        `cbor:"3,keyasint,omitempty"` // why they are not to be offered
}

func (f *fitting) fitSkills(ctx context.Context, all corpus, options predict.Options) ([]skillFit, error) {
	fits, err := predict.FitSkills(ctx, all.fromTheStart(), options)
	if err != nil {
		return nil, err
	}
	var skills []skillFit
	for _, fit := range fits {
		key := f.questions.keys[fit.Skill]
		if fit.Learners < leastLearners || key.Course == record.OwnCourse { // whose rules are each learner's own
			continue
		}
		own := ownRule(key, f.questions.courses)
		skill := skillFit{
			Key: key, Refit: catalog.Refit{Params: fit.Fitted, Beat: own, Learners: fit.Learners, Gain: 1 - fit.FittedLoss/fit.DefaultLoss},
		}
		switch {
		case !fit.Better:
			skill.Withheld = "Not clearly better"
		case !canTeachBy(own.Refitted(fit.Fitted)):
			skill.Withheld = "Too slow to move on"
		}
		skills = append(skills, skill)
	}
	return skills, nil
}

func ownRule(key course.Key, written course.Set) bkt.Rule {
	if concept := written.Concept(key); concept != nil {
		return concept.Rule
	}
	return bkt.DefaultRule()
}

// canTeachBy turns down values that predict well but would put mastery out of
// reach, as those of a concept that nobody ever learns can.
func canTeachBy(rule bkt.Rule) bool {
	const longestRun = 20
	answers, reachable := rule.StillNeeded(rule.Start(), 1, bkt.Form{Choices: 4})
	return rule.Validate() == nil && reachable && answers <= longestRun
}
