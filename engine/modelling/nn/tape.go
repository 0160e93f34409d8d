package nn

import (
	"math/rand/v2"
	"slices"
)

// A Param is a matrix of weights that training moves.
type Param struct {
	Matrix
	Pace  float32 // its learning rate, as a multiple of the optimiser's
	Decay float32 // its pull toward zero, for each unit of learning rate
}

// NewParam wraps rows×cols weights.
func NewParam(rows, cols int, weights []float32) *Param {
	return &Param{Matrix: newMatrix(rows, cols, weights), Pace: 1}
}

// Approach moves p's weights a share of the way to target's.
func (p *Param) Approach(target *Param, share float32) {
	rescale(p.Data, 1-share)
	addScaled(p.Data, target.Data, share)
}

// A Value is a layer's output: one row for each example. It lasts until its tape is reset.
type Value struct {
	Matrix
	grad Matrix // empty unless the tape is learning
}

// Slice returns the examples from first up to last.
func (v Value) Slice(first, last int) Value {
	v = v.part(first, last-first, 0, v.Cols)
	v.Data = v.Data[:v.Rows*v.Cols]
	return v
}

func (v Value) part(top, rows, left, cols int) Value {
	return Value{v.rows(top, rows).cols(left, cols), v.grad.rows(top, rows).cols(left, cols)}
}

// A Tape runs layers on one goroutine. It changes no weights, so several tapes
// can share them. The zero Tape predicts with dropout off.
type Tape struct {
	arena
	gradient *Gradient  // nil unless learning
	random   *rand.Rand // draws dropout in learning
	passes   *passes    // fixes dropout in sampling
	backward []func()
}

// Learn resets the tape for a training step, with dropout drawn from random.
// Backward will leave its result in into.
func (t *Tape) Learn(into *Gradient, random *rand.Rand) {
	t.Reset()
	into.reset()
	t.gradient, t.random = into, random
}

func (t *Tape) learning() bool { return t.gradient != nil }

// Reset readies the tape to predict with dropout off, and reuses its memory.
func (t *Tape) Reset() {
	t.release()
	clear(t.backward)
	*t = Tape{arena: t.arena, backward: t.backward[:0]}
}

func (t *Tape) zeros(rows, cols int) Value {
	v := t.unset(rows, cols)
	clear(v.Data)
	return v
}

// unset returns a Value that holds anything, for a layer that writes all of it.
func (t *Tape) unset(rows, cols int) Value {
	v := Value{Matrix: t.stale(rows, cols)}
	if t.learning() {
		v.grad = t.matrix(rows, cols)
	}
	return v
}

// Whole returns all of p as a Value.
func (t *Tape) Whole(p *Param) Value {
	v := Value{Matrix: p.Matrix}
	if t.learning() {
		v.grad = t.gradient.ofWhole(p)
	}
	return v
}

func (t *Tape) onBackward(step func()) {
	if t.learning() {
		t.backward = append(t.backward, step)
	}
}

// Backward finds the gradient of the logistic loss of a column of logits, summed and times scale.
func (t *Tape) Backward(logits Value, outcomes []float32, scale float32) {
	for i, probability := range t.Probabilities(logits) {
		logits.grad.Data[i] = scale * (probability - outcomes[i])
	}
	t.unwind()
}

func (t *Tape) unwind() {
	for _, step := range slices.Backward(t.backward) {
		step()
	}
}

// belowOne is for a sigmoid that has rounded to 1. It never rounds to 0: see expLimit.
const belowOne = 1 - 1.0/(1<<23)

// Probabilities turns a column of logits into probabilities, none of them quite 0 or 1.
func (t *Tape) Probabilities(logits Value) []float32 {
	probabilities := t.numbers(roundUp(logits.Rows))
	copy(probabilities, logits.Data)
	squash(probabilities, sigmoid)
	rescale(probabilities, belowOne)
	return probabilities[:logits.Rows]
}
