package predict

import (
	"slices"

	"foothold/engine/modelling/modelfile"
	"foothold/engine/modelling/tracer"
)

// format is that of a model's file. Raise its version whenever the same
// weights would predict differently, as when a feature changes.
var format = modelfile.Format{Name: "prediction model", Version: 1}

// Encode returns m as a file. It holds no learner's name or history, but does
// hold the commonest wrong answers as they were typed: see WithoutWords.
func (m *Model) Encode() ([]byte, error) { return format.Encode(m.saved) }

// Decode reads what Encode wrote.
func Decode(file []byte) (*Model, error) {
	m := &Model{}
	if err := format.Decode(file, &m.saved); err != nil {
		return nil, err
	}
	if !m.saved.complete() {
		return nil, format.Damaged("a part of it is missing")
	}
	m.saved.Vocabulary.index()
	for _, part := range m.saved.Summary.Parts {
		if n := m.saved.Networks[part.Kind]; n != nil {
			var err error
			n.model, err = tracer.Load(n.Weights)
			if err != nil {
				return nil, format.Damaged(err.Error())
			}
		}
	}
	return m, nil
}

func (c *contents) complete() bool {
	parts := c.Summary.Parts
	return c.Vocabulary != nil && c.IRT != nil && c.Mistakes != nil &&
		len(parts) > 0 && c.Summary.Kind == (entry{parts: parts}).kind() &&
		!slices.ContainsFunc(parts, func(p Part) bool { return !c.has(p.Kind) })
}

func (c *contents) has(kind Kind) bool {
	switch kind {
	case NoHistory, IRT:
		return true
	case BKT:
		return c.BKT != nil
	case Logistic:
		return c.Logistic != nil && c.Logistic.IRT != nil && len(c.Logistic.Dense) == denseFeatures
	default:
		return kind.isNetwork() && c.Networks[kind] != nil
	}
}
