package desktop

import (
	"foothold/app/modelling/misconceptions"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/lessons"
	"foothold/app/tutoring/placement"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// These calls fill in or translate an argument for their use case.

func repair(p practice.Practice, id record.ID, key course.Key, misconception string) (practice.Screen, error) {
	return p.Take(id, record.Focus{Key: key, Errand: record.Repair, Against: misconception})
}

func review(p practice.Practice, id record.ID, key course.Key) (practice.Screen, error) {
	return p.Take(id, record.Focus{Key: key, Errand: record.Review})
}

func planToday(l lessons.Lessons, id record.ID) (lessons.Plan, error) { return l.Plan(id, 0, 0) }

func planOn(l lessons.Lessons, id record.ID, date string) (lessons.Plan, error) {
	day, err := record.ParseDay(date)
	if err != nil {
		return lessons.Plan{}, fault.New(fault.Invalid, "Choose a day.")
	}
	return l.Plan(id, 0, day)
}

// overrule takes an empty ruling, which leaves the concept to the test again.
func overrule(p *placement.Placements, id, test record.ID, key course.Key, ruling string) error {
	return p.Overrule(id, test, key, record.Ruling(ruling))
}

func unlabel(t *misconceptions.Misconceptions, id, trial record.ID) error {
	return t.Label(id, trial, misconceptions.Label{})
}

func withdraw(v visit.Visits, id record.ID) (visit.Pad, error) { return v.Withdraw(id, nil) }
