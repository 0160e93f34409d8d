// Package course is what a course is once it has been read and checked:
// concepts, the prerequisites between them, lessons and problems. Its values
// are shared between goroutines and never change.
package course

import "foothold/engine/bkt"

// Key names a concept among all courses.
type Key struct {
	Course  string `json:"course"  cbor:"28,keyasint"`
	Concept string `json:"concept" cbor:"29,keyasint"`
}

// String writes k as course files do.
func (k Key) String() string { return k.Course + ":" + k.Concept }

// Course is one course file.
type Course struct {
	ID             string
	Aliases        []string // earlier ids, whose history counts here
	Name           string
	Description    string
	Version        string // the author's label; Source.Hash tells versions apart
	Language       string
	EstimatedHours float64
	SourceDocument string
	Rule           bkt.Rule
	Diagnostic     Diagnostic
	Sections       []Section
	Concepts       []*Concept // in file order
	Programs       []*Program
	Misconceptions []Misconception

	Academy *Academy // nil for a course that stands alone
	Part    string   // the id of the academy's part that holds it
	File    string   // its path within Source
	Source  *Source  // shared by the courses of an academy

	index map[string]*Concept
}

// SetConcepts gives c its concepts and makes them quick to find.
func (c *Course) SetConcepts(concepts []*Concept) {
	c.Concepts = concepts
	c.index = make(map[string]*Concept, len(concepts))
	for _, concept := range concepts {
		c.index[concept.ID] = concept
	}
}

// Concept returns the concept with this id, or nil.
func (c *Course) Concept(id string) *Concept { return c.index[id] }

// Key names one of c's concepts.
func (c *Course) Key(concept string) Key { return Key{Course: c.ID, Concept: concept} }

// ProblemCount returns the number of problems in all of c's concepts.
func (c *Course) ProblemCount() int {
	count := 0
	for _, concept := range c.Concepts {
		count += concept.ProblemCount()
	}
	return count
}

// Academy is a group of courses that may depend on each other's concepts.
type Academy struct {
	ID          string
	Name        string
	Description string
	Version     string
	Parts       []Part
	Courses     []string // ids, in the academy's order
}

// Part is a heading within an academy.
type Part struct {
	ID          string
	Name        string
	Description string
}

// Diagnostic configures the placement test.
type Diagnostic struct {
	Enabled              bool
	MinQuestions         int
	MaxQuestions         int
	ConvergenceThreshold int
	SkipForBeginners     bool
}

// Section is a heading within a course.
type Section struct {
	ID          string
	Name        string
	Description string
	Exam        *Exam // nil unless enabled
	NoExam      bool  // the author has switched it off
}

// Exam is the test at the end of a section.
type Exam struct {
	PassingScore     float64
	QuestionCount    int
	TimeLimitMinutes int
	Instructions     string
	Blueprint        []Quota
}

// Quota is the least number of an exam's questions that go to one concept.
type Quota struct {
	Concept      string
	MinQuestions int
}
