package misconception

import (
	"cmp"
	"math"
	"slices"

	"foothold/engine/modelling/misconception/cue"
)

// emphasis is the length of each group's part of a vector.
type emphasis [cue.Groups]float32

var (
	// Where the same few questions recur, what is said about each counts most, and their wording adds nothing.
	fixedQuestions = emphasis{
		cue.Words: 1, cue.Letters: 0.6, cue.Written: 0.6, cue.Reasoning: 1,
		cue.LocalWords: 1, cue.LocalLetters: 0.6, cue.AnswerWords: 0.8, cue.NearWords: 0.5, cue.GistPairs: 0.8,
		cue.Setting: 1.5, cue.Manner: 0.7, cue.Topic: 1, cue.ProblemWords: 0.2, cue.ProblemLetters: 0.2, cue.Shape: 0.3, cue.Arithmetic: 1,
	}
	anyQuestion = emphasis{
		cue.Words: 1.5, cue.Letters: 1.2, cue.Written: 0.4, cue.Reasoning: 1,
		cue.LocalWords: 1, cue.LocalLetters: 0.6, cue.AnswerWords: 0.8, cue.NearWords: 0.5, cue.GistPairs: 0.8,
		cue.Setting: 1.2, cue.Manner: 0.5, cue.Topic: 1, cue.ProblemWords: 1.1, cue.ProblemLetters: 1.1, cue.Shape: 1.1, cue.Arithmetic: 1,
	}
)

// entry is one feature of a vector.
type entry struct {
	feature int32
	value   float32
}

type vector []entry

// lexicon numbers the cues that training saw, and knows how rare each was.
type lexicon struct {
	Keys     []cue.Key `cbor:"Keys"`   // the commonest first, which keeps their weights together in the cache
	Rarity   []float32 `cbor:"Rarity"` // the root of the inverse document frequency
	Unseen   float32   `cbor:"Unseen"` // the rarity of any other cue
	Emphasis emphasis  `cbor:"Emphasis"`

	features map[cue.Key]int32
}

// tally is how many rows have a cue.
type tally struct {
	key   cue.Key
	rows  int32
	local bool
}

// newLexicon keeps the commonest cues, up to most.
func newLexicon(rows [][]cue.Cue, most int, e emphasis) *lexicon {
	// In a small table, a cue that was seen once may be all that a label has. A
	// local one would only let the model learn its row by heart.
	const small = 2000
	kept := slices.DeleteFunc(tallies(rows), func(t tally) bool { return t.rows == 1 && (t.local || len(rows) >= small) })
	slices.SortFunc(kept, func(a, b tally) int { return cmp.Or(cmp.Compare(b.rows, a.rows), cmp.Compare(a.key, b.key)) })
	rarity := func(count int32) float32 { return rarityOf(float64(1+count) / float64(1+len(rows))) }
	l := &lexicon{Unseen: rarity(1), Emphasis: e}
	for _, t := range kept[:min(len(kept), most)] {
		l.Keys, l.Rarity = append(l.Keys, t.key), append(l.Rarity, rarity(t.rows))
	}
	l.index()
	return l
}

func tallies(rows [][]cue.Cue) []tally {
	var all []tally
	places := map[cue.Key]int32{}
	for _, cues := range rows {
		for _, c := range cues {
			place, seen := places[c.Key]
			if !seen {
				place, all = int32(len(all)), append(all, tally{key: c.Key, local: c.Group.IsLocal()})
				places[c.Key] = place
			}
			all[place].rows++
		}
	}
	return all
}

func (l *lexicon) index() {
	l.features = make(map[cue.Key]int32, len(l.Keys))
	for i, key := range l.Keys {
		l.features[key] = int32(i)
	}
}

// Knows implements cue.Vocabulary.
func (l *lexicon) Knows(key cue.Key) bool {
	_, ok := l.features[key]
	return ok
}

// KnowsWell implements cue.Vocabulary.
func (l *lexicon) KnowsWell(key cue.Key) bool {
	const oneRowIn = 1000
	feature, ok := l.features[key]
	return ok && l.Rarity[feature] <= rarityOf(1.0/oneRowIn)
}

// rarity counts a feature that a teacher has added as a rare one.
func (l *lexicon) rarity(feature int32) float32 {
	if int(feature) < len(l.Rarity) {
		return l.Rarity[feature]
	}
	return l.Unseen
}

func rarityOf(share float64) float32 { return float32(math.Sqrt(1 - math.Log(share))) }

// weigh returns an entry for each known cue, and those cues. Unknown cues count
// toward a group's length, so that a text of new words makes a faint vector.
func (l *lexicon) weigh(cues []cue.Cue) (v vector, known []cue.Cue) {
	var squares [cue.Groups]float32
	var words float64
	v, known = make(vector, 0, len(cues)), make([]cue.Cue, 0, len(cues))
	for _, c := range cues {
		rarity := l.Unseen
		if feature, ok := l.features[c.Key]; ok {
			rarity = l.Rarity[feature]
			v, known = append(v, entry{feature, rarity}), append(known, c)
		}
		squares[c.Group] += rarity * rarity
		if c.Group == cue.Words {
			words++
		}
	}
	// A longer explanation holds more evidence, though far from in proportion.
	const usualWords = 50
	volume := float32(math.Pow(words/usualWords, 0.25))
	var scale [cue.Groups]float32
	for group, sum := range squares {
		scale[group] = l.Emphasis[group] / float32(math.Sqrt(float64(sum)))
		if cue.Group(group).IsWording() {
			scale[group] *= volume
		}
	}
	for i, c := range known {
		v[i].value *= scale[c.Group]
	}
	return v, known
}
