package misconceptions

import (
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// How much a label's odds are multiplied by, before the words are read.
const (
	matchesAnswer  = 12
	onProblem      = 3 // the problem lists the misconception
	onConcept      = 2
	onPrerequisite = 0.5
	elsewhere      = 0.1
	anywhere       = 1 // for a label that belongs to no problem
	soundIfRight   = 3
	soundIfWrong   = 0.15
)

// plausibility is what an answer and its place in the course say of each label.
type plausibility struct {
	answered
	expected map[string]float64 // by misconception
}

func plausibilityOf(a answered, known course.Set) plausibility {
	p := plausibility{a, map[string]float64{}}
	p.expect(onProblem, a.trial.Lists)
	if concept := known.Concept(a.key); concept != nil {
		p.expectOf(onConcept, concept)
		for key := range concept.References() {
			if earlier := known.Concept(key); earlier != nil {
				p.expectOf(onPrerequisite, earlier)
			}
		}
	}
	return p
}

func (p plausibility) expectOf(weight float64, concept *course.Concept) {
	for problem := range concept.Problems() {
		p.expect(weight, problem.Misconceptions())
	}
}

func (p plausibility) expect(weight float64, misconceptions []string) {
	for _, id := range misconceptions {
		p.expected[id] = max(p.expected[id], weight)
	}
}

func (p plausibility) of(l Label) float64 {
	switch {
	case l.Reasoning == record.Sound && p.isRight():
		return soundIfRight
	case l.Reasoning == record.Sound:
		return soundIfWrong
	case !l.isMistaken() || l.Added:
		return anywhere
	case l.Misconception == p.pointsTo():
		return matchesAnswer
	}
	return max(p.expected[l.Misconception], elsewhere)
}
