package record

// Behaviour defines something to count or time for this learner, in place of any
// earlier definition with the same id.
type Behaviour struct {
	ID   ID     `json:"id"   cbor:"1,keyasint"`
	Name string `json:"name" cbor:"2,keyasint"`
}

func (b *Behaviour) validate() error { return nil }

// Sighting is one observation of a behaviour, or of time spent watching for it.
type Sighting struct {
	Behaviour ID `json:"behaviour,omitzero" cbor:"1,keyasint,omitzero"`
}

func (s *Sighting) validate() error { return nil }
