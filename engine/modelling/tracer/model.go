package tracer

import "foothold/engine/modelling/nn"

// A network is what differs between the kinds.
type network interface {
	// read returns, for each question, what the answers before it say and what it asks.
	read(t *nn.Tape, b batch) (knowledge, question nn.Value)
	// decide turns those into a logit for each pass, each row on its own.
	decide(t *nn.Tape, knowledge, question nn.Value) nn.Value
}

var architectures = map[Kind]func(*builder) network{DKT: newDKT, SAKT: newSAKT, AKT: newAKT}

// A Model is a trained network. It is safe for concurrent use, and the same
// call always gives the same result.
type Model struct {
	shape                 Shape
	vocabulary            Vocabulary
	skills, items, common index
	params                []*nn.Param

	network                   network
	ease, skillEase, itemEase *nn.Param
}

func (b *builder) model() *Model {
	m := &Model{
		shape: b.Shape, vocabulary: b.Vocabulary,
		skills: indexOf(b.Skills), items: indexOf(b.Items), common: indexOf(b.Common),
		network:   architectures[b.Kind](b),
		ease:      b.zeros(1),
		skillEase: b.param(len(b.Skills), 1, 0, easeNumber),
		itemEase:  b.param(len(b.Items), 1, 0, easeNumber),
	}
	m.params = b.params
	return m
}

// A reading is all that a network needs to decide, with a row for each question.
type reading struct {
	knowledge, question nn.Value
	ease                nn.Value // the logit before any history
}

func (r reading) slice(first, last int) reading {
	return reading{r.knowledge.Slice(first, last), r.question.Slice(first, last), r.ease.Slice(first, last)}
}

func (m *Model) read(t *nn.Tape, b batch) (r reading) {
	r.knowledge, r.question = m.network.read(t, b)
	r.ease = t.Embed(
		nn.Lookup{Table: m.ease, Rows: b.questions.zero},
		nn.Lookup{Table: m.skillEase, Rows: b.questions.skills},
		nn.Lookup{Table: m.itemEase, Rows: b.questions.items},
	)
	return r
}

func (m *Model) decide(t *nn.Tape, r reading) nn.Value {
	return t.Add(t.Repeat(r.ease), m.network.decide(t, r.knowledge, r.question))
}
