package misconception

import "context"

// LeaveOut trains a student from the labels alone on all but some rows, once
// for each seed, and returns the rank that it gives the first of those rows' label.
// Unlike Train it reads the material once and calibrates nothing, which changes no rank.
func LeaveOut(ctx context.Context, m Material, rows []int, seeds int) (ranks []int, err error) {
	l, err := newLesson(ctx, m, rows, 0)
	if err != nil {
		return nil, err
	}
	training, _ := l.split(testFold)
	for seed := range seeds {
		l.seed = uint64(seed)
		ranks = append(ranks, l.stageOne(ctx, training, nil).predict(l.vectors[rows[0]]).rank(l.truth[rows[0]]))
	}
	return ranks, nil
}
