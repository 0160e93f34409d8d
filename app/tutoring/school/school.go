// Package school follows what a learner does at school: topics that are added by
// name, and live in a bare course of the learner's own. Work on them is scored as
// a sheet, like work on any other concept.
package school

import (
	"maps"
	"slices"
	"unicode/utf8"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// School is the use cases on a learner's topics.
type School struct {
	Ledger *ledger.Ledger
}

// Topics returns a learner's topics, by name.
func (s School) Topics(id record.ID) ([]progress.Concept, error) {
	state, err := s.Ledger.State(id)
	if err != nil {
		return nil, err
	}
	topics, view := []progress.Concept{}, progress.NewView(state, course.Set{})
	if c := catalog.Find(record.SchoolCourse, state, course.Set{}); c != nil {
		for _, concept := range c.Concepts {
			topics = append(topics, view.Concept(c, concept))
		}
	}
	return topics, nil
}

// Add gives a learner a topic, and returns its key. A name that they have had
// before, in any case or spacing, is that topic again, with its history.
func (s School) Add(id record.ID, name string) (key course.Key, err error) {
	name, err = tidied(name)
	if err != nil {
		return key, err
	}
	_, err = s.Ledger.Update(id, func(d *ledger.Draft) error {
		topic := &record.Topic{Name: name}
		if same, ok := find(d.State, name); ok {
			topic.Name = same
		}
		d.Enrol(&course.Course{ID: record.SchoolCourse})
		if d.State.Rulebook.Latest(record.SchoolCourse) == nil {
			d.UseRules(&record.Rules{Course: record.SchoolCourse, Rule: bkt.DefaultRule()})
		}
		key = topic.Key()
		if !d.State.Topics[topic.Name] {
			d.Add(record.Body{Topic: topic})
		}
		return nil
	})
	return key, err
}

// Remove puts a topic away. Its trials are kept, and adding it brings it back.
func (s School) Remove(id record.ID, name string) error {
	_, err := s.Ledger.Update(id, func(d *ledger.Draft) error { return remove(d, name) })
	return err
}

// Rename gives a topic, with its history, another name, and returns its new key.
func (s School) Rename(id record.ID, name, to string) (key course.Key, err error) {
	to, err = tidied(to)
	if err != nil {
		return key, err
	}
	before, after := record.Topic{Name: name}, record.Topic{Name: to}
	_, err = s.Ledger.Update(id, func(d *ledger.Draft) error {
		if other, taken := find(d.State, to); taken && other != name {
			return fault.New(fault.Invalid, "That name belongs to the topic “%s”.", other)
		}
		if err := remove(d, name); err != nil {
			return err
		}
		d.Add(record.Body{Topic: &after})
		d.Add(record.Body{Renames: renames(d.State, before.Key(), after.Key())})
		return nil
	})
	return after.Key(), err
}

func remove(d *ledger.Draft, name string) error {
	if !slices.Contains(d.State.BareConcepts(record.SchoolCourse), name) {
		return fault.New(fault.NotFound, "%s has no topic “%s”.", d.State.Name, name)
	}
	gone := &record.Topic{Name: name, Removed: true}
	if open := d.State.OpenSession; open.IsPractice() && open.Focus.Key == gone.Key() {
		d.AddFinish() // it could not be resumed
	}
	d.Add(record.Body{Topic: gone})
	return nil
}

// renames adds one to those in force, so that every earlier name leads straight to the newest.
func renames(state *learner.State, from, to course.Key) *record.Renames {
	leads := map[course.Key]course.Key{from: from}
	maps.Copy(leads, state.Renamed)
	all := &record.Renames{}
	for _, old := range slices.SortedFunc(maps.Keys(leads), learner.CompareKeys) {
		if leads[old] == from {
			leads[old] = to
		}
		if leads[old] != old {
			all.Concepts = append(all.Concepts, record.Rename{From: old, To: leads[old]})
		}
	}
	return all
}

// find returns the present name of the topic that has, or once had, a name.
func find(state *learner.State, name string) (string, bool) {
	for _, had := range slices.Concat(state.BareConcepts(record.SchoolCourse), slices.Sorted(maps.Keys(state.Topics))) {
		if names.Key(had) == names.Key(name) {
			return state.Present(course.Key{Course: record.SchoolCourse, Concept: had}).Concept, true
		}
	}
	return "", false
}

func tidied(name string) (string, error) {
	name = names.Tidy(name)
	if length := utf8.RuneCountInString(name); length == 0 || length > names.MaxLength {
		return "", fault.New(fault.Invalid, "Give the topic a name, of at most %d characters.", names.MaxLength)
	}
	return name, nil
}
