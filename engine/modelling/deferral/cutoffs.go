package deferral

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// Cutoffs rank a call among those of validation learners who were doing about
// as well. One cut-off for all would defer the weakest twice as often as the
// strongest. They hold every quantile, so the share can be chosen later.
type Cutoffs struct {
	// Courses get harder, so one accuracy means more late in a history than early.
	Early    []Band `cbor:"Early"`
	Late     []Band `cbor:"Late"`
	LateFrom int    `cbor:"LateFrom"` // answers
}

// Band is the calls made while running accuracy was From or more, and short of the next band's.
type Band struct {
	From      float64   `cbor:"From"`
	Entropies []float64 `cbor:"Entropies"` // evenly spaced quantiles, rising
}

// Call is one prediction for a validation learner.
type Call struct {
	answers           int
	accuracy, entropy float64
}

// Call returns a prediction with this entropy, made after p.
func (p *Past) Call(entropy float64) Call { return Call{p.answers, p.accuracy(), entropy} }

const (
	mostBands      = 12
	leastBandCalls = 150
	mostQuantiles  = 400
)

// NewCutoffs sorts calls into bands of equal size. Too few calls give empty cut-offs.
func NewCutoffs(calls []Call) Cutoffs {
	if len(calls) < 4*mostBands*leastBandCalls {
		return Cutoffs{Late: newBands(calls)}
	}
	slices.SortFunc(calls, func(a, b Call) int { return a.answers - b.answers })
	median := calls[len(calls)/2].answers
	late := slices.IndexFunc(calls, func(c Call) bool { return c.answers == median })
	return Cutoffs{Early: newBands(calls[:late]), Late: newBands(calls[late:]), LateFrom: median}
}

func newBands(calls []Call) (bands []Band) {
	slices.SortFunc(calls, func(a, b Call) int { return cmp.Compare(a.accuracy, b.accuracy) })
	if len(calls) < leastBandCalls {
		return nil
	}
	for size := max(len(calls)/mostBands, leastBandCalls); len(calls) > 0; {
		// A band never ends inside a tie, or leaves too few for the next.
		end := min(size, len(calls))
		for end < len(calls) && (calls[end].accuracy == calls[end-1].accuracy || len(calls)-end < size/2) {
			end++
		}
		bands, calls = append(bands, newBand(calls[:end])), calls[end:]
	}
	return bands
}

func newBand(calls []Call) Band {
	entropies := make([]float64, len(calls))
	for i, c := range calls {
		entropies[i] = c.entropy
	}
	slices.Sort(entropies)
	band := Band{From: calls[0].accuracy, Entropies: make([]float64, min(len(calls), mostQuantiles))}
	for i := range band.Entropies {
		band.Entropies[i] = entropies[(2*i+1)*len(calls)/(2*len(band.Entropies))]
	}
	return band
}

// Empty reports whether there were too few calls to fix any cut-off.
func (c Cutoffs) Empty() bool { return len(c.Late) == 0 }

// Defers reports whether u is among the most uncertain share of its band. If c
// is empty, the learner's own recent predictions stand in.
func (c Cutoffs) Defers(u Uncertainty, past *Past, share float64) bool {
	if c.Empty() {
		return past.defers(u, share)
	}
	bands := c.Late
	if past.answers < c.LateFrom && len(c.Early) > 0 {
		bands = c.Early
	}
	entropies := bands[sort.Search(len(bands)-1, func(i int) bool { return bands[i+1].From > past.accuracy() })].Entropies
	below := sort.SearchFloat64s(entropies, u.Entropy)
	tied := sort.SearchFloat64s(entropies[below:], math.Nextafter(u.Entropy, 2))
	above := float64(len(entropies)-below-tied) + past.lot()*float64(tied+1)
	return above < share*float64(len(entropies)+1)
}
