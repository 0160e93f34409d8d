package sheets

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"foothold/app/corrections"
	"foothold/app/ledger"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// correct makes a sheet's session hold other entries. It stays one session, with its note and
// its second observer. An entry that is as it was is left alone, and the others are replaced.
func correct(d *ledger.Draft, log []record.Entry, id record.ID, typed []record.Entry) error {
	was := eventsOf(log, id)
	first := slices.IndexFunc(was, func(e learner.Event) bool { return isTyped(e.Entry) })
	if first < 0 {
		return errNoSheet(d, id)
	}
	c := correction{Draft: d, session: was[first].Session, was: was, taken: map[record.ID]bool{}, kept: map[record.ID]bool{}}
	for i := range log {
		c.taken[log[i].ID] = true
	}
	if when := typed[0].When; when != was[first].When {
		c.session.Start = startOf(when, log)
		d.Add(record.Body{Move: &record.Move{Session: id, Day: when.Day, Whole: true}}) // in place of any earlier move
	}
	for i := range typed {
		typed[i].ID = c.put(typed[i])
	}
	follow := successors(was, typed)
	for _, e := range was {
		if e.Sighting != nil && e.Sighting.Second != nil && e.Stands() {
			c.put(record.Entry{When: record.When{Day: typed[0].Day}, Instructor: e.Instructor, Body: e.Referring(follow)})
		}
	}
	for _, e := range was {
		if !c.kept[e.ID] {
			corrections.Replace(d, e.ID)
		}
	}
	return nil
}

type correction struct {
	*ledger.Draft
	session     record.Session
	was         []learner.Event
	place       int64
	taken, kept map[record.ID]bool
}

// put gives an entry the next place, and returns its id. That is the same on
// every laptop, so that one correction made on two counts once.
func (c *correction) put(e record.Entry) record.ID {
	e.Session, e.Place = c.session, c.place
	c.place++
	for _, old := range c.was {
		if old.Place == e.Place && old.Stands() && saysTheSame(old.Entry, &e) {
			c.kept[old.ID] = true
			return old.ID
		}
	}
	for try := 0; e.ID.IsZero() || c.taken[e.ID]; try++ {
		e.ID = record.Derive(c.session.ID, strconv.FormatInt(e.Place, 10), strconv.Itoa(try))
	}
	c.Append(e)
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
