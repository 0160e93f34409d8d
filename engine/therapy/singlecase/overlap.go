package singlecase

// NonOverlap returns the non-overlap of all pairs (NAP): the share of pairs, one
// session from each phase, in which the later phase did better. A tie is half.
func NonOverlap(earlier, later []float64, higherIsBetter bool) Share {
	s := Share{Whole: float64(len(earlier) * len(later))}
	for _, before := range earlier {
		for _, after := range later {
			if after == before {
				s.Part += 0.5
			} else if (after > before) == higherIsBetter {
				s.Part++
			}
		}
	}
	return s
}
