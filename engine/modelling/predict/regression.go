package predict

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

	"foothold/engine/base/prob"
)

// regression is a logistic regression with normal priors about zero. Its
// weights are those of the dense columns, and then those of the sparse ones.
type regression struct {
	width      int // of the dense part
	dense      []float32
	cells      []cell
	rows       []row
	precisions []float64 // of each weight
}

type cell struct {
	column int32
	value  float32
}

type row struct {
	end             int // of its cells
	offset, outcome float32
}

// endRow makes a row of the cells added since the last.
func (r *regression) endRow(dense []float32, offset, outcome float64) {
	r.dense, r.rows = append(r.dense, dense...), append(r.rows, row{len(r.cells), float32(offset), float32(outcome)})
}

// solve returns the likeliest weights.
func (r *regression) solve(ctx context.Context) ([]float32, error) {
	scale := r.newScaling()
	weights, gradient := make([]float32, len(r.precisions)), make([]float32, len(r.precisions))
	scaled, err := minimise(ctx, len(weights), len(r.rows), func(scaled, byScaled []float64) float64 {
		scale.toWeights(scaled, weights)
		loss := r.loss(weights, gradient)
		scale.toScaled(gradient, byScaled)
		return loss
	})
	if err != nil {
		return nil, err
	}
	scale.toWeights(scaled, weights)
	return weights, nil
}

// loss returns the negative log posterior, and sets its gradient.
func (r *regression) loss(weights, gradient []float32) (loss float64) {
	for i, w := range weights {
		pulled := r.precisions[i] * float64(w)
		loss, gradient[i] = loss+pulled*float64(w)/2, float32(pulled)
	}
	sparse, bySparse := weights[r.width:], gradient[r.width:]
	likelihood, start := 1.0, 0
	for i, row := range r.rows {
		dense, cells := r.dense[i*r.width:(i+1)*r.width], r.cells[start:row.end]
		sum := row.offset + dot(dense, weights[:r.width])
		for _, c := range cells {
			sum += sparse[c.column] * c.value
		}
		const surest = 30
		miss := prob.Sigmoid(float64(min(max(sum, -surest), surest))) - float64(row.outcome)
		likelihood *= 1 - math.Abs(miss)
		if likelihood < 1e-200 { // one logarithm serves hundreds of rows
			loss, likelihood = loss-math.Log(likelihood), 1
		}
		blas32.Axpy(float32(miss), vector(dense), vector(gradient[:r.width]))
		for _, c := range cells {
			bySparse[c.column] += float32(miss) * c.value
		}
		start = row.end
	}
	return loss - math.Log(likelihood)
}

// scaling is a change of variables in which the loss curves about alike in
// every direction. The dense columns nearly repeat one another, and some
// sparse ones are seen ten thousand times as often as others.
type scaling struct {
	dense  mat.TriDense
	sparse []float64
}

func (r *regression) newScaling() *scaling {
	const usualCurvature, sampled = 0.18, 10_000
	s := &scaling{sparse: slices.Clone(r.precisions[r.width:])}
	for _, c := range r.cells {
		s.sparse[c.column] += usualCurvature * float64(c.value*c.value)
	}
	for i, curvature := range s.sparse {
		s.sparse[i] = 1 / math.Sqrt(curvature)
	}
	curvature, x := mat.NewSymDense(r.width, nil), mat.NewVecDense(r.width, nil)
	for j := range r.width {
		curvature.SetSym(j, j, r.precisions[j])
	}
	stride := len(r.rows)/sampled + 1
	for i := 0; i < len(r.rows); i += stride {
		for j := range r.width {
			x.SetVec(j, float64(r.dense[i*r.width+j]))
		}
		curvature.SymRankOne(curvature, usualCurvature*float64(stride), x)
	}
	var factors mat.Cholesky
	factors.Factorize(curvature) // the priors make it positive definite
	_ = s.dense.InverseTri(factors.RawU())
	return s
}

func (s *scaling) toWeights(scaled []float64, weights []float32) {
	width, _ := s.dense.Dims()
	var dense mat.VecDense
	dense.MulVec(&s.dense, mat.NewVecDense(width, scaled[:width]))
	for i := range width {
		weights[i] = float32(dense.AtVec(i))
	}
	for i, scale := range s.sparse {
		weights[width+i] = float32(scale * scaled[width+i])
	}
}

func (s *scaling) toScaled(gradient []float32, byScaled []float64) {
	width, _ := s.dense.Dims()
	dense := mat.NewVecDense(width, nil)
	for i := range width {
		dense.SetVec(i, float64(gradient[i]))
	}
	mat.NewVecDense(width, byScaled[:width]).MulVec(s.dense.T(), dense)
	for i, scale := range s.sparse {
		byScaled[width+i] = scale * float64(gradient[width+i])
	}
}

// minimise runs L-BFGS from zero, on a loss summed over so many rows that also sets its gradient.
func minimise(ctx context.Context, size, rows int, loss func(x, gradient []float64) float64) ([]float64, error) {
	const mostIterations, enoughPerRow = 200, 1e-5
	at, gradient := make([]float64, size), make([]float64, size)
	value := loss(at, gradient)
	evaluate := func(x []float64) float64 { // gonum asks for the loss and its gradient separately
		if !slices.Equal(x, at) {
			copy(at, x)
			value = loss(at, gradient)
		}
		return value
	}
	problem := optimize.Problem{
		Func:   evaluate,
		Grad:   func(into, x []float64) { evaluate(x); copy(into, gradient) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}
	settings := &optimize.Settings{
		MajorIterations: mostIterations,
		Converger:       &optimize.FunctionConverge{Absolute: enoughPerRow * float64(rows), Iterations: 3},
	}
	// A line search fails once rounding hides any gain, and the best point so far then stands.
	result, err := optimize.Minimize(problem, make([]float64, size), settings, &optimize.LBFGS{Store: 8})
	if result == nil {
		return nil, err
	}
	return result.X, ctx.Err()
}
