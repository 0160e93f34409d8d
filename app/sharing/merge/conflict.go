package merge

import (
	"fmt"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	logmerge "foothold/engine/learner/merge"
	"foothold/engine/record"
)

// Conflict is a matter that the two laptops decided differently, in words.
type Conflict struct {
	Learner  record.ID `json:"learner_id"`
	Name     string    `json:"learner"`
	About    string    `json:"about"`
	Stands   string    `json:"stands"`
	GivesWay string    `json:"gives_way"`
}

func (m Merger) describe(d *ledger.Draft, log []record.Entry, c logmerge.Conflict) Conflict {
	known, _ := m.Catalog.Known() // without it, ids stand in for names
	t := teller{catalog.WithOwn(known, d.State), log}
	say := func(e record.Entry) string {
		_, choice := t.decision(e)
		return fmt.Sprintf("%s (%s, %s)", choice, e.Instructor, m.Data.Moment(e.Recorded.Time()))
	}
	about, _ := t.decision(c.Stands)
	return Conflict{d.Learner, d.State.Name, about, say(c.Stands), say(c.GivesWay)}
}

// teller is a record.Namer.
type teller struct {
	known course.Set
	log   []record.Entry
}

func (t teller) decision(e record.Entry) (about, choice string) {
	if about, choice, ok := e.Tell(t); ok {
		return about, choice
	}
	tally := e.AsTally()
	return t.Entry(e.ID), fmt.Sprintf("%d of %d right without help", tally.Correct, tally.Total)
}

func (t teller) Concept(key course.Key) string { return catalog.NameOf(key, t.known) }

func (t teller) Program(courseID, id string) string {
	if c := t.known.Course(courseID); c != nil && c.Program(id) != nil {
		return c.Program(id).Name
	}
	for _, own := range slices.Backward(learner.OwnHistory(t.log)) { // it has been deleted
		if p := catalog.Own(own).Program(id); p != nil {
			return p.Name
		}
	}
	return id
}

func (t teller) Entry(id record.ID) string {
	if i := slices.IndexFunc(t.log, func(e record.Entry) bool { return e.ID == id }); i >= 0 {
		if key, ok := t.log[i].Concept(); ok {
			return fmt.Sprintf("An entry on %s, %s", t.Concept(key), t.log[i].Day)
		}
	}
	return "An entry"
}
