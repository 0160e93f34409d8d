package transfer

import (
	"cmp"
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/record"
)

// matchBlanks finds rows by the ids that they were given, since their entries no longer say anything.
func (m *matching) matchBlanks() {
	if len(m.blanked) == 0 {
		return
	}
	numbers := map[series]int{}
	for _, it := range m.items {
		for _, session := range m.blanked[it.when.Day] {
			for _, s := range m.formerSeries(it, session) {
				if e := m.entries[s.id(numbers[s])]; !it.present() && it.ID == "" && e != nil && e.Blank != nil {
					it.claim(e)
					it.byID = true
					numbers[s]++
				}
			}
		}
	}
}

// formerSeries returns every series that a row may have been stored in.
func (m *matching) formerSeries(it *item, session record.ID) (all []series) {
	for _, learner := range m.ids {
		digest := it.content().digestIn(learner, session)
		for _, name := range m.syllabus.namesOf(it.Topic, it.target) {
			all = append(all, seriesOf(digest, name, it.teacher), seriesOf(digest, name, ""), series{digest, it.key.Course, name})
		}
	}
	return all
}

// numbering tells apart the rows of a file that have ids. Another program may
// number each day's, each concept's or each teacher's rows from 1.
type numbering struct{ id, concept, time, teacher string }

func (it *item) numbering() numbering {
	if it.Topic.Exported {
		return numbering{id: it.ID}
	}
	return numbering{it.ID, it.target.names[0], wallClock(it.Time), it.teacher}
}

// in returns the id that the row has in a session. In 0.1.0 it was the learner's, and had no teacher.
func (n numbering) in(session record.ID) record.ID {
	if n.teacher != "" {
		n.concept += "\n" + n.teacher
	}
	return record.Derive(session, n.id, n.concept, n.time)
}

func (m *matching) matchIDs() error {
	seen := map[numbering]*item{}
	for _, it := range m.items {
		if it.ID == "" {
			continue
		}
		switch first := seen[it.numbering()]; {
		case first == nil:
			seen[it.numbering()] = it
			it.claim(m.identified(it))
			it.byID = it.stored != nil
		case first.key == it.key && first.when == it.when && first.Session.Label == it.Session.Label &&
			first.content().digest() == it.content().digest():
			it.repeated = true
		default:
			return it.Refuse("it has the id of row %d, but says something else; give each trial an id of its own, or leave it empty", first.Row)
		}
	}
	return nil
}

// identified returns the entry that a row's id names, or nil.
func (m *matching) identified(it *item) *stored {
	if id, own := table.OwnID(it.ID); own {
		return cmp.Or(m.entries[id], m.inItsPlace(it))
	}
	for _, time := range []table.Stamp{it.Time, {Day: swapped(it.Time.Day), Clock: it.Time.Clock}} {
		if e := m.numberedOn(it, time); e != nil {
			return e
		}
	}
	return nil
}

// inItsPlace finds an exported row that has since been given a new id, as under another course.
func (m *matching) inItsPlace(it *item) *stored {
	if !it.Placed {
		return nil
	}
	for _, e := range m.sessions[it.Session.ID] {
		if e.Place == it.Place && e.At == it.when.At && !e.claimed && m.agrees(e, it.Result) && e.key != it.key {
			return e
		}
	}
	return nil
}

// numberedOn looks for a row with another program's id among those stored at one time.
func (m *matching) numberedOn(it *item, time table.Stamp) *stored {
	sessions := m.imported[time.Day]
	if len(sessions) == 0 {
		return nil
	}
	for _, parent := range slices.Concat(sessions, m.ids) {
		for _, name := range m.syllabus.namesOf(it.Topic, it.target) {
			for _, teacher := range m.teachersFor(it, parent) {
				e := m.entries[numbering{it.ID, name, wallClock(time), teacher}.in(parent)]
				if e != nil && !e.claimed && (e.Blank != nil || e.mayBeBy(it.teacher) && e.countsOn() == it.when.Day) {
					return e
				}
			}
		}
	}
	return nil
}

// teachersFor returns the teachers under whom a row may have been stored in a session.
func (m *matching) teachersFor(it *item, session record.ID) []string {
	if entries := m.sessions[session]; it.teacher == "" && len(entries) > 0 {
		return slices.Compact([]string{"", entries[0].name})
	}
	return slices.Compact([]string{it.teacher, ""})
}
