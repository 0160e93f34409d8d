package nn

import (
	"math"
	"slices"
	"testing"
)

// A kernel works on four slices of one length, and may change any.
type kernel func(a, b, c, d []float32)

func TestTheFastKernelsAgreeWithThePortableOnes(t *testing.T) {
	scaled := func(f func(x, y []float32, scale float32)) kernel {
		return func(a, b, _, _ []float32) { f(a, b, 0.3) }
	}
	ofThree := func(f func(x, y, z []float32)) kernel { return func(a, b, c, _ []float32) { f(a, b, c) } }
	ofOne := func(f func(x []float32)) kernel { return func(a, _, _, _ []float32) { f(a) } }
	dotted := func(f func(x, y []float32) float32) kernel {
		return func(a, b, c, _ []float32) { c[0] = f(a, b) / 1000 }
	}
	squashed := func(f func(x []float32, curve float32)) kernel {
		return func(a, b, _, _ []float32) { f(a, sigmoid); f(b, tanh) }
	}
	descended := func(f func(weights, grad, mean, square []float32, s *adamStep)) kernel {
		return func(a, b, c, d []float32) {
			squashPortable(d, sigmoid) // squares are positive
			f(a, b, c, d, &adamStep{0.1, 0.2, 0.3, 0.4, 0.5})
		}
	}
	unwound := func(f func(gates, carried, shown, dState, dCell []float32)) kernel {
		return func(a, b, c, d []float32) {
			squashPortable(a, sigmoid)
			squashPortable(b, tanh)
			n := len(a) / 4
			f(a, b[:n], b[n:2*n], c[:n], d[:n])
		}
	}
	for name, pair := range map[string][2]kernel{
		"addScaled": {scaled(addScaled), scaled(addScaledPortable)},
		"addTimes":  {ofThree(addTimes), ofThree(addTimesPortable)},
		"addWhere":  {ofThree(addWhere), ofThree(addWherePortable)},
		"dot":       {dotted(dot), dotted(dotPortable)},
		"exp":       {ofOne(exp), ofOne(expPortable)},
		"softmax":   {ofOne(softmax), ofOne(softmaxPortable)},
		"squash":    {squashed(squash), squashed(squashPortable)},
		"cell":      {unwound(cellBackward), unwound(cellBackwardPortable)},
		"descend":   {descended(descend), descended(descendPortable)},
	} {
		for _, n := range []int{1, 8, 13, 64, 200} {
			var results [2][]float32
			for i, run := range pair {
				x := make([]float32, 4*(n+8)) // the gaps show a write past the end
				addScaledPortable(x, noise(seeded(1), len(x)), 15)
				part := func(i int) []float32 { return x[i*(n+8):][:n] }
				run(part(0), part(1), part(2), part(3))
				results[i] = x
			}
			if !near(results[0], results[1], 1e-5) {
				t.Errorf("%s differs on %d numbers", name, n)
			}
		}
	}
}

func TestFastProductsAgreeWithGonum(t *testing.T) {
	random := seeded(1)
	inside := func(rows, cols int) Matrix {
		return newMatrix(rows+2, cols+3, noise(random, (rows+2)*(cols+3))).rows(1, rows).cols(2, cols)
	}
	for range 100 {
		rows := random.IntN(11)
		depth := random.IntN(150)
		cols := Lanes * (1 + random.IntN(8))
		a := factor{inside(rows, depth), false}
		b := inside(depth, cols)
		got := inside(rows, cols)
		if random.IntN(2) == 0 {
			a = factor{inside(depth, rows), true}
		}
		want := got
		want.Data = slices.Clone(got.Data)
		multiply(got, a, b)
		multiplyPortable(want, a, b)
		if !near(got.Data, want.Data, 1e-4) {
			t.Fatalf("%d×%d times %d×%d differs (transposed: %v)", rows, depth, depth, cols, a.transposed)
		}
	}
}

func TestExpIsAccurateAndBounded(t *testing.T) {
	for x := float32(-50); x < 50; x += 0.01 {
		want := math.Exp(float64(min(max(x, -expLimit), expLimit)))
		if got := float64(exp32(x)); math.Abs(got/want-1) > 2e-6 {
			t.Fatalf("exp(%g) = %g, want %g", x, got, want)
		}
	}
}

func BenchmarkProduct(b *testing.B) {
	const rows, depth, cols = 64, 64, 256
	for _, c := range []struct {
		name     string
		multiply func(c Matrix, a factor, b Matrix)
	}{{"chosen", multiply}, {"gonum", multiplyPortable}} {
		b.Run(c.name, func(b *testing.B) {
			x, w := newMatrix(rows, depth, noise(seeded(1), rows*depth)), newMatrix(depth, cols, noise(seeded(2), depth*cols))
			y := newMatrix(rows, cols, make([]float32, rows*cols))
			for b.Loop() {
				c.multiply(y, factor{x, false}, w)
			}
			b.ReportMetric(2*rows*depth*cols*float64(b.N)/b.Elapsed().Seconds()/1e9, "GFLOPS")
		})
	}
}
