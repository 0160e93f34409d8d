package predict

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	mostMistakes = 8 // to one item

	appealPrecision       = 1
	mistakeSlopePrecision = 6
	cuePrecision          = 4
)

// choice is one wrong answer, among those that its item has had.
type choice struct {
	first, chosen int // the number of its item's first mistake, and its own place after that
	ability       float64
	cues          [][cues]float64
}

func fitMistakes(ctx context.Context, tracks []track, abilities *irt) (*mistakes, error) {
	m := countMistakes(tracks)
	var all []*mistake
	first := map[int32]int{}
	for _, item := range slices.Sorted(maps.Keys(m.Items)) {
		first[item] = len(all)
		for i := range m.Items[item] {
			all = append(all, &m.Items[item][i])
		}
	}
	if len(all) == 0 {
		return m, nil
	}
	var choices []choice
	for _, t := range tracks {
		h := m.newHabits(abilities, nil)
		for _, s := range t.steps {
			if chosen := indexOf(m.Items[s.item], s.Given); !s.Correct && chosen >= 0 {
				c := choice{first: first[s.item], chosen: chosen, ability: h.rating.ability.mean}
				for _, o := range m.Items[s.item] {
					c.cues = append(c.cues, h.cuesTo(o, s.item))
				}
				choices = append(choices, c)
			}
			h.observe(s)
		}
	}
	x, err := minimise(ctx, cues+2*len(all), 0, func(x, gradient []float64) float64 { return m.loss(choices, x, gradient) })
	if err != nil {
		return nil, err
	}
	floats.Add(m.Weights[:], x[:cues])
	for i, o := range all {
		o.Appeal, o.Slope = x[cues+2*i], x[cues+2*i+1]
	}
	return m, nil
}

func countMistakes(tracks []track) *mistakes {
	m, place := newMistakes(), map[givenTo]int{}
	for _, t := range tracks {
		for _, s := range t.steps {
			if s.Correct || s.Given == "" {
				continue
			}
			at, met := place[givenTo{s.item, s.Given}]
			if !met {
				at = len(m.Items[s.item])
				place[givenTo{s.item, s.Given}], m.Items[s.item] = at, append(m.Items[s.item], mistake{Answer: s.Given})
			}
			o := &m.Items[s.item][at]
			o.Count, o.Misconception = o.Count+1, cmp.Or(o.Misconception, s.Misconception)
		}
	}
	for item, options := range m.Items {
		slices.SortStableFunc(options, func(a, b mistake) int { return b.Count - a.Count })
		m.Items[item] = options[:min(len(options), mostMistakes)]
	}
	return m
}

// loss is the negative log posterior at x: a change to the weight of each cue,
// and then each mistake's appeal and slope.
func (m *mistakes) loss(choices []choice, x, gradient []float64) (loss float64) {
	for i, value := range x {
		precision := float64(cuePrecision)
		if i >= cues {
			precision = [2]float64{appealPrecision, mistakeSlopePrecision}[(i-cues)%2]
		}
		loss, gradient[i] = loss+precision*value*value/2, precision*value
	}
	weights := floats.AddTo(make([]float64, cues), m.Weights[:], x[:cues])
	scores := make([]float64, mostMistakes)
	for _, c := range choices {
		own, byOwn := x[cues+2*c.first:], gradient[cues+2*c.first:]
		for i := range c.cues {
			scores[i] = own[2*i] + own[2*i+1]*c.ability + floats.Dot(weights, c.cues[i][:])
		}
		total := floats.LogSumExp(scores[:len(c.cues)])
		loss += total - scores[c.chosen]
		for i := range c.cues {
			miss := math.Exp(scores[i] - total)
			if i == c.chosen {
				miss--
			}
			byOwn[2*i], byOwn[2*i+1] = byOwn[2*i]+miss, byOwn[2*i+1]+miss*c.ability
			floats.AddScaled(gradient[:cues], miss, c.cues[i][:])
		}
	}
	return loss
}
