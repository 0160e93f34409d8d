package program

import "slices"

// Skill is the kind of thing that a program teaches. It settles which prompts
// make sense, and what a trial must guard against.
type Skill string

const (
	Speech     Skill = "speech"     // sounds, words, naming and answering
	Requesting Skill = "requesting" // asking, which is always honoured
	Motor      Skill = "motor"      // actions, imitation and self-care
	Selecting  Skill = "selecting"  // picking one of a few, which a guess can do
	OtherSkill Skill = "other"
)

// Skills lists every Skill.
func Skills() []Skill { return []Skill{Speech, Requesting, Motor, Selecting, OtherSkill} }

// Prompts returns the levels that suit the skill. None of them touches the learner.
func (s Skill) Prompts() Levels {
	switch s {
	case Speech:
		return Levels{"full model", "partial model", "visual cue"}
	case Requesting:
		return Levels{"full model", "partial model", "gesture"}
	case Selecting:
		return Levels{"model", "gesture", "position"}
	case Motor, OtherSkill:
	}
	return Levels{"model", "gesture", "verbal"}
}

// For returns s for another skill at the table. Levels that someone wrote stay.
func (s Settings) For(skill Skill) Settings {
	const usualArray = 3
	// The editor once filled in the second of these for every program.
	if stock := s.Skill.Prompts(); slices.Equal(s.Prompts, stock) || slices.Equal(s.Prompts, slices.Concat(guidance(), stock)) {
		s.AllowedPrompt = skill.Prompts().Carry(s.AllowedPrompt, s.Prompts)
		s.Prompts = skill.Prompts()
	}
	if skill == Selecting {
		s.Comparisons = max(s.Comparisons, usualArray)
	}
	s.Skill = skill
	return s
}
