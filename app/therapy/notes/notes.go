// Package notes is an instructor's own words on a session or a learner. A note
// can be edited until it is signed, and afterwards only amended.
package notes

import (
	"cmp"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// Notes is the use cases on notes.
type Notes struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// Note is one note, or a session that has none yet.
type Note struct {
	ID      string `json:"id"`
	Session string `json:"session"` // empty for a note on the learner
	Day     string `json:"day"`
	Time    string `json:"time"`

	Draft string `json:"draft"` // of the note until it is signed, and then of an amendment
	// Signed is the note as it was signed, and then each amendment.
	Signed []Signed `json:"signed"`
}

// Signed is text that someone has put their name to.
type Signed struct {
	Text string `json:"text"`
	By   string `json:"by"`
	Day  string `json:"day"`
	Time string `json:"time"`
}

// Book is a learner's most recent sessions and notes, newest first.
type Book struct {
	Notes []Note `json:"notes"`
	Total int    `json:"total"`
}

// Book returns up to limit of a learner's sessions and notes.
func (n Notes) Book(id record.ID, limit int) (Book, error) {
	log, err := n.Ledger.Log(id)
	if err != nil {
		return Book{}, err
	}
	written, all := threads(log), []Note{}
	for _, s := range behaviour.Sessions(log) {
		if note := sessionNote(s, written); s.Taught || len(s.Data()) > 0 || !note.isBlank() {
			all = append(all, note)
		}
	}
	for _, entries := range written {
		if note := noteOf(entries); note.Session == "" && !note.isBlank() {
			all = append(all, note)
		}
	}
	slices.SortFunc(all, func(a, b Note) int {
		return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(b.Time, a.Time), cmp.Compare(b.Session, a.Session), cmp.Compare(b.ID, a.ID))
	})
	return Book{all[:min(max(limit, 0), len(all))], len(all)}, nil
}

func (n Note) isBlank() bool { return n.Draft == "" && len(n.Signed) == 0 }

// threads returns each note's entries, oldest first.
func threads(log []record.Entry) map[record.ID][]record.Entry {
	log = learner.CountedOnce(log)
	written, strays := map[record.ID][]record.Entry{}, learner.Strays(log)
	for i := range log {
		if note := log[i].Note; note != nil && strays[log[i].ID] == nil {
			written[note.ID] = append(written[note.ID], log[i])
		}
	}
	for _, entries := range written {
		slices.SortFunc(entries, record.ByRecorded)
	}
	return written
}

func noteOf(entries []record.Entry) Note {
	note := Note{Signed: []Signed{}}
	for i, e := range entries {
		if i == 0 {
			note.ID = e.Note.ID.String()
			note.Day = e.Day.String()
			note.Time = e.Clock()
		}
		if !e.Note.About.IsZero() {
			note.Session = e.Note.About.String()
		}
		if e.Note.SignedBy != "" {
			note.Draft, note.Signed = "", append(note.Signed, Signed{e.Note.Text, e.Note.SignedBy, record.DayOf(e.Local()).String(), e.Clock()})
		} else if len(note.Signed) == 0 || e.Note.Amending {
			note.Draft = e.Note.Text
		}
	}
	return note
}

func sessionNote(s *behaviour.Session, written map[record.ID][]record.Entry) Note {
	note := noteOf(written[record.SessionNote(s.ID)])
	note.ID = record.SessionNote(s.ID).String()
	note.Session = s.ID.String()
	note.Day = s.When.Day.String()
	note.Time = s.When.Clock()
	return note
}
