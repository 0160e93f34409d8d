package nn

import "math/rand/v2"

// passes are a fixed set of thinned networks. Pass p drops the same units for
// every example, so a prediction does not depend on what it is batched with.
type passes struct {
	count  int
	random *rand.Rand
	masks  []Matrix // for each dropout layer in turn, a row for each pass
	next   int
}

// Sample resets the tape for Monte Carlo dropout, with masks drawn from
// random. Every Value then holds count rows for each example: see Repeat.
func (t *Tape) Sample(count int, random *rand.Rand) {
	t.Reset()
	t.passes = &passes{count: count, random: random}
}

// Again frees a sampling tape's values, and keeps its masks for more examples.
func (t *Tape) Again() {
	t.release()
	t.passes.next = 0
}

// Repeat returns each row of x from first up to last, once for each pass.
func (t *Tape) Repeat(x Value, first, last int) Value {
	count := t.passes.count
	y := t.Input((last-first)*count, x.Cols)
	for i := first; i < last; i++ {
		rows := y.Data[(i-first)*count*x.Cols:][:count*x.Cols]
		for done := copy(rows, x.Row(i)); done < len(rows); {
			done += copy(rows[done:], rows[:done])
		}
	}
	return y
}

// Dropout zeroes a share of x at random, and scales the rest to keep the mean.
// It does nothing unless the tape is learning or sampling.
func (t *Tape) Dropout(x Value, share float64) Value {
	var mask []float32
	switch {
	case share == 0 || (t.passes == nil && !t.learning):
		return x
	case t.learning:
		mask = drawMask(t.numbers(len(x.Data)), share, t.random)
	default:
		mask = t.passes.mask(x.Cols, share)
	}
	y := t.Input(x.Rows, x.Cols)
	for at := 0; at < len(y.Data); at += len(mask) {
		addTimes(y.Data[at:][:len(mask)], x.Data[at:], mask)
	}
	t.onBackward(func() { addTimes(x.grad.Data, y.grad.Data, mask) })
	return y
}

func (p *passes) mask(cols int, share float64) []float32 {
	if p.next == len(p.masks) {
		p.masks = append(p.masks, newMatrix(p.count, cols, drawMask(make([]float32, p.count*cols), share, p.random)))
	}
	p.next++
	return p.masks[p.next-1].Data
}

// drawMask spends one random byte on each unit, so share is rounded to 256ths.
func drawMask(mask []float32, share float64, random *rand.Rand) []float32 {
	var byByte [256]float32
	dropped := min(int(share*256+0.5), 255)
	for b := dropped; b < 256; b++ {
		byByte[b] = 256 / float32(256-dropped)
	}
	var bits uint64
	for i := range mask {
		if i%8 == 0 {
			bits = random.Uint64()
		}
		mask[i] = byByte[byte(bits)]
		bits >>= 8
	}
	return mask
}
