package adaptive

import (
	"gonum.org/v1/gonum/floats"
)

// mostEarlier is how many earlier learners are learned from. More add time and little else.
const mostEarlier = 2000

// sheet is what one earlier learner showed of each topic that they were asked.
type sheet []observation

type observation struct {
	topic int
	likelihood
}

func (l likelihood) given(chance float64) float64 { return chance*l[1] + (1-chance)*l[0] }

func (l likelihood) posterior(chance float64) float64 { return chance * l[1] / l.given(chance) }

// profilesFor returns the prior for a syllabus. Earlier learners shape it in
// step with how much they have shown: a few tell how hard each concept is, and
// many tell which concepts go together, whatever the graph says. Some weight
// always stays with the course alone, for a learner unlike any before.
func profilesFor(s *Syllabus, earlier [][]Answer) []profile {
	// With so many answers for each topic, each kind of learning has half its say.
	const halfForCurves, halfForClasses, leastFresh = 2, 10, 0.02
	profiles := defaultProfiles(s)
	sheets, observations := sheetsOf(s, earlier)
	if len(sheets) == 0 {
		return profiles
	}
	perTopic := float64(observations) / float64(len(s.placed))
	fresh := max(leastFresh, halfForCurves/(halfForCurves+perTopic))
	for i := range profiles {
		if profiles[i].manner == steady {
			profiles[i].weight *= fresh
		}
	}

	curves, left := fitCurves(s, sheets), 1-fresh
	for _, class := range fitClasses(sheets, curves) {
		weight := (1 - fresh) * class.share * perTopic / (halfForClasses + perTopic)
		profiles, left = append(profiles, newProfile(s, weight, class.known, 1)), left-weight
	}
	for _, o := range outlooks {
		for level, share := range curves.shares {
			profiles = append(profiles, newProfile(s, left*o.weight*share, curves.known[level], o.leak))
		}
	}
	return profiles
}

func sheetsOf(s *Syllabus, earlier [][]Answer) (sheets []sheet, observations int) {
	for _, answers := range earlier {
		var shown sheet
		places := map[int]int{}
		for _, a := range answers {
			item, ok := s.item(a)
			if !ok || a.Slip {
				continue
			}
			if _, ok := places[item.topic]; !ok {
				places[item.topic], shown = len(shown), append(shown, observation{item.topic, likelihood{1, 1}})
			}
			seen, given := shown[places[item.topic]].likelihood[:], steady.likelihood(item, a.Outcome)
			floats.Mul(seen, given[:])
			normalise(seen)
		}
		if len(shown) > 0 {
			sheets, observations = append(sheets, shown), observations+len(shown)
		}
	}
	return sheets, observations
}

// group is a share of learners who know each topic with the same chance.
type group struct {
	share float64
	known []float64
}

// logChance is that of a learner being in g and showing what one did.
func (g group) logChance(shown sheet) float64 {
	chance := product{value: g.share}
	for _, s := range shown {
		chance.times(s.given(g.known[s.topic]))
	}
	return chance.log()
}

// tally is what the members of a group have shown of each topic.
type tally struct {
	members     float64
	seen, known []float64
}

// assign is the E step of both fits. It returns how far each sheet belongs to
// each group, and what that makes each group's tally.
func assign(sheets []sheet, groups []group) (belonging [][]float64, tallies []tally) {
	for _, g := range groups {
		tallies = append(tallies, tally{seen: make([]float64, len(g.known)), known: make([]float64, len(g.known))})
	}
	for _, shown := range sheets {
		weights := make([]float64, len(groups))
		for i, g := range groups {
			weights[i] = g.logChance(shown)
		}
		exponentiate(weights)
		for i, weight := range weights {
			tallies[i].add(shown, groups[i], weight)
		}
		belonging = append(belonging, weights)
	}
	return belonging, tallies
}

func (t *tally) add(shown sheet, g group, weight float64) {
	t.members += weight
	if weight < 1e-4 {
		return
	}
	for _, s := range shown {
		t.seen[s.topic] += weight
		t.known[s.topic] += weight * s.posterior(g.known[s.topic])
	}
}
