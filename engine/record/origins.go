package record

func (t *Trial) versions() []string   { return []string{t.Version} }
func (f *Focus) versions() []string   { return []string{f.Version} }
func (p *Placing) versions() []string { return []string{p.Version} }

func (e *Exam) versions() []string {
	if e.Paper == nil {
		return nil
	}
	return []string{e.Paper.Version}
}

func (w *Worksheet) versions() (hashes []string) {
	for _, q := range w.Questions {
		hashes = append(hashes, q.Version)
	}
	return hashes
}

func (v *Visit) versions() (hashes []string) {
	for _, p := range v.Programs {
		hashes = append(hashes, p.Version)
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

// IsLive reports whether e is a trial that was answered in the app, and so has the id of its turn.
func (e *Entry) IsLive() bool { return e.Trial != nil && e.Trial.File == "" && e.At != 0 }
