package tracer

import "foothold/engine/nn"

// A Model is a trained network. It is safe for concurrent use, and the same
// call always gives the same result.
type Model struct {
	shape                 Shape
	vocabulary            Vocabulary
	skills, items, common index
	params                []*nn.Param

	network                   network
	ease, skillEase, itemEase *nn.Param
	correction                *correction // nil without features
}

func (b *builder) model() *Model {
	m := &Model{
		shape: b.Shape, vocabulary: b.Vocabulary,
		skills: indexOf(b.Skills), items: indexOf(b.Items), common: indexOf(b.Common),
		network: architectures[b.Kind](b),
		ease:    b.zeros(1), skillEase: b.numbers(b.Skills), itemEase: b.numbers(b.Items),
	}
	if b.Features > 0 {
		m.correction = b.correction()
	}
	m.params = b.params
	return m
}

// A reading is all that a network needs to decide, with a row for each question.
type reading struct {
	knowledge, question, guidance nn.Value
	base                          nn.Value // the logit before any history
}

func (r reading) slice(first, last int) reading {
	return reading{r.knowledge.Slice(first, last), r.question.Slice(first, last), r.guidance.Slice(first, last), r.base.Slice(first, last)}
}

func (m *Model) read(t *nn.Tape, b batch) (r reading) {
	q := b.questions
	r.knowledge, r.question = m.network.read(t, b)
	r.base = t.Add(q.offsets(t), t.Embed(
		nn.Lookup{Table: m.ease, Rows: q.zero},
		nn.Lookup{Table: m.skillEase, Rows: q.skills},
		nn.Lookup{Table: m.itemEase, Rows: q.items},
	))
	if m.correction != nil {
		r.guidance = m.correction.read(t, q)
	}
	return r
}

func (m *Model) decide(t *nn.Tape, r reading) nn.Value {
	logits := t.Add(t.Repeat(r.base), m.network.decide(t, r.knowledge, r.question))
	if m.correction != nil {
		logits = t.Add(logits, m.correction.decide(t, r))
	}
	return logits
}
