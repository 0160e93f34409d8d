package misconceptions

import "foothold/engine/modelling/misconception"

// shrugs are explanations that show no method, whatever the subject.
func shrugs() []string {
	return []string{
		"I guessed", "it was a guess", "I just knew it", "I dont know how I got it", "it looked right", "because it is",
		"I did it in my head", "I worked it out", "I cant remember", "my teacher showed me", "I picked one at random",
		"it was easy", "not sure", "thats what I got", "I used a calculator", "it seemed like the best one",
		"I dont get it", "I remembered it from last time", "someone told me", "I thought about it and got that",
	}
}

// material is what a course's classifier learns from: the course's own
// descriptions and examples, those imported, and every label confirmed in it. It
// hears only the words. Given the question too, a few labels on one problem would teach it to
// say the same of anything said there; plausibility speaks for the problem instead.
func (v survey) material(courseID string, brought []imported) (m misconception.Material, confirmed int) {
	m.Descriptions = map[string]string{}
	for _, label := range v.labels(courseID) {
		m.Descriptions[label.class()] = label.meaning()
	}
	add := func(class string, explanations ...string) {
		for _, text := range explanations {
			m.Examples = append(m.Examples, misconception.Example{Case: misconception.Case{Explanation: text}, Label: class})
		}
	}
	add(unclearLabel().class(), shrugs()...)
	if c := v.known.Course(courseID); c != nil {
		for _, described := range c.Misconceptions {
			add(described.ID, described.Examples...)
			add(soundLabel().class(), described.Sound...)
		}
	}
	for _, one := range brought {
		if _, stands := m.Descriptions[one.Class]; stands {
			add(one.Class, one.Explanation)
		}
	}
	for a := range v.labelled() {
		if a.key.Course == courseID {
			add(labelOf(nil, a.Label).class(), a.Explanation)
			confirmed++
		}
	}
	return m, confirmed
}
