package exams

import (
	"path"
	"slices"
	"strconv"

	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/app/tutoring/assessment"
	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/record"
	"foothold/engine/tutoring/exam"
	"foothold/engine/tutoring/selector"
)

// Screen is what the learner sees. It holds no key, no concept's name, and no
// word on any answer.
type Screen struct {
	Learner      string `json:"learner"`
	Title        string `json:"title"`
	Exam         string `json:"exam"`
	Instructions string `json:"instructions"` // Markdown
	Course       string `json:"course"`
	Dir          string `json:"dir"` // where its pictures start from

	Turn     string             `json:"turn"`     // names what a response answers
	Question *question.Question `json:"question"` // nil once the questions or the time have run out
	Number   int                `json:"number"`   // of the question on the paper, from 1
	Skipped  bool               `json:"skipped"`  // it has come back
	Answered int                `json:"answered"`
	Total    int                `json:"total"`

	Clock    float64 `json:"clock"` // seconds spent
	Limit    int     `json:"limit"` // in seconds; 0 for none
	TimeIsUp bool    `json:"timeIsUp"`
}

// Screen returns what the learner sees now.
func (a attempt) Screen() (Screen, error) {
	s := Screen{
		Learner: a.state.Name, Title: a.Paper.Title, Exam: a.ID.String(), Course: a.course.ID, Dir: path.Dir(a.course.File),
		Answered: exam.ScoreOf(a.Exam).Answered, Total: len(a.Answers), Clock: a.Seconds, Limit: 60 * a.Paper.Minutes, TimeIsUp: a.IsLate(0),
	}
	if syllabus, ok := exam.Find(a.course, a.Paper.Section); ok {
		s.Instructions = syllabus.Instructions
	}
	_, turn, err := a.Turn()
	if turn.Problem != nil {
		s.Turn, s.Question = turn.ID.String(), question.ShowUnaided(turn.Problem, turn.Order)
		at, _ := a.Next()
		s.Number, s.Skipped = at+1, slices.Contains(a.Skipped, at)
	}
	return s, err
}

// Turn returns the question in hand. It has no problem if the exam has run out.
func (a attempt) Turn() (course.Key, selector.Turn, error) {
	at, ok := a.Next()
	if !ok {
		return course.Key{}, selector.Turn{}, nil
	}
	problem, err := a.problem(at)
	if err != nil {
		return course.Key{}, selector.Turn{}, err
	}
	q, id := a.Paper.Questions[at], record.Derive(a.ID, strconv.Itoa(at))
	return a.course.Key(q.Concept), selector.Turn{
		ID: record.Derive(id, strconv.Itoa(a.Trials)), Kind: record.Probe,
		Problem: problem, Vars: q.Vars, Order: answer.Shuffle(problem, id.Rand()),
	}, nil
}

func (a attempt) problem(at int) (*course.Problem, error) {
	q := a.Paper.Questions[at]
	if concept := a.course.Concept(q.Concept); concept != nil && concept.Problem(q.Problem) != nil {
		return template.Fill(concept.Problem(q.Problem), q.Vars)
	}
	return nil, fault.New(fault.Damaged, "Question %d of the exam on %s is not in the course that it was set from.", at+1, a.Paper.Title)
}

// Answer marks a response, stores it as a probe, and returns the next screen.
// clock is as in Spend. An answer after the time limit is not taken.
func (e *Exams) Answer(id record.ID, response question.Response, clock float64) (Screen, error) {
	return e.UpdateTurn(id, response.Turn, func(d *ledger.Draft, a attempt, key course.Key, turn selector.Turn) error {
		trial := question.TrialOf(key, a.Paper.Version, turn)
		trial.Source, trial.Seconds = a.ID, max(clock-a.Seconds, 0)
		if a.IsLate(trial.Seconds) {
			spend(d, a.Exam, clock)
			return nil
		}
		if err := question.Mark(trial, turn.Problem, response, d.State.Locale); err != nil {
			return err
		}
		assessment.Sit(d, a.ID, opening(a.Exam))
		d.UseCourse(a.course)
		d.AddAs(turn.ID, record.Body{Trial: trial})
		return nil
	})
}

// Skip puts the question in hand off until the others have been asked. clock is as in Spend.
func (e *Exams) Skip(id record.ID, turnID string, clock float64) (Screen, error) {
	return e.UpdateTurn(id, turnID, func(d *ledger.Draft, a attempt, _ course.Key, _ selector.Turn) error {
		at, _ := a.Next()
		assessment.Sit(d, a.ID, opening(a.Exam))
		d.Add(record.Body{Exam: &record.Exam{ID: a.ID, Seconds: max(clock-a.Seconds, 0), Skipped: at + 1}})
		return nil
	})
}
