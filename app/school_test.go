package app_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/app/records/backfill"
	"foothold/app/tutoring/goals"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

func schoolWork(day string, on course.Key, marks string) backfill.Sheet {
	sheet := paperSheet(day, backfill.Row{Course: on.Course, Concept: on.Concept, Kind: record.Teaching, Written: true, Marks: strings.Fields(marks)})
	sheet.School = true
	return sheet
}

func (u *tutor) topics() (list string) {
	for _, topic := range must.Get(u.School.Topics(u.learner)) {
		list += fmt.Sprintf("[%s %d %s]", topic.Name, topic.Trials, topic.Status)
	}
	return list
}

func TestATopicAddedByNameIsScoredLikeAnyConcept(t *testing.T) {
	u := newTutor(t, sums())
	topic := must.Get(u.School.Add(u.learner, " Дроби:  сложение "))
	want.Equal(t, "in another case", must.Get(u.School.Add(u.learner, "дроби: СЛОЖЕНИЕ")), topic)
	want.Equal(t, "added", u.topics(), "[Дроби: сложение 0 unstarted]")
	must.Get(u.Goals.Set(u.learner, goals.Form{By: "2026-12-01", Concepts: []course.Key{topic}}))

	work := schoolWork("2026-10-30", topic, "+ + +")
	session := must.Get(u.Sheets.Save(u.learner, work))
	must.Get(u.Sheets.Save(u.learner, work))
	want.Equal(t, "three written answers, saved twice", u.topics(), "[Дроби: сложение 3 in_progress]")
	later := must.Get(u.Sheets.Save(u.learner, schoolWork("2026-11-01", topic, "+ + + + +")))
	want.Equal(t, "and five on a later day", u.topics(), "[Дроби: сложение 8 mastered]")
	want.Equal(t, "its goal", u.outlook().Verdict, goals.Reached)
	want.Equal(t, "as typed", fmt.Sprint(must.Get(u.Sheets.SchoolDesk(u.learner)).Entered[1].Sheet.Rows), fmt.Sprint(work.Rows))
	want.Equal(t, "among the data sheets", len(must.Get(u.Sheets.Desk(u.learner)).Entered), 0)
	u.check(u.Sheets.Undo(u.learner, session, true))
	u.check(u.Sheets.Undo(u.learner, later, true))
	want.Equal(t, "undone", u.topics(), "[Дроби: сложение 0 unstarted]")

	work.Token, work.Rows[0].Written = "picked", false
	must.Get(u.Sheets.Save(u.learner, work))
	want.Equal(t, "three that could be guessed", u.topics(), "[Дроби: сложение 3 in_progress]")
	want.Equal(t, "and so are too few to move on", must.Get(u.School.Topics(u.learner))[0].MoveOn, false)
	want.Equal(t, "another learner's", len(must.Get(u.School.Topics(must.Get(u.People.Add("Bo", nil))))), 0)
}

func TestATopicKeepsItsHistoryUnderAnyName(t *testing.T) {
	u := newTutor(t, sums())
	must.Get(u.Sheets.Save(u.learner, schoolWork("2026-10-30", must.Get(u.School.Add(u.learner, "Angels")), "+")))
	must.Get(u.Sheets.Save(u.learner, schoolWork("2026-10-31", must.Get(u.School.Rename(u.learner, "Angels", "angles")), "-")))
	must.Get(u.School.Rename(u.learner, "angles", "Angles"))
	want.Equal(t, "renamed twice", u.topics(), "[Angles 2 in_progress]")
	must.Get(u.School.Rename(u.learner, "Angles", "Angels"))
	must.Get(u.School.Rename(u.learner, "Angels", "Angels"))
	want.Equal(t, "renamed back", u.topics(), "[Angels 2 in_progress]")

	must.Get(u.Practice.Start(u.learner, course.Key{Course: record.SchoolCourse, Concept: "Angels"}))
	u.check(u.School.Remove(u.learner, "Angels"))
	want.Equal(t, "put away", u.topics(), "")
	want.Equal(t, "its session", must.Get(u.Ledger.State(u.learner)).OpenSession, nil)
	must.Get(u.School.Add(u.learner, "angles"))
	want.Equal(t, "brought back", u.topics(), "[Angels 2 in_progress]")

	must.Get(u.School.Add(u.learner, "Area"))
	for cause, to := range map[string]string{"belongs to the topic “Angels”": "ANGELS", "Give the topic a name": " \n", "at most 200": strings.Repeat("分", 201)} {
		_, err := u.School.Rename(u.learner, "Area", to)
		wantWords(t, err, cause)
	}
}

func TestSchoolWorkCanBeOnAnyConceptOfTheLibrary(t *testing.T) {
	u := newTutor(t, sums())
	groups := must.Get(u.Sheets.SchoolDesk(u.learner)).Groups
	other := groups[len(groups)-1]
	want.Equal(t, "enrolled", fmt.Sprint(groups[0].Enrolled, other.Enrolled), "true false")
	must.Get(u.Sheets.Save(u.learner, schoolWork("2026-11-02", course.Key{Course: other.Course, Concept: other.Targets[0].ID}, "+")))
	want.Equal(t, "courses", fmt.Sprint(must.Get(u.Ledger.State(u.learner)).Courses), fmt.Sprint([]string{"sums", other.Course}))
}
