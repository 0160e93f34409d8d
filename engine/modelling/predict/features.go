package predict

import (
	"slices"

	"foothold/engine/base/prob"
)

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
	ofSkill: 2, ofItem: 1.6,
	skillByRight: 15, skillByWrong: 15, skillByAbility: 50, skillByEdge: 40,
	itemByAbility: 8, itemByEdge: 20, itemByLatest: 20, itemAgain: 10,
	skillOpportunity: 30, skillPattern: 30, patternOnSkill: 50, patternOverall: 50,
	skillAfterSkill: 10, skillBySkill: 25, itemAfterItem: 8, itemByItem: 35,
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
	reach   reach
	rating  *rating
	overall trail
	skills  map[int32]*trail
	items   map[int32]attempts
	// The latest first.
	latestSkills []*trail
	latestItems  []itemResidual
	run          int // answers in a row on the latest skill

	dense  []float32
	sparse []term
}

// reach is the most answers that any learner in training gave: in all, on a
// skill and on an item. A longer history is not extrapolated past it.
type reach struct {
	Overall int `cbor:"Overall"`
	Skill   int `cbor:"Skill"`
	Item    int `cbor:"Item"`
}

type itemResidual struct {
	item int32
	by   float32
}

func newProfile(m *logistic) *profile {
	return &profile{
		reach: m.Reach, rating: m.IRT.newRating(), overall: trail{edge: belief{variance: edgeVariance}},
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
	residual, now := s.outcome()-prob.Sigmoid(expected), p.overall.count()+1
	skill := p.trailOf(s.skill)
	for _, t := range []*trail{&p.overall, skill} {
		t.edge.revise(s.outcome(), prob.Sigmoid(expected+t.edge.mean), 1, edgeDrift)
		t.add(s, residual, now)
	}
	p.rating.observe(s)

	item := p.items[s.item]
	item.note(s, now)
	p.items[s.item] = item

	at := slices.Index(p.latestSkills, skill)
	p.run++
	if at != 0 {
		p.run = 1
	}
	if at >= 0 {
		p.latestSkills = slices.Delete(p.latestSkills, at, at+1)
	}
	p.latestSkills = pushFront(p.latestSkills, skill, recentSkills)
	p.latestItems = pushFront(p.latestItems, itemResidual{s.item, float32(2 * residual)}, recentItems)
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

// since is how long ago the latest of some attempts was, as a feature.
func (p *profile) since(a attempts) float32 {
	if a.count() == 0 {
		return 0
	}
	return logCount(min(p.overall.count()-a.last, p.reach.Overall))
}

func (p *profile) isOn(skill *trail) bool {
	return len(p.latestSkills) > 0 && p.latestSkills[0] == skill
}

func (p *profile) describeDensely(next step, skill *trail, item attempts) {
	var run float32
	if p.isOn(skill) {
		run = logCount(min(p.run, p.reach.Skill))
	}
	ability, edge := float32(p.rating.ability.mean), float32(skill.edge.mean)
	right, wrong := item.logs(p.reach.Item)
	sinceItem := p.since(item)
	sinceSkill := p.since(skill.attempts)
	practice := logCount(min(skill.count(), p.reach.Skill))
	p.dense = append(p.dense[:0], 1, float32(next.authorsEase()), ability, ability*practice, edge*practice,
		right, wrong, item.latest(), sinceItem, item.latest()*sinceItem,
		run, run*edge, sinceSkill, edge*sinceSkill)
	p.dense = skill.appendTo(p.overall.appendTo(p.dense, p.reach.Overall), p.reach.Skill)
}

func (p *profile) describeSparsely(next step, skill *trail, item attempts) {
	s, i := next.skill, next.item
	ability, edge := float32(p.rating.ability.mean), float32(skill.edge.mean)
	right, wrong := skill.logs(p.reach.Skill)
	var staying int32
	if p.isOn(skill) {
		staying = 1
	}
	p.sparse = append(p.sparse[:0],
		term{ofSkill.of(s, 0), 1},
		term{ofItem.of(i, 0), 1},
		term{skillByRight.of(s, 0), right},
		term{skillByWrong.of(s, 0), wrong},
		term{skillByAbility.of(s, 0), ability},
		term{skillByEdge.of(s, 0), edge},
		term{itemByAbility.of(i, 0), ability},
		term{itemByEdge.of(i, 0), edge},
		term{itemByLatest.of(i, 0), float32(p.overall.recentResidual(0))},
		term{skillOpportunity.of(s, int32(min(skill.count(), 12))), 1},
		term{skillPattern.of(s, skill.pattern(2)), 1},
		term{patternOnSkill.of(staying, skill.pattern(5)), 1},
		term{patternOverall.of(staying, p.overall.pattern(5)), 1},
	)
	if item.count() > 0 {
		p.sparse = append(p.sparse, term{itemAgain.of(i, item.pattern(1)), 1})
	}
	if p.overall.count() > 0 {
		p.sparse = append(p.sparse, term{skillAfterSkill.of(s, p.latestSkills[0].id), 1}, term{itemAfterItem.of(i, p.latestItems[0].item), 1})
	}
	for _, other := range p.latestSkills {
		p.sparse = append(p.sparse, term{skillBySkill.of(s, other.id), float32(other.recentResidual(1))})
	}
	for _, other := range p.latestItems {
		p.sparse = append(p.sparse, term{itemByItem.of(i, other.item), other.by})
	}
}
