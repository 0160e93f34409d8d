package record

// Versions returns the course versions without which b cannot be read.
func (b Body) Versions() (hashes []string) {
	switch {
	case b.Trial != nil:
		return []string{b.Trial.Version}
	case b.Placing != nil:
		return []string{b.Placing.Version}
	case b.Focus != nil:
		return []string{b.Focus.Version}
	case b.Exam != nil && b.Exam.Paper != nil:
		return []string{b.Exam.Paper.Version}
	case b.Worksheet != nil:
		for _, q := range b.Worksheet.Questions {
			hashes = append(hashes, q.Version)
		}
	case b.Visit != nil:
		for _, p := range b.Visit.Programs {
			hashes = append(hashes, p.Version)
		}
	}
	return hashes
}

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
