package misconception

import (
	"cmp"
	"math"
	"slices"

	"foothold/engine/misconception/cue"
)

// emphasis is the length of each group's part of a vector.
var emphasis = [cue.Groups]float32{
	cue.Words: 1, cue.Letters: 1, cue.LocalWords: 1, cue.LocalLetters: 1, cue.Manner: 0.5, cue.Reasoning: 0.7,
	cue.Setting: 1, cue.Topic: 0.7, cue.ProblemWords: 0.7, cue.ProblemLetters: 0.7, cue.Shape: 0.7, cue.Arithmetic: 1,
}

// entry is one feature of a vector.
type entry struct {
	feature int32
	value   float32
}

type vector []entry

// lexicon numbers the cues that training saw, and knows how rare each was.
type lexicon struct {
	Keys   []cue.Key // the commonest first, which keeps their weights together in the cache
	Rarity []float32 // inverse document frequency
	Unseen float32   // the rarity of any other cue

	features map[cue.Key]int32
}

// newLexicon keeps the commonest cues, up to most.
func newLexicon(rows [][]cue.Cue, most int) *lexicon {
	// In a small table, a cue that was seen once may be all that a label has.
	const small = 2000
	counts := map[cue.Key]int32{}
	for _, cues := range rows {
		for _, c := range cues {
			counts[c.Key]++
		}
	}
	type counted struct {
		key   cue.Key
		count int32
	}
	var kept []counted
	for key, count := range counts {
		if count > 1 || len(rows) < small {
			kept = append(kept, counted{key, count})
		}
	}
	slices.SortFunc(kept, func(a, b counted) int { return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.key, b.key)) })
	rarity := func(count int32) float32 { return float32(1 + math.Log(float64(1+len(rows))/float64(1+count))) }
	l := &lexicon{Unseen: rarity(1)}
	for _, c := range kept[:min(len(kept), most)] {
		l.Keys, l.Rarity = append(l.Keys, c.key), append(l.Rarity, rarity(c.count))
	}
	l.index()
	return l
}

func (l *lexicon) index() {
	l.features = make(map[cue.Key]int32, len(l.Keys))
	for i, key := range l.Keys {
		l.features[key] = int32(i)
	}
}

func (l *lexicon) knows(key cue.Key) bool {
	_, ok := l.features[key]
	return ok
}

// weigh returns an entry for each known cue, and those cues. Unknown cues count
// toward a group's length, so that a text of new words makes a faint vector.
func (l *lexicon) weigh(cues []cue.Cue) (v vector, known []cue.Cue) {
	var squares [cue.Groups]float32
	v, known = make(vector, 0, len(cues)), make([]cue.Cue, 0, len(cues))
	for _, c := range cues {
		rarity := l.Unseen
		if feature, ok := l.features[c.Key]; ok {
			rarity = l.Rarity[feature]
			v, known = append(v, entry{feature, rarity}), append(known, c)
		}
		squares[c.Group] += rarity * rarity
	}
	var scale [cue.Groups]float32
	for group, sum := range squares {
		scale[group] = emphasis[group] / float32(math.Sqrt(float64(sum)))
	}
	for i, c := range known {
		v[i].value *= scale[c.Group]
	}
	return v, known
}
