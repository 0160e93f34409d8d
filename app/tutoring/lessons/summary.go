package lessons

import (
	"cmp"
	"math"
	"slices"

	"foothold/app/records/progress"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
)

// Summary is what came of a lesson.
type Summary struct {
	Learner string `json:"learner"`
	Day     string `json:"day"`
	Session string `json:"session"` // which its note is about
	Minutes int    `json:"minutes"` // spent

	Alone     evidence.Count `json:"alone"`
	Mastered  int            `json:"mastered"`
	ToConfirm int            `json:"toConfirm"` // moved on from, and not yet mastered
	Reviews   int            `json:"reviews"`
	Kept      int            `json:"kept"` // of those

	Results []Result `json:"results"`
	// Misconceptions are those that appeared or were resolved on its day.
	Misconceptions []Misconception `json:"misconceptions"`
	NotReached     []Step          `json:"notReached"`
	NextWeek       []Step          `json:"nextWeek"`
}

// Misconception is one that a lesson met.
type Misconception struct {
	Name      string `json:"name"`
	Resolved  bool   `json:"resolved"`
	ToConfirm bool   `json:"toConfirm"` // it has been repaired, too lately to say that it has gone
}

// Result is what came of the work on one concept.
type Result struct {
	Concept progress.Concept `json:"concept"`
	Alone   evidence.Count   `json:"alone"`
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
		return lesson.WorkOn(v.State.Present(step.Key)).Trials > 0
	})
	s := Summary{
		Learner: v.State.Name, Day: lesson.Day.String(), Session: lesson.Session.String(), Minutes: int(math.Ceil(lesson.Spent.Minutes())),
		Alone: lesson.Alone, Results: []Result{}, NotReached: named(untouched, v),
		NextWeek: named(v.Plan(0, l.Ledger.Today().Plus(week)).Steps, v),
	}
	for _, w := range lesson.Work {
		s.add(w, *cmp.Or(v.Find(w.Key), &progress.Concept{Course: w.Key.Course, ID: w.Key.Concept, Name: w.Key.Concept}))
	}
	s.Misconceptions = []Misconception{}
	for _, m := range v.State.Misconceptions {
		if m.LastDay == lesson.Day || m.ResolvedOn == lesson.Day {
			name := cmp.Or(m.Name, l.Catalog.MisconceptionName(m.Course, m.ID))
			s.Misconceptions = append(s.Misconceptions, Misconception{name, m.Resolved, m.AwaitsLaterDay()})
		}
	}
	return s, nil
}

func (s *Summary) add(w learner.Work, concept progress.Concept) {
	if w.Mastered {
		s.Mastered++
	} else if w.MovedOn && concept.Level == learner.ToConfirm {
		s.ToConfirm++
	}
	if w.Review != "" {
		s.Reviews++
	}
	if w.Review == learner.Kept || w.Review == learner.Confirmed {
		s.Kept++
	}
	s.Results = append(s.Results, Result{concept, w.Alone, outcome(w, concept)})
}

func outcome(w learner.Work, concept progress.Concept) string {
	var review, next string
	switch {
	case w.Review == learner.Forgotten && concept.MoveOn:
		review = "Review missed, and then taught again."
	case w.Review == learner.Lapsed:
		review = explain.Reviewed(w.Review)
	}
	if concept.Review != nil && concept.Level == learner.Mastered {
		next = "The next review is " + concept.Review.Due + "."
	}
	return words.Sentences(concept.Summary, review, concept.Remedy, next)
}
