package deferral

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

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
	if p.answers++; correct {
		p.right++
	}
}

// Accuracy returns the share right so far, drawn at first toward two in three.
func (p *Past) Accuracy() float64 { return float64(p.right+2) / float64(p.answers+3) }

// Defers reports whether u is among the most uncertain share of the learner's
// own recent predictions. It needs no other learners.
func (p *Past) Defers(u Uncertainty, share float64) bool {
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

// Cutoffs rank a call among those of validation learners who were doing about
// as well. One cut-off for all would defer the weakest twice as often as the
// strongest. They hold every quantile, so the share can be chosen later.
type Cutoffs struct{ Bands []Band }

// Band is the calls made while running accuracy was From or more, and short of the next band's.
type Band struct {
	From      float64
	Entropies []float64 // evenly spaced quantiles, rising
}

// Call is one prediction for a validation learner.
type Call struct{ Accuracy, Entropy float64 }

const (
	mostBands      = 12
	leastBandCalls = 150
	mostQuantiles  = 500
)

// NewCutoffs sorts calls into bands of equal size. Too few calls give no bands.
func NewCutoffs(calls []Call) Cutoffs {
	slices.SortFunc(calls, func(a, b Call) int { return cmp.Compare(a.Accuracy, b.Accuracy) })
	size := max(len(calls)/mostBands, leastBandCalls)
	var c Cutoffs
	for len(calls) >= size {
		end := size
		for end < len(calls) && (calls[end].Accuracy == calls[end-1].Accuracy || len(calls)-end < size) {
			end++
		}
		c.Bands, calls = append(c.Bands, newBand(calls[:end])), calls[end:]
	}
	return c
}

func newBand(calls []Call) Band {
	band := Band{From: calls[0].Accuracy, Entropies: make([]float64, min(len(calls), mostQuantiles))}
	slices.SortFunc(calls, func(a, b Call) int { return cmp.Compare(a.Entropy, b.Entropy) })
	for i := range band.Entropies {
		band.Entropies[i] = calls[(2*i+1)*len(calls)/(2*len(band.Entropies))].Entropy
	}
	return band
}

// Defers reports whether u is among the most uncertain share of its band. With
// no bands, the learner's own recent predictions stand in.
func (c Cutoffs) Defers(u Uncertainty, past *Past, share float64) bool {
	if len(c.Bands) == 0 {
		return past.Defers(u, share)
	}
	band := sort.Search(len(c.Bands)-1, func(i int) bool { return c.Bands[i+1].From > past.Accuracy() })
	entropies := c.Bands[band].Entropies
	below := sort.SearchFloat64s(entropies, u.Entropy)
	tied := sort.SearchFloat64s(entropies[below:], math.Nextafter(u.Entropy, 2))
	above := float64(len(entropies)-below-tied) + past.lot()*float64(tied+1)
	return above < share*float64(len(entropies)+1)
}
