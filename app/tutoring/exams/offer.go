package exams

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/exam"
)

// Board is the exams that a learner can sit, and those that they have.
type Board struct {
	Offers  []Offer `json:"offers"`
	Pending *Brief  `json:"pending"`
}

// Offer is one section's exam.
type Offer struct {
	Course     string `json:"course"`
	CourseName string `json:"courseName"`
	Section    string `json:"section"`
	Title      string `json:"title"`

	Questions int  `json:"questions"`
	Needed    int  `json:"needed"`  // right answers, to pass
	Minutes   int  `json:"minutes"` // 0 for no limit
	Default   bool `json:"default"` // the author set no exam

	Concepts int     `json:"concepts"`
	Learned  int     `json:"learned"`  // those that the learner has moved on from
	Attempts []Brief `json:"attempts"` // those handed in, newest first
}

// Brief is an attempt in a line.
type Brief struct {
	ID     string     `json:"id"`
	Title  string     `json:"title"`
	Day    string     `json:"day"`
	Count  exam.Count `json:"count"`
	Passed bool       `json:"passed"`
}

// Board returns the exams of a learner's courses.
func (e *Exams) Board(id record.ID) (Board, error) {
	known, err := e.Catalog.Known()
	if err != nil {
		return Board{}, err
	}
	state, err := e.Ledger.State(id)
	if err != nil {
		return Board{}, err
	}
	board := Board{Offers: []Offer{}}
	if x := state.PendingExam(); x != nil {
		board.Pending = new(briefOf(x))
	}
	for _, c := range catalog.Enrolled(state, known) {
		for _, syllabus := range exam.Syllabuses(c) {
			board.Offers = append(board.Offers, offerOf(syllabus, state, known))
		}
	}
	return board, nil
}

func offerOf(s exam.Syllabus, state *learner.State, known course.Set) Offer {
	o := Offer{
		Course: s.Course.ID, CourseName: s.Course.Name, Section: s.Section, Title: s.Title,
		Questions: s.Length(), Minutes: s.TimeLimitMinutes, Default: s.Default, Concepts: len(s.Concepts), Attempts: []Brief{},
	}
	o.Needed = exam.Needed(s.PassingScore, o.Questions)
	for _, concept := range s.Concepts {
		if state.MayMoveOn(s.Course.Key(concept.ID)) {
			o.Learned++
		}
	}
	for _, x := range slices.Backward(state.Exams) {
		if x.HandedIn && !x.GivenUp && known.Course(x.Paper.Course) == s.Course && x.Paper.Section == s.Section {
			o.Attempts = append(o.Attempts, briefOf(x))
		}
	}
	return o
}

func briefOf(x *learner.Exam) Brief {
	score := exam.ScoreOf(x)
	return Brief{ID: x.ID.String(), Title: x.Paper.Title, Day: x.Day.String(), Count: score.Count, Passed: score.Passed()}
}
