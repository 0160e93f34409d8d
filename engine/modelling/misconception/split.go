package misconception

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"foothold/engine/modelling/misconception/cue"
)

// folds is how many parts a teacher, or a study, holds out in turn.
const folds = 5

// deal gives each row a fold. Rows of one key share a fold, and each label is
// spread over the folds as evenly as that allows.
func deal(keys []cue.Key, labels []int, parts int, random *rand.Rand) []int {
	var packs [][]int
	packOf := map[cue.Key]int{}
	for row, key := range keys {
		if _, ok := packOf[key]; !ok {
			packOf[key], packs = len(packs), append(packs, nil)
		}
		packs[packOf[key]] = append(packs[packOf[key]], row)
	}
	random.Shuffle(len(packs), func(i, j int) { packs[i], packs[j] = packs[j], packs[i] })
	slices.SortStableFunc(packs, func(a, b []int) int {
		return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(labels[a[0]], labels[b[0]]))
	})
	dealt := make([]int, len(keys))
	sizes := make([]int, parts)
	turn := random.Perm(parts)
	for _, pack := range packs {
		fold := slices.MinFunc(turn, func(a, b int) int { return cmp.Compare(sizes[a], sizes[b]) })
		sizes[fold] += len(pack)
		for _, row := range pack {
			dealt[row] = fold
		}
	}
	return dealt
}

// partition returns the rows outside a fold, and those in it.
func partition(dealt []int, fold int) (rest, held []int) {
	for row, f := range dealt {
		if f == fold {
			held = append(held, row)
		} else {
			rest = append(rest, row)
		}
	}
	return rest, held
}

// stream names one use of a seed, so that no result depends on the order in which work is done.
type stream uint64

const (
	forFolds stream = iota << 32
	forTeacher
	forStudent
	forStageTwo
	forTestRows
	forControl
)

func (s stream) random(seed uint64, part int) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(s)+uint64(part)))
}
