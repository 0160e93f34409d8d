package tracer

import "foothold/engine/modelling/nn"

// dkt is an LSTM over (skill, outcome), read out by the question's own weights. Its input
// is one-hot, so the input's share of the gates is a look-up.
type dkt struct {
	gates, readout embedding
	lstm           nn.LSTM
	dropout        float64
}

func newDKT(b *builder) network {
	return dkt{
		gates:   b.answerEmbedding(4*b.Width, nil),
		readout: b.questionEmbedding(b.Width, 0),
		lstm:    nn.LSTM{Recurrent: b.matrix(b.Width, 4*b.Width)},
		dropout: b.Dropout,
	}
}

func (n dkt) read(t *nn.Tape, b batch) (knowledge, question nn.Value) {
	lengths := make([]int, len(b.spans))
	latest := make([]int, 0, len(b.questions.steps))
	first := 0
	for i, span := range b.spans {
		for _, seen := range span.Seen {
			if seen == 0 {
				latest = append(latest, -1)
			} else {
				latest = append(latest, first+seen-1)
			}
		}
		lengths[i] = span.Keys
		first += span.Keys
	}
	states := n.lstm.Apply(t, lengths, n.gates.lookups(b.answers))
	return t.Pick(states, latest), n.readout.apply(t, b.questions)
}

func (n dkt) decide(t *nn.Tape, knowledge, question nn.Value) nn.Value {
	return t.DropoutDot(knowledge, question, n.dropout)
}
