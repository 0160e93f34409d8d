// Package backfill types work done outside the app into the records, as a session
// under its own date and instructor: a paper data sheet, or work from school.
package backfill

import (
	"slices"
	"strconv"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Sheets is the use cases on paper sheets.
type Sheets struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// Sheet is one session as it stands on paper.
type Sheet struct {
	// Token is the caller's own name for the sheet, so that saving twice stores once.
	Token string `json:"token"`
	// Replaces is the session of an earlier sheet that this one corrects, if any.
	Replaces string `json:"replaces"`

	School     bool   `json:"school"` // it is work from school, and not a data sheet
	Day        string `json:"day"`
	Time       string `json:"time"` // such as 14:30; may be empty
	Instructor string `json:"instructor"`

	Rows   []Row   `json:"rows"`
	Totals []Total `json:"totals"`
}

// Row is one target's trials of one kind, mark by mark or as a tally.
type Row struct {
	Course  string      `json:"course"`
	Concept string      `json:"concept"`
	Kind    record.Kind `json:"kind,omitempty"` // if empty, what the phase on the sheet's day calls for

	Marks []string `json:"marks"` // +, -, NR, P, W or a prompt level's name
	// Written says that the answers were the learner's own words or numbers, which
	// are hard to guess. Otherwise each is taken to be as easy as one choice of two.
	Written bool `json:"written"`

	Correct  int    `json:"correct"`
	Prompted int    `json:"prompted"`
	Total    int    `json:"total"`
	Prompt   string `json:"prompt"` // the level of the tally's prompted trials
}

// These stand where an imported trial has the name of its file, which they cannot be.
const (
	fromPaper  = "/paper sheet"
	fromSchool = "/school work"
)

func source(school bool) string {
	if school {
		return fromSchool
	}
	return fromPaper
}

// Save stores a sheet, all or nothing, and returns its session.
func (s Sheets) Save(id record.ID, sheet Sheet) (session record.ID, err error) {
	known, err := s.Catalog.Known()
	if err != nil {
		return session, err
	}
	r := reading{known: known, source: source(sheet.School), used: map[string]*course.Course{}}
	err = s.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		entryID := func(place int) record.ID { return record.Derive(id, "sheet", sheet.Token, strconv.Itoa(place)) }
		if at := slices.IndexFunc(log, func(e record.Entry) bool { return e.ID == entryID(0) }); at >= 0 {
			session = log[at].Session.ID
			return nil
		}
		entries, err := r.entries(d, log, sheet)
		if err != nil {
			return err
		}
		if sheet.Replaces != "" {
			session, err = record.ParseID(sheet.Replaces)
			if err != nil {
				return err
			}
			return correct(d, log, session, entries)
		}
		session = d.NewID()
		start := startOf(entries[0].When, log)
		for i, e := range entries {
			e.ID = entryID(i)
			e.Session = record.Session{ID: session, Start: start}
			e.Place = int64(i)
			d.Append(e)
		}
		return nil
	})
	if err != nil {
		return session, err
	}
	return session, s.keep(r.used)
}

func startOf(when record.When, log []record.Entry) record.Instant {
	if when.At != 0 {
		return when.At
	}
	return learner.StartAfter(learner.Timeline(log), when.Day)
}

// keep lets the trials be read after their courses have left the library.
func (s Sheets) keep(courses map[string]*course.Course) error {
	for _, c := range courses {
		if _, err := s.Catalog.Keep(c); err != nil {
			return err
		}
	}
	return nil
}

func eventsOf(log []record.Entry, session record.ID) []learner.Event {
	return slices.DeleteFunc(learner.Timeline(log), func(e learner.Event) bool { return e.Session.ID != session })
}

func errNoSheet(d *ledger.Draft, session record.ID) error {
	return fault.New(fault.NotFound, "%s has no sheet with the id %s.", d.State.Name, session)
}
