package record

// WithoutWords returns b as erasure leaves it: without the text of a note, an
// answer or an explanation.
func (b Body) WithoutWords() Body {
	switch {
	case b.Note != nil:
		b.Note = new(*b.Note)
		b.Note.Text, b.Note.Erased = "", true
	case b.Trial != nil:
		b.Trial = new(*b.Trial)
		b.Trial.Answer = ""
	case b.Explanation != nil:
		b.Explanation = &Explanation{Of: b.Explanation.Of}
	}
	return b
}
