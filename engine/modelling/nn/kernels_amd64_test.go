//go:build !purego

package nn

import (
	"slices"
	"testing"
)

func TestAVX512AgreesWithAVX2ToTheBit(t *testing.T) {
	if !hasAVX512 {
		t.Skip("this processor has no AVX-512")
	}
	defer func() { hasAVX512 = true }()
	var results [][]float32
	for _, hasAVX512 = range []bool{true, false} {
		y := newMatrix(5, 144, noise(seeded(1), 5*144))
		y.addProduct(newMatrix(5, 70, noise(seeded(2), 5*70)), newMatrix(70, 144, noise(seeded(3), 70*144)))
		sigmoids, tanhs := slices.Clone(y.Data), slices.Clone(y.Data)
		squash(sigmoids, sigmoid)
		squash(tanhs, tanh)
		results = append(results, slices.Concat(y.Data, sigmoids, tanhs))
	}
	if !slices.Equal(results[0], results[1]) {
		t.Error("a model would depend on which of them the processor has")
	}
}
