package nn

import (
	"cmp"
	"slices"
)

// LSTM is a long short-term memory of n units. Recurrent is n×4n: the input,
// forget and output gates, then the candidate.
type LSTM struct{ Recurrent *Param }

// Apply returns the state after each row of x, which holds sequences of the
// given lengths one after another. x is the input's share of the gates, 4n wide,
// so that the caller can look it up rather than multiply for it.
func (l LSTM) Apply(t *Tape, x Value, lengths []int) Value {
	n := l.Recurrent.Rows
	u := unrolled{
		x: x, y: t.Input(x.Rows, n), recurrent: t.Whole(l.Recurrent),
		gates: t.stale(x.Rows, 4*n), before: t.matrix(x.Rows, n),
		carried: t.stale(x.Rows, n), shown: t.matrix(x.Rows, n),
	}
	u.pack(lengths)
	u.forward(t, len(lengths))
	t.onBackward(func() { u.backward(t, len(lengths)) })
	return u.y
}

// unrolled is an LSTM's work on a batch. Its matrices go by time and then by
// sequence, longest first, so each step is one product with no padding.
type unrolled struct {
	x, y, recurrent Value

	steps   [][]int // the rows of x at each step
	gates   Matrix
	before  Matrix // the state that a row began with
	carried Matrix // the cell that it began with
	shown   Matrix // tanh of the cell that it ended with
}

func (u *unrolled) pack(lengths []int) {
	type sequence struct{ first, length int }
	sequences, first := make([]sequence, len(lengths)), 0
	for i, length := range lengths {
		sequences[i] = sequence{first, length}
		first += length
	}
	slices.SortStableFunc(sequences, func(a, b sequence) int { return cmp.Compare(b.length, a.length) })
	rows := make([]int, 0, first)
	for step := 0; len(rows) < first; step++ {
		done := len(rows)
		for _, s := range sequences {
			if s.length <= step {
				break
			}
			rows = append(rows, s.first+step)
		}
		u.steps = append(u.steps, rows[done:])
	}
}

func quarters(gates []float32) (input, forget, output, candidate []float32) {
	n := len(gates) / 4
	return gates[:n], gates[n:][:n], gates[2*n:][:n], gates[3*n:][:n]
}

func (u *unrolled) forward(t *Tape, sequences int) {
	n, at := u.y.Cols, 0
	cells := t.matrix(sequences, n)
	for step, rows := range u.steps {
		for i, row := range rows {
			copy(u.gates.Row(at+i), u.x.Row(row))
			if step > 0 {
				copy(u.before.Row(at+i), u.y.Row(row-1))
			}
		}
		u.gates.rows(at, len(rows)).addProduct(u.before.rows(at, len(rows)), u.recurrent.Matrix)
		for i, row := range rows {
			gates, cell, carried, shown := u.gates.Row(at), cells.Row(i), u.carried.Row(at), u.shown.Row(at)
			input, forget, output, candidate := quarters(gates)
			squash(gates[:3*n], sigmoid)
			squash(candidate, tanh)
			copy(carried, cell)
			addTimes(shown, forget, carried)
			addTimes(shown, input, candidate)
			copy(cell, shown)
			squash(shown, tanh)
			addTimes(u.y.Row(row), output, shown)
			at++
		}
	}
}

// backward overwrites the gates with their gradients.
func (u *unrolled) backward(t *Tape, sequences int) {
	n, at := u.y.Cols, u.y.Rows
	turned := t.transpose(u.recurrent.Matrix)
	dStates, dCells := t.matrix(sequences, n), t.matrix(sequences, n)
	for _, rows := range slices.Backward(u.steps) {
		at -= len(rows)
		for i, row := range rows {
			dState := dStates.Row(i)
			addScaled(dState, u.y.grad.Row(row), 1)
			cellBackward(u.gates.Row(at+i), u.carried.Row(at+i), u.shown.Row(at+i), dState, dCells.Row(i))
			addScaled(u.x.grad.Row(row), u.gates.Row(at+i), 1)
			clear(dState)
		}
		dStates.rows(0, len(rows)).addProduct(u.gates.rows(at, len(rows)), turned)
	}
	u.recurrent.grad.addTransposedProduct(u.before, u.gates)
}

func cellBackward(gates, carried, shown, dState, dCell []float32) {
	input, forget, output, candidate := quarters(gates)
	n := len(input)
	carried, shown, dState, dCell = carried[:n], shown[:n], dState[:n], dCell[:n]
	for j := range n {
		i, f, o, g, s := input[j], forget[j], output[j], candidate[j], shown[j]
		d := dCell[j] + dState[j]*o*(1-s*s)
		input[j] = d * g * i * (1 - i)
		forget[j] = d * carried[j] * f * (1 - f)
		output[j] = dState[j] * s * o * (1 - o)
		candidate[j] = d * i * (1 - g*g)
		dCell[j] = d * f
	}
}
