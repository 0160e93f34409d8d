package practice

import (
	"maps"
	"path"
	"slices"

	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/records/question"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// Screen is what the learner sees now. It holds no answer key.
type Screen struct {
	Learner string           `json:"learner"`
	Concept progress.Concept `json:"concept"`
	Dir     string           `json:"dir"` // where the course's pictures start from
	Stage   selector.Stage   `json:"stage"`
	Turn    string           `json:"turn"` // names what a Response answers
	Guided  bool             `json:"guided"`
	Errand  record.Errand    `json:"errand"`
	Ending  selector.Ending  `json:"ending"` // empty unless the stage is done
	Step    int              `json:"step"`   // of the lesson under way, from 1; 0 outside one
	Cold    bool             `json:"cold"`   // the question comes without its instruction

	Lessons     []question.Lesson  `json:"lessons"`
	LessonFirst bool               `json:"lessonFirst"`
	Question    *question.Question `json:"question"`

	Run   int    `json:"run"`
	Left  int    `json:"left"` // at most this many more right answers are needed
	Needs string `json:"needs"`

	StepBack *progress.Concept  `json:"stepBack"`
	Next     []progress.Concept `json:"next"`

	Answered int            `json:"answered"` // in this session, trials of every kind
	Alone    evidence.Count `json:"alone"`    // in the lesson, or else in this session
	Outdated bool           `json:"outdated"` // the course has changed since the session began
}

// Screen returns what the learner sees once a draft has been saved.
func (p Practice) Screen(d *ledger.Draft) (Screen, error) {
	const suggestions = 3
	c, situation, err := p.situation(d)
	if err != nil {
		return Screen{}, err
	}
	known, err := p.Catalog.Known()
	if err != nil {
		return Screen{}, err
	}
	turn := situation.Next()
	open := situation.Session
	view := progress.NewView(d.State, known)
	screen := Screen{
		Learner: d.State.Name, Concept: view.Concept(c, situation.Concept), Dir: path.Dir(c.File),
		Stage: turn.Stage, Turn: turn.ID.String(), Guided: open.Focus.Guided,
		Errand: open.Focus.Errand, Ending: situation.Ending(turn.Stage), Step: open.Focus.Step, Cold: turn.Cold,
		Lessons: question.LessonsOf(turn.Lessons), Question: questionOf(turn),
		Run: situation.Standing.Run, Next: []progress.Concept{},
		Outdated: isOutdated(c, known),
	}
	screen.LessonFirst = turn.LessonFirst && len(screen.Lessons) > 0
	screen.Left = explain.ToMoveOn(situation.Standing, situation.Concept).Most
	screen.Needs = explain.StillNeeded(situation.Standing, situation.Concept, d.Today())
	screen.Answered, screen.Alone = score(d.State)
	if turn.Stage != selector.Ask && screen.Step == 0 { // in a lesson, the plan says what comes next
		screen.Next = onward(view, open, d.Today())
		screen.Next = screen.Next[:min(len(screen.Next), suggestions)]
	}
	if key, ok := d.State.WeakestPrerequisite(situation.Concept, known); ok && turn.Stage == selector.Stuck {
		screen.StepBack = view.Find(key)
	}
	return screen, nil
}

func isOutdated(begun *course.Course, known course.Set) bool {
	now := known.Course(begun.ID)
	return now != nil && begun.Source != nil && !maps.Equal(now.Source.Files, begun.Source.Files)
}

func questionOf(turn selector.Turn) *question.Question {
	if turn.Problem == nil {
		return nil
	}
	q := question.Show(turn.Problem, turn.Order, turn.Hints)
	q.Repeat, q.Helped = turn.Kind == record.Correction, turn.Helped
	return &q
}

func score(state *learner.State) (answered int, alone evidence.Count) {
	for _, attempt := range state.OpenSession.Attempts {
		if !attempt.Undone {
			answered++
		}
	}
	if lesson := state.OpenLesson(); lesson != nil {
		return answered, lesson.Alone
	}
	return answered, state.OpenSession.Alone
}

// onward lists where to go from the concept in focus: back to one that was left
// unfinished in this session, then along the frontier.
func onward(view progress.View, open *learner.OpenSession, today record.Day) []progress.Concept {
	var candidates []progress.Concept
	for _, key := range slices.Backward(open.Trail) {
		if concept := view.Find(key); concept != nil && !concept.MoveOn {
			candidates = append(candidates, *concept)
		}
	}
	onward := []progress.Concept{}
	seen := map[course.Key]bool{view.State.Present(open.Focus.Key): true}
	for _, concept := range append(candidates, view.Next(today, len(open.Trail)+4)...) {
		if key := concept.Key(); !seen[key] {
			seen[key], onward = true, append(onward, concept)
		}
	}
	return onward
}
