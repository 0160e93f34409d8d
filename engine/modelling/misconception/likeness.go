package misconception

import (
	"math"
	"slices"

	"foothold/engine/modelling/nn"
)

// addLikeness adds to each label's logit the likeness of a case to that label's
// rows (Rocchio's classifier). Descent stops once it can tell a few rows apart,
// often by cues that they share by chance, whereas their mean uses all that they say.
func (l *Lesson) addLikeness(n *network, rows []int) {
	weight := likenessWeight(pick(l.truth, rows), len(l.labels))
	if weight == 0 {
		return
	}
	ofLabel := make([][]int, len(l.labels))
	for _, row := range rows {
		ofLabel[l.truth[row]] = append(ofLabel[l.truth[row]], row)
	}
	sum := make([]float32, len(n.Rows)/n.width())
	for label, rows := range ofLabel {
		clear(sum)
		for _, row := range rows {
			length := l.vectors[row].length()
			for _, e := range l.vectors[row] {
				sum[e.feature] += e.value / length * l.lexicon.rarity(e.feature)
			}
		}
		length := float32(math.Sqrt(float64(nn.Dot(sum, sum))))
		for feature, value := range sum {
			if value != 0 {
				n.row(int32(feature))[label] += weight * value / length
			}
		}
	}
}

// likenessWeight fades to nothing as the middle row's label gains rows, since a
// mean knows nothing of how common its label is.
func likenessWeight(truth []int, labels int) float32 {
	const full, few, plenty = 6, 5, 20
	if len(truth) == 0 {
		return 0
	}
	counts := make([]int, labels)
	for _, label := range truth {
		counts[label]++
	}
	sizes := pick(counts, truth)
	slices.Sort(sizes)
	return full * min(max(float32(plenty-sizes[len(sizes)/2])/(plenty-few), 0), 1)
}

func (v vector) length() float32 {
	var square float32
	for _, e := range v {
		square += e.value * e.value
	}
	return float32(math.Sqrt(float64(square)))
}
