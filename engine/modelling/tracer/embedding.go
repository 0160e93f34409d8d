package tracer

import "foothold/engine/modelling/nn"

// embedSpread is the size at which vectors begin.
const embedSpread = 0.1

// An embedding gives a step the sum of a vector that all share, one for its
// skill and one for its item, so whatever is unknown falls back on the rest.
type embedding struct {
	shared, skills, items *nn.Param
	outcomes              bool // right and wrong answers have their own vectors
}

func (b *builder) questionEmbedding(width int, spread float64) embedding {
	return embedding{
		shared: b.param(1, width, spread, free),
		skills: b.param(len(b.Skills), width, spread, skillVector),
		items:  b.param(len(b.Common), width, 0, itemVector),
	}
}

func (b *builder) answerEmbedding(width int, items []int) embedding {
	return embedding{
		shared:   b.param(2, width, embedSpread, free),
		skills:   b.param(2*len(b.Skills), width, embedSpread, skillVector),
		items:    b.param(2*len(items), width, 0, itemVector),
		outcomes: true,
	}
}

func (e embedding) lookups(c *coded) []nn.Lookup {
	lookups := []nn.Lookup{{Table: e.shared, Rows: c.zero}, {Table: e.skills, Rows: c.skills}, {Table: e.items, Rows: c.common}}
	if e.items.Rows == 0 {
		lookups = lookups[:2]
	}
	if e.outcomes {
		for i, l := range lookups {
			lookups[i].Rows = c.withOutcomes(l.Rows)
		}
	}
	return lookups
}

func (e embedding) apply(t *nn.Tape, c *coded) nn.Value { return t.Embed(e.lookups(c)...) }
