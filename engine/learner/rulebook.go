package learner

import (
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/record"
)

// Rulebook holds, for each course, the rules that have applied to one learner,
// oldest first.
type Rulebook map[string][]Edition

// Edition is a course's rules from one moment on.
type Edition struct {
	Since record.Instant
	Rules *record.Rules
}

// Latest returns the rules last logged for a course, or nil.
func (b Rulebook) Latest(courseID string) *record.Rules {
	if editions := b[courseID]; len(editions) > 0 {
		return editions[len(editions)-1].Rules
	}
	return nil
}

// Departs reports whether any of a concept's history may have been judged by
// another rule than the one given.
func (b Rulebook) Departs(key course.Key, rule bkt.Rule) bool {
	for _, edition := range slices.Backward(b[key.Course]) {
		if edition.Rules.For(key.Concept) != rule {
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

// rule goes by when an entry was recorded, not when it happened: a sheet typed
// in today is judged by today's rules, and changes those of no other trial.
func (b Rulebook) rule(logged, present course.Key, recorded record.Instant) bkt.Rule {
	for _, edition := range slices.Backward(b[present.Course]) {
		if edition.Rules.Backward && edition.Since > recorded {
			return edition.Rules.For(present.Concept)
		}
	}
	for _, edition := range slices.Backward(b[logged.Course]) {
		if edition.Since <= recorded {
			return edition.Rules.For(logged.Concept)
		}
	}
	return bkt.DefaultRule()
}
