package misconception

import (
	"bytes"
	"crypto/sha256"
	"math"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"foothold/engine/fault"
)

// A model's file is the magic line, a version byte, a CBOR body, and the SHA-256 of all that.
const (
	magic = "Foothold misconception model\n"
	// Version must rise when the cues or the network change.
	Version = 1
	// MaxFileBytes is more than any model takes.
	MaxFileBytes = 20_000_000
)

type body struct {
	Labels       []string
	Lexicon      *lexicon
	Hidden       int
	Rows         packed
	Bias, Output []float32
	Habits       habits
	Calibration  calibration
}

// packed holds each weight in a byte, as a multiple of its row's step.
type packed struct {
	Steps  []float32
	Levels []byte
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
		_, exponent := math.Frexp(float64(largest) / math.MaxInt8)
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

// Encode returns the model's file. It holds hashes of the examples' words, and no text but the labels.
func (m *Model) Encode() ([]byte, error) {
	n := m.network
	encoded, err := cbor.Marshal(body{m.labels, m.lexicon, n.Hidden, n.packRows(), n.Bias, n.Output, m.habits, m.calibration})
	if err != nil {
		return nil, err
	}
	file := slices.Concat([]byte(magic), []byte{Version}, encoded)
	sum := sha256.Sum256(file)
	return append(file, sum[:]...), nil
}

// Decode reads a model's file. Its error is the end of a sentence that starts with the file's name.
func Decode(file []byte) (*Model, error) {
	if !bytes.HasPrefix(file, []byte(magic)) {
		return nil, fault.New(fault.Invalid, "is not a misconception model")
	}
	damaged := fault.New(fault.Damaged, "is damaged or cut short; train the model again")
	end := len(file) - sha256.Size
	if end <= len(magic) || sha256.Sum256(file[:end]) != [sha256.Size]byte(file[end:]) {
		return nil, damaged
	}
	if file[len(magic)] != Version {
		return nil, fault.New(fault.TooNew, "was made by another release of Foothold; train the model again")
	}
	decoder, err := cbor.DecOptions{MaxArrayElements: mostWeights, NaN: cbor.NaNDecodeForbidden, Inf: cbor.InfDecodeForbidden}.DecMode()
	if err != nil {
		return nil, err
	}
	var b body
	if decoder.Unmarshal(file[len(magic)+1:end], &b) != nil || !b.isWhole() {
		return nil, damaged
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
