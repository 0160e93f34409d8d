//go:build !purego

package nn

import "golang.org/x/sys/cpu"

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasFMA
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512F
)

// The assembly checks no bounds, so every slice is cut to length here first.

// vectors reports whether x is one or more whole vectors, as the layers arrange.
func vectors(x []float32) bool { return hasAVX2 && len(x) > 0 && len(x)%8 == 0 }

func addScaled(sum, x []float32, scale float32) {
	if vectors(sum) {
		addScaledAVX2(sum, x[:len(sum)], scale)
	} else {
		addScaledPortable(sum, x, scale)
	}
}

func addTimes(sum, x, y []float32) {
	if vectors(sum) {
		addTimesAVX2(sum, x[:len(sum)], y[:len(sum)])
	} else {
		addTimesPortable(sum, x, y)
	}
}

func addWhere(sum, x, gate []float32) {
	if vectors(sum) {
		addWhereAVX2(sum, x[:len(sum)], gate[:len(sum)])
	} else {
		addWherePortable(sum, x, gate)
	}
}

func dot(x, y []float32) float32 {
	if vectors(x) {
		return dotAVX2(x, y[:len(x)])
	}
	return dotPortable(x, y)
}

func exp(x []float32) {
	if vectors(x) {
		expAVX2(x)
	} else {
		expPortable(x)
	}
}

func squash(x []float32, curve float32) {
	switch {
	case !vectors(x):
		squashPortable(x, curve)
	case hasAVX512 && len(x)%16 == 0:
		squashAVX512(x, curve)
	default:
		squashAVX2(x, curve)
	}
}

func softmax(x []float32) {
	if vectors(x) {
		softmaxAVX2(x)
	} else {
		softmaxPortable(x)
	}
}

func descend(weights, grad, mean, square []float32, s *adamStep) {
	if n := len(grad); vectors(grad) {
		descendAVX2(weights[:n], grad, mean[:n], square[:n], s)
	} else {
		descendPortable(weights, grad, mean, square, s)
	}
}

func cellBackward(gates, carried, shown, dState, dCell []float32) {
	if n := len(dCell); vectors(dCell) {
		cellBackwardAVX2(gates[:4*n], carried[:n], shown[:n], dState[:n], dCell)
	} else {
		cellBackwardPortable(gates, carried, shown, dState, dCell)
	}
}

// A tile is four rows of the product c += a·b. The assembly keeps a block of
// them in registers while it runs down b. Steps are counted in numbers.
type tile struct {
	c, a         [TileRows]*float32
	b            *float32
	aStep, bStep int
	depth, cols  int
}

// tileDepth is how many rows of b are taken at a time, so that they stay in cache.
const tileDepth = 64

func multiply(c Matrix, a factor, b Matrix) {
	if !hasAVX2 || c.Cols%Lanes != 0 {
		multiplyPortable(c, a, b)
		return
	}
	wide := 0
	if hasAVX512 {
		wide = c.Cols &^ 63
	}
	if wide > 0 {
		multiplyTiles(c.cols(0, wide), a, b, true)
	}
	if rest := c.Cols - wide; rest > 0 {
		multiplyTiles(c.cols(wide, rest), a, b.cols(wide, rest), false)
	}
}

func multiplyTiles(c Matrix, a factor, b Matrix, wide bool) {
	t := tile{aStep: 1, bStep: b.stride, cols: c.Cols}
	aRow := a.stride
	if a.transposed {
		aRow, t.aStep = 1, a.stride
	}
	for k := 0; k < b.Rows; k += tileDepth {
		t.depth = min(tileDepth, b.Rows-k)
		t.b = first(b.Data[k*b.stride:], (t.depth-1)*b.stride+c.Cols)
		for top := 0; top < c.Rows; top += TileRows {
			for i := range TileRows {
				row := min(top+i, c.Rows-1) // a short tile repeats its last row, with the same result
				t.c[i] = first(c.Data[row*c.stride:], c.Cols)
				t.a[i] = first(a.Data[row*aRow+k*t.aStep:], (t.depth-1)*t.aStep+1)
			}
			if wide {
				tileAVX512(&t)
			} else {
				tileAVX2(&t)
			}
		}
	}
}

// first points at x, having checked that it holds n numbers.
func first(x []float32, n int) *float32 { return &x[:n][0] }

//go:noescape
func tileAVX2(t *tile)

//go:noescape
func tileAVX512(t *tile)

//go:noescape
func addScaledAVX2(sum, x []float32, scale float32)

//go:noescape
func addTimesAVX2(sum, x, y []float32)

//go:noescape
func addWhereAVX2(sum, x, gate []float32)

//go:noescape
func dotAVX2(x, y []float32) float32

//go:noescape
func expAVX2(x []float32)

//go:noescape
func squashAVX2(x []float32, curve float32)

//go:noescape
func squashAVX512(x []float32, curve float32)

//go:noescape
func softmaxAVX2(x []float32)

//go:noescape
func descendAVX2(weights, grad, mean, square []float32, s *adamStep)

//go:noescape
func cellBackwardAVX2(gates, carried, shown, dState, dCell []float32)
