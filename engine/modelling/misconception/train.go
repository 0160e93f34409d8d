package misconception

import (
	"context"

	"foothold/engine/base/task"
)

const studentHidden = 64

var (
	stageOneSchedule = schedule{epochs: 8, rate: 0.15, dropout: 0.5}
	stageTwoSchedule = schedule{epochs: 1, rate: 0.003, dropout: 0.5}
)

// Options say how to train. The zero value learns from the labels alone, which is several times faster.
type Options struct {
	Teacher  Teacher
	Seed     uint64
	Progress task.Progress
}

// Stage is how far distillation went.
type Stage string

const (
	LabelsAlone Stage = "labels_alone" // there was no teacher, or it did harm
	StageOne    Stage = "stage_one"
	StageTwo    Stage = "stage_two"
)

// Summary says how training went.
type Summary struct {
	Rows, Labels  int
	SelectedShare float64 // of the examples, chosen for stage two
	Kept          Stage   // the best on validation rows
	Validation    Score   // of that stage
}

// Train makes a model. The same material and seed give the same model.
func Train(ctx context.Context, m Material, o Options) (*Model, Summary, error) {
	if err := m.Check(); err != nil {
		return nil, Summary{}, err
	}
	l, err := newLesson(ctx, m, nil, o.Seed)
	if err != nil {
		return nil, Summary{}, err
	}
	var q []Distribution
	taught := 0.0
	if o.Teacher != nil {
		taught = 0.7
		q, err = o.Teacher.Teach(ctx, l, o.Progress.Within(0, taught))
		if err != nil {
			return nil, Summary{}, err
		}
	}
	return l.distil(ctx, q, o.Progress.Within(taught, 1))
}

// distil validates with rows held out, and then takes all of them as far as the stage that did best.
func (l *Lesson) distil(ctx context.Context, q []Distribution, progress task.Progress) (*Model, Summary, error) {
	best, err := l.validate(ctx, q, progress.Within(0, 0.7))
	if err != nil {
		return nil, Summary{}, err
	}
	examples := l.trainingExamples()
	summary := Summary{Rows: len(examples), Labels: len(l.labels), Kept: best.stage, Validation: best.score()}
	var selected selection
	if q != nil {
		selected = selectRows(examples, q, l.truth, nearMargin)
		summary.SelectedShare = float64(len(selected.rows())) / float64(len(examples))
	}
	if best.stage == LabelsAlone {
		q = nil
	}
	training, _ := l.split(testFold)
	student := l.stageOne(ctx, training, q)
	if best.stage == StageTwo {
		student = l.stageTwo(ctx, student, selected.targets(l, q))
	}
	if ctx.Err() != nil {
		return nil, Summary{}, ctx.Err()
	}
	progress(1)
	return newModel(l, student, calibrate(best.logits, best.truth)), summary, nil
}

// stageOne trains a student on all three losses, or with no q on the labels alone.
func (l *Lesson) stageOne(ctx context.Context, rows []int, q []Distribution) *network {
	random := forStudent.random(l.seed, 0)
	n := newNetwork(len(l.lexicon.Keys), len(l.labels), studentHidden, random)
	plan := stageOneSchedule
	if q != nil {
		plan.rate *= 1.3 // the cosine's third of the loss pulls only weakly
	}
	n.fit(ctx, l.targets(rows, q, allThree), plan.forRows(len(rows)), random)
	l.addLikeness(n, rows)
	return n
}

// stageTwo goes on from a copy of stage one.
func (l *Lesson) stageTwo(ctx context.Context, first *network, targets []target) *network {
	n := first.clone()
	n.fit(ctx, targets, stageTwoSchedule, forStageTwo.random(l.seed, 0))
	return n
}
