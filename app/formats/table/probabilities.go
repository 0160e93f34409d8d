package table

import (
	"math"
	"strings"

	"foothold/engine/modelling/misconception"
)

// ReadProbabilities reads a teacher's table: a column named after each label, and a row for each example.
func ReadProbabilities(path string, labels []string, progress Progress) (p misconception.Probabilities, notices []string, err error) {
	const rounding = 0.05
	var schema Schema
	for column, label := range labels {
		schema.Columns, schema.Required = append(schema.Columns, []string{label}), append(schema.Required, []int{column})
	}
	notices, err = ReadTable(path, schema, progress, func(row Row) error {
		if len(p) == misconception.MaxExamples {
			return row.Refuse("there are more rows than there can be examples")
		}
		d, sum := make(misconception.Distribution, len(labels)), 0.0
		for column, label := range labels {
			number, isPercent := strings.CutSuffix(row.Text(column), "%")
			chance, ok := parseNumber(number)
			if isPercent {
				chance /= 100
			}
			if !ok || !(chance >= 0 && chance <= 1) {
				return row.Refuse("%s is %q, and should be a probability from 0 to 1", brief(label), brief(row.Text(column)))
			}
			d[column], sum = float32(chance), sum+chance
		}
		if math.Abs(sum-1) > rounding {
			return row.Refuse("the probabilities add up to %.3g, and should add up to 1", sum)
		}
		p = append(p, d)
		return nil
	})
	return p, notices, err
}
