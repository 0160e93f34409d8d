package corrections

import (
	"cmp"
	"slices"
	"strings"

	"foothold/app/catalog"
	"foothold/app/ledger"
	"foothold/engine/behaviour"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/names"
	"foothold/engine/record"
)

// handover copies a session into the log of the learner whose it was. Its ids are
// derived and it skips what is there already, so it can be done again.
type handover struct {
	record.Move
	source *learner.State
	log    []record.Entry  // the source's
	events []learner.Event // the session's, as corrected

	target   *ledger.Draft
	held     map[record.ID]*record.Entry // the target's log
	paired   map[record.ID]record.ID     // trials with their copies
	recorded record.Instant              // of the copies, or zero for now
}

func (h *handover) into(target *ledger.Draft) error {
	log, err := target.Log()
	h.target, h.held = target, make(map[record.ID]*record.Entry, len(log))
	for i := range log {
		h.held[log[i].ID] = &log[i]
	}
	h.pairTrials()
	return err
}

// pairTrials knows a copy by when it was answered. If two laptops answered one
// turn, their merge has given one of the answers a new id.
func (h *handover) pairTrials() {
	type moment struct {
		at    record.Instant
		place int64
	}
	session, copies, taken := h.Move.Copy(h.Session), map[moment]record.ID{}, map[record.ID]bool{}
	for id, e := range h.held {
		if e.Trial != nil && e.At != 0 && e.Session.ID == session {
			copies[moment{e.At, e.Place}] = id
		}
	}
	h.paired = map[record.ID]record.ID{}
	for _, e := range h.events {
		if id, ok := copies[moment{e.At, e.Place}]; ok && e.Trial != nil {
			h.paired[e.ID], taken[id] = id, true
		}
	}
	for _, e := range h.events {
		if id := h.Move.Copy(e.ID); taken[id] && h.paired[e.ID].IsZero() {
			h.paired[e.ID] = record.Derive(id, "again")
		}
	}
}

// Copy returns the id that the session, or one of its entries, has in the target's log.
func (h *handover) Copy(id record.ID) record.ID { return cmp.Or(h.paired[id], h.Move.Copy(id)) }

// follow leads from an entry of the session to its copy, and leaves other ids alone.
func (h *handover) follow(id record.ID) record.ID {
	if slices.ContainsFunc(h.events, func(e learner.Event) bool { return e.ID == id }) {
		return h.Copy(id)
	}
	return id
}

// copyOf returns the target's copy of an entry, or nil.
func (h *handover) copyOf(id record.ID) *record.Entry { return h.held[h.Copy(id)] }

func (h *handover) copy(e record.Entry) {
	if h.copyOf(e.ID) == nil {
		e.ID, e.Session.ID, e.Recorded, e.Body = h.Copy(e.ID), h.Copy(h.Session), h.recorded, e.Referring(h.follow)
		h.target.Append(e)
	}
}

func (h *handover) copyTrials(known course.Set) {
	joined, remarks := map[string]bool{}, learner.RemarksOf(h.log)
	for _, e := range h.events {
		if !e.IsObservation() && e.Withdrawal == nil || !e.Stands() {
			continue
		}
		key, _ := e.Concept()
		if e.Withdrawal != nil {
			key = e.Withdrawal.Key
		}
		if within := catalog.Find(key.Course, h.source, known); within != nil && !joined[within.ID] && h.copyOf(e.ID) == nil {
			joined[within.ID] = true
			h.target.Enrol(within)
			h.target.UseCourse(within)
		}
		h.copy(*e.Entry)
		if text := remarks[e.ID].Explanation; text != "" {
			h.add(record.Derive(e.ID, "explanation", text), record.Body{Explanation: &record.Explanation{Of: e.ID, Text: text}})
		}
		if label := remarks[e.ID].Label; label.Reasoning != "" {
			h.add(record.Derive(e.ID, "label", string(label.Reasoning), label.Misconception), record.Body{Label: &label})
		}
	}
}

// add is copy for what is not part of the session itself.
func (h *handover) add(id record.ID, body record.Body) {
	if h.copyOf(id) == nil {
		h.target.AddAs(h.Copy(id), body.Referring(h.follow))
	}
}

// copyNote takes every draft and amendment, signed as it was. Only the name with
// which Foothold began it changes, or one child's record would name another.
func (h *handover) copyNote() {
	var openings []string
	with := " with " + h.events[0].Instructor
	for _, name := range append([]string{h.source.Name}, h.source.FormerNames...) {
		openings = append(openings, name+with, h.target.State.Name+with)
	}
	rename := strings.NewReplacer(openings...)
	var thread []record.Entry
	gone := learner.Strays(h.log)
	for i := range h.log {
		if note := h.log[i].Note; note != nil && note.About == h.Session && gone[h.log[i].ID] == nil {
			thread = append(thread, h.log[i])
		}
	}
	slices.SortFunc(thread, record.ByRecorded)
	for place, e := range thread {
		e.Place, e.Note = int64(place), new(*e.Note)
		e.Note.ID, e.Note.About = record.SessionNote(h.Copy(h.Session)), h.Copy(h.Session)
		e.Note.Text = rename.Replace(e.Note.Text)
		h.copy(e)
		h.Notes = append(h.Notes, e.ID)
	}
}

func (h *handover) copyBehaviours() error {
	theirs, err := h.counterparts()
	if err != nil {
		return err
	}
	var last *record.Entry // the latest sighting, until a finish follows it
	for _, e := range h.events {
		switch sighting := translated(e.Sighting, theirs); {
		case !e.Stands():
		case e.Finish != nil && last != nil: // which ends the time observed
			h.copy(*e.Entry)
			last = nil
		case sighting != nil:
			last = new(*e.Entry)
			last.Sighting = sighting
			h.copy(*last)
		}
	}
	if last != nil { // or the target's next observation would carry this one on
		last.ID, last.Place, last.Body = record.Derive(last.ID, "finish"), last.Place+1, record.Body{Finish: &record.Finish{}}
		h.copy(*last)
	}
	return nil
}

// translated returns nil unless s bears on the trials, or on a behaviour that the target has.
func translated(s *record.Sighting, theirs map[record.ID]record.ID) *record.Sighting {
	if s == nil || s.Event == record.Watching && len(theirs) == 0 || !s.Behaviour.IsZero() && theirs[s.Behaviour].IsZero() {
		return nil
	}
	t := *s
	t.Behaviour, t.Watched = theirs[s.Behaviour], nil
	for _, id := range s.Watched {
		if their, ok := theirs[id]; ok {
			t.Watched = append(t.Watched, their)
		}
	}
	return &t
}

// counterparts leads from the source's behaviours to the target's of the same name
// and measure. One that was seen and has none is defined for the target, off their
// pad, and without its description, which is of another child.
func (h *handover) counterparts() (map[record.ID]record.ID, error) {
	log, err := h.target.Log()
	session := behaviour.Find(h.log, h.Session)
	if err != nil || session == nil {
		return nil, err
	}
	defined, theirs := behaviour.Defined(log), map[record.ID]record.ID{}
	for _, e := range h.events { // what was paired before stays so, whatever has been renamed
		if copied := h.copyOf(e.ID); e.Sighting != nil && !e.Sighting.Behaviour.IsZero() && copied != nil && copied.Sighting != nil {
			theirs[e.Sighting.Behaviour] = copied.Sighting.Behaviour
		}
	}
	for _, b := range behaviour.Defined(h.log) {
		at := slices.IndexFunc(defined, func(their record.Behaviour) bool {
			return names.Key(their.Name) == names.Key(b.Name) && their.Measure == b.Measure && their.Interval == b.Interval
		})
		switch w := session.Of(b.ID); {
		case !theirs[b.ID].IsZero():
		case at >= 0:
			theirs[b.ID] = defined[at].ID
		case w.Total != nil || len(w.Episodes) > 0:
			theirs[b.ID] = record.Derive(h.Copy(h.Session), b.ID.String())
			h.add(record.Derive(h.Session, b.ID.String()), record.Body{Behaviour: &record.Behaviour{
				ID: theirs[b.ID], Name: b.Name, Measure: b.Measure, Interval: b.Interval, Increase: b.Increase, Retired: true,
			}})
		}
	}
	return theirs, nil
}
