package tracer

import (
	"math"

	"foothold/engine/nn"
)

// A network is what differs between the kinds.
type network interface {
	// read returns, for each question, what the answers before it say and what it asks.
	read(t *nn.Tape, b batch) (knowledge, question nn.Value)
	// decide turns those into a logit for each pass, each row on its own.
	decide(t *nn.Tape, knowledge, question nn.Value) nn.Value
}

var architectures = map[Kind]func(*builder) network{DKT: newDKT, SAKT: newSAKT, AKT: newAKT}

// dkt is an LSTM over answers, read out by the question's own weights. Its input
// is one-hot, so the input's share of the gates is a look-up.
type dkt struct {
	gates, readout embedding
	lstm           nn.LSTM
	dropout        float64
}

func newDKT(b *builder) network {
	return dkt{b.answerEmbedding(4 * b.Width), b.questionEmbedding(b.Width, 0), nn.LSTM{Recurrent: b.matrix(b.Width, 4*b.Width)}, b.Dropout}
}

func (n dkt) read(t *nn.Tape, b batch) (knowledge, question nn.Value) {
	lengths, latest, first := make([]int, len(b.spans)), make([]int, 0, len(b.questions.steps)), 0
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
	states := n.lstm.Apply(t, n.gates.apply(t, b.answers), lengths)
	return t.Pick(states, latest), n.readout.apply(t, b.questions)
}

func (n dkt) decide(t *nn.Tape, knowledge, question nn.Value) nn.Value {
	return t.DropoutDot(knowledge, question, n.dropout)
}

// sakt attends from the question to past answers. Positions count back from the
// question, since a window's start means nothing.
type sakt struct {
	questions, answers embedding
	block              transformer
	out                *nn.Param
}

func newSAKT(b *builder) network {
	positions := b.param(b.heads(), b.Window, 0, 0)
	b.begin(positions, func(head, col int) float64 {
		return -2 * math.Log(float64(b.Window-col)) / float64(1+head) // from short-sighted to long
	})
	block := b.transformer(nn.Positions{Bias: positions}, b.linear(b.Width, b.Width), b.linear(b.Width, b.Width))
	return sakt{b.questionEmbedding(b.Width, embedSpread), b.answerEmbedding(b.Width), block, b.zeros(b.Width)}
}

func (n sakt) read(t *nn.Tape, b batch) (knowledge, question nn.Value) {
	question, answers := n.questions.apply(t, b.questions), n.answers.apply(t, b.answers)
	return n.block.attend(t, question, answers, answers, b.spans), question
}

func (n sakt) decide(t *nn.Tape, knowledge, question nn.Value) nn.Value {
	return t.Dot(n.block.digest(t, t.Repeat(question), t.Repeat(knowledge)), t.Whole(n.out))
}

// akt sets questions and answers each in their context, then retrieves the
// answers whose questions were like this one.
type akt struct {
	questions, answers embedding
	// Rasch embeddings: an item lies along its skill's direction, as far as its difficulty.
	difficulty                         *nn.Param
	questionDirection, answerDirection *nn.Param
	questionEncoder, knowledgeEncoder  transformer
	retriever                          transformer
	out                                perceptron
}

func newAKT(b *builder) network {
	block := func() transformer {
		rates := b.param(b.heads(), 1, 0, 0)
		b.begin(rates, func(head, _ int) float64 { return -1.5 * float64(head) }) // from short-sighted to long
		match := b.linear(b.Width, b.Width)                                       // one projection for both, so that like attends to like
		return b.transformer(nn.Decay{LogRate: rates}, match, match)
	}
	return akt{
		questions: b.questionEmbedding(b.Width, embedSpread), answers: b.answerEmbedding(b.Width),
		difficulty:        b.numbers(b.Items),
		questionDirection: b.param(len(b.Skills), b.Width, embedSpread, vectorDecay),
		answerDirection:   b.param(2*len(b.Skills), b.Width, embedSpread, vectorDecay),
		questionEncoder:   block(), knowledgeEncoder: block(), retriever: block(),
		out: b.perceptron(2 * b.Width),
	}
}

func (n akt) rasch(t *nn.Tape, c *coded, e embedding, direction nn.Lookup) nn.Value {
	difficulty := t.Embed(nn.Lookup{Table: n.difficulty, Rows: c.items})
	return t.Add(e.apply(t, c), t.Scale(t.Embed(direction), difficulty))
}

func (n akt) read(t *nn.Tape, b batch) (knowledge, question nn.Value) {
	embed := func(c *coded) nn.Value {
		return n.rasch(t, c, n.questions, nn.Lookup{Table: n.questionDirection, Rows: c.skills})
	}
	encode := func(f transformer, x, past nn.Value, spans []nn.Span) nn.Value {
		return f.digest(t, x, f.attend(t, x, past, past, spans))
	}
	asked := embed(b.answers)
	keys := encode(n.questionEncoder, asked, asked, b.amongAnswers(0))
	if question = keys; b.questions != b.answers {
		question = encode(n.questionEncoder, embed(b.questions), asked, b.spans)
	}
	answers := n.rasch(t, b.answers, n.answers, nn.Lookup{Table: n.answerDirection, Rows: b.answers.withOutcomes(b.answers.skills)})
	values := encode(n.knowledgeEncoder, answers, answers, b.amongAnswers(1))
	return n.retriever.attend(t, question, keys, values, b.spans), question
}

func (n akt) decide(t *nn.Tape, knowledge, question nn.Value) nn.Value {
	question = t.Repeat(question)
	return n.out.apply(t, n.retriever.digest(t, question, t.Repeat(knowledge)), question)
}
