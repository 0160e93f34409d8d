package predict

import (
	"cmp"
	"context"
	"slices"

	"foothold/engine/modelling/deferral"
)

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

// choose starts from the entry with the least loss, and blends in others for as
// long as one clearly helps. The first entry stands unless it is clearly beaten.
func choose(ctx context.Context, entries []entry) (entry, error) {
	byLoss := func(a, b entry) int { return cmp.Compare(a.loss(), b.loss()) }
	best := slices.MinFunc(entries, byLoss)
	if !deferral.Improves(best.guesses, entries[0].guesses) {
		return entries[0], nil
	}
	ranked := slices.SortedStableFunc(slices.Values(entries), byLoss)
	members := ranked[:1]
	for _, other := range ranked[1:] {
		blended, kept, err := prunedBlendOf(ctx, slices.Concat(members, []entry{other}))
		if err != nil {
			return entry{}, err
		}
		if blended.earnsPlaceOver(best) {
			best, members = blended, kept
		}
	}
	return best, nil
}

// prunedBlendOf leaves out the members that would have next to no weight.
func prunedBlendOf(ctx context.Context, members []entry) (blended entry, kept []entry, err error) {
	const leastWeight = 0.05
	for len(members) > 1 {
		blended, err = blendOf(ctx, members)
		if err != nil {
			return entry{}, nil, err
		}
		slight := slices.IndexFunc(blended.parts, func(p Part) bool { return p.Weight < leastWeight })
		if slight < 0 {
			return blended, members, nil
		}
		members = slices.Delete(members, slight, slight+1)
	}
	return members[0], members, nil
}

// earnsPlaceOver asks more than a lower loss, since a blend's weights were
// fitted to these very answers and each part makes every prediction slower.
func (e entry) earnsPlaceOver(other entry) bool {
	const leastGain, costOfWeight = 0.0005, 2 // in nats for each answer, and in all
	return other.loss()-e.loss() > leastGain+costOfWeight/float64(len(e.guesses))
}
