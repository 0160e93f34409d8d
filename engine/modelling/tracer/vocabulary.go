package tracer

import (
	"maps"
	"slices"

	"foothold/engine/base/fault"
)

// commonAfter is how many answers earn an item vectors of its own. A rarer one
// has its skill's vectors and a few numbers, which is all that its answers can fix.
const commonAfter = 50

// A Vocabulary is the codes that training saw, in rising order.
type Vocabulary struct {
	Skills []int `cbor:"Skills"`
	Items  []int `cbor:"Items"`
	Common []int `cbor:"Common"`
}

func vocabularyOf(histories [][]*Step) Vocabulary {
	skills, items := map[int]bool{}, map[int]int{}
	for _, history := range histories {
		for _, step := range history {
			skills[step.Skill] = true
			items[step.Item]++
		}
	}
	maps.DeleteFunc(skills, func(code int, _ bool) bool { return code < 0 })
	maps.DeleteFunc(items, func(code, _ int) bool { return code < 0 })
	v := Vocabulary{Skills: slices.Sorted(maps.Keys(skills)), Items: slices.Sorted(maps.Keys(items))}
	v.Common = slices.DeleteFunc(slices.Clone(v.Items), func(item int) bool { return items[item] < commonAfter })
	return v
}

// maxCode bounds the memory of an index.
const maxCode = 1 << 24

func (v Vocabulary) validate(code fault.Code) error {
	for _, codes := range [][]int{v.Skills, v.Items, v.Common} {
		last := -1
		for _, next := range codes {
			if next <= last || next > maxCode {
				return fault.New(code, "the network's skill or item %d is out of order, or not from 0 to %d", next, maxCode)
			}
			last = next
		}
	}
	return nil
}

func (v Vocabulary) clone() Vocabulary {
	return Vocabulary{slices.Clone(v.Skills), slices.Clone(v.Items), slices.Clone(v.Common)}
}

// An index holds, at each code, one more than its row in a table.
type index []int32

func indexOf(codes []int) index {
	if len(codes) == 0 {
		return nil
	}
	x := make(index, codes[len(codes)-1]+1)
	for row, code := range codes {
		x[code] = int32(row + 1)
	}
	return x
}

// row is negative for an unknown code, which looks up zeros.
func (x index) row(code int) int {
	if code < 0 || code >= len(x) {
		return -1
	}
	return int(x[code]) - 1
}
