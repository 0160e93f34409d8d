package app

import "foothold/app/sample"

type goalsArea struct{}

func (r *Records) openGoals(parts) {}

func (r *Records) goalsUses() sample.GoalsUses { return sample.GoalsUses{} }
