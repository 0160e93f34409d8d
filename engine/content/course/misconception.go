package course

import "slices"

// Misconception is a faulty way of thinking that a course names, so that wrong
// answers can be traced to it.
type Misconception struct {
	ID          string
	Name        string
	Description string
	Reteach     string   // Markdown: what the instructor can do about it
	Examples    []string // how learners put it
	Sound       []string // how learners who are past it reason
}

// Misconception returns the misconception with this id, or nil.
func (c *Course) Misconception(id string) *Misconception {
	for i := range c.Misconceptions {
		if c.Misconceptions[i].ID == id {
			return &c.Misconceptions[i]
		}
	}
	return nil
}

// Misconceptions returns the ids of those that p's wrong answers point to, each once.
func (p *Problem) Misconceptions() []string {
	var ids []string
	for _, wrong := range p.Wrong {
		if wrong.Misconception != "" && !slices.Contains(ids, wrong.Misconception) {
			ids = append(ids, wrong.Misconception)
		}
	}
	return ids
}

// Lists reports whether one of p's wrong answers points to a misconception.
func (p *Problem) Lists(id string) bool { return slices.Contains(p.Misconceptions(), id) }
