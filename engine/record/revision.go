package record

import "foothold/engine/base/words"

// Revision is a typed-in sheet as corrected, undone or restored, in place of any earlier
// revision. So if two laptops correct one sheet, one version stands, and never a mixture.
type Revision struct {
	Session ID `json:"session" cbor:"1,keyasint"`
	// Entries are those of its typed entries that it still has.
	Entries []ID `json:"entries"          cbor:"2,keyasint"`
	Undone  bool `json:"undone,omitempty" cbor:"3,keyasint,omitempty"`
}

func (*Revision) traits() traits           { return traits{order: asRecorded, owner: ItsSubject} }
func (r *Revision) subject() ID            { return r.Session }
func (r *Revision) decides() (Matter, any) { return Matter{id: r.Session}, r }

func (r *Revision) tell(Namer) (string, string) {
	return "A typed-in sheet", either(r.Undone, "undone", words.Count(len(r.Entries), "mark"))
}

// IsTyped reports whether b was typed in from a sheet.
func (b *Body) IsTyped() bool {
	return b.File() != "" && !b.IsImported() || b.BehaviourObservation != nil && b.BehaviourObservation.Total != nil
}
