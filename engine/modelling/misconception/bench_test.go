package misconception

import (
	"encoding/csv"
	"os"
	"slices"
	"testing"

	"foothold/engine/modelling/misconception/cue"
)

// readAlgebra leaves out the topic, which would narrow 55 labels to a few.
func readAlgebra(b *testing.B) Material {
	file, err := os.Open("../../../../shared/data/misconceptions/mae.csv")
	if err != nil {
		b.Skip("The public explanations are not here:", err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		b.Fatal(err)
	}
	m := Material{Descriptions: map[string]string{}}
	for _, row := range rows[1:] {
		cell := func(name string) string { return row[slices.Index(rows[0], name)] }
		c := Case{Question: cell("question"), Answer: cell("answer"), Explanation: cell("explanation"), Correct: cell("correct")}
		m.Examples, m.Descriptions[cell("label")] = append(m.Examples, Example{c, cell("label")}), cell("description")
	}
	return m
}

// This makes 1,100 students, so each learns from the labels alone and is not
// calibrated. The other benchmarks are in app/modelling/offline.
func BenchmarkMisconceptionLeaveOneOut(b *testing.B) {
	m := readAlgebra(b)
	all, untuned := make([]validation, folds), make([]validation, folds)
	for row := range m.Examples {
		out := equalRows(m, row)
		l, err := newLesson(b.Context(), m, out, 0)
		if err != nil {
			b.Fatal(err)
		}
		training, _ := l.split(testFold)
		for seed := range all {
			l.seed = uint64(seed)
			r := l.evaluate(LabelsAlone, l.stageOne(b.Context(), training, nil), []int{row})
			// The table gives each label four rows in turn, of which the first two were tuned on.
			all[seed].add(r)
			if !slices.ContainsFunc(out, func(row int) bool { return row%4 < 2 }) {
				untuned[seed].add(r)
			}
		}
	}
	for prefix, seeds := range map[string][]validation{"": all, "untuned-": untuned} {
		accuracy := spreadOf(seeds, func(r validation) float64 { return r.score().Accuracy })
		b.ReportMetric(accuracy.Mean, prefix+"accuracy")
		b.ReportMetric(accuracy.SD, prefix+"accuracy-sd")
		b.ReportMetric(spreadOf(seeds, func(r validation) float64 { return r.score().MAP3 }).Mean, prefix+"map3")
	}
}

// equalRows returns the rows with one row's explanation, or its problem and answer.
func equalRows(m Material, row int) []int {
	c := m.Examples[row].Case
	text := cue.Text(c)
	return slices.DeleteFunc(count(len(m.Examples)), func(i int) bool {
		other := m.Examples[i].Case
		return cue.Text(other) != text && (other.Question != c.Question || other.Answer != c.Answer)
	})
}
