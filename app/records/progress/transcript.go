package progress

import (
	"path"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Transcript is one session in full, concept by concept.
type Transcript struct {
	Learner string  `json:"learner"`
	Session Session `json:"session"`
	Parts   []Part  `json:"parts"` // in the order that they were begun
	Total   int     `json:"total"` // of lines, shown or not
}

// Part is what a session held on one concept.
type Part struct {
	Key     course.Key `json:"key"`
	Name    string     `json:"name"`
	Dir     string     `json:"dir"`     // where the course's pictures start from
	Retired bool       `json:"retired"` // no course has it now, so it has no page
	Lines   []Line     `json:"lines"`   // oldest first
}

// Transcript returns up to limit lines of a session. Those that were undone are
// among them, so that they can be restored.
func (p Progress) Transcript(id, session record.ID, limit int) (Transcript, error) {
	var keys []course.Key
	var observed []learner.Step
	byKey := map[course.Key][]learner.Step{}
	v, err := p.replay(id, func(step learner.Step) {
		if step.Entry.Session.ID != session || step.Placed != nil {
			return
		}
		if byKey[step.Key] == nil {
			keys = append(keys, step.Key)
		}
		byKey[step.Key] = append(byKey[step.Key], step)
		if step.Entry.IsObservation() {
			observed = append(observed, step)
		}
	})
	if err != nil {
		return Transcript{}, err
	}
	stops, err := p.stops(id, v.State)
	if err != nil {
		return Transcript{}, err
	}
	var found []pastSession
	if len(observed) > 0 {
		found = []pastSession{{first: observed[0].Entry, steps: observed}}
	}
	found = withStops(found, slices.DeleteFunc(stops, func(stop teaching.Stop) bool { return stop.Session.ID != session }))
	if len(found) == 0 {
		return Transcript{}, fault.New(fault.NotFound, "%s has no trials in that session.", v.State.Name)
	}

	t := Transcript{Learner: v.State.Name, Session: v.session(found[0]), Parts: []Part{}}
	for _, key := range keys {
		steps := byKey[key]
		if room := limit - t.Total; room > 0 {
			t.Parts = append(t.Parts, p.part(key, steps[:min(len(steps), room)], v.Known))
		}
		t.Total += len(steps)
	}
	return t, nil
}

func (p Progress) part(key course.Key, steps []learner.Step, known course.Set) Part {
	part := Part{Key: key, Name: key.Concept, Retired: true}
	if concept := known.Concept(key); concept != nil {
		part.Name = concept.FullName()
		part.Dir = path.Dir(known.Course(key.Course).File)
		part.Retired = false
	}
	for _, step := range steps {
		part.Lines = append(part.Lines, p.lineOf(step, known))
	}
	return part
}
