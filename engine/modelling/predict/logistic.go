package predict

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"

	"foothold/engine/base/prob"
)

// logistic is a regression on the features of a profile.
type logistic struct {
	IRT    *irt                `cbor:"IRT"` // against which each past answer has its residual
	Reach  reach               `cbor:"Reach"`
	Dense  []float32           `cbor:"Dense"`
	Sparse map[feature]float32 `cbor:"Sparse"`
}

func (m *logistic) follow() follower { return regressing{m, newProfile(m)} }

type regressing struct {
	model *logistic
	*profile
}

func (r regressing) probability(next step) float64 {
	r.describe(next)
	sum := dot(r.model.Dense, r.dense)
	for _, t := range r.sparse {
		sum += r.model.Sparse[t.feature] * t.value
	}
	return prob.Sigmoid(float64(sum) + baseline(r.profile, next))
}

// baseline is the logit where every weight is zero, so that little data gives
// a model that still expects more of a learner who has been doing well.
func baseline(p *profile, next step) float64 {
	skill := p.trailOf(next.skill)
	return next.authorsEase() + 0.6*(p.rating.ability.mean+skill.edge.mean+skill.recentOutcome(0))
}

func vector(values []float32) blas32.Vector {
	return blas32.Vector{N: len(values), Inc: 1, Data: values}
}

func dot(a, b []float32) float32 { return blas32.Dot(vector(a), vector(b)) }

const (
	// Past this many answers only a sample is regressed on, though all count as history.
	mostRegressed = 400_000
	// A feature seen less often than this is left out. Its prior would keep it near zero.
	leastOccurrences = 4
	densePrecision   = 100
)

func fitLogistic(ctx context.Context, tracks []track, v *vocabulary) (*logistic, error) {
	abilities, err := fitIRT(ctx, tracks, v)
	if err != nil {
		return nil, err
	}
	m := &logistic{IRT: abilities, Reach: reachOf(tracks, v)}
	r, features, err := m.describeAll(ctx, tracks)
	if err != nil {
		return nil, err
	}
	features = r.dropRare(features)
	r.precisions = slices.Repeat([]float64{densePrecision}, denseFeatures)
	r.precisions[0] = overallPrecision
	for _, f := range features {
		r.precisions = append(r.precisions, precisions[f.family()])
	}
	weights, err := r.solve(ctx)
	if err != nil {
		return nil, err
	}
	m.Dense, m.Sparse = weights[:denseFeatures], make(map[feature]float32, len(features))
	for i, f := range features {
		m.Sparse[f] = weights[denseFeatures+i]
	}
	return m, nil
}

func reachOf(tracks []track, v *vocabulary) (r reach) {
	skills, items := make([]int, len(v.Skills)), make([]int, len(v.Items))
	for _, t := range tracks {
		for _, s := range t.steps {
			skills[s.skill]++
			items[s.item]++
		}
		for _, s := range t.steps {
			r = reach{max(r.Overall, len(t.steps)), max(r.Skill, skills[s.skill]), max(r.Item, items[s.item])}
			skills[s.skill], items[s.item] = 0, 0
		}
	}
	return r
}

// describeAll returns the regression of the answers on their features, and the feature of each sparse column.
func (m *logistic) describeAll(ctx context.Context, tracks []track) (r *regression, features []feature, err error) {
	answers := countSteps(tracks)
	rows := min(answers, mostRegressed)
	const usualTerms = 28
	r = &regression{width: denseFeatures, dense: make([]float32, 0, rows*denseFeatures), cells: make([]cell, 0, rows*usualTerms)}
	columns, owed := map[feature]int32{}, 0
	for _, t := range tracks {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		p := newProfile(m)
		for _, s := range t.steps {
			owed += rows
			if owed >= answers {
				owed -= answers
				p.describe(s)
				for _, t := range p.sparse {
					if t.value != 0 {
						r.cells = append(r.cells, cell{enter(columns, &features, t.feature), t.value})
					}
				}
				r.endRow(p.dense, baseline(p, s), s.outcome())
			}
			p.observe(s)
		}
	}
	return r, features, nil
}

// dropRare returns the features of the columns that remain.
func (r *regression) dropRare(features []feature) (kept []feature) {
	observations := make([]int32, len(features))
	for _, c := range r.cells {
		observations[c.column]++
	}
	columns := slices.Repeat([]int32{-1}, len(features))
	for i, f := range features {
		if observations[i] >= leastOccurrences || f.family() <= ofItem {
			columns[i], kept = int32(len(kept)), append(kept, f)
		}
	}
	cells, start := r.cells[:0], 0
	for i := range r.rows {
		for _, c := range r.cells[start:r.rows[i].end] {
			if columns[c.column] >= 0 {
				cells = append(cells, cell{columns[c.column], c.value})
			}
		}
		start, r.rows[i].end = r.rows[i].end, len(cells)
	}
	r.cells = cells
	return kept
}
