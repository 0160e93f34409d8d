package adaptive

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"foothold/engine/base/prob"
	"foothold/engine/bkt"
	"foothold/engine/record"
)

// crowd is the Joint belief: a few thousand imagined learners, each with a
// profile and a whole state of knowledge. An answer thins out those who would
// not have given it and copies the rest, and a Gibbs sweep then tells the
// copies apart again. So they always weigh the same, and looking ahead is a
// matter of counting bits.
type crowd struct {
	topics   []topic
	profiles []profile
	priors   []float64 // the profiles' weights, accumulated
	dice     *rand.PCG

	members, spare []member
	evidence       [manners][]likelihood // of all that has been seen of each topic
	p              []float64
	columns        [][]uint64 // for each topic, a bit for each member who knows it
	shares         []float64  // of members who know each topic
}

type member struct {
	profile int
	knows   []uint8  // 0 or 1
	gaps    []uint16 // how many of each topic's needs are unknown
}

func (m *member) chance(p *profile, at int) float64 {
	return p.chances[at][min(m.gaps[at], gapsTold-1)]
}

// crowdSize is a multiple of 64 that keeps the work for one answer within bounds.
func crowdSize(topics int) int { return min(max(160_000/max(topics, 1), 1024), 4096) &^ 63 }

func newCrowd(model *Model, odds []float64) *crowd {
	n, size := len(odds), crowdSize(len(odds))
	c := &crowd{
		topics: model.topics, profiles: model.profiles, dice: rand.NewPCG(model.seed, 0),
		members: newMembers(size, n), spare: newMembers(size, n), p: make([]float64, n), shares: make([]float64, n),
	}
	for _, p := range c.profiles {
		c.priors = append(c.priors, p.weight)
	}
	floats.CumSum(c.priors, c.priors)
	for _, ratio := range odds {
		c.columns = append(c.columns, make([]uint64, size/64))
		for m := range manners {
			c.evidence[m] = append(c.evidence[m], likelihood{1 / (1 + ratio), prob.OfOdds(ratio)})
		}
	}

	weights := make([]float64, size)
	for i := range c.members {
		weights[i] = c.draw(&c.members[i], c.profileAt((float64(i)+0.5)/float64(size)))
	}
	exponentiate(weights)
	c.resample(weights)
	c.move()
	if slices.ContainsFunc(odds, func(ratio float64) bool { return ratio != 1 }) {
		for range 4 { // a long history leaves few of the first draw
			c.move()
		}
	}
	return c
}

func newMembers(size, topics int) []member {
	members := make([]member, size)
	knows := make([]uint8, size*topics)
	gaps := make([]uint16, size*topics)
	for i := range members {
		members[i].knows, members[i].gaps = knows[i*topics:][:topics], gaps[i*topics:][:topics]
	}
	return members
}

func (c *crowd) uniform() float64 { return float64(c.dice.Uint64()>>11) / (1 << 53) }

func (c *crowd) profileAt(quantile float64) int {
	at, _ := slices.BinarySearch(c.priors, quantile*c.priors[len(c.priors)-1])
	return at
}

// draw gives a member a state that leans toward the evidence, and returns the
// log of the weight that makes up for the leaning.
func (c *crowd) draw(m *member, profile int) float64 {
	m.profile = profile
	p, weight := &c.profiles[profile], newProduct()
	for at, seen := range c.evidence[p.manner] {
		chance := m.chance(p, at)
		known, unknown := chance*seen[1], (1-chance)*seen[0]
		weight.times(known + unknown)
		if c.uniform()*(known+unknown) < known {
			m.knows[at] = 1
			continue
		}
		for _, above := range c.topics[at].neededBy {
			m.gaps[above]++
		}
	}
	return weight.log()
}

func (c *crowd) learned() []float64 { return c.p }

// reaches holds that general ability speaks for any concept that could have been
// asked, but not for one that nothing could ever bear out.
func (c *crowd) reaches(topic int, linked bool) bool { return linked || len(c.topics[topic].items) > 0 }

func (c *crowd) observe(item Item, outcome record.Outcome) {
	var given [manners]likelihood
	for m := range manners {
		given[m] = m.likelihood(item, outcome)
	}
	// One scale for all manners, which keeps their odds and prevents underflow.
	scale := floats.Max([]float64{c.evidence[steady][item.topic][0], c.evidence[steady][item.topic][1], c.evidence[erratic][item.topic][0]})
	for m := range manners {
		seen := &c.evidence[m][item.topic]
		seen[0], seen[1] = max(seen[0]*given[m][0]/scale, 1e-30), max(seen[1]*given[m][1]/scale, 1e-30)
	}
	weights := make([]float64, len(c.members))
	for i, m := range c.members {
		weights[i] = given[c.profiles[m.profile].manner][m.knows[item.topic]]
	}
	c.resample(weights)
	c.move()
}

// resample is systematic: each member gets within one of its due number of copies.
func (c *crowd) resample(weights []float64) {
	floats.CumSum(weights, weights)
	stride := weights[len(weights)-1] / float64(len(weights))
	offset := c.uniform()
	from := 0
	for i := range c.spare {
		for from < len(weights)-1 && weights[from] < (float64(i)+offset)*stride {
			from++
		}
		c.spare[i].profile = c.members[from].profile
		copy(c.spare[i].knows, c.members[from].knows)
		copy(c.spare[i].gaps, c.members[from].gaps)
	}
	c.members, c.spare = c.spare, c.members
}

// move takes every member one step of a chain that leaves the posterior as it is.
func (c *crowd) move() {
	clear(c.p)
	for _, column := range c.columns {
		clear(column)
	}
	for i := range c.members {
		m := &c.members[i]
		c.reconsider(m)
		c.sweep(m)
		for at, knows := range m.knows {
			c.columns[at][i/64] |= uint64(knows) << (i % 64)
		}
	}
	for at, column := range c.columns {
		c.p[at], c.shares[at] = bkt.Clamp(c.p[at]/float64(len(c.members))), c.overlap(column, column)
	}
}

// reconsider offers a member another profile, so that one which early answers
// wiped out can come back.
func (c *crowd) reconsider(m *member) {
	offer := c.profileAt(c.uniform())
	old := &c.profiles[m.profile]
	offered := &c.profiles[offer]
	ratio := newProduct()
	for at, knows := range m.knows {
		unknown := float64(1 - knows)
		ratio.times((unknown - m.chance(offered, at)) * c.evidence[offered.manner][at][knows] /
			((unknown - m.chance(old, at)) * c.evidence[old.manner][at][knows]))
	}
	if math.Log(c.uniform()) < ratio.log() {
		m.profile = offer
	}
}

// sweep redraws each topic given all the others. It adds the chances that it
// draws from to c.p, as they are less noisy than the draws.
func (c *crowd) sweep(m *member) {
	p := &c.profiles[m.profile]
	for at, seen := range c.evidence[p.manner] {
		chance := m.chance(p, at)
		was := m.knows[at]
		dependants := c.topics[at].neededBy
		known, unknown := chance*seen[1], (1-chance)*seen[0]
		for _, above := range dependants {
			otherGaps, lacks := m.gaps[above]+uint16(was)-1, float64(1-m.knows[above])
			if otherGaps < gapsTold-1 {
				known *= math.Abs(lacks - p.chances[above][otherGaps])
				unknown *= math.Abs(lacks - p.chances[above][otherGaps+1])
			}
			if known+unknown < tiny {
				known, unknown = known/tiny, unknown/tiny
			}
		}
		chance = known / (known + unknown)
		c.p[at] += chance
		var now uint8
		if c.uniform() < chance {
			now = 1
		}
		if now != was {
			m.knows[at] = now
			for _, above := range dependants {
				m.gaps[above] += uint16(was) - uint16(now)
			}
		}
	}
}

func (c *crowd) foresee(item Item, ifRight, ifWrong []float64) float64 {
	given, asked := steady.likelihood(item, record.Correct), c.shares[item.topic]
	right := asked*given[1] + (1-asked)*given[0]
	for at, column := range c.columns {
		covariance := (c.overlap(column, c.columns[item.topic]) - asked*c.shares[at]) * (given[1] - given[0])
		ifRight[at], ifWrong[at] = bkt.Clamp(c.p[at]+covariance/right), bkt.Clamp(c.p[at]-covariance/max(1-right, tiny))
	}
	return right
}

// overlap returns the share of members who are in both columns.
func (c *crowd) overlap(a, b []uint64) float64 {
	count := 0
	for i, word := range a {
		count += bits.OnesCount64(word & b[i])
	}
	return float64(count) / float64(len(c.members))
}
