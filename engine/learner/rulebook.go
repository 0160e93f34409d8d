package learner

import (
	"maps"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Rulebook holds, for each course, the rules that have applied to one learner,
// oldest first.
type Rulebook map[string][]Edition

// Edition is a course's rules from one moment on.
type Edition struct {
	Since record.Instant `cbor:"Since"`
	Rules *record.Rules  `cbor:"Rules"`
}

// Latest returns the rules last logged for a course, or nil.
func (b Rulebook) Latest(courseID string) *record.Rules {
	if editions := b[courseID]; len(editions) > 0 {
		return editions[len(editions)-1].Rules
	}
	return nil
}

// Departs reports whether any of a concept's history may have been judged by
// other rules than those given.
func (b Rulebook) Departs(key course.Key, rules *record.Rules) bool {
	for _, edition := range slices.Backward(b[key.Course]) {
		if edition.Rules.For(key.Concept) != rules.For(key.Concept) || !edition.Rules.Criteria[key.Concept].Equal(rules.Criteria[key.Concept]) {
			return true
		}
		if edition.Rules.Backward {
			break
		}
	}
	return false
}

func (b Rulebook) add(rules *record.Rules, since record.Instant) {
	b[rules.Course] = append(b[rules.Course], Edition{since, rules})
}

// rule returns the rule that judges an entry. The criterion is nil unless the
// concept was a therapy target.
func (b Rulebook) rule(logged, present course.Key, recorded record.Instant) (bkt.Rule, *program.Criterion) {
	rules, concept := b.inForce(logged, present, recorded)
	if rules == nil {
		return bkt.DefaultRule(), nil
	}
	return rules.For(concept), rules.Criteria[concept]
}

// inForce returns the rules that judge an entry, if any do, and their id for its
// concept. It goes by when the entry was recorded, not when it happened: a sheet
// typed in today is judged by today's rules, and changes those of no other trial.
func (b Rulebook) inForce(logged, present course.Key, recorded record.Instant) (rules *record.Rules, concept string) {
	for _, edition := range slices.Backward(b[present.Course]) {
		if edition.Rules.Backward && edition.Since > recorded {
			return edition.Rules, present.Concept
		}
	}
	for _, edition := range slices.Backward(b[logged.Course]) {
		if edition.Since <= recorded {
			return edition.Rules, logged.Concept
		}
	}
	return nil, ""
}

// RulesOf returns the rules that a course sets for this learner.
func (s *State) RulesOf(c *course.Course) *record.Rules {
	rules := record.RulesOf(c)
	rules.Levels = map[string]program.Levels{}
	for _, p := range c.Programs {
		settings := s.Settings(c, p)
		sessions := settings.Criterion(p.Procedure)
		if len(sessions.Allowed) > 0 {
			sessions.Allowed = withFormerNames(sessions.Allowed, settings.Levels(), s.levelsIn(c, p))
		}
		for _, target := range p.Targets {
			rules.Criteria[target.ID], rules.Levels[target.ID] = &sessions, settings.Levels()
		}
	}
	return rules
}

// Settings returns a program's settings with the learner's own over them, unless
// the program has since changed so that the two no longer work together.
func (s *State) Settings(c *course.Course, p *course.Program) program.Settings {
	settings, _ := s.OwnSettings(c, p)
	return settings
}

// Patch returns the learner's own settings for a program.
func (s *State) Patch(c *course.Course, p *course.Program) program.Patch {
	for _, id := range append([]string{c.ID}, c.Aliases...) {
		if patch, ok := s.Tunings[course.Key{Course: id, Concept: p.ID}]; ok {
			return patch
		}
	}
	return ""
}

func (s *State) tune(t *record.Tuning) {
	s.Tunings[course.Key{Course: t.Course, Concept: t.Program}] = t.Patch
}

// Tuned returns a copy of s that has one more tuning, for the rules that follow from it.
func (s *State) Tuned(t *record.Tuning) *State {
	tuned := *s
	tuned.Tunings = maps.Clone(s.Tunings)
	tuned.tune(t)
	return &tuned
}
