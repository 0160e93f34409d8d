package nn

import "math"

// A Lookup picks a row of Table for each example, or none where the row is negative.
type Lookup struct {
	Table *Param
	Rows  []int
}

// Embed sums the rows that the lookups pick. Only those rows are trained.
func (t *Tape) Embed(lookups ...Lookup) Value {
	y := t.unset(len(lookups[0].Rows), lookups[0].Table.Cols)
	for i := range y.Rows {
		sumRows(y.Row(i), lookups, i)
	}
	t.onBackward(func() {
		grads := t.gradient.ofRows(lookups)
		for i := range y.Rows {
			addToRows(grads, i, y.grad.Row(i))
		}
	})
	return y
}

func sumRows(sum []float32, lookups []Lookup, example int) {
	if first := lookups[0]; first.Rows[example] >= 0 {
		copy(sum, first.Table.Row(first.Rows[example]))
	} else {
		clear(sum)
	}
	for _, l := range lookups[1:] {
		if row := l.Rows[example]; row >= 0 {
			addScaled(sum, l.Table.Row(row), 1)
		}
	}
}

func addToRows(lookups []Lookup, example int, x []float32) {
	for _, l := range lookups {
		if row := l.Rows[example]; row >= 0 {
			addScaled(l.Table.Row(row), x, 1)
		}
	}
}

// Pick returns the given rows of x, and zeros for a negative one.
func (t *Tape) Pick(x Value, rows []int) Value {
	y := t.zeros(len(rows), x.Cols)
	for i, row := range rows {
		if row >= 0 {
			copy(y.Row(i), x.Row(row))
		}
	}
	t.onBackward(func() {
		for i, row := range rows {
			if row >= 0 {
				addScaled(x.grad.Row(row), y.grad.Row(i), 1)
			}
		}
	})
	return y
}

// Add sums values of one shape.
func (t *Tape) Add(terms ...Value) Value {
	y := t.unset(terms[0].Rows, terms[0].Cols)
	copy(y.Data, terms[0].Data)
	for _, x := range terms[1:] {
		addScaled(y.Data, x.Data, 1)
	}
	t.onBackward(func() {
		for _, x := range terms {
			addScaled(x.grad.Data, y.grad.Data, 1)
		}
	})
	return y
}

// Scale multiplies each row of x by the one number in that row of by.
func (t *Tape) Scale(x, by Value) Value {
	y := t.zeros(x.Rows, x.Cols)
	for i, scale := range by.Data {
		addScaled(y.Row(i), x.Row(i), scale)
	}
	t.onBackward(func() {
		for i, scale := range by.Data {
			addScaled(x.grad.Row(i), y.grad.Row(i), scale)
			by.grad.Data[i] += dot(x.Row(i), y.grad.Row(i))
		}
	})
	return y
}

// Dot returns the column of the products of each row of x with that row of w,
// or with w's only row.
func (t *Tape) Dot(x, w Value) Value {
	y := t.zeros(x.Rows, 1)
	if w.Rows == 1 {
		w.stride, w.grad.stride = 0, 0
	}
	for i := range y.Data {
		y.Data[i] = dot(x.Row(i), w.Row(i))
	}
	t.onBackward(func() {
		for i, grad := range y.grad.Data {
			addScaled(x.grad.Row(i), w.Row(i), grad)
			addScaled(w.grad.Row(i), x.Row(i), grad)
		}
	})
	return y
}

// Join sets values side by side.
func (t *Tape) Join(parts ...Value) Value {
	width := 0
	for _, x := range parts {
		width += x.Cols
	}
	y, left := t.unset(parts[0].Rows, width), 0
	for _, x := range parts {
		at := left
		for i := range x.Rows {
			copy(y.Row(i)[at:], x.Row(i))
		}
		t.onBackward(func() {
			for i := range x.Rows {
				addScaled(x.grad.Row(i), y.grad.Row(i)[at:], 1)
			}
		})
		left += x.Cols
	}
	return y
}

// ReLU zeroes what is negative.
func (t *Tape) ReLU(x Value) Value {
	y := t.zeros(x.Rows, x.Cols)
	addWhere(y.Data, x.Data, x.Data)
	t.onBackward(func() { addWhere(x.grad.Data, y.grad.Data, x.Data) })
	return y
}

// Linear is x·Weights + Bias.
type Linear struct{ Weights, Bias *Param }

// Apply runs the layer.
func (l Linear) Apply(t *Tape, x Value) Value {
	weights, bias := t.Whole(l.Weights), t.Whole(l.Bias)
	y := t.unset(x.Rows, weights.Cols)
	for i := range y.Rows {
		copy(y.Row(i), bias.Data)
	}
	y.addProduct(x.Matrix, weights.Matrix)
	t.onBackward(func() {
		for i := range y.Rows {
			addScaled(bias.grad.Data, y.grad.Row(i), 1)
		}
		weights.grad.addTransposedProduct(x.Matrix, y.grad)
		x.grad.addProduct(y.grad, t.transpose(weights.Matrix))
	})
	return y
}

// Norm is layer normalisation: each row is brought to mean 0 and variance 1,
// then multiplied by 1 + Gain and moved by Bias.
type Norm struct{ Gain, Bias *Param }

// Apply runs the layer.
func (n Norm) Apply(t *Tape, x Value) Value {
	const epsilon = 1e-5
	gain, bias := t.Whole(n.Gain), t.Whole(n.Bias)
	y := t.unset(x.Rows, x.Cols)
	standard := t.matrix(x.Rows, x.Cols)
	inverse := t.numbers(x.Rows)
	ones, width := t.numbers(x.Cols), float32(x.Cols)
	for i := range ones {
		ones[i] = 1
	}
	for i := range x.Rows {
		row, z := y.Row(i), standard.Row(i)
		copy(row, x.Row(i))
		addScaled(row, ones, -dot(row, ones)/width)
		inverse[i] = float32(1 / math.Sqrt(float64(dot(row, row)/width+epsilon)))
		addScaled(z, row, inverse[i])
		copy(row, z)
		addTimes(row, z, gain.Data)
		addScaled(row, bias.Data, 1)
	}
	t.onBackward(func() {
		dz := t.numbers(x.Cols)
		for i := range x.Rows {
			dx := x.grad.Row(i)
			dy := y.grad.Row(i)
			z := standard.Row(i)
			addScaled(bias.grad.Data, dy, 1)
			addTimes(gain.grad.Data, dy, z)
			copy(dz, dy)
			addTimes(dz, dy, gain.Data)
			addScaled(dx, dz, inverse[i])
			addScaled(dx, ones, -inverse[i]*dot(dz, ones)/width)
			addScaled(dx, z, -inverse[i]*dot(dz, z)/width)
		}
	})
	return y
}
