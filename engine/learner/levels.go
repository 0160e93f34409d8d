package learner

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Trials name their prompts, and a program's levels can be renamed, added to and
// reordered. So the levels are logged with the rules, and a target remembers
// those in which its history is written.

// Levels returns the prompt levels that have been logged for a target, newest first.
func (b Rulebook) Levels(key course.Key) (logged []program.Levels) {
	for _, edition := range slices.Backward(b[key.Course]) {
		if levels := edition.Rules.Levels[key.Concept]; levels != nil {
			logged = append(logged, levels)
		}
	}
	return logged
}

// LevelsOf returns the levels in which a target's history is written, or nil if
// none were ever logged. History from before the first is taken to be in those.
func (s *State) LevelsOf(key course.Key) program.Levels {
	if standing := s.Concepts[key]; standing != nil && standing.Therapy().Levels != nil {
		return standing.Target.Levels
	}
	if logged := s.Rulebook.Levels(key); len(logged) > 0 {
		return logged[len(logged)-1]
	}
	return nil
}

// levelsIn returns the levels that have been logged for a program, newest first.
func (s *State) levelsIn(c *course.Course, p *course.Program) (longest []program.Levels) {
	for _, target := range p.Targets { // some of which are newer than others
		if logged := s.Rulebook.Levels(c.Key(target.ID)); len(logged) > len(longest) {
			longest = logged
		}
	}
	return longest
}

// OwnSettings is Settings, and says why the learner's own are set aside if they are.
func (s *State) OwnSettings(c *course.Course, p *course.Program) (program.Settings, error) {
	patch := s.Patch(c, p)
	if patch == "" {
		return p.Settings, nil
	}
	return p.Settings.With(patch, p.Procedure, s.levelsIn(c, p)...)
}

// PendingLevels returns the rules that were logged without their prompt levels,
// with those added, so that no later edit goes unnoticed.
func (s *State) PendingLevels(courses course.Set) (pending []*record.Rules) {
	for _, id := range s.Courses {
		logged, c := s.Rulebook.Latest(id), courses.Course(id)
		if logged == nil || len(logged.Criteria) == 0 || len(logged.Levels) > 0 || c == nil || len(c.Programs) == 0 {
			continue
		}
		rules := *logged
		rules.Levels, rules.Backward = s.RulesOf(c).Levels, false
		pending = append(pending, &rules)
	}
	return pending
}

// followLevels rewrites a target's history in the levels of the entry that is about to add to it.
func (s *State) followLevels(e Event) {
	var logged course.Key
	switch {
	case !e.Stands():
		return
	case e.PromptOverride != nil && e.PromptOverride.Support.Comparisons == 0:
		logged = e.PromptOverride.Key
	case e.IsObservation() && e.AsTally().Kind == record.Teaching:
		logged = e.AsTally().Key
	default:
		return
	}
	if levels := s.Rulebook.levelsAt(logged, e.Recorded); levels != nil {
		earlier := s.LevelsOf(s.Present(logged))
		s.standingFor(logged, e.Recorded).target().rewrite(earlier, levels)
	}
}

// levelsAt ignores whether rules reach backward: a trial's prompt has the name that it had then.
func (b Rulebook) levelsAt(logged course.Key, recorded record.Instant) program.Levels {
	for _, edition := range slices.Backward(b[logged.Course]) {
		if edition.Since <= recorded {
			return edition.Rules.Levels[logged.Concept]
		}
	}
	return nil
}

func (t *Target) rewrite(earlier, levels program.Levels) {
	t.Levels = levels
	if slices.Equal(earlier, levels) {
		return
	}
	for i := range t.Recent {
		brief := &t.Recent[i]
		brief.Prompt = levels.Carry(brief.Prompt, earlier)
		brief.Planned.Prompt = levels.Carry(brief.Planned.Prompt, earlier)
	}
	if t.PromptOverride != nil {
		t.PromptOverride = new(*t.PromptOverride) // it is the entry's
		t.PromptOverride.Support.Prompt = levels.Carry(t.PromptOverride.Support.Prompt, earlier)
	}
}

// withFormerNames adds to the allowed prompts the names that they once had, so
// that a criterion which is applied to earlier trials still knows them.
func withFormerNames(allowed []string, levels program.Levels, logged []program.Levels) []string {
	all := slices.Clone(allowed)
	for _, earlier := range logged {
		for _, prompt := range earlier {
			if name, ok := levels.NameOf(prompt, earlier); ok && slices.Contains(allowed, name) && !slices.Contains(all, prompt) {
				all = append(all, prompt)
			}
		}
	}
	return all
}
