package nn

import (
	"cmp"
	"slices"
)

// LSTM is a long short-term memory of n units. Recurrent is n×4n: the input,
// forget and output gates, then the candidate.
type LSTM struct{ Recurrent *Param }

// Apply returns the state after each example, for sequences of the given lengths
// laid one after another. The input is one-hot, so its share of the gates is
// looked up, 4n wide.
func (l LSTM) Apply(t *Tape, lengths []int, inputs []Lookup) Value {
	n, rows := l.Recurrent.Rows, len(inputs[0].Rows)
	u := unrolled{inputs: inputs, y: t.unset(rows, n), recurrent: t.Whole(l.Recurrent)}
	if !t.learning() {
		rows = len(lengths) // each step can overwrite the last
	}
	u.gates = t.stale(rows, 4*n)
	u.before = t.stale(rows, n)
	u.carried = t.stale(rows, n)
	u.shown = t.stale(rows, n)
	u.pack(lengths)
	u.forward(t, len(lengths))
	t.onBackward(func() { u.backward(t, len(lengths)) })
	return u.y
}

// unrolled is an LSTM's work on a batch. Its matrices go by time and then by
// sequence, longest first, so each step is one product with no padding.
type unrolled struct {
	inputs       []Lookup
	y, recurrent Value

	steps   [][]int // the examples at each step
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
			sumRows(u.gates.Row(at+i), u.inputs, row)
			clear(u.before.Row(at + i))
			if step > 0 {
				copy(u.before.Row(at+i), u.y.Row(row-1))
			}
		}
		u.gates.rows(at, len(rows)).addProduct(u.before.rows(at, len(rows)), u.recurrent.Matrix)
		for i, row := range rows {
			cellForward(u.gates.Row(at+i), u.carried.Row(at+i), u.shown.Row(at+i), u.y.Row(row), cells.Row(i))
		}
		if t.learning() {
			at += len(rows)
		}
	}
}

func cellForward(gates, carried, shown, state, cell []float32) {
	input, forget, output, candidate := quarters(gates)
	squash(gates[:3*len(cell)], sigmoid)
	squash(candidate, tanh)
	copy(carried, cell)
	clear(cell)
	addTimes(cell, forget, carried)
	addTimes(cell, input, candidate)
	copy(shown, cell)
	squash(shown, tanh)
	clear(state)
	addTimes(state, output, shown)
}

// backward overwrites the gates with their gradients.
func (u *unrolled) backward(t *Tape, sequences int) {
	n, at := u.y.Cols, u.y.Rows
	turned, dInputs := t.transpose(u.recurrent.Matrix), t.gradient.ofRows(u.inputs)
	dStates, dCells := t.matrix(sequences, n), t.matrix(sequences, n)
	for _, rows := range slices.Backward(u.steps) {
		at -= len(rows)
		for i, row := range rows {
			gates, dState := u.gates.Row(at+i), dStates.Row(i)
			addScaled(dState, u.y.grad.Row(row), 1)
			cellBackward(gates, u.carried.Row(at+i), u.shown.Row(at+i), dState, dCells.Row(i))
			clear(dState)
			addToRows(dInputs, row, gates)
		}
		dStates.rows(0, len(rows)).addProduct(u.gates.rows(at, len(rows)), turned)
	}
	u.recurrent.grad.addTransposedProduct(u.before, u.gates)
}
