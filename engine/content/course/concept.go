package course

import (
	"iter"
	"slices"

	"foothold/engine/bkt"
)

// Concept is one thing to master. Each learner has one estimate for it.
type Concept struct {
	ID               string
	Aliases          []Key // earlier names, whose history counts here
	Name             string
	Section          string
	Difficulty       int // 1 to 10, or 0 if not given
	EstimatedMinutes int
	Tags             []string
	SourceRef        string
	Rule             bkt.Rule // the course's, with the concept's own values over it
	Prerequisites    []Key
	Encompassing     []Encompassed
	Points           []Point

	Program *Program // nil unless it is a therapy target
	Sample  Stimulus
	// Matches are a matching target's right comparisons: the sample itself for
	// identity, B and perhaps C for an arbitrary task, and otherwise examples
	// that take turns. Each is visible.
	Matches []Stimulus
}

// FullName says which program a target is of, since "Ball" alone is no skill.
func (c *Concept) FullName() string {
	if c.Program != nil && c.Program.Name != c.Name {
		return c.Program.Name + ": " + c.Name
	}
	return c.Name
}

// CanBeTaught reports whether the app has anything to run for c.
func (c *Concept) CanBeTaught() bool { return c.Program != nil || c.ProblemCount() > 0 }

// Encompassed is a concept that is also exercised, in part, by doing another.
type Encompassed struct {
	Key    Key
	Weight float64
}

// Point is a knowledge point: a short lesson and the problems that test it.
type Point struct {
	ID            string
	Instruction   Passage
	WorkedExample Passage
	Problems      []*Problem
	// KeyPrerequisite is the concept that this point leans on most, or zero.
	KeyPrerequisite Key
}

// Problems yields the problems of all of c's points, in file order.
func (c *Concept) Problems() iter.Seq[*Problem] {
	return func(yield func(*Problem) bool) {
		for _, point := range c.Points {
			for _, problem := range point.Problems {
				if !yield(problem) {
					return
				}
			}
		}
	}
}

// References yields every concept that c names: its prerequisites, what it
// encompasses, and its points' key prerequisites.
func (c *Concept) References() iter.Seq[Key] {
	keys := slices.Clone(c.Prerequisites)
	for _, part := range c.Encompassing {
		keys = append(keys, part.Key)
	}
	for _, point := range c.Points {
		if point.KeyPrerequisite != (Key{}) {
			keys = append(keys, point.KeyPrerequisite)
		}
	}
	return slices.Values(keys)
}

// Problem returns c's problem with this id, or nil.
func (c *Concept) Problem(id string) *Problem {
	for problem := range c.Problems() {
		if problem.ID == id {
			return problem
		}
	}
	return nil
}

// ProblemCount returns the number of problems in all of c's points.
func (c *Concept) ProblemCount() int {
	count := 0
	for _, point := range c.Points {
		count += len(point.Problems)
	}
	return count
}

// Passage is a piece of teaching text.
type Passage struct {
	Markdown string `json:"markdown"`
	// Dir is where the Markdown's images start from, within the course's
	// Source: the folder of the file in which it was written.
	Dir    string  `json:"dir"`
	Blocks []Block `json:"blocks,omitempty"`
}

// IsEmpty reports whether there is nothing to show.
func (p Passage) IsEmpty() bool { return p.Markdown == "" && len(p.Blocks) == 0 }

// BlockType says what a Block shows.
type BlockType string

const (
	Image   BlockType = "image"
	Video   BlockType = "video"
	Link    BlockType = "link"
	Callout BlockType = "callout"
)

// Block is a picture, video, link or callout that follows a passage's text.
// Its URL, as typed, is remote or starts from the course file's folder.
type Block struct {
	Type        BlockType `json:"type"`
	URL         string    `json:"url,omitempty"`
	Title       string    `json:"title,omitempty"`
	Description string    `json:"description,omitempty"`
	Alt         string    `json:"alt,omitempty"`
	Caption     string    `json:"caption,omitempty"`
	Body        string    `json:"body,omitempty"`
	Width       int       `json:"width,omitempty"`
}
