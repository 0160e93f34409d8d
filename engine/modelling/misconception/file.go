package misconception

import (
	"math"
	"slices"

	"foothold/engine/modelling/modelfile"
)

// The version must rise when the cues or the network change.
var format = modelfile.Format{Name: "misconception model", Version: 3}

type body struct {
	Labels      []string    `cbor:"Labels"`
	Lexicon     *lexicon    `cbor:"Lexicon"`
	Hidden      int         `cbor:"Hidden"`
	Rows        packed      `cbor:"Rows"`
	Bias        []float32   `cbor:"Bias"`
	Output      []float32   `cbor:"Output"`
	Habits      habits      `cbor:"Habits"`
	Calibration calibration `cbor:"Calibration"`
}

// mostFeatures returns how many features fit in a file of under 20 MB, beside the labels and the output layer.
func mostFeatures(labels []string) int {
	const budget, number = 19_500_000, 5 // bytes; CBOR puts one before each four
	width := widthOf(len(labels), studentHidden)
	room := budget - (width-len(labels))*len(labels)*number
	for _, label := range labels {
		room -= len(label) + 2*number
	}
	return room / (width + 3*number) // its weights, and a key, a rarity and a step
}

// packed holds each weight in a byte, as a multiple of its row's step.
type packed struct {
	Steps  []float32 `cbor:"Steps"`
	Levels []byte    `cbor:"Levels"`
}

func (n *network) packRows() packed {
	p := packed{make([]float32, len(n.Rows)/n.width()), make([]byte, 0, len(n.Rows))}
	for feature := range p.Steps {
		row := n.row(int32(feature))
		var largest float32
		for _, weight := range row {
			largest = max(largest, weight, -weight)
		}
		// With a power of two for a step, packing what was unpacked loses nothing more.
		_, exponent := math.Frexp(float64(largest) / (math.MaxInt8 + 0.5))
		step := math.Ldexp(1, exponent)
		for _, weight := range row {
			p.Levels = append(p.Levels, byte(int8(math.Round(float64(weight)/step))))
		}
		p.Steps[feature] = float32(step)
	}
	return p
}

func (n *network) setRows(p packed) {
	n.Rows = slices.Grow(n.Rows[:0], len(p.Levels))
	for feature, step := range p.Steps {
		for _, level := range p.Levels[feature*n.width():][:n.width()] {
			n.Rows = append(n.Rows, float32(int8(level))*step)
		}
	}
}

// Encode returns the model's file. Its only text is the labels, but it holds
// hashes of the examples' words, against which a guess can be checked.
func (m *Model) Encode() ([]byte, error) {
	n := m.network
	return format.Encode(body{m.labels, m.lexicon, n.Hidden, n.packRows(), n.Bias, n.Output, m.habits, m.calibration})
}

// Decode reads a model's file.
func Decode(file []byte) (*Model, error) {
	var b body
	if err := format.Decode(file, &b); err != nil {
		return nil, err
	}
	if !b.isWhole() {
		return nil, format.Damaged("its parts do not fit each other")
	}
	n := &network{Labels: len(b.Labels), Hidden: b.Hidden, Bias: b.Bias, Output: b.Output}
	n.setRows(b.Rows)
	b.Lexicon.index()
	return &Model{b.Labels, b.Lexicon, n, b.Habits, b.Calibration}, nil
}

// isWhole reports whether the parts fit each other.
func (b *body) isWhole() bool {
	if b.Lexicon == nil || len(b.Labels) < 2 || b.Hidden < 0 || b.Calibration.Temperature <= 0 {
		return false
	}
	features, width := len(b.Lexicon.Keys), len(b.Labels)+b.Hidden
	return len(b.Bias) == width && len(b.Output) == b.Hidden*len(b.Labels) &&
		len(b.Lexicon.Rarity) == features && len(b.Rows.Steps) == features && len(b.Rows.Levels) == features*width
}
