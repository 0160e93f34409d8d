package misconception

import (
	"math"

	"foothold/engine/modelling/nn"
)

// smoothing is the share of a label's weight that cross-entropy spreads over all labels.
const smoothing = 0.03

// blend weighs the three losses: cross-entropy with the true label, the KL
// divergence from the teacher at temperature 1, and one minus the cosine
// between the teacher's distribution and the student's.
type blend struct{ ce, kd, cos float32 }

var (
	labelsAlone = blend{ce: 1}
	allThree    = blend{0.33, 0.33, 0.34}
	teacherOnly = blend{kd: 0.5, cos: 0.5}
)

func (b blend) times(weight float32) blend {
	return blend{b.ce * weight, b.kd * weight, b.cos * weight}
}

// gradient writes the loss's derivative by each logit, for the student's p and the teacher's q.
func (b blend) gradient(into []float32, p, q Distribution, label int) {
	spread := smoothing / float32(len(p))
	for i, probability := range p {
		into[i] = b.ce * (probability - spread)
	}
	into[label] -= b.ce * (1 - smoothing)
	if b.kd == 0 && b.cos == 0 {
		return
	}
	pp := nn.Dot(p, p)
	lengths := float32(math.Sqrt(float64(pp * nn.Dot(q, q))))
	cosine := nn.Dot(p, q) / lengths
	for i, probability := range p {
		// The cosine ignores p's scale, so softmax's second term vanishes.
		into[i] += b.kd*(probability-q[i]) + b.cos*probability*(cosine*probability/pp-q[i]/lengths)
	}
}
