// Package nn is the few layers that the knowledge-tracing networks share, with
// their gradients and an optimiser. A Tape runs layers forward and remembers how
// to run them backward; Adam applies what the tapes found.
//
// All the arithmetic that matters for speed is in a handful of kernels. Each has
// a portable form and, on amd64, one in assembly that is chosen at start-up.
package nn

// The fast kernels multiply TileRows rows at a time, in multiples of Lanes columns.
const (
	TileRows = 4
	Lanes    = 16
)

// A Matrix is a row-major view of numbers, which may be part of a wider one.
type Matrix struct {
	Rows, Cols int
	Data       []float32
	stride     int
}

func newMatrix(rows, cols int, data []float32) Matrix {
	return Matrix{Rows: rows, Cols: cols, Data: data, stride: cols}
}

// Row returns row i, not a copy.
func (m Matrix) Row(i int) []float32 {
	return m.Data[i*m.stride:][:m.Cols]
}

func (m Matrix) rows(first, count int) Matrix {
	return Matrix{count, m.Cols, m.Data[min(first*m.stride, len(m.Data)):], m.stride}
}

func (m Matrix) cols(first, count int) Matrix {
	return Matrix{m.Rows, count, m.Data[min(first, len(m.Data)):], m.stride}
}

// copyTransposed writes fromᵀ into the top left corner of m.
func (m Matrix) copyTransposed(from Matrix) {
	for i := range from.Rows {
		at := i
		for _, x := range from.Row(i) {
			m.Data[at] = x
			at += m.stride
		}
	}
}

// A factor is the left side of a product, which may be read transposed.
type factor struct {
	Matrix
	transposed bool
}

// addProduct adds a·b to m.
func (m Matrix) addProduct(a, b Matrix) { multiply(m, factor{a, false}, b) }

// addTransposedProduct adds aᵀ·b to m.
func (m Matrix) addTransposedProduct(a, b Matrix) { multiply(m, factor{a, true}, b) }

func rescale(x []float32, by float32) { addScaled(x, x, by-1) }
