package tracer

import (
	"math"

	"foothold/engine/modelling/nn"
)

// sakt attends from the question to past answers. Positions count back from the
// question, since a window's start means nothing.
type sakt struct {
	questions, answers embedding
	block              transformer
	out                *nn.Param
}

func newSAKT(b *builder) network {
	positions := b.preset(b.heads(), b.Window, func(head, col int) float64 {
		return -2 * math.Log(float64(b.Window-col)) / float64(1+head) // from short-sighted to long
	})
	block := b.transformer(nn.Positions{Bias: positions}, b.linear(b.Width, b.Width), b.linear(b.Width, b.Width))
	return sakt{b.questionEmbedding(b.Width, embedSpread), b.answerEmbedding(b.Width, b.Common), block, b.zeros(b.Width)}
}

func (n sakt) read(t *nn.Tape, b batch) (knowledge, question nn.Value) {
	question, answers := n.questions.apply(t, b.questions), n.answers.apply(t, b.answers)
	return n.block.attend(t, question, answers, answers, b.spans), question
}

func (n sakt) decide(t *nn.Tape, knowledge, question nn.Value) nn.Value {
	return t.Dot(n.block.digest(t, t.Repeat(question), t.Repeat(knowledge)), t.Whole(n.out))
}
