package record

// File returns the name of the table or sheet that a trial or tally came from, if it did.
func (b *Body) File() string {
	switch {
	case b.Trial != nil:
		return b.Trial.File
	case b.Tally != nil:
		return b.Tally.File
	case b.Withdrawal != nil:
		return b.Withdrawal.File
	}
	return ""
}

// IsLive reports whether e is a trial that was answered in the app, and so has the id of its turn.
func (e *Entry) IsLive() bool { return e.Trial != nil && e.Trial.File == "" && e.At != 0 }
