package notes

import (
	"strings"
	"unicode/utf8"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

const maxLength = 50_000

// Writing is text on its way into a note.
type Writing struct {
	// One of these says which note. Token is the caller's own name for a new note
	// on the learner, so that saving twice makes one.
	Session string `json:"session"`
	ID      string `json:"id"`
	Token   string `json:"token"`

	Text string `json:"text"`
	By   string `json:"by"`
	// Amending says that a draft is of an amendment, so its writer knows that the note is signed.
	Amending bool `json:"amending"`
}

// Keep stores a draft. An empty one throws the draft away.
func (n Notes) Keep(id record.ID, w Writing) error {
	w.By = ""
	return n.write(id, w, func(was Note, text string) (bool, error) {
		switch signed := len(was.Signed) > 0; {
		case signed && !w.Amending:
			return false, errSigned(was)
		case !signed && w.Amending:
			return false, errUnsigned
		}
		return text != was.Draft, nil
	})
}

// Sign stores a note for good.
func (n Notes) Sign(id record.ID, w Writing) error {
	return n.sign(id, w, func(was Note, text string) (bool, error) {
		if len(was.Signed) > 0 && was.Signed[0].Text != text {
			return false, errSigned(was)
		}
		return len(was.Signed) == 0, nil
	})
}

// Amend adds signed text to a note that is signed.
func (n Notes) Amend(id record.ID, w Writing) error {
	return n.sign(id, w, func(was Note, text string) (bool, error) {
		if len(was.Signed) == 0 {
			return false, errUnsigned
		}
		last := was.Signed[len(was.Signed)-1]
		return last.Text != text || last.By != names.Tidy(w.By) || was.Draft != "", nil
	})
}

var errUnsigned = fault.New(fault.Invalid, "This note is not signed yet, so it can simply be edited.")

func errSigned(note Note) error {
	return fault.New(fault.Stale, "%s signed this note on %s. It can only be amended now.", note.Signed[0].By, note.Signed[0].Day)
}

// admit says whether text is news to a note, or why it cannot be taken.
type admit func(was Note, text string) (isNew bool, err error)

func (n Notes) sign(id record.ID, w Writing, admit admit) error {
	switch length := utf8.RuneCountInString(names.Tidy(w.By)); {
	case strings.TrimSpace(w.Text) == "":
		return fault.New(fault.Invalid, "There is nothing to sign yet.")
	case length == 0 || length > names.MaxLength:
		return fault.New(fault.Invalid, "Sign with your name, in at most %d characters.", names.MaxLength)
	}
	return n.write(id, w, admit)
}

func (n Notes) write(id record.ID, w Writing, admit admit) error {
	note, err := w.read(id)
	if err != nil {
		return err
	}
	return n.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		if !note.About.IsZero() && behaviour.Find(log, note.About) == nil {
			return errNoSession(note.About)
		}
		isNew, err := admit(noteOf(threads(log)[note.ID]), note.Text)
		if isNew {
			d.Add(record.Body{Note: note})
		}
		return err
	})
}

func errNoSession(id record.ID) error {
	return fault.New(fault.NotFound, "There is no session with the id %s.", id)
}

func (w Writing) read(learner record.ID) (note *record.Note, err error) {
	note = &record.Note{Text: strings.TrimSpace(w.Text), SignedBy: names.Tidy(w.By)}
	note.Amending = w.Amending && note.SignedBy == ""
	switch {
	case utf8.RuneCountInString(note.Text) > maxLength:
		return nil, fault.New(fault.Invalid, "A note can have at most %d characters.", maxLength)
	case w.Session != "":
		note.About, err = record.ParseID(w.Session)
		note.ID = record.SessionNote(note.About)
	case w.ID != "":
		note.ID, err = record.ParseID(w.ID)
	default:
		note.ID = record.Derive(learner, "note", w.Token)
	}
	return note, err
}
