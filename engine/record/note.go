package record

import "errors"

// Note is an instructor's own words on a session or a learner. The entries that
// share an ID are one note: drafts until the first that is signed, and amendments
// after it. Text is kept here and nowhere else, so that erasing it is one change.
type Note struct {
	ID       ID     `json:"id"                  cbor:"2,keyasint"`
	About    ID     `json:"about,omitzero"      cbor:"3,keyasint,omitzero"` // a session; zero for the learner
	Text     string `json:"text"                cbor:"1,keyasint"`
	SignedBy string `json:"signed_by,omitempty" cbor:"4,keyasint,omitempty"`
	// Amending marks the draft of an amendment, as against one that a signature has overtaken.
	Amending bool `json:"amending,omitempty" cbor:"60,keyasint,omitempty"`
}

func (*Note) traits() traits                { return traits{order: asRecorded, owner: ItsSubject} }
func (n *Note) tell(Namer) (string, string) { return "An unsigned note", "“" + n.Text + "”" }

// SessionNote returns the id of a session's note, which is the same on every laptop.
func SessionNote(session ID) ID { return Derive(session, "note") }

func (n *Note) validate() error {
	if n.ID.IsZero() {
		return errors.New("its note has no id")
	}
	return nil
}

func (n *Note) subject() ID { return n.About }

// decides leaves out what is signed, since every signature is kept.
func (n *Note) decides() (Matter, any) {
	if n.SignedBy != "" {
		return Matter{}, nil
	}
	return Matter{id: n.ID}, n.Text
}
