package app

import (
	"foothold/app/lessons"
	"foothold/app/progress"
	"foothold/app/sample"
)

type lessonsArea struct {
	Lessons lessons.Lessons
	Morning *progress.Morning
}

func (r *Records) openLessons(p parts) {
	r.Progress.Prefs = p.prefs
	r.Lessons = lessons.Lessons{Ledger: r.Ledger, Catalog: r.Catalog, Progress: r.Progress, Practice: r.Practice, Now: p.config.Now}
	r.Morning = &progress.Morning{Progress: r.Progress}
}

func (r *Records) lessonsUses() sample.LessonsUses {
	return sample.LessonsUses{Lessons: r.Lessons, Notes: r.Notes}
}
