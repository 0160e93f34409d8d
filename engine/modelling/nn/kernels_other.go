//go:build !amd64 || purego

package nn

func multiply(c Matrix, a factor, b Matrix)     { multiplyPortable(c, a, b) }
func addScaled(sum, x []float32, scale float32) { addScaledPortable(sum, x, scale) }
func addTimes(sum, x, y []float32)              { addTimesPortable(sum, x, y) }
func addWhere(sum, x, gate []float32)           { addWherePortable(sum, x, gate) }
func dot(x, y []float32) float32                { return dotPortable(x, y) }
func exp(x []float32)                           { expPortable(x) }
func squash(x []float32, curve float32)         { squashPortable(x, curve) }
func softmax(x []float32)                       { softmaxPortable(x) }

func descend(weights, grad, mean, square []float32, s *adamStep) {
	descendPortable(weights, grad, mean, square, s)
}

func cellBackward(gates, carried, shown, dState, dCell []float32) {
	cellBackwardPortable(gates, carried, shown, dState, dCell)
}
