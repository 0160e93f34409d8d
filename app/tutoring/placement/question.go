package placement

import (
	"path"
	"strconv"

	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/app/tutoring/assessment"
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
	Question *question.Question `json:"question"` // nil once the test has ended
	Course   string             `json:"course"`
	Dir      string             `json:"dir"` // where its pictures start from
	Progress adaptive.Progress  `json:"progress"`
	// Latest is the last answer, if it can be marked as a slip.
	Latest string `json:"latest"`
}

// Turn returns the question in hand, which has no problem once the test has ended.
func (r *run) Turn() (course.Key, selector.Turn, error) {
	if r.test.Ending(rulesOf(r.courses)) != "" {
		return course.Key{}, selector.Turn{}, nil
	}
	item, ok := r.test.Next()
	if !ok {
		return course.Key{}, selector.Turn{}, nil
	}
	id := record.Derive(r.logged.Test, strconv.Itoa(len(r.logged.Answers)), item.String(), item.Problem.ID)
	dice := id.Rand()
	problem, vars, err := template.Draw(item.Problem, dice)
	if err != nil { // these dice never fail on a course that has been read
		problem, vars, err = template.Draw(item.Problem, template.Proven())
	}
	if err != nil {
		return course.Key{}, selector.Turn{}, nil
	}
	return item.Key, selector.Turn{ID: id, Kind: record.Placement, Problem: problem, Vars: vars, Order: answer.Shuffle(problem, dice)}, nil
}

// Screen returns what the learner sees now.
func (r *run) Screen() (Screen, error) {
	s := Screen{
		Learner: r.state.Name, Title: titleOf(r.courses, r.logged.Section), Test: r.logged.Test,
		Course: r.courses[0].ID, Progress: r.test.Progress(rulesOf(r.courses)),
	}
	if answers := standing(r.logged); len(answers) > 0 && !answers[len(answers)-1].Mark.Slip {
		s.Latest = answers[len(answers)-1].Entry.String()
	}
	key, turn, err := r.Turn()
	if turn.Problem != nil {
		s.Turn, s.Question = turn.ID.String(), question.ShowUnaided(turn.Problem, turn.Order)
		s.Course, s.Dir = key.Course, path.Dir(course.NewSet(r.courses).Course(key.Course).File)
	}
	return s, err
}

// Answer marks a response and stores it, and returns the next screen. NoAnswer
// is "I haven't learned this yet".
func (p *Placements) Answer(id record.ID, response question.Response) (Screen, error) {
	return p.UpdateTurn(id, response.Turn, func(d *ledger.Draft, r *run, key course.Key, turn selector.Turn) error {
		trial := question.TrialOf(key, r.logged.Version, turn)
		trial.Seconds = response.Time()
		if err := question.Mark(trial, turn.Problem, response, d.State.Locale); err != nil {
			return err
		}
		assessment.Sit(d, r.logged.Test, opening(r.logged))
		d.UseCourse(course.NewSet(r.courses).Course(key.Course))
		d.AddAs(turn.ID, record.Body{Trial: trial})
		return nil
	})
}
