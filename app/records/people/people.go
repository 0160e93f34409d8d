// Package people adds, finds, renames, archives and enrols learners.
package people

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/base/suggest"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// People is the roster's use cases.
type People struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// Person is a learner in brief.
type Person struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Trials   int    `json:"trials"`
	Archived bool   `json:"archived"`
}

// ByName returns every learner's row in alphabetical order.
func ByName(l *ledger.Ledger) []ledger.Row {
	rows := l.Rows()
	slices.SortStableFunc(rows, func(a, b ledger.Row) int { return names.Compare(a.Name, b.Name) })
	return rows
}

// List returns every learner in alphabetical order.
func (p People) List() []Person {
	list := []Person{}
	for _, row := range ByName(p.Ledger) {
		list = append(list, Person{row.ID.String(), row.Name, row.Trials, row.Archived})
	}
	return list
}

// Find returns the learner with this id or name.
func (p People) Find(nameOrID string) (record.ID, error) {
	if id, err := record.ParseID(nameOrID); err == nil {
		if _, ok := p.Ledger.Row(id); ok {
			return id, nil
		}
	}
	var known, ids []string
	var match record.ID
	key := names.Key(nameOrID)
	for _, row := range p.Ledger.Rows() {
		known = append(known, row.Name)
		if names.Key(row.Name) == key {
			match, ids = row.ID, append(ids, row.ID.String())
		}
	}
	switch {
	case len(ids) == 1:
		return match, nil
	case len(ids) > 1:
		return record.ID{}, fault.New(fault.Invalid,
			"%d learners are called %q. Give one of their ids instead: %s.", len(ids), nameOrID, strings.Join(ids, ", "))
	}
	if nearest, ok := suggest.Nearest(nameOrID, known); ok {
		return record.ID{}, fault.New(fault.NotFound, "There is no learner called %q. Did you mean %q?", nameOrID, nearest)
	}
	return record.ID{}, fault.New(fault.NotFound, "There is no learner called %q.", nameOrID)
}

// Add makes a learner and enrols them.
func (p People) Add(name string, courseIDs []string) (id record.ID, err error) {
	err = p.Ledger.Write(func(tx *ledger.Tx) error {
		id = tx.NewID()
		draft, err := tx.Open(id)
		if err != nil {
			return err
		}
		if err := p.name(draft, name); err != nil {
			return err
		}
		if err := p.enrol(draft, courseIDs); err != nil {
			return err
		}
		return tx.Save(draft)
	})
	return id, err
}

// Rename changes a learner's name.
func (p People) Rename(id record.ID, name string) error {
	_, err := p.Ledger.Update(id, func(d *ledger.Draft) error { return p.name(d, name) })
	return err
}

func (p People) name(d *ledger.Draft, name string) error {
	name = names.Tidy(name)
	switch {
	case name == "":
		return fault.New(fault.Invalid, "Type the learner's name.")
	case utf8.RuneCountInString(name) > names.MaxLength:
		return fault.New(fault.Invalid, "A name can have at most %d characters.", names.MaxLength)
	case name == d.State.Name:
		return nil
	}
	d.Add(record.Body{Name: &record.Name{Text: name}})
	return p.checkUnique(d.Learner, name)
}

// Two children of one name are how trials end up in the wrong record.
func (p People) checkUnique(id record.ID, name string) error {
	key := names.Key(name)
	for _, row := range p.Ledger.Rows() {
		if row.ID != id && !row.Archived && names.Key(row.Name) == key {
			return fault.New(fault.Invalid, "You already have a learner called %s. Add an initial or a surname to tell them apart.", row.Name)
		}
	}
	return nil
}

// Archive takes a learner off the roster, or puts them back. Their record stays.
func (p People) Archive(id record.ID, archived bool) error {
	_, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		if d.State.Archived != archived {
			d.Add(record.Body{Archive: &record.Archive{Archived: archived}})
		}
		if archived {
			return nil
		}
		return p.checkUnique(id, d.State.Name)
	})
	return err
}

// SetLocale says how a learner writes numbers. An empty tag follows each course.
func (p People) SetLocale(id record.ID, tag string) error {
	if _, err := language.Parse(tag); err != nil && tag != "" {
		return fault.New(fault.Invalid, "%q is not a language code, such as en or de.", tag)
	}
	_, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		if d.State.Locale != tag {
			d.Add(record.Body{Locale: &record.Locale{Tag: tag}})
		}
		return nil
	})
	return err
}

// Enrol puts a learner on courses.
func (p People) Enrol(id record.ID, courseIDs []string) error {
	_, err := p.Ledger.Update(id, func(d *ledger.Draft) error { return p.enrol(d, courseIDs) })
	return err
}

func (p People) enrol(d *ledger.Draft, courseIDs []string) error {
	known, err := p.Catalog.Known()
	if err != nil {
		return err
	}
	for _, id := range courseIDs {
		c := catalog.Find(id, d.State, known)
		if c == nil {
			return fault.New(fault.NotFound, "There is no course %q in the library.", id)
		}
		if c.Source != nil {
			if _, err := p.Catalog.Keep(c); err != nil {
				return err
			}
		}
		d.Enrol(c)
	}
	return nil
}

// Leave takes a learner off a course. Their trials stay, and come back with it.
func (p People) Leave(id record.ID, courseID string) error {
	known, err := p.Catalog.Known()
	if err != nil {
		return err
	}
	_, err = p.Ledger.Update(id, func(d *ledger.Draft) error {
		for _, enrolled := range d.State.Courses {
			if enrolled == courseID || isAlias(enrolled, known.Course(courseID)) {
				d.Add(record.Body{Enrolment: &record.Enrolment{Course: enrolled, Left: true}})
			}
		}
		return nil
	})
	return err
}

func isAlias(id string, c *course.Course) bool { return c != nil && slices.Contains(c.Aliases, id) }
