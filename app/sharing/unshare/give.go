package unshare

import (
	"maps"
	"slices"
	"strconv"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/record"
)

func (s *shared) give(tx *ledger.Tx, p *pupil) error {
	if p.enrolment == nil && len(p.claims) == 0 {
		return nil
	}
	d, err := tx.Open(p.id)
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(p.claims)) {
		if _, ever := p.own.Program(id); ever {
			continue
		}
		entries, err := s.historyOf(p, id)
		if err != nil {
			return err
		}
		d.Append(entries...)
	}
	log, err := d.Log()
	if err != nil {
		return err
	}
	if cut, changed := s.withoutOthersRules(log, p); changed {
		d.Replace(cut)
	}
	return tx.Save(d)
}

// historyOf returns each form in which a learner was taught a program, and then its
// last. Their ids and times come from the records alone, so that two laptops make
// the same entries, and none overrules an edit that was made after upgrading.
func (s *shared) historyOf(p *pupil, id string) (entries []record.Entry, err error) {
	times, was := map[string]int{}, ""
	add := func(text string, c claim) {
		if text == was {
			return
		}
		entry := record.Derive(p.id, "unshared", id, text, strconv.Itoa(times[text]))
		times[text]++
		was = text
		entries = append(entries, record.Entry{
			ID: entry, When: c.When, Recorded: c.recorded, Instructor: c.instructor, Session: record.Session{ID: entry, Start: c.At},
			Place: int64(len(entries)), Body: record.Body{Program: &record.Program{ID: id, Text: text}},
		})
	}
	claims := p.claims[id]
	for _, c := range claims {
		if version := s.versions[c.version]; version != nil && version.Program(id) != nil {
			text, err := s.textIn(version, id)
			if err != nil {
				return nil, err
			}
			add(text, c)
		}
	}
	text, err := s.textIn(s.last, id)
	add(text, claims[len(claims)-1])
	return entries, err
}

// withoutOthersRules takes other children's targets out of the rules in a log,
// which listed all those of the shared course.
func (s *shared) withoutOthersRules(log []record.Entry, p *pupil) (cut []record.Entry, changed bool) {
	theirs := map[string]bool{}
	for i := range log {
		if key, ok := log[i].Concept(); ok && key.Course == record.OwnCourse {
			theirs[key.Concept] = true
		}
		if log[i].Program != nil && catalog.ReadOwn(*log[i].Program) != nil {
			for _, target := range catalog.ReadOwn(*log[i].Program).Concepts {
				theirs[target.ID] = true
			}
		}
	}
	isTheirs := func(target string) bool { return theirs[target] || p.has(s.programOf[target]) }
	cut = slices.Clone(log)
	for i, e := range cut {
		if e.Rules != nil && e.Rules.Course == record.OwnCourse {
			cut[i].Rules = e.Rules.Only(isTheirs)
			changed = changed || !cut[i].Rules.Same(e.Rules)
		}
	}
	return cut, changed
}
