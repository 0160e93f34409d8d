package nn

import "slices"

// A Gradient is what one tape learned. It outlives the tape's other memory, which
// can therefore be used again while it is still in cache.
type Gradient struct {
	memory arena
	parts  []part
	slots  []int32 // all zero between calls of ofRows
}

// A part is the gradient of some rows of a Param, or of all if rows is nil.
type part struct {
	param *Param
	rows  []int
	grad  Matrix
}

func (g *Gradient) reset() {
	g.memory.release()
	g.parts = g.parts[:0]
}

func (g *Gradient) ofWhole(p *Param) Matrix {
	grad := g.memory.matrix(p.Rows, p.Cols)
	g.parts = append(g.parts, part{param: p, grad: grad})
	return grad
}

// ofRows returns lookups that lead each example to the gradient of its row. Only
// rows that are looked up have one.
func (g *Gradient) ofRows(lookups []Lookup) []Lookup {
	grads := make([]Lookup, len(lookups))
	for n, l := range lookups {
		g.slots = slices.Grow(g.slots, l.Table.Rows)
		slots := g.slots[:l.Table.Rows]
		distinct := []int{}
		rows := make([]int, len(l.Rows))
		for i, row := range l.Rows {
			rows[i] = -1
			if row < 0 {
				continue
			}
			if slots[row] == 0 {
				distinct = append(distinct, row)
				slots[row] = int32(len(distinct))
			}
			rows[i] = int(slots[row]) - 1
		}
		for _, row := range distinct {
			slots[row] = 0
		}
		grad := g.memory.matrix(len(distinct), l.Table.Cols)
		g.parts = append(g.parts, part{l.Table, distinct, grad})
		grads[n] = Lookup{&Param{Matrix: grad}, rows}
	}
	return grads
}
