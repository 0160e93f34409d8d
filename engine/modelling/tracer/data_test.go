package tracer

import (
	"encoding/csv"
	"errors"
	"io/fs"
	"os"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"
)

const publicTrials = "../../../../shared/data/trials/"

// publicSet reads user_id, item_id, timestamp, correct and skill_id into a history for each learner.
func publicSet(tb testing.TB, name string) (histories [][]Step) {
	file, err := os.Open(publicTrials + name + ".tsv")
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("the public data is not at %s", publicTrials)
	}
	must(tb, err)
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	must(tb, err)
	number := func(text string) int {
		n, err := strconv.Atoi(text)
		must(tb, err)
		return n
	}
	for i, row := range rows[1:] {
		if row[0] != rows[i][0] {
			histories = append(histories, nil)
		}
		last := &histories[len(histories)-1]
		*last = append(*last, Step{Item: number(row[1]), Skill: number(row[4]), Correct: row[3] == "1"})
	}
	return histories
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// holdOut sets aside one learner in every.
func holdOut(histories [][]Step, every int) (train, validation [][]Step) {
	for i, history := range histories {
		if i%every == 0 {
			validation = append(validation, history)
		} else {
			train = append(train, history)
		}
	}
	return train, validation
}

func auc(m *Model, histories [][]Step) float64 {
	var probabilities []float64
	var outcomes []bool
	for _, history := range histories {
		for row, plain := range samples(m, history, 0) {
			probabilities, outcomes = append(probabilities, float64(plain[0])), append(outcomes, history[row].Correct)
		}
	}
	stat.SortWeightedLabeled(probabilities, outcomes, nil)
	hits, alarms, _ := stat.ROC(nil, probabilities, outcomes, nil)
	return integrate.Trapezoidal(alarms, hits)
}
