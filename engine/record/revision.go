package record

// Revision is a typed-in sheet as corrected, undone or restored, in place of any earlier
// revision. So if two laptops correct one sheet, one version stands, and never a mixture.
type Revision struct {
	Session ID `json:"session" cbor:"1,keyasint"`
	// Entries are those of its typed entries that it still has.
	Entries []ID `json:"entries"          cbor:"2,keyasint"`
	Undone  bool `json:"undone,omitempty" cbor:"3,keyasint,omitempty"`
}

// IsTyped reports whether b was typed in from a sheet.
func (b *Body) IsTyped() bool {
	return b.File() != "" && !b.IsImported() || b.BehaviourObservation != nil && b.BehaviourObservation.Total != nil
}
