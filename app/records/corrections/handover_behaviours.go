package corrections

import (
	"slices"

	"foothold/engine/base/names"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// counterparts leads from the source's behaviours to the target's.
type counterparts map[record.ID]record.ID

// counterparts pairs those of the same name and measure. One that was seen and has none is
// defined for the target, off their pad, and without its description, which is of another child.
func (h *handover) counterparts(targetLog []record.Entry) counterparts {
	theirs, seenIn := counterparts{}, map[record.ID]record.ID{}
	for _, e := range h.taken {
		if e.BehaviourObservation == nil || e.BehaviourObservation.Behaviour.IsZero() {
			continue
		}
		seenIn[e.BehaviourObservation.Behaviour] = h.copies[e.Session.ID]
		// What was paired before stays so, whatever has been renamed.
		if copied := h.copyOf(e.ID); copied != nil && copied.BehaviourObservation != nil {
			theirs[e.BehaviourObservation.Behaviour] = copied.BehaviourObservation.Behaviour
		}
	}
	defined := behaviour.Defined(targetLog)
	for _, b := range behaviour.Defined(h.log) {
		at := slices.IndexFunc(defined, func(their record.Behaviour) bool {
			return names.Key(their.Name) == names.Key(b.Name) && their.Measure == b.Measure && their.Interval == b.Interval
		})
		switch session, seen := seenIn[b.ID]; {
		case !theirs[b.ID].IsZero():
		case at >= 0:
			theirs[b.ID] = defined[at].ID
		case seen:
			theirs[b.ID] = h.idFor(b.ID)
			h.decide(record.Derive(theirs[b.ID], "defined"), session, record.Body{Behaviour: &record.Behaviour{
				ID: theirs[b.ID], Name: b.Name, Measure: b.Measure, Interval: b.Interval, Increase: b.Increase, Retired: true,
			}})
		}
	}
	return theirs
}

// translate reports whether s bears on the trials, or on a behaviour that the target has.
func (theirs counterparts) translate(s *record.BehaviourObservation) bool {
	if s.Event == record.Watching && len(theirs) == 0 || !s.Behaviour.IsZero() && theirs[s.Behaviour].IsZero() {
		return false
	}
	s.Behaviour = theirs[s.Behaviour]
	for i, id := range s.Watched {
		s.Watched[i] = theirs[id]
	}
	s.Watched = slices.DeleteFunc(s.Watched, record.ID.IsZero)
	return true
}
