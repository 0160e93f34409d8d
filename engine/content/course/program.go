package course

import "foothold/engine/content/program"

// Program is a therapy program: a section of concepts, or one alone. Each
// concept is a target.
type Program struct {
	ID          string // the section's or the concept's
	Name        string
	Procedure   program.Procedure
	Task        program.Task // empty unless Procedure is Matching
	Instruction string       // what the instructor says or does; {target} stands for the target's name
	Notes       string       // for whoever teaches it: its section's description
	Reward      Stimulus     // shown when the token board is full
	Settings    program.Settings
	Targets     []*Concept // in file order
}

// Program returns c's program with this id, or nil.
func (c *Course) Program(id string) *Program {
	for _, p := range c.Programs {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// Stimulus is something shown or played. Picture and Sound are paths from the
// course file's folder.
type Stimulus struct {
	Picture string `json:"picture"`
	Text    string `json:"text"`
	Sound   string `json:"sound"`
}

// IsVisible reports whether s can be a comparison.
func (s Stimulus) IsVisible() bool { return s.Picture != "" || s.Text != "" }
