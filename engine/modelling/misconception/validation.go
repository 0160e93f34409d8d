package misconception

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"foothold/engine/base/task"
)

// validation is what a student at one stage made of rows that it had not seen.
type validation struct {
	stage  Stage
	logits [][]float32
	truth  []int
}

func (l *Lesson) evaluate(stage Stage, n *network, rows []int) validation {
	r := validation{stage, make([][]float32, len(rows)), pick(l.truth, rows)}
	for i, row := range rows {
		r.logits[i] = n.logits(l.vectors[row])
	}
	return r
}

func (r *validation) add(more validation) {
	r.logits, r.truth = append(r.logits, more.logits...), append(r.truth, more.truth...)
}

func (r validation) score() Score { return scoreOf(r.logits, r.truth) }

// clearlyBeats reports whether r's lead in MAP@3, on the same rows, is more than its standard error.
func (r validation) clearlyBeats(other validation) bool {
	leads := make([]float64, len(r.truth))
	for i, label := range r.truth {
		leads[i] = precisionAt3(r.logits[i], label) - precisionAt3(other.logits[i], label)
	}
	mean, sd := stat.MeanStdDev(leads, nil)
	return mean > sd/math.Sqrt(float64(len(leads)))
}

// validate finds the stage that does best on the validation rows. A teacher
// must earn its place: with few examples of each label, it knows less of a row
// than the row's own label does.
func (l *Lesson) validate(ctx context.Context, q []Distribution, progress task.Progress) (validation, error) {
	training, validation := l.split(validationFold)
	alone := l.evaluate(LabelsAlone, l.stageOne(ctx, training, nil), validation)
	progress(0.3)
	if q == nil {
		return l.widen(ctx, alone, progress.Within(0.3, 1))
	}
	first := l.stageOne(ctx, training, q)
	best := l.evaluate(StageOne, first, validation)
	selected := selectRows(slices.DeleteFunc(training, l.isDescription), q, l.truth, nearMargin)
	if second := l.evaluate(StageTwo, l.stageTwo(ctx, first, selected.targets(l, q)), validation); second.score().MAP3 > best.score().MAP3 {
		best = second
	}
	if best.clearlyBeats(alone) {
		return best, ctx.Err()
	}
	return l.widen(ctx, alone, progress.Within(0.7, 1))
}

// widen holds out more folds in turn, until there are enough rows to calibrate on.
func (l *Lesson) widen(ctx context.Context, alone validation, progress task.Progress) (validation, error) {
	const enoughRows = 600
	more := make([]validation, min(folds, enoughRows/max(len(alone.truth), 1)))
	tick := progress.Counting(len(more))
	err := inParallel(ctx, len(more), func(fold int) error {
		training, held := l.split(fold)
		more[fold] = l.evaluate(LabelsAlone, l.stageOne(ctx, training, nil), held)
		tick()
		return nil
	})
	for _, r := range more {
		alone.add(r)
	}
	return alone, err
}
