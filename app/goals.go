package app

import (
	"foothold/app/exams"
	"foothold/app/goals"
	"foothold/app/progress"
	"foothold/app/sample"
	"foothold/app/school"
)

type goalsArea struct {
	Goals  goals.Goals
	Exams  exams.Exams
	School school.School
}

func (r *Records) openGoals(parts) {
	r.Goals = goals.Goals{Ledger: r.Ledger, Catalog: r.Catalog, Memo: &progress.Memo[[]goals.Outlook]{}}
	r.Exams = exams.Exams{Ledger: r.Ledger, Catalog: r.Catalog}
	r.School = school.School{Ledger: r.Ledger}
}

func (r *Records) goalsUses() sample.GoalsUses {
	return sample.GoalsUses{Goals: r.Goals, Exams: r.Exams, School: r.School, Sheets: r.Sheets}
}
