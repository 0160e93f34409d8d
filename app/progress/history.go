package progress

import (
	"slices"

	"foothold/app/catalog"
	"foothold/engine/course"
	"foothold/engine/evidence"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/teaching"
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
	Stops      []string       `json:"stops"` // withdrawals of assent and halted targets, in words
}

// sitting is what stands of one session.
type sitting struct {
	first *record.Entry
	steps []learner.Step // of its trials and tallies
	stops []teaching.Stop
}

// History returns up to limit of a learner's sessions.
func (p Progress) History(id record.ID, limit int) (History, error) {
	var sittings []sitting
	v, err := p.replay(id, func(step learner.Step) {
		if step.Undone || !step.Entry.IsObservation() {
			return
		}
		if n := len(sittings); n == 0 || sittings[n-1].first.Session.ID != step.Entry.Session.ID {
			sittings = append(sittings, sitting{first: step.Entry})
		}
		latest := &sittings[len(sittings)-1]
		latest.steps = append(latest.steps, step)
	})
	if err != nil {
		return History{}, err
	}
	stops, err := p.stops(id, v.State)
	sittings = withStops(sittings, stops)
	history := History{Sessions: []Session{}, Total: len(sittings)}
	for _, s := range slices.Backward(newest(sittings, limit)) {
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
func withStops(sittings []sitting, stops []teaching.Stop) []sitting {
	for _, stop := range stops {
		at := slices.IndexFunc(sittings, func(s sitting) bool { return s.first.Session.ID == stop.Session.ID })
		if at < 0 {
			at, _ = slices.BinarySearchFunc(sittings, stop.Position(), func(s sitting, p record.Position) int { return s.first.Position().Compare(p) })
			sittings = slices.Insert(sittings, at, sitting{first: stop.Entry})
		}
		sittings[at].stops = append(sittings[at].stops, stop)
	}
	return sittings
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

func (v View) session(held sitting) Session {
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
