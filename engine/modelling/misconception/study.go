package misconception

import (
	"cmp"
	"context"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/modelling/misconception/cue"
)

var margins = []float64{0, nearMargin, 0.1, 0.2, 0.4}

// Study measures what each part of the training adds. It runs five seeds, each
// of which sets aside another fifth of the rows before anything is learned.
type Study struct {
	Teacher  Teacher
	Seed     uint64
	Defer    float64
	Progress task.Progress
	// Spent, if set, marks cases that may be trained on but not tested, as after tuning on them.
	// It must say the same of equal texts.
	Spent func(Case) bool
}

// trial is what one seed found.
type trial struct {
	scores                   map[Method]Score
	sweep                    []swept
	summary                  Summary
	deferred, accuracyOfRest float64
	unseen                   Score
}

type swept struct {
	share float64
	score Score
}

// Run trains and tests on m.
func (s Study) Run(ctx context.Context, m Material) (Report, error) {
	if err := m.Check(); err != nil {
		return Report{}, err
	}
	byText, byQuestion := s.testRows(m, cue.Text, s.Spent), s.testRows(m, cue.Question, nil)
	if byText == nil {
		return Report{}, fault.New(fault.Invalid, "A report needs at least %d different explanations, so that each seed has some to test on.",
			folds)
	}
	trials := make([]trial, folds)
	for i := range trials {
		progress, seed := s.Progress.Within(float64(i)/folds, float64(i+1)/folds), s.Seed+uint64(i)
		l, err := newLesson(ctx, m, byText[i], seed)
		if err == nil {
			trials[i], err = s.try(ctx, l, progress.Within(0, 0.9))
		}
		if err == nil && byQuestion != nil {
			trials[i].unseen, err = tryUnseen(ctx, m, byQuestion[i], seed)
		}
		if err != nil {
			return Report{}, err
		}
		progress(1)
	}
	r := reportOf(trials, s.Defer)
	r.Rows, r.Labels = len(m.Examples), len(m.Labels())
	if byQuestion != nil {
		r.Unseen = new(scoresOf(trials, func(t trial) Score { return t.unseen }))
	}
	return r, nil
}

// testRows deals the examples into a set for each seed, or returns nil if one would be empty.
func (s Study) testRows(m Material, keyOf func(Case) cue.Key, spent func(Case) bool) [][]int {
	var rows, truth []int
	var keys []cue.Key
	labels := m.Labels()
	for row, example := range m.Examples {
		if spent == nil || !spent(example.Case) {
			label, _ := slices.BinarySearch(labels, example.Label)
			rows = append(rows, row)
			truth = append(truth, label)
			keys = append(keys, keyOf(example.Case))
		}
	}
	sets := make([][]int, folds)
	for i, fold := range deal(keys, truth, folds, forTestRows.random(s.Seed, 0)) {
		sets[fold] = append(sets[fold], rows[i])
	}
	if slices.ContainsFunc(sets, func(set []int) bool { return len(set) == 0 }) {
		return nil
	}
	return sets
}

func (s Study) try(ctx context.Context, l *Lesson, progress task.Progress) (trial, error) {
	q, err := s.Teacher.Teach(ctx, l, progress.Within(0, 0.6))
	if err != nil {
		return trial{}, err
	}
	model, summary, err := l.distil(ctx, q, progress.Within(0.6, 0.8))
	if err != nil {
		return trial{}, err
	}
	training, test := l.split(testFold)
	t := trial{summary: summary, scores: map[Method]Score{
		TeacherMethod: scoreOf(pick(q, test), pick(l.truth, test)),
		TrainedMethod: l.test(model.network),
	}}
	t.deferred, t.accuracyOfRest = l.testDeferral(model, s.Defer)
	t.scores[LabelsAloneMethod] = l.test(l.stageOne(ctx, training, nil))
	first := l.stageOne(ctx, training, q)
	t.scores[StageOneMethod] = l.test(first)
	t.tryStageTwo(ctx, l, first, q)
	return t, ctx.Err()
}

// tryStageTwo goes on from one stage one in each of the ways that are compared.
func (t *trial) tryStageTwo(ctx context.Context, l *Lesson, first *network, q []Distribution) {
	examples := l.trainingExamples()
	for _, margin := range margins {
		selected := selectRows(examples, q, l.truth, float32(margin))
		score := l.test(l.stageTwo(ctx, first, selected.targets(l, q)))
		t.sweep = append(t.sweep, swept{float64(len(selected.rows())) / float64(len(examples)), score})
		if margin == nearMargin {
			t.scores[SelectedMethod] = score
		}
	}
	selected := selectRows(examples, q, l.truth, nearMargin).rows()
	shuffled := pick(examples, forControl.random(l.seed, 0).Perm(len(examples)))
	entropy := make([]float64, len(q))
	for _, row := range examples {
		entropy[row] = q[row].entropy()
	}
	slices.SortStableFunc(examples, func(a, b int) int { return cmp.Compare(entropy[b], entropy[a]) })
	for method, rows := range map[Method][]int{UngroupedMethod: selected, RandomMethod: shuffled, EntropyMethod: examples} {
		t.scores[method] = l.test(l.stageTwo(ctx, first, l.targets(rows[:len(selected)], q, allThree)))
	}
}

// tryUnseen learns from the labels alone, since a teacher would not have seen those questions either.
func tryUnseen(ctx context.Context, m Material, test []int, seed uint64) (Score, error) {
	l, err := newLesson(ctx, m, test, seed)
	if err != nil {
		return Score{}, err
	}
	training, _ := l.split(testFold)
	return l.test(l.stageOne(ctx, training, nil)), ctx.Err()
}

func (l *Lesson) test(n *network) Score {
	_, test := l.split(testFold)
	return l.evaluate("", n, test).score()
}

func (l *Lesson) testDeferral(m *Model, share float64) (deferred, accuracyOfRest float64) {
	_, test := l.split(testFold)
	var kept, right float64
	for _, row := range test {
		if verdict := m.Classify(l.cases[row], Asking{Defer: share}); !verdict.Deferred() {
			kept++
			if verdict.Suggestions[0].Label == l.labels[l.truth[row]] {
				right++
			}
		}
	}
	return 1 - kept/float64(len(test)), right / max(kept, 1)
}
