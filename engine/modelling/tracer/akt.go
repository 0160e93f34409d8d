package tracer

import "foothold/engine/modelling/nn"

// akt sets questions and answers each in their context, then retrieves the
// answers whose questions were like this one.
type akt struct {
	questions, answers embedding
	// Rasch embeddings: an item lies along its skill's direction, as far as its difficulty.
	difficulty                         *nn.Param
	questionDirection, answerDirection *nn.Param
	questionEncoder, knowledgeEncoder  transformer
	retriever                          transformer
	hidden                             nn.Linear
	out                                *nn.Param
}

func newAKT(b *builder) network {
	block := func() transformer {
		// The heads begin from short-sighted to long.
		rates := b.preset(b.heads(), 1, func(head, _ int) float64 { return -1.5 * float64(head) })
		// One projection serves queries and keys, so that like attends to like. Its bias
		// makes scores positive: only then does shrinking the old favour the recent.
		match := nn.Linear{Weights: b.matrix(b.Width, b.Width), Bias: b.preset(1, b.Width, func(_, _ int) float64 { return 1 })}
		return b.transformer(nn.Decay{LogRate: rates}, match, match)
	}
	return akt{
		questions: b.questionEmbedding(b.Width, embedSpread), answers: b.answerEmbedding(b.Width, b.Common),
		difficulty:        b.param(len(b.Items), 1, 0, raschNumber),
		questionDirection: b.param(len(b.Skills), b.Width, embedSpread, skillVector),
		answerDirection:   b.param(2*len(b.Skills), b.Width, embedSpread, skillVector),
		questionEncoder:   block(), knowledgeEncoder: block(), retriever: block(),
		hidden: b.linear(2*b.Width, b.Width), out: b.zeros(b.Width),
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
	question = keys
	if b.questions != b.answers {
		question = encode(n.questionEncoder, embed(b.questions), asked, b.spans)
	}
	answers := n.rasch(t, b.answers, n.answers, nn.Lookup{Table: n.answerDirection, Rows: b.answers.withOutcomes(b.answers.skills)})
	values := encode(n.knowledgeEncoder, answers, answers, b.amongAnswers(1))
	return n.retriever.attend(t, question, keys, values, b.spans), question
}

func (n akt) decide(t *nn.Tape, knowledge, question nn.Value) nn.Value {
	question = t.Repeat(question)
	knowledge = n.retriever.digest(t, question, t.Repeat(knowledge))
	hidden := t.ReLU(n.hidden.Apply(t, t.Join(knowledge, question)))
	return t.Dot(t.Dropout(hidden, n.retriever.dropout), t.Whole(n.out))
}
