package backfill

import (
	"cmp"
	"reflect"
	"slices"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// correct makes a sheet's session hold other entries. It stays one session, with its note, its
// second observer, and the totals that were left out of a graph and so off the form.
func correct(d *ledger.Draft, log []record.Entry, id record.ID, typed []record.Entry) error {
	was := eventsOf(log, id)
	first := slices.IndexFunc(was, func(e learner.Event) bool { return e.IsTyped() })
	if first < 0 {
		return errNoSheet(d, id)
	}
	c := correction{Draft: d, session: was[first].Session, was: was}
	when := typed[0].When
	if when != was[first].When {
		c.session.Start = startOf(when, log)
		d.Add(record.Body{Move: &record.Move{Session: id, Day: when.Day, Whole: true}}) // in place of any earlier move
	}
	for i := range typed {
		typed[i].ID = c.put(typed[i])
	}
	follow := successors(was, typed)
	for _, e := range unseen(was, typed) {
		kept := record.Entry{When: record.When{Day: when.Day}, Instructor: e.Instructor, Body: e.Referring(follow)}
		if e.IsTyped() {
			kept.When, kept.Instructor = when, typed[0].Instructor
		}
		c.put(kept)
	}
	for _, e := range was {
		if !e.IsTyped() && !slices.Contains(c.entries, e.ID) {
			corrections.Replace(d, e.ID)
		}
	}
	d.Add(record.Body{Revision: &record.Revision{Session: id, Entries: c.entries}})
	return nil
}

// unseen returns what a session holds that the form did not show, and has not typed afresh.
func unseen(was []learner.Event, typed []record.Entry) []learner.Event {
	leftOut := map[record.ID]bool{}
	for _, e := range was {
		if e.Stands() && e.BehaviourObservation != nil && e.BehaviourObservation.Event == record.Discarded {
			leftOut[e.BehaviourObservation.Behaviour] = true
		}
	}
	for i := range typed {
		if s := typed[i].BehaviourObservation; s != nil {
			delete(leftOut, s.Behaviour)
		}
	}
	return slices.DeleteFunc(slices.Clone(was), func(e learner.Event) bool {
		return !e.Stands() || e.BehaviourObservation == nil || e.BehaviourObservation.Second == nil && !leftOut[e.BehaviourObservation.Behaviour]
	})
}

type correction struct {
	*ledger.Draft
	session record.Session
	was     []learner.Event
	entries []record.ID // that it now has
}

// put gives an entry the next place, and returns its id. One that is there already is left alone.
func (c *correction) put(e record.Entry) record.ID {
	e.Session, e.Place = c.session, int64(len(c.entries))
	if at := slices.IndexFunc(c.was, func(old learner.Event) bool {
		return old.Place == e.Place && old.Stands() && saysTheSame(old.Entry, &e)
	}); at >= 0 {
		e.ID = c.was[at].ID
	} else {
		e.ID = c.NewID()
		c.Append(e)
	}
	c.entries = append(c.entries, e.ID)
	return e.ID
}

func saysTheSame(a, b *record.Entry) bool {
	return a.When == b.When && a.Session == b.Session && a.Instructor == b.Instructor && reflect.DeepEqual(a.Body, b.Body)
}

// successors leads from the nth trial of a target to the nth that it now has, as a second observer would count them.
func successors(was []learner.Event, now []record.Entry) func(record.ID) record.ID {
	waiting, next := map[course.Key][]record.ID{}, map[record.ID]record.ID{}
	for i := range now {
		if t := now[i].Trial; t != nil {
			waiting[t.Key] = append(waiting[t.Key], now[i].ID)
		}
	}
	for _, e := range was {
		if t := e.Trial; t != nil && e.Stands() && len(waiting[t.Key]) > 0 {
			next[e.ID], waiting[t.Key] = waiting[t.Key][0], waiting[t.Key][1:]
		}
	}
	return func(id record.ID) record.ID { return cmp.Or(next[id], id) }
}
