package misconception

import (
	"context"
	"runtime"
	"slices"

	"foothold/engine/base/task"
	"foothold/engine/modelling/misconception/cue"
)

// The examples are dealt into a teacher's five folds and a sixth for validation,
// from which no teacher learns: its opinions would carry those labels to the student.
const (
	validationFold = folds
	noFold         = -1 // of a description, which is never held out
	testFold       = -2 // of a row from which nothing is learned
)

// Lesson is the material, read and dealt into folds, as a teacher gets it.
type Lesson struct {
	material Material
	labels   []string
	seed     uint64
	lexicon  *lexicon
	habits   habits

	// These hold the examples, and after them a row for each description.
	cases   []Case
	vectors []vector
	truth   []int
	fold    []int
}

// newLesson reads the material. The test rows get vectors, and shape nothing.
func newLesson(ctx context.Context, m Material, test []int, seed uint64) (*Lesson, error) {
	l := &Lesson{material: m, labels: m.Labels(), seed: seed}
	for _, example := range m.Examples {
		label, _ := slices.BinarySearch(l.labels, example.Label)
		l.cases, l.truth = append(l.cases, example.Case), append(l.truth, label)
	}
	for label, name := range l.labels {
		if text := m.Descriptions[name]; text != "" {
			l.cases, l.truth = append(l.cases, Case{Explanation: text}), append(l.truth, label)
		}
	}
	l.fold = slices.Repeat([]int{noFold}, len(l.cases))
	for _, row := range test {
		l.fold[row] = testFold
	}
	if err := l.read(ctx); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Lesson) read(ctx context.Context) error {
	cues := make([][]cue.Cue, len(l.cases))
	texts := make([]cue.Key, len(l.cases))
	traits := make([]trait, len(l.cases))
	err := inParallel(ctx, len(l.cases), func(row int) error {
		reading := cue.Read(l.cases[row])
		cues[row] = slices.Clone(reading.Cues)
		texts[row] = cue.Text(l.cases[row])
		traits[row] = traitOf(reading)
		return nil
	})
	if err != nil {
		return err
	}
	training, _ := partition(l.fold, testFold)
	examples := l.trainingExamples()
	for i, fold := range deal(pick(texts, examples), pick(l.truth, examples), folds+1, forFolds.random(l.seed, 0)) {
		l.fold[examples[i]] = fold
	}
	l.habits = habitsOf(pick(traits, examples), pick(l.truth, examples), len(l.labels))
	emphasis := fixedQuestions
	if l.habits.AnyQuestion {
		emphasis = anyQuestion
	}
	l.lexicon = newLexicon(pick(cues, training), mostFeatures(l.labels), emphasis)
	l.vectors = make([]vector, len(cues))
	return inParallel(ctx, len(cues), func(row int) error {
		l.vectors[row], _ = l.lexicon.weigh(cues[row])
		cues[row] = nil
		return nil
	})
}

// split returns the rows that may be trained on while a fold is held out, and that fold's.
func (l *Lesson) split(fold int) (training, held []int) {
	training, held = partition(l.fold, fold)
	return slices.DeleteFunc(training, func(row int) bool { return l.fold[row] == testFold }), held
}

// teacherRows returns the rows that a teacher may learn from, and the examples that it may only judge.
func (l *Lesson) teacherRows() (open, closed []int) {
	for row, fold := range l.fold {
		if fold == validationFold || fold == testFold {
			closed = append(closed, row)
		} else {
			open = append(open, row)
		}
	}
	return open, closed
}

func (l *Lesson) trainingExamples() []int {
	training, _ := l.split(testFold)
	return slices.DeleteFunc(training, l.isDescription)
}

func (l *Lesson) isDescription(row int) bool { return row >= len(l.material.Examples) }

// targets pairs rows with a loss. q may be nil if the loss needs no teacher.
func (l *Lesson) targets(rows []int, q []Distribution, loss blend) []target {
	targets := make([]target, len(rows))
	for i, row := range rows {
		targets[i] = target{vector: l.vectors[row], label: l.truth[row], loss: labelsAlone}
		if q != nil && !l.isDescription(row) { // a teacher has no opinion of a description
			targets[i].teacher, targets[i].loss = q[row], loss
		}
	}
	return targets
}

// inParallel does n jobs. Memory, not the number of cores, limits how many run at once.
func inParallel(ctx context.Context, n int, do func(job int) error) error {
	return task.Each(ctx, min(runtime.GOMAXPROCS(0), folds), n, do)
}
