package nn

// An arena hands out memory and takes it all back at once, so that training
// makes next to no garbage.
type arena struct {
	block []float32
	taken int
}

// stale returns a matrix that still holds whatever was there.
func (a *arena) stale(rows, cols int) Matrix {
	n := rows * cols
	if a.taken+n > len(a.block) {
		// What was handed out lives on in the old block; the next round will fit in the new.
		a.block = make([]float32, (a.taken+n)*3/2)
	}
	m := newMatrix(rows, cols, a.block[a.taken:][:n:n])
	a.taken += roundUp(n) // keeps every matrix on a cache line
	return m
}

// matrix returns zeros.
func (a *arena) matrix(rows, cols int) Matrix {
	m := a.stale(rows, cols)
	clear(m.Data)
	return m
}

func (a *arena) numbers(n int) []float32 { return a.matrix(1, n).Data }

func (a *arena) release() { a.taken = 0 }

func roundUp(n int) int { return (n + Lanes - 1) / Lanes * Lanes }

// transposePadded pads mᵀ with columns of zeros, for the fast kernels.
func (a *arena) transposePadded(m Matrix) Matrix {
	turned := a.matrix(m.Cols, roundUp(m.Rows))
	turned.copyTransposed(m)
	return turned
}

func (a *arena) transpose(m Matrix) Matrix {
	turned := a.stale(m.Cols, m.Rows)
	turned.copyTransposed(m)
	return turned
}
