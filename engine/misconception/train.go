package misconception

import (
	"context"
	"math"
	"slices"
)

func studentHidden() int { return int(tune["hidden"]) }

// Options say how to train. The zero value learns from the labels alone, which is several times faster.
type Options struct {
	Teacher  Teacher
	Seed     uint64
	Progress Progress
}

// Summary says how training went.
type Summary struct {
	Rows, Labels  int
	SelectedShare float64 // of the examples, chosen for stage two
	StageTwoKept  bool
	Validation    Score // of the stage that was kept, on rows that it had not seen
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
		taught = 0.8
		if q, err = o.Teacher.Teach(ctx, l, o.Progress.within(0, taught)); err != nil {
			return nil, Summary{}, err
		}
	}
	return l.distil(ctx, q, o.Progress.within(taught, 1))
}

// distil rehearses with rows held out, and then trains on all of them.
func (l *Lesson) distil(ctx context.Context, q []Distribution, progress Progress) (*Model, Summary, error) {
	r, err := l.rehearse(ctx, q, progress.within(0, 0.6))
	if err != nil {
		return nil, Summary{}, err
	}
	training, _ := l.split(testFold)
	examples, _ := partition(l.fold[:len(l.material.Examples)], testFold)
	selected := selectRows(training, q, l.truth, nearMargin)
	summary := Summary{
		Rows: len(examples), Labels: len(l.labels), SelectedShare: float64(len(selected.rows())) / float64(len(examples)),
		StageTwoKept: r.stageTwoHelps, Validation: r.score,
	}
	student, err := l.stageOne(ctx, training, q)
	if err == nil && summary.StageTwoKept {
		student, err = l.stageTwo(ctx, student, selected.targets(l, q))
	}
	if err != nil {
		return nil, Summary{}, err
	}
	progress(1)
	return newModel(l, student, r.calibration), summary, nil
}

// stageOne trains a student on all three losses, or with no q on the labels alone.
func (l *Lesson) stageOne(ctx context.Context, rows []int, q []Distribution) (*network, error) {
	random := forStudent.random(l.seed, 0)
	n := newNetwork(len(l.lexicon.Keys), len(l.labels), studentHidden(), random)
	plan := schedule{int(tune["epochs"]), float32(tune["rate"]), float32(tune["drop"])}
	return n, n.fit(ctx, l.targets(rows, q, allThree), plan.forRows(len(rows)), random)
}

// stageTwo goes on from a copy of stage one.
func (l *Lesson) stageTwo(ctx context.Context, first *network, targets []target) (*network, error) {
	n := first.clone()
	plan := schedule{1, float32(tune["rate"] * tune["rate2"]), float32(tune["drop"])}
	return n, n.fit(ctx, targets, plan, forStageTwo.random(l.seed, 0))
}

// rehearsal is what students showed on validation rows.
type rehearsal struct {
	stageTwoHelps bool
	score         Score
	calibration   calibration
}

// rehearse trains both stages with a fold held out, on as many folds as it takes to judge them.
func (l *Lesson) rehearse(ctx context.Context, q []Distribution, progress Progress) (rehearsal, error) {
	const enoughRows = 1000
	rounds := min(folds, int(math.Ceil(enoughRows*folds/float64(len(l.material.Examples)))))
	first, second, held := make([][][]float32, rounds), make([][][]float32, rounds), make([][]int, rounds)
	tick := progress.counting(rounds)
	err := inParallel(ctx, rounds, func(fold int) error {
		defer tick()
		var training []int
		training, held[fold] = l.split(fold)
		n, err := l.stageOne(ctx, training, q)
		if first[fold] = l.logits(n, held[fold]); err != nil || q == nil {
			return err
		}
		n, err = l.stageTwo(ctx, n, selectRows(training, q, l.truth, nearMargin).targets(l, q))
		second[fold] = l.logits(n, held[fold])
		return err
	})
	if err != nil {
		return rehearsal{}, err
	}
	truth, logits := pick(l.truth, slices.Concat(held...)), slices.Concat(first...)
	r := rehearsal{score: scoreOf(logits, truth)}
	if refined := slices.Concat(second...); q != nil && scoreOf(refined, truth).MAP3 > r.score.MAP3 {
		r.stageTwoHelps, r.score, logits = true, scoreOf(refined, truth), refined
	}
	r.calibration = calibrate(logits, truth)
	return r, nil
}

func (l *Lesson) logits(n *network, rows []int) [][]float32 {
	logits := make([][]float32, len(rows))
	for i, row := range rows {
		logits[i] = n.logits(l.vectors[row])
	}
	return logits
}
