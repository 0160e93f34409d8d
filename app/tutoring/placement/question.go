package placement

import (
	"path"
	"strconv"

	"foothold/app/records/ledger"
	"foothold/app/tutoring/practice"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
	"foothold/engine/tutoring/selector"
)

// Screen is what the learner sees. It holds no key, no concept's name, and no
// word on any answer.
type Screen struct {
	Learner  string             `json:"learner"`
	Title    string             `json:"title"`
	Test     record.ID          `json:"test"`
	Turn     string             `json:"turn"`     // names what a response answers
	Question *practice.Question `json:"question"` // nil once the test has ended
	Course   string             `json:"course"`
	Dir      string             `json:"dir"` // where its pictures start from
	Progress adaptive.Progress  `json:"progress"`
	// Latest is the last answer, if it can be marked as a slip.
	Latest string `json:"latest"`
}

// turn returns the question in hand, or false if the test has ended.
func (r *run) turn() (course.Key, selector.Turn, bool) {
	if r.test.Ending(rulesOf(r.courses)) != "" {
		return course.Key{}, selector.Turn{}, false
	}
	item, ok := r.test.Next()
	if !ok {
		return course.Key{}, selector.Turn{}, false
	}
	id := record.Derive(r.logged.Test, strconv.Itoa(len(r.logged.Answers)), item.String(), item.Problem.ID)
	dice := id.Rand()
	problem, vars, err := template.Draw(item.Problem, dice)
	if err != nil { // these dice never fail on a course that has been read
		problem, vars, err = template.Draw(item.Problem, template.Proven())
	}
	if err != nil {
		return course.Key{}, selector.Turn{}, false
	}
	return item.Key, selector.Turn{ID: id, Problem: problem, Vars: vars, Order: answer.Shuffle(problem, dice)}, true
}

func (r *run) screen() Screen {
	s := Screen{
		Learner: r.state.Name, Title: titleOf(r.courses, r.logged.Section), Test: r.logged.Test,
		Course: r.courses[0].ID, Progress: r.test.Progress(rulesOf(r.courses)),
	}
	if answers := standing(r.logged); len(answers) > 0 && !answers[len(answers)-1].Mark.Slip {
		s.Latest = answers[len(answers)-1].Entry.String()
	}
	if key, turn, ok := r.turn(); ok {
		s.Turn, s.Question = turn.ID.String(), practice.UnaidedQuestion(turn)
		s.Course, s.Dir = key.Course, path.Dir(course.NewSet(r.courses).Course(key.Course).File)
	}
	return s
}

// Answer marks a response and stores it, and returns the next screen. NoAnswer
// is "I haven't learned this yet".
func (p *Placements) Answer(id record.ID, response practice.Response) (Screen, error) {
	err := p.onTurn(id, response.Turn, func(r *run, key course.Key, turn selector.Turn) error {
		trial := practice.TrialOf(key, turn, record.Placement, r.logged.Version)
		trial.Seconds = response.Time()
		if err := practice.Mark(trial, turn.Problem, response, r.state.Locale); err != nil {
			return err
		}
		_, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
			if d.State.Recorded != r.state.Recorded {
				return practice.ErrStale
			}
			sit(d, r.logged)
			d.UseCourse(course.NewSet(r.courses).Course(key.Course))
			d.AddAs(turn.ID, record.Body{Trial: trial})
			return nil
		})
		return err
	})
	if err != nil {
		return Screen{}, err
	}
	return p.Resume(id)
}

// Read reads what has been typed so far, and says nothing of whether it is right.
func (p *Placements) Read(id record.ID, turnID, text string) (reading practice.Reading, err error) {
	err = p.onTurn(id, turnID, func(r *run, _ course.Key, turn selector.Turn) error {
		reading = practice.ReadingOf(turn.Problem, text, r.state.Locale)
		return nil
	})
	return reading, err
}

// Peek returns the question in hand, key included. It is for simulated pupils,
// never for a screen.
func (p *Placements) Peek(id record.ID) (key course.Key, turn selector.Turn, err error) {
	err = p.onPending(id, func(r *run) error {
		key, turn, _ = r.turn()
		return nil
	})
	return key, turn, err
}

func (p *Placements) onTurn(id record.ID, turnID string, work func(*run, course.Key, selector.Turn) error) error {
	return p.onPending(id, func(r *run) error {
		key, turn, ok := r.turn()
		if !ok || turn.ID.String() != turnID {
			return practice.ErrStale
		}
		return work(r, key, turn)
	})
}
