package predict

import (
	"math"
	"slices"
)

// trail sums up a learner's answers, overall or on one skill or item.
type trail struct {
	id           int32
	right, wrong int
	outcomes     uint32 // one bit each, the latest lowest
	last         int    // how many answers the learner had given by its latest

	// Sums that fade at each of the rates in fading.
	weight, outcome, surprise [len(fading)]float64
	edge                      belief // over the learner's usual ability
}

var fading = [...]float64{0.5, 0.8, 0.95}

const (
	edgeVariance = 0.6
	edgeDrift    = 0.05
)

func (t *trail) count() int { return t.right + t.wrong }

func (t *trail) add(s step, surprise float64, now int) {
	t.outcomes, t.last = t.outcomes<<1|uint32(s.outcome()), now
	if s.Correct {
		t.right++
	} else {
		t.wrong++
	}
	for i, rate := range fading {
		t.weight[i] = rate*t.weight[i] + 1
		t.outcome[i] = rate*t.outcome[i] + 2*s.outcome() - 1
		t.surprise[i] = rate*t.surprise[i] + 2*surprise
	}
}

// pattern is the latest outcomes, at most n, under a leading one that gives their number.
func (t *trail) pattern(n int) int32 {
	n = min(n, t.count())
	return int32(1<<n | t.outcomes&(1<<n-1))
}

func (t *trail) recentSurprise(rate int) float64 { return t.surprise[rate] / (t.weight[rate] + 1) }

func (t *trail) appendTo(dense []float32, now int) []float32 {
	dense = append(dense, logCount(t.right), logCount(t.wrong), float32(t.edge.mean))
	for i := range fading {
		dense = append(dense, float32(t.outcome[i]/(t.weight[i]+1)), float32(t.recentSurprise(i)))
	}
	if t.count() == 0 {
		return append(dense, 0)
	}
	return append(dense, logCount(now-t.last))
}

// logCount levels off, so that a history far longer than any in training is not extrapolated.
func logCount(n int) float32 { return float32(math.Log(float64(1+min(n, 1000))) / 2) }

// family is a kind of sparse feature. Each has a weight for every skill, item or pair in it.
type family uint8

const (
	ofSkill family = iota
	ofItem
	skillByRight
	skillByWrong
	skillByAbility
	skillByEdge
	itemByAbility
	itemByEdge
	itemByLatest
	itemAgain
	skillOpportunity
	skillPattern
	patternOnSkill
	patternOverall
	skillAfterSkill
	skillBySkill
	itemAfterItem
	itemByItem
	families
)

// precisions are those of each family's prior.
var precisions = [families]float64{
	ofSkill: 4, ofItem: 2,
	skillByRight: 15, skillByWrong: 15, skillByAbility: 30, skillByEdge: 30,
	itemByAbility: 20, itemByEdge: 20, itemByLatest: 20, itemAgain: 5,
	skillOpportunity: 30, skillPattern: 30, patternOnSkill: 50, patternOverall: 50,
	skillAfterSkill: 15, skillBySkill: 20, itemAfterItem: 15, itemByItem: 15,
}

// feature names one sparse weight: a family and up to two numbers of 28 bits.
type feature uint64

func (f family) of(a, b int32) feature { return feature(f)<<56 | feature(a)<<28 | feature(b) }

func (f feature) family() family { return family(f >> 56) }

type term struct {
	feature feature
	value   float32
}

const (
	denseFeatures = 32
	recentItems   = 6
	recentSkills  = 10
)

// profile turns one learner's past into the features of their next question.
type profile struct {
	rating  *rating
	overall trail
	skills  map[int32]*trail
	items   map[int32]attempts
	// The latest first.
	latestSkills []*trail
	latestItems  []surprised
	run          int // answers in a row on the latest skill

	dense  []float32
	sparse []term
}

type attempts struct {
	right, wrong, last int
	latest             float32 // 1 if right, -1 if wrong
}

type surprised struct {
	item int32
	by   float32
}

func newProfile(m *irt) *profile {
	return &profile{
		rating: m.newRating(), overall: trail{edge: belief{variance: edgeVariance}},
		skills: map[int32]*trail{}, items: map[int32]attempts{},
	}
}

func (p *profile) trailOf(skill int32) *trail {
	t := p.skills[skill]
	if t == nil {
		t = &trail{id: skill, edge: belief{variance: edgeVariance}}
		p.skills[skill] = t
	}
	return t
}

func (p *profile) observe(s step) {
	ease, slope := p.rating.curveOf(s)
	expected := ease + slope*p.rating.ability.mean
	surprise, now := s.outcome()-sigmoid(expected), p.overall.count()+1
	skill := p.trailOf(s.skill)
	for _, t := range []*trail{&p.overall, skill} {
		t.edge.revise(s.outcome(), sigmoid(expected+t.edge.mean), 1, edgeDrift)
		t.add(s, surprise, now)
	}
	p.rating.observe(s)

	item := p.items[s.item]
	item.right, item.wrong = item.right+int(s.outcome()), item.wrong+1-int(s.outcome())
	item.last, item.latest = now, float32(2*s.outcome()-1)
	p.items[s.item] = item

	at := slices.Index(p.latestSkills, skill)
	if p.run++; at != 0 {
		p.run = 1
	}
	if at >= 0 {
		p.latestSkills = slices.Delete(p.latestSkills, at, at+1)
	}
	p.latestSkills = pushFront(p.latestSkills, skill, recentSkills)
	p.latestItems = pushFront(p.latestItems, surprised{s.item, float32(2 * surprise)}, recentItems)
}

func pushFront[T any](list []T, first T, most int) []T {
	return slices.Insert(list[:min(len(list), most-1)], 0, first)
}

// describe sets dense and sparse for the next question.
func (p *profile) describe(next step) {
	skill, item := p.trailOf(next.skill), p.items[next.item]
	p.describeDensely(next, skill, item)
	p.describeSparsely(next, skill, item)
}

func (p *profile) describeDensely(next step, skill *trail, item attempts) {
	now := p.overall.count()
	var run, sinceItem float32
	if skill.count() > 0 && skill.last == now {
		run = logCount(p.run)
	}
	if item.last > 0 {
		sinceItem = logCount(now - item.last)
	}
	ability, edge := float32(p.rating.ability.mean), float32(skill.edge.mean)
	p.dense = append(p.dense[:0], 1, float32(next.authorsEase()), ability,
		logCount(item.right), logCount(item.wrong), item.latest, sinceItem, item.latest*sinceItem,
		run, run*edge, edge*logCount(now-skill.last), ability*logCount(skill.count()))
	p.dense = skill.appendTo(p.overall.appendTo(p.dense, now), now)
}

func (p *profile) describeSparsely(next step, skill *trail, item attempts) {
	s, i := next.skill, next.item
	ability, edge := float32(p.rating.ability.mean), float32(skill.edge.mean)
	var staying int32
	if skill.count() > 0 && skill.last == p.overall.count() {
		staying = 1
	}
	p.sparse = append(p.sparse[:0],
		term{ofSkill.of(s, 0), 1},
		term{ofItem.of(i, 0), 1},
		term{skillByRight.of(s, 0), logCount(skill.right)},
		term{skillByWrong.of(s, 0), logCount(skill.wrong)},
		term{skillByAbility.of(s, 0), ability},
		term{skillByEdge.of(s, 0), edge},
		term{itemByAbility.of(i, 0), ability},
		term{itemByEdge.of(i, 0), edge},
		term{itemByLatest.of(i, 0), float32(p.overall.recentSurprise(0))},
		term{skillOpportunity.of(s, int32(min(skill.count(), 12))), 1},
		term{skillPattern.of(s, skill.pattern(2)), 1},
		term{patternOnSkill.of(staying, skill.pattern(5)), 1},
		term{patternOverall.of(staying, p.overall.pattern(5)), 1},
	)
	if item.last > 0 {
		p.sparse = append(p.sparse, term{itemAgain.of(i, int32(item.latest+1)), 1})
	}
	if p.overall.count() > 0 {
		p.sparse = append(p.sparse, term{skillAfterSkill.of(s, p.latestSkills[0].id), 1}, term{itemAfterItem.of(i, p.latestItems[0].item), 1})
	}
	for _, other := range p.latestSkills {
		p.sparse = append(p.sparse, term{skillBySkill.of(s, other.id), float32(other.recentSurprise(1))})
	}
	for _, other := range p.latestItems {
		p.sparse = append(p.sparse, term{itemByItem.of(i, other.item), other.by})
	}
}
