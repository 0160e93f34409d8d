package predict

import "foothold/engine/base/prob"

// Untrained returns the model for a practice with no history. It predicts from
// the course's BKT parameters, the authors' difficulties and how the learner has
// done against both, and defers by the learner's own recent predictions.
func Untrained() *Model {
	return &Model{contents{
		Summary:    Summary{Kind: NoHistory, Parts: []Part{{NoHistory, 1}}, Candidates: []Candidate{}},
		Vocabulary: &vocabulary{}, IRT: &irt{}, Mistakes: newMistakes(),
	}}
}

// untrained follows one learner by the course's values. Those give everyone the
// same chance on a new concept, so it also keeps the learner's edge over them.
type untrained struct {
	byCourse follower
	edge     belief // as a logit
}

// mostEdge is too little to make a new concept look known, whatever the learner has done on others.
const mostEdge = 1.2

func followUntrained() follower {
	const variance = 0.3 // half a dozen answers are weak evidence
	return &untrained{new(knowledge).follow(), belief{variance: variance}}
}

func (u *untrained) probability(next step) float64 {
	return prob.Sigmoid(prob.Logit(u.byCourse.probability(next)) + u.edge.mean)
}

func (u *untrained) observe(s step) {
	u.edge.revise(s.outcome(), u.probability(s), 1, abilityDrift)
	u.edge.mean = min(max(u.edge.mean, -mostEdge), mostEdge)
	u.byCourse.observe(s)
}
