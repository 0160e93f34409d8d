package nn

// These two kernels also serve models that are too sparse for a Tape. They are
// fastest when the length is a multiple of eight.

// AddScaled adds scale·x to sum.
func AddScaled(sum, x []float32, scale float32) { addScaled(sum, x, scale) }

// Dot returns the inner product of x and y.
func Dot(x, y []float32) float32 { return dot(x, y) }
