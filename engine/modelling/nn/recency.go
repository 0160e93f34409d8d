package nn

// Recency is how attention tells near from far. Its Param has a row for each head.
type Recency interface {
	param() *Param
	// notes is how many numbers forward keeps for backward, for each score.
	notes() int
	// forward bends the first n scores of one query. The rest are padding.
	forward(scores []float32, n int, notes []float32, own Value)
	// backward turns the gradient of the bent scores into that of the plain ones.
	backward(grad []float32, n int, notes, spare []float32, own Value)
}

// Positions adds to each score a learned amount for how far back the key is. The
// last column is for the latest key, and there must be one for each key of a span.
type Positions struct{ Bias *Param }

func (p Positions) param() *Param { return p.Bias }
func (Positions) notes() int      { return 0 }

func (Positions) forward(scores []float32, n int, _ []float32, bias Value) {
	addScaled(scores[:n], bias.Row(0)[bias.Cols-n:], 1)
}

func (Positions) backward(grad []float32, n int, _, _ []float32, bias Value) {
	addScaled(bias.grad.Row(0)[bias.Cols-n:], grad, 1)
}

// Decay is AKT's monotonic attention. It multiplies each score by exp(−θ·d),
// where d is the number of steps back to the key, times the share of plain
// attention that falls on later keys. So a key fades only as others like it
// follow. LogRate holds ln θ.
type Decay struct{ LogRate *Param }

func (d Decay) param() *Param { return d.LogRate }
func (Decay) notes() int      { return 4 }

func (Decay) forward(scores []float32, n int, notes []float32, logRate Value) {
	share, exponent, fade, bent := quarters(notes[:4*len(scores)])
	copy(share, scores)
	softmaxFirst(share, n)
	rate := exp32(logRate.Data[0])
	var later, slope float32
	for j := n - 1; j >= 0; j-- {
		slope -= rate
		exponent[j] = slope * later
		later += share[j]
	}
	copy(fade, exponent)
	exp(fade)
	addTimes(bent, scores, fade)
	copy(scores, bent)
}

func (Decay) backward(grad []float32, n int, notes, spare []float32, logRate Value) {
	share, exponent, fade, bent := quarters(notes[:4*len(grad)])
	dExponent := spare[:len(grad)]
	clear(dExponent)
	addTimes(dExponent, grad, bent)
	logRate.grad.Data[0] += dot(dExponent, exponent)

	rate, dShare := exp32(logRate.Data[0]), exponent
	slope, earlier := -rate*float32(n), float32(0)
	for j := range n {
		dShare[j] = earlier
		earlier += slope * dExponent[j]
		slope += rate
	}
	copy(dExponent, grad)
	clear(grad)
	addTimes(grad, dExponent, fade)
	softmaxBackward(grad, share, dShare)
}
