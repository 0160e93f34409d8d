package transfer

import (
	"cmp"
	"slices"

	"foothold/app/formats/table"
	"foothold/app/records/ledger"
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
	listings []*table.Listing
	draft    *ledger.Draft
	erased   []Trace // of namesakes, whose rows the file may still have
}

// erasedDays returns those on which an erased namesake had rows from this file, or had just these rows from any.
func (s *subject) erasedDays(file string, items []*item) map[record.Day]bool {
	if len(s.erased) == 0 {
		return nil
	}
	sums, days := map[record.Day]rowSum{}, map[record.Day]bool{}
	for _, it := range items {
		sums[it.when.Day] += sumOf(it.content())
	}
	for day, sum := range sums {
		days[day] = slices.ContainsFunc(s.erased, func(t Trace) bool {
			return t.has(ofDay, file, day.String()) || t.has(ofRows, day.String(), sum.String())
		})
	}
	return days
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
	name := table.Fold(row.Name)
	d.present[name] = append(d.present[name], row.ID)
	for _, former := range row.FormerNames {
		if name := table.Fold(former); !slices.Contains(d.former[name], row.ID) {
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
	if len(d.present[table.Fold(name)]) > 0 {
		report.remark(namesake, "%q", name)
	}
	row := ledger.Row{ID: id}
	row.Name = name
	d.add(row)
}

func (d *directory) answersTo(id record.ID, name string) bool {
	row, name := d.rows[id], table.Fold(name)
	same := func(other string) bool { return table.Fold(other) == name }
	return same(row.Name) || slices.ContainsFunc(row.FormerNames, same)
}

// called returns the learners who have a name, or else those who had it.
func (d *directory) called(name string) []record.ID {
	if matches := d.present[table.Fold(name)]; len(matches) > 0 {
		return matches
	}
	return d.former[table.Fold(name)]
}

// numbered returns the learners who have a name and another program's id, which is unique only there.
func (d *directory) numbered(person *table.Person) (matches []record.ID) {
	if id := d.presentID(formerID(person)); d.rows[id].ID == id {
		return []record.ID{id}
	}
	name := table.Fold(person.Name)
	hasNumber := func(id record.ID) bool { return withNumber(id, person.ID) == id }
	for _, id := range slices.Concat(d.present[name], d.former[name]) {
		if (hasNumber(id) || slices.ContainsFunc(d.rows[id].Joined, hasNumber)) && !slices.Contains(matches, id) {
			matches = append(matches, id)
		}
	}
	return matches
}

// withNumber marks a new id with another program's, by which a later file finds the learner again.
func withNumber(id record.ID, number string) record.ID {
	mark := record.Derive(record.ID{}, "learner_id", number)
	copy(id[:6], mark[:]) // in the place of the time; the rest is random
	return id
}

// formerID is the id that 0.1.0 gave a person who was new to the records.
func formerID(person *table.Person) record.ID {
	if person.ID == "" {
		return record.Derive(record.ID{}, "learner", table.Fold(person.Name))
	}
	return record.Derive(record.ID{}, "learner", table.Fold(person.Name), person.ID)
}

// roll works out who each person in a table is.
type roll struct {
	*job
	*directory
	tx    *ledger.Tx
	ids   map[*table.Listing]record.ID // zero for those who are left out
	first map[record.ID]*table.Listing // to give each learner_id
}

// subjectsOf shares a table's rows out among learners, in order of appearance.
func (j *job) subjectsOf(tx *ledger.Tx, people []*table.Listing) ([]*subject, error) {
	r := &roll{j, newDirectory(j.Ledger.Rows()), tx, map[*table.Listing]record.ID{}, map[record.ID]*table.Listing{}}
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
		if id.IsZero() {
			continue
		}
		if byID[id] == nil {
			byID[id] = &subject{id: id, name: r.rows[id].Name}
			subjects = append(subjects, byID[id])
		}
		s := byID[id]
		s.listings = append(s.listings, person)
		if person.ID == "" && !j.isChosen(s.name, s.name) {
			s.erased = j.erasures.Called(person.Name)
		}
	}
	return subjects, nil
}

func (r *roll) identify(person *table.Listing) (id record.ID, err error) {
	id, done := r.ids[person]
	if done {
		return id, nil
	}
	if own, isOwn := table.OwnID(person.ID); isOwn {
		id, err = r.byID(person, own)
	} else {
		id, err = r.byName(person)
	}
	if err == nil && !id.IsZero() {
		id = r.presentID(id)
		r.admit(id, person.Name, r.report)
		r.remarkOn(id, &person.Person)
	}
	r.ids[person] = id
	return id, err
}

// byName returns the learner whom a row without one of Foothold's ids means.
func (r *roll) byName(person *table.Listing) (record.ID, error) {
	matches := r.called(person.Name)
	if person.ID != "" {
		matches = r.numbered(&person.Person)
	}
	switch len(matches) {
	case 0:
		return r.newcomer(&person.Person), nil
	case 1:
		return matches[0], nil
	}
	var ids []string
	for _, id := range matches {
		ids = append(ids, id.String())
	}
	return record.ID{},
		person.First.Refuse("%d learners are or were called %q; join them if they are one, or say which in a learner_id column: %s",
			len(ids), person.Name, table.List(ids))
}

// newcomer returns a new id, or zero for someone who may have been erased and is not chosen.
func (r *roll) newcomer(person *table.Person) record.ID {
	wasErased := len(r.erasures.Called(person.Name)) > 0 || slices.Contains(r.erasures.Learners, formerID(person))
	switch {
	case wasErased && !r.admitsErased(person.Name, cmp.Or(person.ID, person.Name)):
		return record.ID{}
	case person.ID == "":
		return r.tx.NewID()
	}
	return withNumber(r.tx.NewID(), person.ID)
}

// remarkOn points out rows that go to someone the user may not have in mind.
func (r *roll) remarkOn(id record.ID, person *table.Person) {
	stored := r.rows[id]
	if person.ID == "" && table.Fold(stored.Name) != table.Fold(person.Name) {
		r.report.remark(renamed, "%q is now %q", person.Name, stored.Name)
	}
	if stored.Archived {
		r.report.remark(archived, "%q", stored.Name)
	}
}

func (r *roll) byID(person *table.Listing, id record.ID) (record.ID, error) {
	if slices.Contains(r.erasures.Learners, id) && !r.admitsErased(person.Name, id.String()) {
		return record.ID{}, nil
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
	if table.Fold(first.Name) != table.Fold(person.Name) && (!r.answersTo(id, person.Name) || !r.answersTo(id, first.Name)) {
		return id, person.First.Refuse("%q has the learner_id that %q has in row %d; empty it if they are two learners",
			person.Name, first.Name, first.First.Row)
	}
	return id, nil
}
