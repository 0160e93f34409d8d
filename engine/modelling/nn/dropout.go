package nn

import (
	"math/rand/v2"
	"slices"
)

// passes are a fixed set of thinned networks. Pass p drops the same units for
// every example, so a prediction does not depend on what it is batched with.
type passes struct {
	count  int
	random *rand.Rand
	masks  []mask // for each dropout layer in turn
	next   int
	memory arena
}

// A mask has a row for each pass.
type mask struct {
	Matrix
	turned Matrix
}

// Sample resets the tape for Monte Carlo dropout, with masks drawn from
// random. Dropout then takes count rows for each example: see Repeat.
func (t *Tape) Sample(count int, random *rand.Rand) {
	t.Reset()
	t.passes = &passes{count: count, random: random}
}

// Again frees the tape's values, and keeps any masks for more examples.
func (t *Tape) Again() {
	t.release()
	if t.passes != nil {
		t.passes.next = 0
	}
}

// Repeat returns each row of x once for each pass, or x if the tape is not sampling.
func (t *Tape) Repeat(x Value) Value {
	if t.passes == nil {
		return x
	}
	y, size := t.unset(x.Rows*t.passes.count, x.Cols), t.passes.count*x.Cols
	for i := range x.Rows {
		rows := y.Data[i*size:][:size]
		for done := copy(rows, x.Row(i)); done < size; {
			done += copy(rows[done:], rows[:done])
		}
	}
	return y
}

// DropoutDot is Dot(Dropout(Repeat(x)), Repeat(w)). In sampling, every pass
// comes from one product of x·w with the masks.
func (t *Tape) DropoutDot(x, w Value, share float64) Value {
	if t.passes == nil {
		return t.Dot(t.Dropout(x, share), w)
	}
	masks, terms := t.passes.mask(x.Cols, share).turned, t.matrix(x.Rows, x.Cols)
	addTimes(terms.Data, x.Data, w.Data)
	sums := t.matrix(x.Rows, masks.Cols)
	sums.addProduct(terms, masks)
	y := t.unset(x.Rows*t.passes.count, 1)
	for i := range x.Rows {
		copy(y.Data[i*t.passes.count:], sums.Row(i)[:t.passes.count])
	}
	return y
}

// Dropout zeroes a share of x at random, and scales the rest to keep the mean.
// It does nothing unless the tape is learning or sampling.
func (t *Tape) Dropout(x Value, share float64) Value {
	var mask []float32
	switch {
	case share == 0 || (t.passes == nil && !t.learning()):
		return x
	case t.learning():
		mask = drawMask(t.stale(x.Rows, x.Cols).Data, share, t.random)
	default:
		mask = t.passes.mask(x.Cols, share).Data
	}
	y := t.zeros(x.Rows, x.Cols)
	for at := 0; at < len(y.Data); at += len(mask) {
		addTimes(y.Data[at:][:len(mask)], x.Data[at:], mask)
	}
	t.onBackward(func() { addTimes(x.grad.Data, y.grad.Data, mask) })
	return y
}

func (p *passes) mask(cols int, share float64) *mask {
	if p.next == len(p.masks) {
		m := mask{Matrix: p.memory.stale(p.count, cols)}
		drawMask(m.Data, share, p.random)
		m.turned = p.memory.transposePadded(m.Matrix)
		p.masks = append(p.masks, m)
	}
	p.next++
	return &p.masks[p.next-1]
}

// drawMask spends one random byte on each unit, so share is rounded to 256ths.
func drawMask(mask []float32, share float64, random *rand.Rand) []float32 {
	var byByte [256]float32
	dropped := min(int(share*256+0.5), 255)
	for b := dropped; b < 256; b++ {
		byByte[b] = 256 / float32(256-dropped)
	}
	for units := range slices.Chunk(mask, 8) {
		bits := random.Uint64()
		for i := range units {
			units[i] = byByte[byte(bits)]
			bits >>= 8
		}
	}
	return mask
}
