package misconception

import (
	"context"
	"slices"

	"foothold/engine/base/task"
	"foothold/engine/modelling/nn"
)

// Teacher gives each example of a lesson a distribution over the labels, made
// without that example's own label.
type Teacher interface {
	Teach(ctx context.Context, l *Lesson, progress task.Progress) ([]Distribution, error)
}

// Ensemble is the built-in teacher: for each fold, networks that are
// wider than the student and were trained on the other folds.
type Ensemble struct{}

const (
	members      = 2 // for each fold
	memberHidden = 96
)

var memberSchedule = schedule{epochs: 4, rate: 0.15, dropout: 0.5}

// Teach implements Teacher.
func (Ensemble) Teach(ctx context.Context, l *Lesson, progress task.Progress) ([]Distribution, error) {
	return l.crossFit(ctx, len(l.lexicon.Keys), progress)
}

// crossFit trains the ensemble. A validation or test row gets the mean of every fold's opinion.
func (l *Lesson) crossFit(ctx context.Context, features int, progress task.Progress) ([]Distribution, error) {
	open, closed := l.teacherRows()
	var opinions [folds]map[int]Distribution
	tick := progress.Counting(folds * members)
	err := inParallel(ctx, folds, func(fold int) error {
		_, held := l.split(fold)
		training := slices.DeleteFunc(slices.Clone(open), func(row int) bool { return l.fold[row] == fold })
		targets, asked := l.targets(training, nil, labelsAlone), slices.Concat(held, closed)
		opinions[fold] = map[int]Distribution{}
		for member := range members {
			random := forTeacher.random(l.seed, fold*members+member)
			n := newNetwork(features, len(l.labels), memberHidden, random)
			n.fit(ctx, targets, memberSchedule.forRows(len(targets)), random)
			l.addLikeness(n, training)
			for _, row := range asked {
				opinions[fold][row] = pooled(opinions[fold][row], n.predict(l.vectors[row]))
			}
			tick()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	q := make([]Distribution, len(l.material.Examples))
	for _, opinion := range opinions {
		for row, d := range opinion {
			q[row] = pooled(q[row], d)
		}
	}
	for _, d := range q {
		d.normalized()
	}
	return q, nil
}

// pooled adds d to a sum that may be nil.
func pooled(sum, d Distribution) Distribution {
	if sum == nil {
		return slices.Clone(d)
	}
	nn.AddScaled(sum, d, 1)
	return sum
}
