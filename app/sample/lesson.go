package sample

import (
	"cmp"
	"slices"
	"time"

	"foothold/app/records/question"
	"foothold/app/tutoring/practice"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
	"foothold/engine/tutoring/sim"
)

const (
	problemsInALesson = 16
	chanceOfHelp      = 0.06
)

// teach runs one lesson as a tutor would: what is waiting to be confirmed, on along
// the frontier, and an early finish when the pupil is stuck.
func (w *World) teach(id record.ID, pupil *sim.Pupil) error {
	if err := w.confirm(id, pupil); err != nil {
		return err
	}
	key, err := w.next(id)
	if err != nil || key == (course.Key{}) {
		return err
	}
	screen, err := w.use.Practice.Take(id, record.Focus{Key: key})
	for turn := 0; err == nil && turn < problemsInALesson; turn++ {
		switch {
		case screen.Stage == selector.Ask:
			screen, err = w.answer(id, pupil)
		case screen.Stage == selector.Stuck || len(screen.Next) == 0:
			return nil
		default:
			screen, err = w.use.Practice.Switch(id, screen.Next[0].Key())
		}
	}
	return err
}

func (w *World) confirm(id record.ID, pupil *sim.Pupil) error {
	plan, err := w.use.Lessons.Plan(id, 0, 0)
	for _, step := range plan.Steps {
		if !step.Confirms || err != nil {
			continue
		}
		var screen practice.Screen
		screen, err = w.use.Practice.Take(id, record.Focus{Key: step.Key(), Errand: record.Review})
		for err == nil && screen.Stage == selector.Ask {
			screen, err = w.answer(id, pupil)
		}
	}
	return err
}

// answerer says whether a pupil gets a question right, given the chance of guessing it.
type answerer interface {
	Answer(key course.Key, luck float64) bool
}

func (w *World) answer(id record.ID, pupil answerer) (practice.Screen, error) {
	key, turn, err := w.use.Practice.Peek(id)
	if err != nil {
		return practice.Screen{}, err
	}
	helped := w.rand.Float64() < chanceOfHelp
	luck := 1 / float64(cmp.Or(answer.FormOf(turn.Problem).Choices, 20))
	response := Respond(turn, pupil.Answer(key, luck) || helped)
	response.Helped, response.Seconds = helped, float64(8+w.rand.IntN(40))
	w.now = w.now.Add(time.Duration(response.Seconds+30) * time.Second)
	reply, err := w.use.Practice.Answer(id, response)
	return reply.Screen, err
}

// Respond returns a right or a wrong response to a turn that asks a problem.
func Respond(turn selector.Turn, right bool) question.Response {
	r := question.Response{Turn: turn.ID.String(), Picks: answer.KeyPositions(turn.Problem, turn.Order)}
	switch kind := answer.TypeOf(turn.Problem.Type); {
	case kind.ByInstructor:
		r.Ruling = record.Incorrect
		if right {
			r.Ruling = record.Correct
		}
	case len(turn.Order) == 0 && right:
		r.Text = answer.Key(turn.Problem)
	case len(turn.Order) == 0:
		r.Text = wrongText(turn)
	case right:
	case kind.Input == answer.PutInOrder:
		slices.Reverse(r.Picks)
	default:
		r.Picks[0] = (r.Picks[0] + 1) % len(turn.Order)
	}
	return r
}

// wrongText is one of the mistakes that the author expects, or else a slip.
func wrongText(turn selector.Turn) string {
	p := turn.Problem
	var texts []string
	if len(p.Wrong) > 0 {
		texts = append(texts, p.Wrong[int(turn.ID[len(turn.ID)-1])%len(p.Wrong)].Answer)
	}
	for _, text := range append(texts, answer.Key(p)+"0", "1"+answer.Key(p), "0") {
		if answer.Mark(p, text, "").Verdict == answer.Incorrect {
			return text
		}
	}
	return "1"
}
