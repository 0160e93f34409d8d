package predict

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/stat"

	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/modelling/deferral"
)

const (
	usualFolds = 5
	// A network is not fitted again on everyone, so fewer learners are kept from it.
	networkFolds = 10
	foldsAtOnce  = 2 // which bounds the memory on a machine with many cores
	// enoughHeldOut answers tell models apart. With fewer, learners take turns at being held out.
	enoughHeldOut = 20_000
	// Auto compares kinds on a sample of learners with about this many answers.
	mostCompared = 300_000
	// With less than this a network has no chance, and Auto leaves them out.
	leastNetworkAnswers  = 20_000
	leastNetworkLearners = 50
)

// selection is the comparison of kinds on held-out learners.
type selection struct {
	*fitting
	kinds  []Kind
	folds  []fold
	judged []fold     // the first few
	start  *knowledge // BKT as fitted to a fold, from which the fit to everyone starts
}

func (f *fitting) newSelection() (*selection, error) {
	switch f.Kind {
	case Auto:
		sample, kinds := sampleOf(f.tracks), []Kind{NoHistory, BKT, IRT, Logistic}
		if !f.NoNetworks && len(sample) >= leastNetworkLearners && countSteps(sample) >= leastNetworkAnswers {
			kinds = append(kinds, DKT, SAKT, AKT)
		}
		return f.selectionAmong(foldsOf(sample, usualFolds), kinds...), nil
	case BKT, IRT, Logistic:
		return f.selectionAmong(foldsOf(f.tracks, usualFolds), f.Kind), nil
	case DKT, SAKT, AKT:
		return f.selectionAmong(foldsOf(f.tracks, networkFolds), f.Kind), nil
	default:
		return nil, fault.New(fault.Invalid, "%q is not a kind of model that can be fitted.", f.Kind)
	}
}

func (f *fitting) selectionAmong(folds []fold, kinds ...Kind) *selection {
	c := &selection{fitting: f, kinds: kinds, folds: folds, judged: firstFolds(folds, enoughHeldOut)}
	if slices.ContainsFunc(kinds, Kind.isNetwork) {
		c.judged = folds[:1]
	}
	for _, kind := range kinds {
		f.meter.total += kind.effort()
		if !kind.isNetwork() { // which may be fitted to each fold, and then to everyone
			f.meter.total += kind.effort() * float64(len(folds))
		}
	}
	return c
}

func sampleOf(tracks []track) []track {
	answers := 0
	for i, t := range tracks {
		answers += len(t.steps)
		if answers >= mostCompared && i >= usualFolds {
			return tracks[:i+1]
		}
	}
	return tracks
}

// effort is roughly how long a kind takes to fit, for showing progress.
func (k Kind) effort() float64 {
	return map[Kind]float64{NoHistory: 0.1, BKT: 0.2, IRT: 0.1, Logistic: 2, DKT: 4, SAKT: 6, AKT: 20}[k]
}

func (c *selection) run() (entries []entry, err error) {
	for _, kind := range c.kinds {
		e := entry{parts: []Part{{kind, 1}}}
		if kind.isNetwork() {
			e.guesses, err = c.enterNetwork(kind)
		} else {
			e.guesses, err = c.crossValidate(kind, c.judged)
		}
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (c *selection) crossValidate(kind Kind, folds []fold) ([]deferral.Guess, error) {
	guesses := make([][]deferral.Guess, len(folds))
	err := task.Each(c.ctx, min(c.Threads, foldsAtOnce), len(folds), func(i int) error {
		trained, err := c.train(kind, folds[i].train)
		if err != nil {
			return err
		}
		if kind == BKT && i == 0 {
			c.start = trained.BKT
		}
		c.meter.add(kind.effort())
		guesses[i], err = guess(c.ctx, trained.predictorOf(kind), folds[i].heldOut, Ask{Threads: c.Threads})
		return err
	})
	return slices.Concat(guesses...), err
}

// train returns a model that holds just one kind.
func (c *selection) train(kind Kind, tracks []track) (trained contents, err error) {
	v := c.model.saved.Vocabulary
	switch kind {
	case BKT:
		trained.BKT, err = new(knowledge).refit(c.ctx, tracks, len(v.Skills), c.Options)
	case IRT:
		trained.IRT, err = fitIRT(c.ctx, tracks, v)
	case Logistic:
		trained.Logistic, err = fitLogistic(c.ctx, tracks, v)
	default:
	}
	return trained, err
}

// guess predicts every answer that counts.
func guess(ctx context.Context, p predictor, tracks []track, ask Ask) ([]deferral.Guess, error) {
	guesses := make([][]deferral.Guess, len(tracks))
	err := p.trace(ctx, tracks, ask, func(i, at int, probabilities []float64) {
		if s := tracks[i].steps[at]; !s.Exempt {
			guesses[i] = append(guesses[i], deferral.Guess{P: stat.Mean(probabilities, nil), Learner: int32(i), Correct: s.Correct})
		}
	})
	return slices.Concat(guesses...), err
}
