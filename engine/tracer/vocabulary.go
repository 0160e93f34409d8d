package tracer

import (
	"maps"
	"slices"
)

// commonAfter is how many answers earn an item vectors of its own. A rarer one
// has its skill's vectors and a few numbers, which is all that its answers can fix.
var commonAfter = 50

// A Vocabulary is the codes that training saw, in the order of their weights.
type Vocabulary struct {
	Skills, Items, Common []int
}

func vocabularyOf(histories [][]*Step) Vocabulary {
	skills, items := map[int]bool{}, map[int]int{}
	for _, history := range histories {
		for _, step := range history {
			skills[step.Skill] = true
			items[step.Item]++
		}
	}
	v := Vocabulary{Skills: slices.Sorted(maps.Keys(skills)), Items: slices.Sorted(maps.Keys(items))}
	v.Common = slices.DeleteFunc(slices.Clone(v.Items), func(item int) bool { return items[item] < commonAfter })
	return v
}

// An index finds a code's row in a table.
type index map[int]int

func indexOf(codes []int) index {
	rows := make(index, len(codes))
	for row, code := range codes {
		rows[code] = row
	}
	return rows
}

// row is negative for an unknown code, which looks up zeros.
func (x index) row(code int) int {
	if row, known := x[code]; known {
		return row
	}
	return -1
}
