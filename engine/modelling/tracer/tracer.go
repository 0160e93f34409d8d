// Package tracer predicts a learner's next answer from a window of their recent
// ones with a neural network: DKT, SAKT or AKT.
//
// A network has two halves. The first reads the history, once. The second
// decides, and is run many times with dropout on to show how sure it is.
package tracer

import (
	"foothold/engine/base/fault"
	"foothold/engine/modelling/nn"
)

// Kind names a network.
type Kind string

const (
	DKT  Kind = "dkt"  // Piech et al. 2015: an LSTM
	SAKT Kind = "sakt" // Pandey and Karypis 2019: attention from the question to past answers
	AKT  Kind = "akt"  // Ghosh, Heffernan and Lan 2020: two encoders and a retriever
)

// A Step is one question and its answer. Item and Skill are the caller's codes,
// counted from 0. One that is negative, or that training never saw, counts as average.
type Step struct {
	Item, Skill int
	Correct     bool
	Ignored     bool // predicted, but neither trained on nor read as history
}

// Shape is what a network is, apart from its weights.
type Shape struct {
	Kind    Kind    `cbor:"Kind"`
	Width   int     `cbor:"Width"`  // of every hidden layer
	Window  int     `cbor:"Window"` // a prediction reads between half this many answers and this many
	Dropout float64 `cbor:"Dropout"`
}

// Limits on a Shape, so that a damaged one cannot ask for all the memory.
const (
	maxWidth   = 256
	maxWindow  = 1024
	maxDropout = 0.9
)

func (s Shape) validate(code fault.Code) error {
	switch {
	case architectures[s.Kind] == nil:
		return fault.New(code, "there is no network called %q", s.Kind)
	case s.Width < nn.Lanes || s.Width > maxWidth || s.Width%nn.Lanes != 0:
		return fault.New(code, "the network's width is %d, and must be a multiple of %d up to %d", s.Width, nn.Lanes, maxWidth)
	case s.Window < 2 || s.Window > maxWindow:
		return fault.New(code, "the network's window is %d, and must be from 2 to %d", s.Window, maxWindow)
	case !(s.Dropout >= 0 && s.Dropout <= maxDropout):
		return fault.New(code, "the network's dropout is %g, and must be from 0 to %g", s.Dropout, maxDropout)
	}
	return nil
}

// Config is a Shape and how to train it.
type Config struct {
	Shape
	Epochs   int // at most
	Patience int // epochs without a better validation loss before training stops
	Batch    int // answers in each step, about
	Rate     float64
	Seed     uint64
	Threads  int // 0 for all; the model is the same whatever the number
}

// Default returns the settings that did best on validation learners.
func Default(kind Kind) Config {
	c := Config{Shape: Shape{Kind: kind, Width: 32, Window: 128, Dropout: 0.25}, Epochs: 30, Patience: 3, Batch: 2048, Rate: 0.005, Seed: 1}
	if kind == DKT {
		c.Width, c.Rate = 64, 0.007
	}
	return c
}
