package misconception

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/engine/misconception/cue"
)

// value is the loss as the paper defines it.
func (b blend) value(p, q Distribution, label int) float64 {
	var ce, kd, pq, pp, qq float64
	for i := range p {
		pi, qi, target := float64(p[i]), float64(q[i]), smoothing/float64(len(p))
		if i == label {
			target += 1 - smoothing
		}
		ce, kd = ce-target*math.Log(pi), kd+qi*math.Log(qi/pi)
		pq, pp, qq = pq+pi*qi, pp+pi*pi, qq+qi*qi
	}
	return float64(b.ce)*ce + float64(b.kd)*kd + float64(b.cos)*(1-pq/math.Sqrt(pp*qq))
}

func TestGradientsMatchTheThreeLosses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	n := newNetwork(1, 3, 5, random)
	for i := range n.Rows {
		n.Rows[i] = random.Float32() - 0.3
	}
	v, q := vector{{0, 1}}, Distribution{0.2, 0.7, 0.1}
	for _, loss := range []blend{labelsAlone, {kd: 1}, {cos: 1}, allThree} {
		state, gradient := make([]float32, n.width()), make([]float32, n.width())
		loss.gradient(gradient, softmax(n.forward(v, state), 1), q, 2)
		n.backward(state, gradient)
		for i := range n.Rows {
			const step = 0.005
			at := func(offset float32) float64 {
				moved := n.clone()
				moved.Rows[i] += offset
				return loss.value(moved.predict(v), q, 2)
			}
			if want := (at(step) - at(-step)) / (2 * step); math.Abs(want-float64(gradient[i])) > 1e-3 {
				t.Errorf("%+v: weight %d has gradient %g, want %g", loss, i, gradient[i], want)
			}
		}
	}
}

func TestSelectionFindsFourGroupsAndAveragesWithinEach(t *testing.T) {
	q := []Distribution{
		{0.90, 0.04, 0.03, 0.02, 0.01}, // easy
		{0.44, 0.40, 0.10, 0.05, 0.01}, // first by a hair
		{0.30, 0.40, 0.20, 0.05, 0.05}, // second
		{0.10, 0.60, 0.25, 0.03, 0.02}, // third
		{0.15, 0.30, 0.25, 0.20, 0.10}, // fourth
		{0.01, 0.90, 0.04, 0.03, 0.02}, // last
		{0.46, 0.40, 0.10, 0.03, 0.01}, // first by just over the margin
	}
	l := &Lesson{material: Material{Examples: make([]Example, len(q))}, vectors: make([]vector, len(q)), truth: make([]int, len(q))}
	selected := selectRows(count(len(q)), q, l.truth, nearMargin)
	if diff := cmp.Diff(selection{nearClose: {1, 2}, nearFar: {3}, hardClose: {4}, hardFar: {5}}, selected); diff != "" {
		t.Fatal(diff)
	}
	var got [][3]float32
	for _, target := range selected.targets(l, q) {
		const groupShare = 5.0 / 4
		got = append(got, [3]float32{target.loss.ce / groupShare, target.loss.kd / groupShare, target.loss.cos / groupShare})
	}
	want := [][3]float32{{0.5, 0, 0}, {0.5, 0, 0}, {0.33, 0.33, 0.34}, {0, 0.5, 0.5}, {0.33, 0.33, 0.34}}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Error(diff)
	}
}

func TestScoresAreAsDefined(t *testing.T) {
	opinion := Distribution{0.4, 0.3, 0.2, 0.1}
	got := scoreOf(slices.Repeat([]Distribution{opinion}, 4), []int{0, 1, 2, 3})
	if diff := cmp.Diff(Score{0.25, (1 + 1./2 + 1./3) / 4, 0.4 / 4}, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
}

func TestEqualTextsShareAFoldAndLabelsAreSpread(t *testing.T) {
	keys, labels := []cue.Key{1, 1, 1}, []int{0, 1, 0}
	for i := range 20 {
		keys, labels = append(keys, cue.Key(10+i)), append(labels, i/5)
	}
	dealt := deal(keys, labels, folds, rand.New(rand.NewPCG(1, 1)))
	if dealt[0] != dealt[1] || dealt[1] != dealt[2] {
		t.Errorf("one text is in folds %v", dealt[:3])
	}
	for ofLabel := range slices.Chunk(dealt[3:], 5) {
		if len(slices.Compact(slices.Sorted(slices.Values(ofLabel)))) < 4 {
			t.Errorf("a label's rows are in folds %v", ofLabel)
		}
	}
}

func TestTheTeacherNeverLearnsFromTheRowItJudgesNorFromHeldOutRows(t *testing.T) {
	var m Material
	for i := range 24 {
		m.Examples = append(m.Examples, Example{Case{Explanation: "row " + strconv.Itoa(i)}, strconv.Itoa(i % 2)})
	}
	l, err := newLesson(t.Context(), m, []int{0, 1}, 1)
	if err != nil {
		t.Fatal(err)
	}
	before, _ := Ensemble{}.Teach(t.Context(), l, nil)
	for row, fold := range l.fold {
		if fold == 0 || fold == validationFold || fold == testFold {
			l.truth[row] = 1 - l.truth[row]
		}
	}
	after, _ := Ensemble{}.Teach(t.Context(), l, nil)
	for row, fold := range l.fold {
		if unmoved := slices.Equal(before[row], after[row]); unmoved != (fold == 0) {
			t.Errorf("row %d, in fold %d: unmoved is %t", row, fold, unmoved)
		}
	}
}

func TestATeacherThatMendsWrongLabelsIsKept(t *testing.T) {
	var m Material
	for i := range 48 {
		m.Examples = append(m.Examples, Example{Case{Explanation: string([]rune{rune('一' + i%3), rune('万' + i)})}, strconv.Itoa(i % 3)})
	}
	l, err := newLesson(t.Context(), m, nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	q := make([]Distribution, len(l.truth))
	for row, label := range l.truth {
		q[row] = Distribution{0.01, 0.01, 0.01}
		if q[row][label] = 0.98; l.fold[row] < 3 { // most of what is not for validation
			l.truth[row] = (label + 1) % 3
		}
	}
	model, summary, err := l.distil(t.Context(), q, Progress(nil).within(0, 1))
	if err != nil || summary.Kept == LabelsAlone || summary.SelectedShare != 0.5 {
		t.Fatal(summary, err)
	}
	if got := model.Classify(Case{Explanation: "一"}, Asking{}).Suggestions[0]; got.Label != "0" {
		t.Errorf("got %+v", got)
	}
}
