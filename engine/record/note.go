package record

// Note is an instructor's own words on a session or a learner.
type Note struct {
	Text string `json:"text" cbor:"1,keyasint"`
}

func (n *Note) validate() error { return nil }
