package exams

import (
	"path"
	"slices"
	"strconv"

	"foothold/app/records/ledger"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/learner"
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
	Question *practice.Question `json:"question"` // nil once the questions or the time have run out
	Number   int                `json:"number"`   // of the question on the paper, from 1
	Skipped  bool               `json:"skipped"`  // it has come back
	Answered int                `json:"answered"`
	Total    int                `json:"total"`

	Clock    float64 `json:"clock"` // seconds spent
	Limit    int     `json:"limit"` // in seconds; 0 for none
	TimeIsUp bool    `json:"timeIsUp"`
}

func (a attempt) screen() (Screen, error) {
	s := Screen{
		Learner: a.state.Name, Title: a.Paper.Title, Exam: a.ID.String(), Course: a.course.ID, Dir: path.Dir(a.course.File),
		Answered: exam.ScoreOf(a.Exam).Answered, Total: len(a.Answers), Clock: a.Seconds, Limit: 60 * a.Paper.Minutes, TimeIsUp: a.IsLate(0),
	}
	if syllabus, ok := exam.Find(a.course, a.Paper.Section); ok {
		s.Instructions = syllabus.Instructions
	}
	_, turn, err := a.turn()
	if turn.Problem != nil {
		s.Turn, s.Question = turn.ID.String(), practice.UnaidedQuestion(turn)
		at, _ := a.Next()
		s.Number, s.Skipped = at+1, slices.Contains(a.Skipped, at)
	}
	return s, err
}

// turn returns the question in hand. It has no problem if the exam has run out.
func (a attempt) turn() (course.Key, selector.Turn, error) {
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
		ID: record.Derive(id, strconv.Itoa(a.Trials)), Problem: problem, Vars: q.Vars, Order: answer.Shuffle(problem, id.Rand()),
	}, nil
}

func (a attempt) problem(at int) (*course.Problem, error) {
	q := a.Paper.Questions[at]
	if concept := a.course.Concept(q.Concept); concept != nil && concept.Problem(q.Problem) != nil {
		return template.Fill(concept.Problem(q.Problem), q.Vars)
	}
	return nil, fault.New(fault.Damaged, "Question %d of the exam on %s is not in the course that it was set from.", at+1, a.Paper.Title)
}

// turnNamed is turn, if that is still the one that the screen shows.
func (a attempt) turnNamed(id string) (course.Key, selector.Turn, error) {
	key, turn, err := a.turn()
	if err == nil && (turn.Problem == nil || turn.ID.String() != id) {
		err = practice.ErrStale
	}
	return key, turn, err
}

// Answer marks a response, stores it as a probe, and returns the next screen.
// clock is as in Spend. An answer after the time limit is not taken.
func (e Exams) Answer(id record.ID, response practice.Response, clock float64) (Screen, error) {
	return e.onPending(id, func(d *ledger.Draft, x *learner.Exam) error {
		a, err := e.open(d.State, x)
		if err != nil {
			return err
		}
		key, turn, err := a.turnNamed(response.Turn)
		if err != nil {
			return err
		}
		trial := practice.TrialOf(key, turn, record.Probe, x.Paper.Version)
		trial.Source, trial.Seconds = x.ID, max(clock-x.Seconds, 0)
		if x.IsLate(trial.Seconds) {
			spend(d, x, clock)
			return nil
		}
		if err := practice.Mark(trial, turn.Problem, response, d.State.Locale); err != nil {
			return err
		}
		sit(d, x)
		d.UseCourse(a.course)
		d.AddAs(turn.ID, record.Body{Trial: trial})
		return nil
	})
}

// Skip puts the question in hand off until the others have been asked. clock is as in Spend.
func (e Exams) Skip(id record.ID, turnID string, clock float64) (Screen, error) {
	return e.onPending(id, func(d *ledger.Draft, x *learner.Exam) error {
		a, err := e.open(d.State, x)
		if err != nil {
			return err
		}
		if _, _, err := a.turnNamed(turnID); err != nil {
			return err
		}
		at, _ := x.Next()
		sit(d, x)
		d.Add(record.Body{Exam: &record.Exam{ID: x.ID, Seconds: max(clock-x.Seconds, 0), Skipped: at + 1}})
		return nil
	})
}

// Read reads what has been typed so far, and says nothing of whether it is right.
func (e Exams) Read(id record.ID, turnID, text string) (practice.Reading, error) {
	a, err := e.pending(id)
	if err != nil {
		return practice.Reading{}, err
	}
	_, turn, err := a.turnNamed(turnID)
	if err != nil {
		return practice.Reading{}, err
	}
	return practice.ReadingOf(turn.Problem, text, a.state.Locale), nil
}

// Peek returns the question in hand, key included. It is for simulated pupils,
// never for a screen.
func (e Exams) Peek(id record.ID) (course.Key, selector.Turn, error) {
	a, err := e.pending(id)
	if err != nil {
		return course.Key{}, selector.Turn{}, err
	}
	return a.turn()
}
