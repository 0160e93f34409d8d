package predict

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/stat"

	"foothold/engine/deferral"
	"foothold/engine/fault"
)

const (
	usualFolds = 5
	// enoughHeldOut answers tell models apart. With fewer, learners take turns at being held out.
	enoughHeldOut = 20_000
	// Auto compares kinds on a sample of learners with about this many answers.
	mostCompared = 300_000
)

// contest is the comparison of kinds on held-out learners.
type contest struct {
	*fitting
	kinds  []Kind
	folds  []fold
	judged []fold // the first few
}

// entry is how one model, or a blend, predicted the held-out answers.
type entry struct {
	parts   []Part
	guesses []deferral.Guess
}

func (e entry) kind() Kind {
	if len(e.parts) > 1 {
		return Blend
	}
	return e.parts[0].Kind
}

func (e entry) loss() (sum float64) {
	for _, g := range e.guesses {
		sum += g.Loss()
	}
	return sum / float64(len(e.guesses))
}

func (f *fitting) newContest() (*contest, error) {
	c := &contest{fitting: f, kinds: []Kind{f.Kind}}
	switch f.Kind {
	case Auto:
		c.kinds, c.folds = []Kind{NoHistory, BKT, IRT, Logistic}, foldsOf(sampleOf(f.tracks), usualFolds)
	case BKT, IRT, Logistic:
		c.folds = foldsOf(f.tracks, usualFolds)
	default:
		return nil, fault.New(fault.Invalid, "%q is not a kind of model that can be fitted.", f.Kind)
	}
	c.judged = firstFolds(c.folds, enoughHeldOut)
	for _, kind := range c.kinds {
		f.meter.total += kind.effort() * float64(len(c.judged)+1)
	}
	return c, nil
}

func sampleOf(tracks []track) []track {
	answers := 0
	for i, t := range tracks {
		if answers += len(t.steps); answers >= mostCompared && i >= usualFolds {
			return tracks[:i+1]
		}
	}
	return tracks
}

// effort is roughly how long a kind takes to fit, for showing progress.
func (k Kind) effort() float64 {
	return map[Kind]float64{NoHistory: 0.1, BKT: 0.2, IRT: 0.1, Logistic: 3}[k]
}

func (k Kind) isNetwork() bool { return slices.Contains([]Kind{DKT, SAKT, AKT, Hybrid}, k) }

func (c *contest) run() (entries []entry, err error) {
	for _, kind := range c.kinds {
		e := entry{parts: []Part{{kind, 1}}}
		if e.guesses, err = c.crossValidate(kind); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (c *contest) crossValidate(kind Kind) ([]deferral.Guess, error) {
	guesses := make([][]deferral.Guess, len(c.judged))
	err := inParallel(c.ctx, c.Threads, len(c.judged), func(i int) error {
		p, err := c.train(kind, c.judged[i].train)
		if err != nil {
			return err
		}
		c.meter.add(kind.effort())
		guesses[i], err = guess(c.ctx, p, c.judged[i].heldOut, 0, c.Threads)
		return err
	})
	return slices.Concat(guesses...), err
}

func (c *contest) train(kind Kind, tracks []track) (predictor, error) {
	v := c.model.saved.Vocabulary
	switch kind {
	case BKT:
		return fitKnowledge(c.ctx, tracks, len(v.Skills), c.Options)
	case IRT:
		return fitIRT(c.ctx, tracks, v)
	case Logistic:
		return fitLogistic(c.ctx, tracks, v)
	default:
		return &knowledge{}, nil
	}
}

// guess predicts every answer that counts.
func guess(ctx context.Context, p predictor, tracks []track, passes, threads int) ([]deferral.Guess, error) {
	guesses := make([][]deferral.Guess, len(tracks))
	err := inParallel(ctx, threads, len(tracks), func(i int) error {
		steps := tracks[i].steps
		p.trace(steps, tracks[i].from, passes, func(at int, chances []float64) {
			if !steps[at].Exempt {
				guesses[i] = append(guesses[i], deferral.Guess{P: stat.Mean(chances, nil), Learner: int32(i), Correct: steps[at].Correct})
			}
		})
		return nil
	})
	return slices.Concat(guesses...), err
}

// choose starts from the entry with the least loss, and blends in others for as
// long as one clearly helps. The first entry stands unless it is clearly beaten.
func choose(ctx context.Context, entries []entry) (entry, error) {
	byLoss := func(a, b entry) int { return cmp.Compare(a.loss(), b.loss()) }
	best := slices.MinFunc(entries, byLoss)
	if !deferral.Improves(best.guesses, entries[0].guesses) {
		return entries[0], nil
	}
	ranked := slices.SortedStableFunc(slices.Values(entries), byLoss)
	members := ranked[:1:1]
	for _, other := range ranked[1:] {
		blended, err := blendOf(ctx, append(members, other))
		if err != nil {
			return entry{}, err
		}
		if blended.earnsPlaceOver(best) {
			best, members = blended, append(members, other)
		}
	}
	return best, nil
}

// earnsPlaceOver asks more than a lower loss, since a blend's weights were
// fitted to these very answers and each part makes every prediction slower.
func (e entry) earnsPlaceOver(other entry) bool {
	const leastGain, costOfWeight = 0.0005, 4 // in nats for each answer, and in all
	return other.loss()-e.loss() > leastGain+costOfWeight/float64(len(e.guesses)) &&
		!slices.ContainsFunc(e.parts, func(p Part) bool { return p.Weight <= 0 })
}
