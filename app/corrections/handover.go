package corrections

import (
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

// handover copies a session into the log of the learner whose it was.
type handover struct {
	record.Move
	source, target *ledger.Draft
	log            []record.Entry  // the source's
	events         []learner.Event // the session's, as corrected
}

// copy is recorded now, so that the target's present rules judge it.
func (h *handover) copy(e record.Entry) {
	e.ID, e.Session.ID, e.Recorded, e.Body = h.Copy(e.ID), h.Copy(h.Session), 0, e.Referring(h.Copy)
	h.target.Append(e)
}

func (h *handover) copyTrials(known course.Set) {
	joined, remarks := map[string]bool{}, learner.RemarksOf(h.log)
	for _, e := range h.events {
		if !e.IsObservation() {
			continue
		}
		key, _ := e.Concept()
		if within := catalog.Find(key.Course, h.source.State, known); within != nil && !joined[within.ID] {
			joined[within.ID] = true
			h.target.Enrol(within)
			h.target.UseCourse(within)
		}
		h.copy(*e.Entry)
		if text := remarks[e.ID].Explanation; text != "" {
			h.target.Add(record.Body{Explanation: &record.Explanation{Of: h.Copy(e.ID), Text: text}})
		}
		if label := remarks[e.ID].Label; label.Reasoning != "" {
			h.target.Add(record.Body{Label: &label}.Referring(h.Copy))
		}
	}
}

// copyNote takes every draft and amendment, signed as it was. Only the name with
// which Foothold began it changes, or one child's record would name another.
func (h *handover) copyNote() {
	var openings []string
	with := " with " + h.events[0].Instructor
	for _, name := range append([]string{h.source.State.Name}, h.source.State.FormerNames...) {
		openings = append(openings, name+with, h.target.State.Name+with)
	}
	rename := strings.NewReplacer(openings...)
	var thread []record.Entry
	for i := range h.log {
		if note := h.log[i].Note; note != nil && note.About == h.Session {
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
	var last *record.Entry
	for _, e := range h.events {
		if e.Finish != nil && last != nil { // which ends the time observed
			h.copy(*e.Entry)
			return nil
		}
		if sighting := translated(e.Sighting, theirs); sighting != nil {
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
	for _, b := range behaviour.Defined(h.log) {
		at := slices.IndexFunc(defined, func(their record.Behaviour) bool {
			return names.Key(their.Name) == names.Key(b.Name) && their.Measure == b.Measure && their.Interval == b.Interval
		})
		switch w := session.Of(b.ID); {
		case at >= 0:
			theirs[b.ID] = defined[at].ID
		case w.Total != nil || len(w.Episodes) > 0:
			theirs[b.ID] = record.Derive(h.Copy(h.Session), b.ID.String())
			h.target.Add(record.Body{Behaviour: &record.Behaviour{
				ID: theirs[b.ID], Name: b.Name, Measure: b.Measure, Interval: b.Interval, Increase: b.Increase, Retired: true,
			}})
		}
	}
	return theirs, nil
}
