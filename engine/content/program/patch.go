package program

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
)

// Patch is the settings that differ for one learner, as a JSON object, so that
// all the others go on following the program. The zero value changes nothing.
type Patch string

// Diff returns the patch that turns s into changed.
func (s Settings) Diff(changed Settings) Patch {
	before, after := s.fields(), changed.fields()
	maps.DeleteFunc(after, func(key string, value json.RawMessage) bool { return bytes.Equal(value, before[key]) })
	if len(after) == 0 {
		return ""
	}
	text, _ := json.Marshal(after) // raw messages that were just written
	return Patch(text)
}

func (s Settings) fields() (fields map[string]json.RawMessage) {
	text, _ := json.Marshal(s) // plain data
	_ = json.Unmarshal(text, &fields)
	return fields
}

// With returns s with a patch applied. It fails if the two do not work together,
// as can happen after the program is edited. earlier are the levels that the learner
// has been taught with, newest first.
func (s Settings) With(patch Patch, procedure Procedure, earlier ...Levels) (Settings, error) {
	if patch == "" {
		return s, nil
	}
	patched := s
	patched.Prompts, patched.MaintenanceWeeks = slices.Clone(s.Prompts), slices.Clone(s.MaintenanceWeeks)
	if err := json.Unmarshal([]byte(patch), &patched); err != nil {
		return s, errors.New("The learner's own settings cannot be read.")
	}
	if s.Skill == Selecting { // which is a fact about the task, and is what rules out guessing
		patched.Skill = Selecting
	}
	patched.findAllowed(s, earlier)
	if problems := patched.Problems(procedure); len(problems) > 0 {
		return s, problems[0]
	}
	return patched, nil
}

// findAllowed keeps the allowed prompt among the levels, when the learner has
// their own of one and the program has changed the other.
func (s *Settings) findAllowed(usual Settings, earlier []Levels) {
	levels, allowed := s.Levels(), s.AllowedPrompt
	if !slices.Equal(levels, usual.Prompts) {
		if allowed == usual.AllowedPrompt {
			s.AllowedPrompt = levels.Carry(allowed, usual.Prompts)
		}
		return
	}
	carried, same := allowed, false
	if i := slices.IndexFunc(earlier, func(l Levels) bool { return l.Has(allowed) }); i >= 0 {
		carried, same = levels.NameOf(allowed, earlier[i])
	}
	if !same && slices.Contains(guidance(), allowed) {
		s.Prompts = levels.WithGuidance(allowed) // it was chosen for this learner
		return
	}
	s.AllowedPrompt = carried
}
