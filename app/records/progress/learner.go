package progress

import (
	"maps"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Learner is one learner's page.
type Learner struct {
	Card Card      `json:"card"`
	Next []Concept `json:"next"`
	// WhyNothing is empty unless Next is.
	WhyNothing string `json:"whyNothing"`
	Maps       []Map  `json:"maps"`
}

// Map is one course's prerequisite graph, filled in for a learner.
type Map struct {
	Course   string    `json:"course"`
	Name     string    `json:"name"`
	Sections []Section `json:"sections"`
	Nodes    []Node    `json:"nodes"`
	Mastered int       `json:"mastered"`
	Programs int       `json:"programs"`
	// Note says why the course is not the library's, if it is not.
	Note string `json:"note"`
	// Retired are the concepts that have trials but have left the course.
	Retired []string `json:"retired"`
}

// Section is a heading by which a map folds.
type Section struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Node is a concept on a map.
type Node struct {
	Concept       Concept  `json:"concept"`
	Section       string   `json:"section"`
	Prerequisites []string `json:"prerequisites"` // within the course
}

// Learner returns one learner's page.
func (p Progress) Learner(id record.ID) (Learner, error) {
	const suggestions = 4
	v, err := p.View(id)
	if err != nil {
		return Learner{}, err
	}
	today := p.Ledger.Today()
	page := Learner{Card: v.card(id), Next: v.Next(today, suggestions), Maps: []Map{}}
	if len(page.Next) == 0 {
		page.WhyNothing = v.Situation(today).WhyNothingNew()
	}
	for _, c := range v.courses() {
		m := v.Map(c)
		switch {
		case c.ID == record.SchoolCourse, c.ID == record.OwnCourse:
		case c.Source == nil:
			m.Note = "These concepts came from imported trials. Add a course with this id to give them lessons and prerequisites."
		case p.Catalog.Shelf().Course(c.ID) == nil:
			m.Note = "This course is not in the library now, so this is the copy kept with the records."
		}
		page.Maps = append(page.Maps, m)
	}
	return page, nil
}

// Map lays a course out with the learner's standing on each concept.
func (v View) Map(c *course.Course) Map {
	m := Map{
		Course: c.ID, Name: c.Name, Programs: len(c.Programs), Sections: []Section{}, Nodes: make([]Node, len(c.Concepts)), Retired: []string{},
	}
	for _, section := range c.Sections {
		m.Sections = append(m.Sections, Section{section.ID, section.Name})
	}
	for i, concept := range c.Concepts {
		node := Node{Concept: v.Concept(c, concept), Section: concept.Section, Prerequisites: []string{}}
		for _, key := range concept.Prerequisites {
			if key.Course == c.ID {
				node.Prerequisites = append(node.Prerequisites, key.Concept)
			}
		}
		m.Nodes[i] = node
		if node.Concept.Status == record.Mastered {
			m.Mastered++
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(v.State.Concepts), learner.CompareKeys) {
		if key.Course == c.ID && c.Concept(key.Concept) == nil && v.State.Concepts[key].Trials > 0 {
			m.Retired = append(m.Retired, key.Concept)
		}
	}
	return m
}
