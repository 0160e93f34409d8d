package nn

import (
	"math"
	"slices"
)

// A Span is one sequence's part in attention: its number of keys and, for each
// of its queries, how many of those came before it.
type Span struct {
	Keys int
	Seen []int
}

// Attention is multi-head attention to the past. A query that has seen nothing gets zeros.
type Attention struct {
	Heads   int
	Recency Recency
}

// queryBlock is how many queries share a product. It stops at the last key that
// any of them sees, so the masked half of the square is mostly never computed.
const queryBlock = 16

// Apply mixes values by how well their keys match each query. All three hold
// the spans one after another.
func (a Attention) Apply(t *Tape, queries, keys, values Value, spans []Span) Value {
	y := t.zeros(queries.Rows, values.Cols)
	recency := t.Whole(a.Recency.param())
	width := keys.Cols / a.Heads
	var firstQuery, firstKey int
	for _, span := range spans {
		for i := range a.Heads {
			h := head{
				queries: queries.part(firstQuery, len(span.Seen), i*width, width),
				y:       y.part(firstQuery, len(span.Seen), i*width, width),
				keys:    keys.part(firstKey, span.Keys, i*width, width),
				values:  values.part(firstKey, span.Keys, i*width, width),
				bend:    a.Recency,
				recency: recency.part(i, 1, 0, recency.Cols),
			}
			h.attend(t, span.Seen)
		}
		firstQuery += len(span.Seen)
		firstKey += span.Keys
	}
	return y
}

// A head is one head's view of one span.
type head struct {
	queries, keys, values, y Value
	bend                     Recency
	recency                  Value
}

// A block is some queries' attention weights, and what bending their scores left behind.
type block struct {
	first, keys int
	seen        []int
	weights     Matrix
	notes       Matrix
}

// scale keeps the scores' variance from growing with the head's width.
func (h head) scale() float32 { return float32(1 / math.Sqrt(float64(h.keys.Cols))) }

func (h head) attend(t *Tape, seen []int) {
	keys := t.transposePadded(h.keys.Matrix)
	rescale(keys.Data, h.scale())
	blocks := make([]block, 0, len(seen)/queryBlock+1)
	for first := 0; first < len(seen); first += queryBlock {
		b := block{first: first, seen: seen[first:min(first+queryBlock, len(seen))]}
		b.keys = slices.Max(b.seen)
		rows, cols := len(b.seen), roundUp(b.keys)
		if b.keys == 0 {
			continue
		}
		b.weights, b.notes = t.matrix(rows, cols), t.matrix(rows, cols*h.bend.notes())
		b.weights.addProduct(h.queries.rows(first, rows), keys.cols(0, cols))
		for i, n := range b.seen {
			scores := b.weights.Row(i)
			if n > 0 {
				h.bend.forward(scores[:roundUp(n)], n, b.notes.Row(i), h.recency)
				softmaxFirst(scores[:roundUp(n)], n)
			}
			clear(scores[n:])
		}
		h.y.rows(first, rows).addProduct(b.weights.cols(0, b.keys), h.values.rows(0, b.keys))
		blocks = append(blocks, b)
	}
	t.onBackward(func() { h.backward(t, blocks) })
}

func (h head) backward(t *Tape, blocks []block) {
	values, scale := t.transposePadded(h.values.Matrix), h.scale()
	dWeights, dScores := t.matrix(queryBlock, values.Cols), t.matrix(queryBlock, values.Cols)
	for _, b := range blocks {
		rows, cols := len(b.seen), b.weights.Cols
		dy := h.y.grad.rows(b.first, rows)
		clear(dWeights.Data)
		clear(dScores.Data)
		h.values.grad.rows(0, b.keys).addTransposedProduct(b.weights.cols(0, b.keys), dy)
		dWeights.rows(0, rows).cols(0, cols).addProduct(dy, values.cols(0, cols))
		for i, n := range b.seen {
			if n > 0 {
				grad := dScores.Row(i)[:roundUp(n)]
				softmaxBackward(grad, b.weights.Row(i), dWeights.Row(i))
				h.bend.backward(grad, n, b.notes.Row(i), dWeights.Row(i), h.recency)
				rescale(grad, scale)
			}
		}
		grad := dScores.rows(0, rows).cols(0, b.keys)
		h.queries.grad.rows(b.first, rows).addProduct(grad, h.keys.rows(0, b.keys))
		h.keys.grad.rows(0, b.keys).addTransposedProduct(grad, h.queries.rows(b.first, rows))
	}
}

// softmaxFirst takes the softmax of the first n scores, and zeroes the padding.
func softmaxFirst(scores []float32, n int) {
	for i := n; i < len(scores); i++ {
		scores[i] = -math.MaxFloat32
	}
	softmax(scores)
	clear(scores[n:])
}

// softmaxBackward adds to dScores what dWeights implies for the scores behind weights.
func softmaxBackward(dScores, weights, dWeights []float32) {
	addTimes(dScores, weights, dWeights)
	addScaled(dScores, weights, -dot(weights[:len(dScores)], dWeights))
}
