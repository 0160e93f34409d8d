package predict

import (
	"slices"

	"foothold/engine/deferral"
	"foothold/engine/fault"
	"foothold/engine/tracer"
)

func (k Kind) isNetwork() bool { return k == DKT || k == SAKT || k == AKT }

// network is a trained network, with the weights that its file holds.
type network struct {
	Weights tracer.Weights
	Answers int // that it was trained on
	model   *tracer.Model
}

func (n *network) trace(steps []step, from, passes int, each func(int, []float64)) {
	history, chances := historyOf(steps), make([]float64, max(passes, 1))
	emit := func(at int, sampled []float32) {
		if at >= from {
			for pass, chance := range sampled {
				chances[pass] = n.temper(chance)
			}
			each(at, chances)
		}
	}
	if slices.ContainsFunc(steps[from:], func(s step) bool { return !s.Exempt }) {
		n.model.Sample(history, passes, emit)
		return
	}
	for i, sampled := range n.model.Next(history[:from], history[from:], passes) { // they all follow one history
		emit(from+i, sampled)
	}
}

// temper is Laplace's rule of succession. A network has no prior, and would be certain after ten right answers.
func (n *network) temper(chance float32) float64 {
	return (float64(n.Answers)*float64(chance) + 1) / float64(n.Answers+2)
}

func historyOf(steps []step) []tracer.Step {
	history := make([]tracer.Step, len(steps))
	for i, s := range steps {
		history[i] = tracer.Step{Item: int(s.item), Skill: int(s.skill), Correct: s.Correct, Ignored: s.Exempt}
	}
	return history
}

func historiesOf(tracks []track) [][]tracer.Step {
	histories := make([][]tracer.Step, len(tracks))
	for i, t := range tracks {
		histories[i] = historyOf(t.steps)
		for at := range t.from { // a lone learner's earlier answers are trained on, so they cannot say when to stop
			histories[i][at].Ignored = true
		}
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
func (c *contest) enterNetwork(kind Kind) ([]deferral.Guess, error) {
	first := c.folds[0]
	if countSteps(first.train) == 0 {
		return nil, fault.New(fault.Invalid, "A network needs more than one answer: some to learn from, and some to be checked on.")
	}
	config, progress := tracer.Default(tracer.Kind(kind)), c.meter.part(kind.effort())
	config.Seed, config.Threads = c.Seed, c.Threads
	if c.Kind == Auto {
		config.Epochs = min(config.Epochs, mostAutoEpochs)
	}
	model, err := tracer.Train(c.ctx, config, historiesOf(first.train), historiesOf(first.heldOut), func(p tracer.Progress) { progress(p.Share) })
	if err != nil {
		return nil, err
	}
	progress(1)
	n := &network{model.Weights(), countSteps(first.train), model}
	c.model.saved.Networks[kind] = n
	return guess(c.ctx, n, first.heldOut, heldOutPasses, c.Threads)
}
