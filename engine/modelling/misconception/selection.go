package misconception

import (
	"slices"
)

// nearMargin is the lead at or below which the teacher's right choice was a near miss.
const nearMargin = 0.05

// group is one of the four kinds of row that stage two trains on.
type group int

const (
	nearClose group = iota
	nearFar
	hardClose
	hardFar
	groups
)

var groupLoss = [groups]blend{nearClose: labelsAlone, nearFar: allThree, hardClose: teacherOnly, hardFar: allThree}

// selection holds the rows of each group.
type selection [groups][]int

// selectRows finds the rows that the teacher nearly missed, or found hard.
func selectRows(rows []int, q []Distribution, truth []int, margin float32) selection {
	var near, hard []int
	for _, row := range rows {
		switch rank := q[row].rank(truth[row]); {
		case rank >= 3:
			hard = append(hard, row)
		case rank > 0 || q[row].margin() <= margin:
			near = append(near, row)
		}
	}
	gap := func(row int) float32 { return slices.Max(q[row]) - q[row][truth[row]] }
	var s selection
	s[nearClose], s[nearFar] = splitAtMedian(near, gap)
	s[hardClose], s[hardFar] = splitAtMedian(hard, gap)
	return s
}

// splitAtMedian counts a row at the median as close.
func splitAtMedian(rows []int, gap func(row int) float32) (closer, farther []int) {
	gaps := make([]float32, len(rows))
	for i, row := range rows {
		gaps[i] = gap(row)
	}
	slices.Sort(gaps)
	for _, row := range rows {
		if gap(row) <= gaps[(len(gaps)-1)/2] {
			closer = append(closer, row)
		} else {
			farther = append(farther, row)
		}
	}
	return closer, farther
}

func (s selection) rows() []int { return slices.Concat(s[:]...) }

// targets weighs the rows so that the loss is averaged within each group, and
// then over the groups: a small group counts for as much as a large one.
func (s selection) targets(l *Lesson, q []Distribution) []target {
	filled := len(slices.DeleteFunc(slices.Clone(s[:]), func(rows []int) bool { return len(rows) == 0 }))
	var targets []target
	for g, rows := range s {
		weight := float32(len(s.rows())) / float32(filled*len(rows))
		targets = append(targets, l.targets(rows, q, groupLoss[g].times(weight))...)
	}
	return targets
}
