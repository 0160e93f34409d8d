package record

import "foothold/engine/content/course"

// Status is how far a learner has come with a concept.
type Status string

const (
	Unstarted  Status = "unstarted"
	InProgress Status = "in_progress"
	Mastered   Status = "mastered"
)

// Reason says why an entry left the estimate alone. It is empty for evidence.
type Reason string

const (
	WasPrompted    Reason = "prompted"
	WasNoResponse  Reason = "no-response"
	WasProbe       Reason = "probe"
	WasCorrection  Reason = "correction"
	WasGuided      Reason = "guided"
	WasMaintenance Reason = "maintenance"
	WasPlacement   Reason = "placement"
	WasTally       Reason = "tally"
	WasUndone      Reason = "undone"
	SheetUndone    Reason = "sheet-undone"
	LostGrounds    Reason = "lost-grounds"
)

// Exemption returns why a trial with this mark is not evidence, or nothing if
// it is an independent first response in a teaching trial.
func (m Mark) Exemption() Reason {
	switch {
	case m.Kind != Teaching:
		return Reason(m.Kind)
	case m.Outcome == NoResponse:
		return WasNoResponse
	case m.Prompt != "":
		return WasPrompted
	}
	return ""
}

// Estimate is what this laptop believed of one concept at one time. Estimates
// are history: the fold never reads them, and they do not merge.
type Estimate struct {
	course.Key
	When
	Entry   ID      `cbor:"1,keyasint,omitzero"` // what produced it; zero for a recomputation
	Learned float64 `cbor:"5,keyasint"`
	Status  Status  `cbor:"6,keyasint"`
	Reason  Reason  `cbor:"7,keyasint,omitempty"`
	Engine  int     `cbor:"8,keyasint"`
}
