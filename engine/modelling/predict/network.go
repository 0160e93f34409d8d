package predict

import (
	"context"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/modelling/deferral"
	"foothold/engine/modelling/tracer"
)

func (k Kind) isNetwork() bool { return k == DKT || k == SAKT || k == AKT }

// network is a trained network, with the weights that its file holds.
type network struct {
	Weights tracer.Weights `cbor:"Weights"`
	Answers int            `cbor:"Answers"` // that it was trained on
	model   *tracer.Model
}

func (n *network) trace(ctx context.Context, tracks []track, ask Ask, visit visitor) error {
	emit := func(i, at int, sampled []float32) {
		if at >= tracks[i].from {
			visit(i, at, n.temper(sampled))
		}
	}
	histories := historiesOf(tracks)
	if len(tracks) != 1 || !tracks[0].endsInCandidates() {
		return n.model.Sample(ctx, histories, ask.Passes, ask.Threads, emit)
	}
	history, from := histories[0], tracks[0].from
	for i, sampled := range n.model.Next(history[:from], history[from:], ask.Passes) {
		emit(0, from+i, sampled)
	}
	return nil
}

// endsInCandidates reports whether the steps to predict all follow the same answers.
func (t track) endsInCandidates() bool {
	return t.from > 0 && !slices.ContainsFunc(t.steps[t.from:], func(s step) bool { return !s.Exempt })
}

// temper is Laplace's rule of succession. A network has no prior, and would be certain after ten right answers.
func (n *network) temper(sampled []float32) []float64 {
	probabilities := make([]float64, len(sampled))
	for pass, probability := range sampled {
		probabilities[pass] = (float64(n.Answers)*float64(probability) + 1) / float64(n.Answers+2)
	}
	return probabilities
}

func historiesOf(tracks []track) [][]tracer.Step {
	histories := make([][]tracer.Step, len(tracks))
	for i, t := range tracks {
		histories[i] = make([]tracer.Step, len(t.steps))
		for at, s := range t.steps {
			histories[i][at] = tracer.Step{Item: int(s.item), Skill: int(s.skill), Correct: s.Correct, Ignored: s.Exempt}
		}
	}
	return histories
}

// validationOf leaves out a lone learner's earlier answers. They are trained on, so they cannot say when to stop.
func validationOf(heldOut []track) [][]tracer.Step {
	histories := historiesOf(heldOut)
	for i, t := range heldOut {
		histories[i] = histories[i][t.from:]
	}
	return histories
}

const (
	// heldOutPasses give the mean of many, nearly enough for a score and for cut-offs.
	heldOutPasses = 10
	// Auto has three minutes for everything.
	mostAutoEpochs = 8
)

// enterNetwork trains a network with the first fold held out.
func (c *selection) enterNetwork(kind Kind) ([]deferral.Guess, error) {
	first := c.folds[0]
	if countSteps(first.train) == 0 {
		return nil, fault.New(fault.Invalid, "A network needs more than one answer: some to learn from, and some to be checked on.")
	}
	config, progress := tracer.Default(tracer.Kind(kind)), c.meter.part(kind.effort())
	config.Seed, config.Threads = c.Seed, c.Threads
	if c.Kind == Auto {
		config.Epochs = min(config.Epochs, mostAutoEpochs)
	}
	model, err := tracer.Train(c.ctx, config, historiesOf(first.train), validationOf(first.heldOut), func(p tracer.Progress) {
		progress(p.Share)
	})
	if err != nil {
		return nil, err
	}
	progress(1)
	n := &network{model.Weights(), countSteps(first.train), model}
	c.model.saved.Networks[kind] = n
	return guess(c.ctx, n, first.heldOut, Ask{Passes: heldOutPasses, Threads: c.Threads})
}
