package progress

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// History is a learner's most recent sessions, newest first.
type History struct {
	Sessions []Session `json:"sessions"`
	Total    int       `json:"total"`
}

// Session is a past session, in brief.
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
	Stops      []string       `json:"stops"` // withdrawals of assent and halted targets, in words
}

// pastSession is what stands of one session.
type pastSession struct {
	first *record.Entry
	steps []learner.Step // of its trials and tallies
	stops []teaching.Stop
}

// History returns up to limit of a learner's sessions.
func (p Progress) History(id record.ID, limit int) (History, error) {
	var sessions []pastSession
	v, err := p.replay(id, func(step learner.Step) {
		if step.Undone || !step.Entry.IsObservation() {
			return
		}
		if n := len(sessions); n == 0 || sessions[n-1].first.Session.ID != step.Entry.Session.ID {
			sessions = append(sessions, pastSession{first: step.Entry})
		}
		latest := &sessions[len(sessions)-1]
		latest.steps = append(latest.steps, step)
	})
	if err != nil {
		return History{}, err
	}
	stops, err := p.stops(id, v.State)
	sessions = withStops(sessions, stops)
	history := History{Sessions: []Session{}, Total: len(sessions)}
	for _, s := range slices.Backward(newest(sessions, limit)) {
		history.Sessions = append(history.Sessions, v.session(s))
	}
	return history, err
}

func (p Progress) stops(id record.ID, state *learner.State) ([]teaching.Stop, error) {
	if state.LastStop == (learner.Stop{}) {
		return nil, nil
	}
	log, err := p.Ledger.Log(id)
	return teaching.Stops(learner.Timeline(log)), err
}

// withStops gives each stop to its session. A learner who refused from the start has one with no trials.
func withStops(sessions []pastSession, stops []teaching.Stop) []pastSession {
	for _, stop := range stops {
		at := slices.IndexFunc(sessions, func(s pastSession) bool { return s.first.Session.ID == stop.Session.ID })
		if at < 0 {
			at, _ = slices.BinarySearchFunc(sessions, stop.Position(), func(s pastSession, p record.Position) int {
				return s.first.Position().Compare(p)
			})
			sessions = slices.Insert(sessions, at, pastSession{first: stop.Entry})
		}
		sessions[at].stops = append(sessions[at].stops, stop)
	}
	return sessions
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

func (v View) session(held pastSession) Session {
	first := held.first
	s := Session{
		ID: first.Session.ID.String(), Day: first.Day.String(), Time: first.Clock(), Instructor: first.Instructor,
		Concepts: []string{}, Mastered: []string{}, Stops: []string{}, Title: v.title(first),
	}
	for _, stop := range held.stops {
		s.Stops = append(s.Stops, stop.Sentence(catalog.NameOf(v.State.Present(stop.Key), v.Known)))
	}
	seen := map[course.Key]bool{}
	for _, step := range held.steps {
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
	if !first.IsObservation() {
		return "No trials"
	}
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
