package course

// Misconception is a faulty way of thinking that a course names, so that wrong
// answers can be traced to it.
type Misconception struct {
	ID          string
	Name        string
	Description string
	Reteach     string   // Markdown: what the instructor can do about it
	Examples    []string // how learners put it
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
