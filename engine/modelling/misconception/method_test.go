package misconception

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/engine/base/task"
	"foothold/engine/modelling/misconception/cue"
)

// value is the loss as the paper defines it.
func (b blend) value(p, q Distribution, label int) float64 {
	var ce, kd, pq, pp, qq float64
	for i := range p {
		pi := float64(p[i])
		qi := float64(q[i])
		target := smoothing / float64(len(p))
		if i == label {
			target += 1 - smoothing
		}
		ce, kd = ce-target*math.Log(pi), kd+qi*math.Log(qi/pi)
		pq += pi * qi
		pp += pi * pi
		qq += qi * qi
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
		q[row][label] = 0.98
		if l.fold[row] < 3 { // most of what is not for validation
			l.truth[row] = (label + 1) % 3
		}
	}
	model, summary, err := l.distil(t.Context(), q, task.Progress(nil).Within(0, 1))
	if err != nil || summary.Kept == LabelsAlone || summary.SelectedShare != 0.5 {
		t.Fatal(summary, err)
	}
	if got := model.Classify(Case{Explanation: "一"}, Asking{}).Suggestions[0]; got.Label != "0" {
		t.Errorf("got %+v", got)
	}
}

func TestAStrayShortWordOfALargeTableVouchesForNothing(t *testing.T) {
	rows := slices.Repeat([][]cue.Cue{cue.Read(Case{Explanation: "pie"}).Cues}, 5000)
	rows[0] = cue.Read(Case{Explanation: "los dos slices"}).Cues
	rows[1] = rows[0]
	l := newLexicon(rows, 1000, anyQuestion)
	for text, want := range map[string]float64{"pie": 1, "slices": 1, "los dos": 0} {
		if got := cue.Read(Case{Explanation: text}).Known(l); got != want {
			t.Errorf("%q: %g is known, want %g", text, got, want)
		}
	}
}

func TestLikenessCountsOnlyWhileLabelsHaveFewRows(t *testing.T) {
	for rows, want := range map[int]float32{2: 6, 10: 4, 40: 0} {
		if got := likenessWeight(slices.Repeat([]int{0, 1, 2}, rows), 3); got != want {
			t.Errorf("with %d rows a label: got %g, want %g", rows, got, want)
		}
	}
	l, err := newLesson(t.Context(),
		Material{Examples: []Example{{Case{Explanation: "tops"}, "a"}, {Case{Explanation: "digits"}, "b"}}}, nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	n := newNetwork(len(l.lexicon.Keys), 2, 0, rand.New(rand.NewPCG(1, 1)))
	l.addLikeness(n, count(2))
	for row, v := range l.vectors {
		if got := n.predict(v)[row]; got < 0.9 {
			t.Errorf("likeness alone gives row %d's label a chance of %g", row, got)
		}
	}
}

func TestTheLargestModelIsUnderTwentyMegabytes(t *testing.T) {
	m := Material{Descriptions: map[string]string{}, Examples: []Example{{Label: strings.Repeat("长", longestLabel+1)}}}
	for i := range MaxLabels - 1 {
		m.Descriptions[strings.Repeat("𠀀", longestLabel-3)+strconv.Itoa(i)] = ""
	}
	if err := m.Check(); err == nil || !strings.Contains(err.Error(), "over 500 characters") {
		t.Errorf("got %v", err)
	}
	for _, labels := range [][]string{{"a", "b"}, m.Labels()} {
		size := func(features int) int {
			l := &lexicon{Keys: slices.Repeat([]cue.Key{math.MaxUint32}, features), Rarity: slices.Repeat([]float32{math.Pi}, features)}
			n := newNetwork(features, len(labels), studentHidden, rand.New(rand.NewPCG(1, 1)))
			file, _ := (&Model{labels: labels, lexicon: l, network: n}).Encode()
			return len(file)
		}
		if full := size(100) + (size(200)-size(100))*(mostFeatures(labels)-100)/100; full > 20e6 || full < 18e6 {
			t.Errorf("with %d labels, a full model has %d bytes", len(labels), full)
		}
	}
}

func TestPackingAgainLosesNothingMore(t *testing.T) {
	n := &network{Labels: 2, Rows: []float32{126.9, 3, 127.4, 3, 127.6, 3, 63.8, 3}}
	n.setRows(n.packRows())
	once := slices.Clone(n.Rows)
	n.setRows(n.packRows())
	if !slices.Equal(once, n.Rows) {
		t.Errorf("%v became %v", once, n.Rows)
	}
}
