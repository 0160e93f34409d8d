package fsrs

const (
	// assumedMisses is the forgetting that a learner is taken to have shown before
	// their first review, just as FSRS expected: that of about three reviews.
	assumedMisses = 0.5
	// carried is how much of the past each review keeps, so that the last forty or so count.
	carried = 1 - 1.0/40
	// mostSlack is how far below DueAt a review can wait, for a learner who never forgets.
	mostSlack = 0.5
)

// Fading compares a learner's reviews with what FSRS expected of them. Its default
// weights are everybody's, and some people forget far more slowly than others.
type Fading struct {
	Seen     float64 `cbor:"1,keyasint,omitempty"` // reviews missed, beyond mere slips
	Expected float64 `cbor:"2,keyasint,omitempty"`
}

// After adds a review that had some chance of recall. A learner who remembers
// still misses with the chance slip, and one who does not passes with the chance luck.
func (f Fading) After(recall float64, passed bool, slip, luck float64) Fading {
	seen := -slip
	if !passed {
		seen++
	}
	return Fading{carried*f.Seen + seen, carried*f.Expected + (1-recall)*max(1-slip-luck, 0)}
}

// CanWait reports whether a due review, at some chance of recall by FSRS, would
// probably tell nothing: the learner has been remembering better than that.
func (f Fading) CanWait(recall float64) bool {
	rate := max(f.Seen+assumedMisses, 0) / (f.Expected + assumedMisses)
	return rate < 1 && recall > DueAt-mostSlack*(1-rate)
}
