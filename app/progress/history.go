package progress

import (
	"slices"

	"foothold/app/catalog"
	"foothold/engine/course"
	"foothold/engine/evidence"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// History is a learner's most recent sessions, newest first.
type History struct {
	Sessions []Session `json:"sessions"`
	Total    int       `json:"total"`
}

// Session is one sitting in brief.
type Session struct {
	ID         string         `json:"id"`
	Day        string         `json:"day"`
	Time       string         `json:"time"`
	Instructor string         `json:"instructor"`
	Concepts   []string       `json:"concepts"`
	Mastered   []string       `json:"mastered"`
	Title      string         `json:"title"`  // of a placement, an exam or homework
	Trials     int            `json:"trials"` // of every kind
	Alone      evidence.Count `json:"alone"`
}

// History returns up to limit of a learner's sessions.
func (p Progress) History(id record.ID, limit int) (History, error) {
	var sessions [][]learner.Step
	v, err := p.replay(id, func(step learner.Step) {
		if step.Undone || !step.Entry.IsObservation() {
			return
		}
		if n := len(sessions); n == 0 || sessions[n-1][0].Entry.Session.ID != step.Entry.Session.ID {
			sessions = append(sessions, nil)
		}
		sessions[len(sessions)-1] = append(sessions[len(sessions)-1], step)
	})
	history := History{Sessions: []Session{}, Total: len(sessions)}
	if err != nil {
		return history, err
	}
	for _, steps := range slices.Backward(newest(sessions, limit)) {
		history.Sessions = append(history.Sessions, v.session(steps))
	}
	return history, nil
}

func (p Progress) replay(id record.ID, visit func(learner.Step)) (View, error) {
	known, err := p.Catalog.Known()
	if err != nil {
		return View{}, err
	}
	state, err := p.Ledger.Replay(id, visit)
	if err != nil {
		return View{}, err
	}
	return p.ViewOf(state, known), nil
}

func newest[T any](oldestFirst []T, limit int) []T {
	return oldestFirst[max(len(oldestFirst)-max(limit, 0), 0):]
}

func (v View) session(steps []learner.Step) Session {
	first := steps[0].Entry
	s := Session{
		ID: first.Session.ID.String(), Day: first.Day.String(), Time: first.Clock(), Instructor: first.Instructor,
		Concepts: []string{}, Mastered: []string{}, Title: v.title(first),
	}
	seen := map[course.Key]bool{}
	for _, step := range steps {
		if step.Undone {
			continue
		}
		if !seen[step.Key] {
			seen[step.Key], s.Concepts = true, append(s.Concepts, catalog.NameOf(step.Key, v.Known))
		}
		if step.Mastered {
			s.Mastered = append(s.Mastered, catalog.NameOf(step.Key, v.Known))
		}
		s.Trials += step.Entry.AsTally().Total
		s.Alone = s.Alone.Plus(evidence.CountOf(step.Entry))
	}
	return s
}

func (v View) title(first *record.Entry) string {
	switch kind := first.AsTally().Kind; {
	case kind == record.Placement:
		return "Placement"
	case first.Trial == nil || first.Trial.Source.IsZero():
		return ""
	case v.State.Exam(first.Trial.Source) != nil:
		return "Exam: " + v.State.Exam(first.Trial.Source).Paper.Title
	case kind == record.Probe: // moved here from the learner who was set the exam
		return "Exam"
	}
	return "Homework"
}
