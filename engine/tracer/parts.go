package tracer

import (
	"math"

	"foothold/engine/nn"
)

// A builder makes a network's weights in a fixed order, fresh or from store.
type builder struct {
	Shape
	Vocabulary
	source func(count int, spread float64) []float32
	fresh  bool
	params []*nn.Param
}

// How hard training pulls each sort of weight toward zero, and how fast it moves
// the single numbers of items, which it meets too rarely for the common rate.
var (
	layerDecay  float32 = 0.05
	vectorDecay float32 = 0.05
	itemDecay   float32 = 0.3
	numberDecay float32 = 0.3
	numberRate  float32 = 5
	embedSpread         = 0.1
)

// param's weights begin normal about zero, with the given spread.
func (b *builder) param(rows, cols int, spread float64, decay float32) *nn.Param {
	p := nn.NewParam(rows, cols, b.source(rows*cols, spread))
	p.Decay = decay
	b.params = append(b.params, p)
	return p
}

// begin gives a fresh network's p other starting values.
func (b *builder) begin(p *nn.Param, at func(row, col int) float64) {
	if !b.fresh {
		return
	}
	for i := range p.Data {
		p.Data[i] = float32(at(i/p.Cols, i%p.Cols))
	}
}

func (b *builder) matrix(in, out int) *nn.Param {
	return b.param(in, out, 1/math.Sqrt(float64(2*in)), layerDecay)
}

func (b *builder) zeros(cols int) *nn.Param { return b.param(1, cols, 0, 0) }

func (b *builder) linear(in, out int) nn.Linear {
	return nn.Linear{Weights: b.matrix(in, out), Bias: b.zeros(out)}
}

func (b *builder) norm() nn.Norm { return nn.Norm{Gain: b.zeros(b.Width), Bias: b.zeros(b.Width)} }

// numbers makes a table of one number for each code.
func (b *builder) numbers(codes []int) *nn.Param {
	p := b.param(len(codes), 1, 0, numberDecay)
	p.Pace = numberRate
	return p
}

// An embedding gives a step the sum of a vector that all share, one for its
// skill and one for its item, so whatever is unknown falls back on the rest.
type embedding struct {
	shared, skills, items *nn.Param
	outcomes              bool       // right and wrong answers have their own vectors
	guide                 *nn.Linear // from the caller's numbers, if it gives any
}

func (b *builder) questionEmbedding(width int, spread float64) embedding {
	return embedding{
		shared: b.param(1, width, spread, 0),
		skills: b.param(len(b.Skills), width, spread, vectorDecay),
		items:  b.param(len(b.Common), width, 0, itemDecay),
	}
}

func (b *builder) answerEmbedding(width int) embedding {
	e := embedding{
		shared:   b.param(2, width, embedSpread, 0),
		skills:   b.param(2*len(b.Skills), width, embedSpread, vectorDecay),
		items:    b.param(2*len(b.Common), width, 0, itemDecay),
		outcomes: true,
	}
	if b.Features > 0 {
		e.guide = new(b.linear(b.Features+2, width))
	}
	return e
}

func (e embedding) apply(t *nn.Tape, c *coded) nn.Value {
	lookups := []nn.Lookup{{Table: e.shared, Rows: c.zero}, {Table: e.skills, Rows: c.skills}, {Table: e.items, Rows: c.common}}
	if e.outcomes {
		for i, l := range lookups {
			lookups[i].Rows = c.withOutcomes(l.Rows)
		}
	}
	vectors := t.Embed(lookups...)
	if e.guide == nil {
		return vectors
	}
	return t.Add(vectors, e.guide.Apply(t, t.Join(c.guidance(t, e.guide.Weights.Rows-2), c.surprises(t))))
}

// A perceptron has one hidden layer, and gives a logit that begins at zero.
type perceptron struct {
	hidden  nn.Linear
	out     *nn.Param
	dropout float64
}

func (b *builder) perceptron(in int) perceptron {
	return perceptron{b.linear(in, b.Width), b.zeros(b.Width), b.Dropout}
}

func (p perceptron) apply(t *nn.Tape, inputs ...nn.Value) nn.Value {
	hidden := t.ReLU(p.hidden.Apply(t, t.Join(inputs...)))
	return t.Dot(t.Dropout(hidden, p.dropout), t.Whole(p.out))
}

// A transformer is one block of attention, and the feed-forward layer after it.
type transformer struct {
	attention              nn.Attention
	query, key, value, out nn.Linear
	expand, contract       nn.Linear
	first, second          nn.Norm
	dropout                float64
}

// heads gives each head as many columns as the fast kernels take at once.
func (s Shape) heads() int { return s.Width / nn.Lanes }

func (b *builder) transformer(recency nn.Recency, query, key nn.Linear) transformer {
	square := func() nn.Linear { return b.linear(b.Width, b.Width) }
	return transformer{
		attention: nn.Attention{Heads: b.heads(), Recency: recency},
		query:     query, key: key, value: square(), out: square(),
		expand: square(), contract: square(),
		first: b.norm(), second: b.norm(),
		dropout: b.Dropout,
	}
}

func (f transformer) attend(t *nn.Tape, queries, keys, values nn.Value, spans []nn.Span) nn.Value {
	return f.out.Apply(t, f.attention.Apply(t, f.query.Apply(t, queries), f.key.Apply(t, keys), f.value.Apply(t, values), spans))
}

// digest joins what was attended to with x, row by row.
func (f transformer) digest(t *nn.Tape, x, attended nn.Value) nn.Value {
	x = f.first.Apply(t, t.Add(x, t.Dropout(attended, f.dropout)))
	change := f.contract.Apply(t, t.ReLU(f.expand.Apply(t, x)))
	return f.second.Apply(t, t.Add(x, t.Dropout(change, f.dropout)))
}
