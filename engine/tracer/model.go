package tracer

import (
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"foothold/engine/nn"
)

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
	logits := t.Add(r.base, m.network.decide(t, r.knowledge, r.question))
	if m.correction != nil {
		logits = t.Add(logits, m.correction.decide(t, r))
	}
	return logits
}

// Predict returns the chance that each step is right, from earlier steps alone, with dropout off.
func (m *Model) Predict(history []Step) []float64 {
	all := make([]float64, len(history))
	m.Sample(history, 0, func(row int, chances []float32) { all[row] = float64(chances[0]) })
	return all
}

// Sample predicts each step in turn from earlier steps alone, once for each
// pass with dropout on, or just once with it off if passes is not positive.
// visit must not keep chances.
func (m *Model) Sample(history []Step, passes int, visit func(row int, chances []float32)) {
	m.sample(m.shape.everyRow(history), passes, visit)
}

// Next returns, for each candidate, what Sample would give if it came after history.
func (m *Model) Next(history, candidates []Step, passes int) [][]float32 {
	answers, all := counted(history), make([][]float32, len(candidates))
	batches := m.shape.windows(answers, candidates, func(int) int { return len(answers) })
	m.sample(batches, passes, func(row int, chances []float32) { all[row] = append(all[row], chances...) })
	return all
}

// tapes keeps the tapes' memory from one call to the next.
var tapes = sync.Pool{New: func() any { return new([2]nn.Tape) }}

// passRows is how many rows of passes are decided at once: few enough to stay in cache.
const passRows = 128

func (m *Model) sample(batches iter.Seq[[]window], passes int, visit func(row int, chances []float32)) {
	pair, _ := tapes.Get().(*[2]nn.Tape)
	defer tapes.Put(pair)
	reader, decider, row := &pair[0], &pair[1], 0
	decider.Sample(max(passes, 0), rand.New(rand.NewPCG(0, 0)))
	emit := func(t *nn.Tape, r reading, each int) {
		for chances := range slices.Chunk(t.Chances(m.decide(t, r)), each) {
			visit(row, chances)
			row++
		}
	}
	for windows := range batches {
		reader.Reset()
		r := m.read(reader, m.batchOf(windows))
		if passes <= 0 {
			emit(reader, r, 1)
			continue
		}
		questions := max(1, passRows/passes)
		for first := 0; first < r.base.Rows; first += questions {
			decider.Again()
			repeat := func(v nn.Value) nn.Value { return decider.Repeat(v, first, min(first+questions, r.base.Rows)) }
			emit(decider, reading{repeat(r.knowledge), repeat(r.question), repeat(r.guidance), repeat(r.base)}, passes)
		}
	}
}
