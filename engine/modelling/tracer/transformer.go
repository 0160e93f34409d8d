package tracer

import "foothold/engine/modelling/nn"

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
