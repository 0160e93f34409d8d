package misconceptions

import (
	"cmp"
	"path"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// answered is a trial that stands, with what has been said of it.
type answered struct {
	learner.Remark
	id      record.ID
	day     record.Day
	key     course.Key // the present one
	trial   *record.Trial
	problem *course.Problem // as the learner saw it, or nil
}

// answers returns those of a learner's standing trials that are wanted, oldest
// first. It asks about the newest first.
func (t *Misconceptions) answers(id record.ID, state *learner.State, wanted func(answered) bool) ([]answered, error) {
	log, err := t.Ledger.Log(id)
	if err != nil {
		return nil, err
	}
	var found []answered
	remarks := learner.RemarksOf(log)
	for _, e := range slices.Backward(learner.Timeline(log)) {
		if e.Trial == nil || !e.Stands() {
			continue
		}
		if a := (answered{Remark: remarks[e.ID], id: e.ID, day: e.Day, key: state.Present(e.Trial.Key), trial: e.Trial}); wanted(a) {
			a.problem = t.Catalog.Problem(a.trial)
			found = append(found, a)
		}
	}
	slices.Reverse(found)
	return found, nil
}

// answerTo finds one trial, and the practice around it.
func (t *Misconceptions) answerTo(id, trial record.ID) (answered, survey, error) {
	state, err := t.Ledger.State(id)
	if err != nil {
		return answered{}, survey{}, err
	}
	found, err := t.answers(id, state, func(a answered) bool { return a.id == trial })
	if err != nil || len(found) == 0 {
		return answered{}, survey{}, cmp.Or(err, errNoAnswer(state))
	}
	view, err := t.survey()
	return found[0], view, err
}

func errNoAnswer(state *learner.State) error {
	return fault.New(fault.NotFound, "That answer is no longer in the record of %s.", state.Name)
}

func (a answered) isRight() bool { return a.trial.Outcome == record.Correct }

// pointsTo returns the misconception that the answer itself matches, if any.
func (a answered) pointsTo() string { return learner.Remark{}.Shows(a.trial) }

func (a answered) question() string {
	if a.problem == nil {
		return ""
	}
	return a.problem.Question
}

// Answer is a trial and the thinking behind it, for a screen.
type Answer struct {
	Learner string `json:"learner"`
	Trial   string `json:"trial"`
	Day     string `json:"day"`
	Course  string `json:"course"`
	Dir     string `json:"dir"`     // where the course's pictures start from
	Concept string `json:"concept"` // its name

	Outcome  record.Outcome `json:"outcome"`
	Question string         `json:"question"` // Markdown; empty if it was the instructor's own
	Options  []string       `json:"options"`  // Markdown, if it was a choice
	Picked   []string       `json:"picked"`   // Markdown
	Typed    string         `json:"typed"`

	Explanation string   `json:"explanation"`
	Label       *Label   `json:"label"`   // the instructor's
	Opinion     *Opinion `json:"opinion"` // while the explanation waits for a label
}

func (a answered) shown(id record.ID, known course.Set) Answer {
	c := known.Course(a.key.Course)
	shown := Answer{
		Learner: id.String(), Trial: a.id.String(), Day: a.day.String(), Course: a.key.Course, Dir: dirOf(c),
		Concept: catalog.NameOf(a.key, known), Outcome: a.trial.Outcome, Question: a.question(),
		Explanation: a.Explanation,
	}
	shown.Picked, shown.Typed = question.Quote(a.trial, a.problem)
	shown.Options = []string{}
	if len(shown.Picked) == 1 {
		shown.Options = a.problem.Options
	}
	if a.Label.Reasoning != "" {
		shown.Label = new(labelOf(c, a.Label))
	}
	return shown
}

func dirOf(c *course.Course) string {
	if c == nil {
		return ""
	}
	return path.Dir(c.File)
}

// Answer returns one trial, with suggestions if its explanation waits for a
// label. Asking before there is one gives the classifier time to get ready.
func (t *Misconceptions) Answer(id, trial record.ID) (Answer, error) {
	a, view, err := t.answerTo(id, trial)
	if err != nil {
		return Answer{}, err
	}
	shown := a.shown(id, view.known)
	if r := t.readerOf(a.key.Course, view); a.AwaitsLabel() {
		shown.Opinion = new(r.read(a))
	}
	return shown, nil
}
