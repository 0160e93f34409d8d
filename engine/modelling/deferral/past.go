package deferral

import "math"

// Past is what a learner's earlier answers say about the next call.
type Past struct {
	right, answers int
	recent         [RecentCalls]float64 // the entropies of the latest predictions, as a ring
}

const (
	// RecentCalls is how many of their own predictions a learner's next is ranked among.
	RecentCalls = 50
	// Until a learner has a history, their calls are ranked among this many
	// imaginary ones, with chances spread evenly.
	imaginedCalls = 5
)

// Add takes in an answer, with the entropy of the prediction that was made for it.
func (p *Past) Add(entropy float64, correct bool) {
	p.recent[p.answers%RecentCalls] = entropy
	p.answers++
	if correct {
		p.right++
	}
}

// accuracy is the share right so far, drawn at first toward two in three.
func (p *Past) accuracy() float64 { return float64(p.right+2) / float64(p.answers+3) }

// defers reports whether u is among the most uncertain share of the learner's
// own recent predictions. It needs no other learners.
func (p *Past) defers(u Uncertainty, share float64) bool {
	recent := p.recent[:min(p.answers, RecentCalls)]
	above := imaginedCalls * math.Abs(2*u.P-1)
	for _, entropy := range recent {
		if entropy > u.Entropy {
			above++
		} else if entropy == u.Entropy {
			above += p.lot()
		}
	}
	return share >= 1 || above < share*float64(len(recent)+imaginedCalls)
}

// lot settles ties, of which BKT has many, evenly over a learner's answers.
func (p *Past) lot() float64 {
	_, fraction := math.Modf(float64(p.answers+1)*math.Phi + float64(p.right)*math.Sqrt2)
	return fraction
}
