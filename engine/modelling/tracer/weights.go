package tracer

import (
	"cmp"
	"slices"

	"foothold/engine/base/fault"
)

// Weights are a Model as plain data.
type Weights struct {
	Shape      Shape      `cbor:"Shape"`
	Vocabulary Vocabulary `cbor:"Vocabulary"`
	Values     []float32  `cbor:"Values"` // every layer's, in the order that the network is built
}

// Weights returns a copy of all that m has learned.
func (m *Model) Weights() Weights {
	return Weights{m.shape, m.vocabulary.clone(), m.appendValues(nil)}
}

func (m *Model) appendValues(values []float32) []float32 {
	for _, p := range m.params {
		values = append(values, p.Data...)
	}
	return values
}

// maxWeight is far above any that training gives, and too small to overflow a layer.
const maxWeight = 1000

// Load makes a Model of a copy of w, or says how w is damaged.
func Load(w Weights) (*Model, error) {
	if err := cmp.Or(w.Shape.validate(fault.Damaged), w.Vocabulary.validate(fault.Damaged)); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(w.Values, func(x float32) bool { return !(x >= -maxWeight && x <= maxWeight) }); i >= 0 {
		return nil, fault.New(fault.Damaged, "the network's weight number %d is %g, which training never gives", i+1, w.Values[i])
	}
	m, needed := over(w.Shape, w.Vocabulary.clone(), slices.Clone(w.Values))
	if needed != len(w.Values) {
		return nil, fault.New(fault.Damaged, "the network has %d weights, and its shape needs %d", len(w.Values), needed)
	}
	return m, nil
}

// over builds a Model whose weights are values, if there are as many as needed.
func over(shape Shape, vocabulary Vocabulary, values []float32) (m *Model, needed int) {
	b := builder{Shape: shape, Vocabulary: vocabulary, stored: values}
	m = b.model()
	return m, b.needed
}
