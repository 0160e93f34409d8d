package misconception_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"foothold/engine/modelling/misconception"
)

// opinions gives each example of sums nearly all the chance on one label.
func opinions(rows int, label func(row int) int) (p misconception.Probabilities) {
	for row := range rows {
		p = append(p, misconception.Distribution{0.01, 0.01, 0.01})
		p[row][label(row)] = 0.98
	}
	return p
}

func TestAStudyScoresRowsThatNoStudentSaw(t *testing.T) {
	m, _ := arbitrary()
	m.Examples = slices.Concat(m.Examples[:10], m.Examples[:10])
	r, err := misconception.Study{
		Teacher: misconception.Probabilities(slices.Repeat([]misconception.Distribution{{1, 0}, {0, 1}}, 10)),
	}.Run(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range r.Methods {
		if knows := result.Accuracy.Mean > 0.8; knows != (result.Method == misconception.TeacherMethod) {
			t.Errorf("only the teacher can know these labels, but got %+v", result)
		}
	}
	if r.OverRandom.Beats || r.Unseen != nil || r.Deferral.Share.Mean != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestATeacherThatMisleadsIsSetAside(t *testing.T) {
	_, summary := train(t, sums(18, 1), opinions(18, func(row int) int { return (row + 1) % 3 }))
	if summary.Kept != misconception.LabelsAlone || summary.SelectedShare != 1 || summary.Validation.Accuracy < 0.9 {
		t.Errorf("got %+v", summary)
	}
}

// arbitrary has labels that nothing in its cues foretells.
func arbitrary() (m misconception.Material, labelOf func(text string) int) {
	for row := range 24 {
		m.Examples = append(m.Examples, example{Case: said(string(rune('一' + row))), Label: []string{"even", "odd"}[row%2]})
	}
	return m, func(text string) int {
		return slices.IndexFunc(m.Examples, func(e example) bool { return strings.Contains(text, e.Explanation) }) & 1
	}
}

func TestEmbeddingsTeachWhatTheCuesCannot(t *testing.T) {
	m, labelOf := arbitrary()
	asked := 0
	embed := func(_ context.Context, texts []string) (vectors [][]float32, _ error) {
		for _, text := range texts {
			vectors, asked = append(vectors, []float32{1, float32(labelOf(text))}), asked+1
		}
		return vectors, nil
	}
	if _, summary := train(t, m, &misconception.Embeddings{Embed: embed}); summary.SelectedShare != 0 || asked != len(m.Examples) {
		t.Errorf("the teacher missed %g of the rows, and asked for %d texts", summary.SelectedShare, asked)
	}
}

func TestALanguageModelGetsTheSayThatItEarns(t *testing.T) {
	m, labelOf := arbitrary()
	for wrong, want := range []float64{1, 0} {
		scores := &misconception.LabelScores{Next: func(_ context.Context, prompt string) (map[string]float64, error) {
			return map[string]float64{[]string{"A", " B"}[labelOf(prompt)^wrong]: 0.9}, nil
		}}
		train(t, m, scores)
		if scores.Say != want {
			t.Errorf("its say is %g, want %g", scores.Say, want)
		}
	}
}

func TestATeacherThatAnswersNonsenseIsRefused(t *testing.T) {
	embedding := func(of func(i int) []float32) misconception.Teacher {
		return &misconception.Embeddings{Embed: func(_ context.Context, texts []string) (vectors [][]float32, _ error) {
			for i := range texts {
				vectors = append(vectors, of(i))
			}
			return vectors, nil
		}}
	}
	for want, teacher := range map[string]misconception.Teacher{
		"same embedding":  embedding(func(int) []float32 { return []float32{1, 2} }),
		"of 1 numbers":    embedding(func(i int) []float32 { return slices.Repeat([]float32{1}, i+1) }),
		"zero":            embedding(func(i int) []float32 { return []float32{float32(i)} }),
		"a row for each":  opinions(2, func(int) int { return 0 }),
		"no distribution": opinions(10, func(int) int { return 0 }),
		"none of the letters": &misconception.LabelScores{Next: func(context.Context, string) (map[string]float64, error) {
			return map[string]float64{"Banana": 1}, nil
		}},
	} {
		if _, _, err := misconception.Train(t.Context(), spoken(), misconception.Options{Teacher: teacher}); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
