package lessons

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"foothold/app/progress"
	"foothold/engine/explain"
	"foothold/engine/fault"
	"foothold/engine/learner"
	"foothold/engine/plan"
	"foothold/engine/record"
	"foothold/engine/words"
)

// Summary is what came of a lesson.
type Summary struct {
	Learner string `json:"learner"`
	Day     string `json:"day"`
	Session string `json:"session"` // which its note is about
	Minutes int    `json:"minutes"` // spent

	Answers  int `json:"answers"`
	Right    int `json:"right"` // without help
	Mastered int `json:"mastered"`
	Reviews  int `json:"reviews"`
	Kept     int `json:"kept"` // of those

	Results []Result `json:"results"`
	// Misconceptions are those that appeared or were resolved on its day.
	Misconceptions []Misconception `json:"misconceptions"`
	NotReached     []Step          `json:"notReached"`
	NextWeek       []Step          `json:"nextWeek"`
}

// Misconception is one that a lesson met.
type Misconception struct {
	Name     string `json:"name"`
	Resolved bool   `json:"resolved"`
}

// Result is what came of the work on one concept.
type Result struct {
	Concept progress.Concept `json:"concept"`
	Answers int              `json:"answers"`
	Right   int              `json:"right"`
	Text    string           `json:"text"`
}

// Summary sums up the learner's latest lesson.
func (l Lessons) Summary(id record.ID) (Summary, error) {
	const week = 7
	v, err := l.Progress.View(id)
	if err != nil {
		return Summary{}, err
	}
	lesson := v.State.Lesson
	if lesson == nil {
		return Summary{}, fault.New(fault.NotFound, "%s has had no lesson yet.", v.State.Name)
	}
	untouched := slices.DeleteFunc(slices.Clone(lesson.Steps), func(step plan.Step) bool {
		return lesson.WorkOn(v.State.Present(step.Key)).Answers > 0
	})
	s := Summary{
		Learner: v.State.Name, Day: lesson.Day.String(), Session: lesson.Session.String(), Minutes: int(math.Ceil(lesson.Spent.Minutes())),
		Results: []Result{}, NotReached: named(untouched, v.Known), NextWeek: named(v.Plan(0, l.Ledger.Today().Plus(week)).Steps, v.Known),
	}
	for _, w := range lesson.Work {
		s.add(w, *cmp.Or(v.Find(w.Key), &progress.Concept{Course: w.Key.Course, ID: w.Key.Concept, Name: w.Key.Concept}))
	}
	s.Misconceptions = []Misconception{}
	for _, m := range v.State.Misconceptions {
		if m.LastDay == lesson.Day || m.ResolvedOn == lesson.Day {
			s.Misconceptions = append(s.Misconceptions, Misconception{cmp.Or(m.Name, l.Catalog.MisconceptionName(m.Course, m.ID)), !m.IsActive()})
		}
	}
	return s, nil
}

func (s *Summary) add(w learner.Work, concept progress.Concept) {
	s.Answers, s.Right = s.Answers+w.Answers, s.Right+w.Right
	if w.Mastered {
		s.Mastered++
	}
	if w.Review != "" {
		s.Reviews++
	}
	if w.Review == learner.Kept || w.Review == learner.Confirmed {
		s.Kept++
	}
	s.Results = append(s.Results, Result{concept, w.Answers, w.Right, outcome(w, concept)})
}

func outcome(w learner.Work, concept progress.Concept) string {
	text := concept.Summary
	switch before := words.Percent(w.Before); {
	case w.Mastered && w.Review == learner.Forgotten:
		text = "Review missed, and then mastered again."
	case w.Review != "":
		text = explain.Reviewed(w.Review)
	case concept.Status != record.Mastered && before != concept.Percent:
		text += fmt.Sprintf(" It began at %d%%.", before)
	}
	if concept.Review != nil {
		text += " The next review is " + concept.Review.Due + "."
	}
	return text
}
