package tracer

import (
	"math"

	"foothold/engine/nn"
)

// A correction weighs the caller's features against what the network has read.
type correction struct {
	features   int
	guide      nn.Linear
	questions  embedding
	perceptron perceptron
}

func (b *builder) correction() *correction {
	return &correction{b.Features, b.linear(b.Features+1, b.Width), b.questionEmbedding(b.Width, embedSpread), b.perceptron(2 * b.Width)}
}

func (c *correction) read(t *nn.Tape, questions *coded) nn.Value {
	return t.ReLU(t.Add(c.guide.Apply(t, questions.guidance(t, c.features)), c.questions.apply(t, questions)))
}

func (c *correction) decide(t *nn.Tape, r reading) nn.Value {
	return c.perceptron.apply(t, t.Dropout(t.Repeat(r.knowledge), c.perceptron.dropout), t.Repeat(r.guidance))
}

// guidance is the caller's features, then its offset.
func (c *coded) guidance(t *nn.Tape, features int) nn.Value {
	v := t.Input(len(c.steps), features+1)
	for i, step := range c.steps {
		row := v.Row(i)
		for j, x := range step.Features[:min(features, len(step.Features))] {
			row[j] = tame(x)
		}
		row[features] = tame(step.Offset)
	}
	return v
}

func (c *coded) offsets(t *nn.Tape) nn.Value { return c.guidance(t, 0) }

// surprises is how much better each answer was than the caller expected.
func (c *coded) surprises(t *nn.Tape) nn.Value {
	v := t.Input(len(c.steps), 1)
	for i, chance := range t.Chances(c.offsets(t)) {
		v.Data[i] = c.steps[i].outcome() - chance
	}
	return v
}

// tame keeps one wild number from the caller from spoiling every later prediction.
func tame(x float32) float32 {
	const limit = 30
	if math.IsNaN(float64(x)) {
		return 0
	}
	return min(max(x, -limit), limit)
}
