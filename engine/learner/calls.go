package learner

import (
	"maps"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Calls holds, for each concept that has one, the open question whether the
// learner needs it taught, or the instructor's answer.
type Calls struct {
	Called map[course.Key]*Call `cbor:",omitempty"`
}

// Call stands until new evidence on its concept settles it.
type Call struct {
	Probability float64        `cbor:"Chance"`
	Day         record.Day     `cbor:"Day"`
	Verdict     record.Verdict `cbor:"Verdict"` // empty while it waits
}

// OpenCalls returns the concepts that wait for the instructor's verdict.
func (c *Calls) OpenCalls() []course.Key { return c.withVerdict("") }

// ChecksDue returns the concepts on which the instructor wants a check question.
func (c *Calls) ChecksDue() []course.Key { return c.withVerdict(record.AskOne) }

// Verdict returns what the instructor has said of a concept, if it still stands.
func (c *Calls) Verdict(key course.Key) record.Verdict {
	if call := c.Called[key]; call != nil {
		return call.Verdict
	}
	return ""
}

func (c *Calls) withVerdict(verdict record.Verdict) []course.Key {
	keys := slices.SortedFunc(maps.Keys(c.Called), CompareKeys)
	return slices.DeleteFunc(keys, func(key course.Key) bool { return c.Called[key].Verdict != verdict })
}

func (s *State) followCalls(e Event, step Step) {
	switch {
	case !e.Stands():
	case e.Call != nil && e.Call.Withdrawn:
		if key := s.Present(e.Call.Key); s.Verdict(key) == "" { // one may have been given on another computer
			delete(s.Called, key)
		}
	case e.Call != nil:
		if s.Called == nil {
			s.Called = map[course.Key]*Call{}
		}
		s.Called[s.Present(e.Call.Key)] = &Call{Probability: e.Call.Probability, Day: e.Day, Verdict: e.Call.Verdict}
	case e.Override != nil, e.IsObservation() && e.AsTally().Kind == record.Teaching:
		delete(s.Called, step.Key)
	case e.Placed != nil:
		for _, placed := range e.Placed.Concepts {
			if key := s.Present(placed.Key); s.MayMoveOn(key) || s.Verdict(key) == "" {
				delete(s.Called, key)
			}
		}
	}
}
