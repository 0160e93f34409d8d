package misconception

import "slices"

// Score says how well labels were ranked.
type Score struct {
	Accuracy float64
	MAP3     float64 // 1 if the true label is first, 1/2 if second and 1/3 if third
	MacroF1  float64 // over the labels that are true of some row, or first for one
}

// scoreOf takes chances or logits, since only their order counts.
func scoreOf[Ranks ~[]float32](opinions []Ranks, truth []int) Score {
	if len(truth) == 0 {
		return Score{}
	}
	var s Score
	hits, mentions := make([]float64, len(opinions[0])), make([]float64, len(opinions[0]))
	for i, opinion := range opinions {
		precision := precisionAt3(opinion, truth[i])
		s.MAP3 += precision
		if precision == 1 {
			s.Accuracy++
			hits[truth[i]]++
		}
		mentions[truth[i]]++
		mentions[slices.Index(opinion, slices.Max(opinion))]++
	}
	var labels float64
	for label, mentioned := range mentions {
		if mentioned > 0 {
			s.MacroF1 += 2 * hits[label] / mentioned
			labels++
		}
	}
	rows := float64(len(truth))
	return Score{s.Accuracy / rows, s.MAP3 / rows, s.MacroF1 / labels}
}

func precisionAt3(opinion []float32, label int) float64 {
	if rank := Distribution(opinion).rank(label); rank < 3 {
		return 1 / float64(rank+1)
	}
	return 0
}
