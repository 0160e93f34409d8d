package predict

import (
	"slices"

	"foothold/engine/deferral"
	"foothold/engine/fault"
	"foothold/engine/tracer"
)

func (k Kind) isNetwork() bool { return slices.Contains([]Kind{DKT, SAKT, AKT, Hybrid}, k) }

// network is a trained network, with the weights that its file holds.
type network struct {
	Weights tracer.Weights
	model   *tracer.Model
}

// guided is a network, and the logistic model that it corrects if it is a hybrid.
type guided struct {
	*network
	guide *logistic
}

func (g guided) trace(steps []step, from, passes int, each func(int, []float64)) {
	inputs, chances := inputsOf(steps, g.guide), make([]float64, max(passes, 1))
	emit := func(at int, sampled []float32) {
		if at >= from {
			for pass, chance := range sampled {
				chances[pass] = float64(chance)
			}
			each(at, chances)
		}
	}
	if slices.ContainsFunc(steps[from:], func(s step) bool { return !s.Exempt }) {
		g.model.Sample(inputs, passes, emit)
		return
	}
	for i, sampled := range g.model.Next(inputs[:from], inputs[from:], passes) { // they all follow one history
		emit(from+i, sampled)
	}
}

// inputsOf adds to each step what the guide makes of it, if there is a guide.
func inputsOf(steps []step, guide *logistic) []tracer.Step {
	inputs := make([]tracer.Step, len(steps))
	for i, s := range steps {
		inputs[i] = tracer.Step{Item: int(s.item), Skill: int(s.skill), Correct: s.Correct, Ignored: s.Exempt}
	}
	if guide == nil {
		return inputs
	}
	r, features := regressing{guide, newProfile(guide)}, make([]float32, 0, len(steps)*denseFeatures)
	follow(r, steps, 0, func(at int, chance []float64) {
		features = append(features, r.dense...)
		inputs[at].Offset, inputs[at].Features = float32(logit(chance[0])), features[at*denseFeatures:]
	})
	return inputs
}

// calibrationPasses are enough to give the mean of many, near enough for cut-offs.
const calibrationPasses = 8

// enterNetwork trains a network with the first fold held out.
func (c *contest) enterNetwork(kind Kind) ([]deferral.Guess, error) {
	config, first := c.configOf(kind), c.folds[0]
	if countSteps(first.train) == 0 {
		return nil, fault.New(fault.Invalid, "A network needs more than one answer: some to learn from, and some to be checked on.")
	}
	var (
		train [][]tracer.Step
		g     guided
	)
	if kind == Hybrid {
		// Each learner's guide has never seen them, or the network would learn to trust it too far.
		g.guide = c.guides[0]
		for i, f := range c.folds[1:] {
			train = append(train, historiesOf(f.heldOut, c.guides[i+1])...)
		}
	} else {
		train = historiesOf(first.train, nil)
	}
	validation := historiesOf(first.heldOut, g.guide)

	progress := c.meter.part(kind.effort())
	model, err := tracer.Train(c.ctx, config, train, validation, func(p tracer.Progress) { progress(p.Share) })
	if err != nil {
		return nil, err
	}
	progress(1)
	g.network = &network{model.Weights(), model}
	c.model.saved.Networks[kind] = g.network
	return guess(c.ctx, g, first.heldOut, calibrationPasses, c.Threads)
}

func (c *contest) configOf(kind Kind) tracer.Config {
	config := tracer.Default(tracer.Kind(kind))
	if kind == Hybrid {
		config = tracer.Default(tracer.DKT)
		config.Features = denseFeatures
	}
	if c.Kind == Auto { // which has three minutes for everything
		config.Epochs, config.Patience = min(config.Epochs, map[Kind]int{Hybrid: 12, DKT: 12, SAKT: 6, AKT: 6}[kind]), 2
	}
	config.Seed, config.Threads = c.Seed, c.Threads
	return config
}

func historiesOf(tracks []track, guide *logistic) [][]tracer.Step {
	histories := make([][]tracer.Step, len(tracks))
	for i, t := range tracks {
		histories[i] = inputsOf(t.steps, guide)
	}
	return histories
}
