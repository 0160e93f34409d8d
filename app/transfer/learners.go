package transfer

import (
	"cmp"
	"slices"

	"foothold/app/exchange"
	"foothold/app/ledger"
	"foothold/engine/record"
)

const (
	namesake remark = "A new learner has the name of another, and is kept apart because their ids differ"
	misnamed remark = "A learner_id is stored under another name, which stays"
	renamed  remark = "A name in the file is one that a learner used to have, so its rows go to them"
	archived remark = "The file has rows for a learner who is archived"
)

// subject is a learner whom a table has rows for.
type subject struct {
	id       record.ID
	name     string
	listings []*exchange.Listing
	draft    *ledger.Draft
}

// drop frees what a learner who is done with still holds.
func (s *subject) drop() {
	s.draft = nil
	for _, listing := range s.listings {
		listing.Drop()
	}
}

// directory finds learners by their folded names.
type directory struct {
	present, former map[string][]record.ID
	rows            map[record.ID]ledger.Row
	joinedTo        map[record.ID]record.ID
}

func newDirectory(rows []ledger.Row) *directory {
	d := &directory{map[string][]record.ID{}, map[string][]record.ID{}, map[record.ID]ledger.Row{}, map[record.ID]record.ID{}}
	for _, row := range rows {
		d.add(row)
	}
	return d
}

func (d *directory) add(row ledger.Row) {
	d.rows[row.ID] = row
	for _, id := range row.Joined {
		d.joinedTo[id] = row.ID
	}
	name := exchange.Fold(row.Name)
	d.present[name] = append(d.present[name], row.ID)
	for _, former := range row.FormerNames {
		if name := exchange.Fold(former); !slices.Contains(d.former[name], row.ID) {
			d.former[name] = append(d.former[name], row.ID)
		}
	}
}

// presentID follows a record that has been joined to another.
func (d *directory) presentID(id record.ID) record.ID { return cmp.Or(d.joinedTo[id], id) }

// admit adds a learner who is not there yet.
func (d *directory) admit(id record.ID, name string, report *reporter) {
	if _, there := d.rows[id]; there {
		return
	}
	if len(d.present[exchange.Fold(name)]) > 0 {
		report.remark(namesake, "%q", name)
	}
	row := ledger.Row{ID: id}
	row.Name = name
	d.add(row)
}

func (d *directory) answersTo(id record.ID, name string) bool {
	row, name := d.rows[id], exchange.Fold(name)
	same := func(other string) bool { return exchange.Fold(other) == name }
	return same(row.Name) || slices.ContainsFunc(row.FormerNames, same)
}

// byName returns the learner whom a row without a learner_id means.
func (d *directory) byName(person *exchange.Listing) (record.ID, error) {
	name := exchange.Fold(person.Name)
	matches := d.present[name]
	if len(matches) == 0 {
		matches = d.former[name]
	}
	switch len(matches) {
	case 0:
		return importedID(&person.Person), nil
	case 1:
		return matches[0], nil
	}
	var ids []string
	for _, id := range matches {
		ids = append(ids, id.String())
	}
	return record.ID{}, person.First.Refuse("%d learners are or were called %q; say which in a learner_id column: %s",
		len(ids), person.Name, exchange.List(ids))
}

// importedID is the id that a table gives a person who is new to the records.
func importedID(person *exchange.Person) record.ID {
	if person.ID == "" {
		return record.Derive(record.ID{}, "learner", exchange.Fold(person.Name))
	}
	if id, own := exchange.OwnID(person.ID); own {
		return id
	}
	// Another program's "17" is unique only there.
	return record.Derive(record.ID{}, "learner", exchange.Fold(person.Name), person.ID)
}

// roll works out who each person in a table is.
type roll struct {
	*directory
	report *reporter
	ids    map[*exchange.Listing]record.ID
	first  map[record.ID]*exchange.Listing // to give each learner_id
}

// subjectsOf shares a table's rows out among learners, in order of appearance.
func subjectsOf(people []*exchange.Listing, roster []ledger.Row, report *reporter) ([]*subject, error) {
	r := &roll{newDirectory(roster), report, map[*exchange.Listing]record.ID{}, map[record.ID]*exchange.Listing{}}
	// Those with an id come first, so that a row typed under an export finds them.
	for _, person := range people {
		if person.ID == "" {
			continue
		}
		if _, err := r.identify(person); err != nil {
			return nil, err
		}
	}
	var subjects []*subject
	byID := map[record.ID]*subject{}
	for _, person := range people {
		id, err := r.identify(person)
		if err != nil {
			return nil, err
		}
		if byID[id] == nil {
			byID[id] = &subject{id: id, name: r.rows[id].Name}
			subjects = append(subjects, byID[id])
		}
		byID[id].listings = append(byID[id].listings, person)
	}
	return subjects, nil
}

func (r *roll) identify(person *exchange.Listing) (id record.ID, err error) {
	id, done := r.ids[person]
	if done {
		return id, nil
	}
	if person.ID == "" {
		id, err = r.byName(person)
	} else {
		id, err = r.byID(person)
	}
	if err == nil {
		id = r.presentID(id)
		r.admit(id, person.Name, r.report)
		r.remarkOn(id, &person.Person)
		r.ids[person] = id
	}
	return id, err
}

// remarkOn points out rows that go to someone the user may not have in mind.
func (r *roll) remarkOn(id record.ID, person *exchange.Person) {
	stored := r.rows[id]
	if person.ID == "" && exchange.Fold(stored.Name) != exchange.Fold(person.Name) {
		r.report.remark(renamed, "%q is now %q", person.Name, stored.Name)
	}
	if stored.Archived {
		r.report.remark(archived, "%q", stored.Name)
	}
}

func (r *roll) byID(person *exchange.Listing) (record.ID, error) {
	id, own := exchange.OwnID(person.ID)
	if !own {
		return importedID(&person.Person), nil
	}
	first := r.first[id]
	if first == nil {
		r.first[id] = person
		if stored, there := r.rows[id]; there && !r.answersTo(id, person.Name) {
			r.report.remark(misnamed, "%q is %q", person.Name, stored.Name)
		}
		return id, nil
	}
	// A row that was copied for another child, and kept the id.
	if exchange.Fold(first.Name) != exchange.Fold(person.Name) && (!r.answersTo(id, person.Name) || !r.answersTo(id, first.Name)) {
		return id, person.First.Refuse("%q has the learner_id that %q has in row %d; empty it if they are two learners",
			person.Name, first.Name, first.First.Row)
	}
	return id, nil
}
