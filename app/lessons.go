package app

import "foothold/app/sample"

type lessonsArea struct{}

func (r *Records) openLessons(parts) {}

func (r *Records) lessonsUses() sample.LessonsUses { return sample.LessonsUses{} }
