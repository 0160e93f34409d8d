package record

// File returns the name of the table or sheet that a trial or tally came from, if it did.
func (b *Body) File() string {
	switch {
	case b.Trial != nil:
		return b.Trial.File
	case b.Tally != nil:
		return b.Tally.File
	}
	return ""
}
