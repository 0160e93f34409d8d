package predict

import "math"

// attempts counts a learner's answers: overall, on one skill or on one item.
type attempts struct {
	right, wrong int
	outcomes     uint32 // one bit each, the latest lowest
	last         int    // how many answers the learner had given by the latest
}

func (a attempts) count() int { return a.right + a.wrong }

func (a *attempts) note(s step, now int) {
	a.outcomes, a.last = a.outcomes<<1|uint32(s.outcome()), now
	if s.Correct {
		a.right++
	} else {
		a.wrong++
	}
}

// logs returns the counts as features, scaled down to add up to no more than reach.
func (a attempts) logs(reach int) (right, wrong float32) {
	scale := 1.0
	if a.count() > reach {
		scale = float64(reach) / float64(a.count())
	}
	return logCount(scale * float64(a.right)), logCount(scale * float64(a.wrong))
}

func logCount[N int | float64](n N) float32 { return float32(math.Log(1+float64(n)) / 2) }

// pattern is the latest outcomes, at most n, under a leading one that gives their number.
func (a attempts) pattern(n int) int32 {
	n = min(n, a.count())
	return int32(1<<n | a.outcomes&(1<<n-1))
}

// latest is 1 after a right answer, -1 after a wrong one, and 0 before any.
func (a attempts) latest() float32 { return [...]float32{1: 0, 2: -1, 3: 1}[a.pattern(1)] }

// trail adds to attempts how the recent ones went.
type trail struct {
	attempts
	id int32

	// Sums that fade at each of the rates in fading.
	weight, outcome, residual [len(fading)]float64
	edge                      belief // over the learner's usual ability
}

var fading = [...]float64{0.5, 0.8, 0.95}

const (
	edgeVariance = 0.6
	edgeDrift    = 0.05
)

func (t *trail) add(s step, residual float64, now int) {
	t.note(s, now)
	for i, rate := range fading {
		t.weight[i] = rate*t.weight[i] + 1
		t.outcome[i] = rate*t.outcome[i] + 2*s.outcome() - 1
		t.residual[i] = rate*t.residual[i] + 2*residual
	}
}

func (t *trail) recentOutcome(rate int) float64 { return t.outcome[rate] / (t.weight[rate] + 1) }

func (t *trail) recentResidual(rate int) float64 { return t.residual[rate] / (t.weight[rate] + 1) }

func (t *trail) appendTo(dense []float32, reach int) []float32 {
	right, wrong := t.logs(reach)
	dense = append(dense, right, wrong, float32(t.edge.mean))
	for i := range fading {
		dense = append(dense, float32(t.recentOutcome(i)), float32(t.recentResidual(i)))
	}
	return dense
}
