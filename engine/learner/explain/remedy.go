package explain

import (
	"cmp"
	"fmt"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/learner"
)

// Remedy says what to try with a learner who is stuck on a concept, since more
// of the same has not worked. It starts from what their own record points to.
func Remedy(state *learner.State, known course.Set, c *course.Course, concept *course.Concept) string {
	if concept.Program != nil {
		return "Before more trials, review the program: the reward, the prompts, a smaller step, and how it is being run."
	}
	for _, m := range state.ActiveMisconceptions() {
		if m.Concept == state.Present(c.Key(concept.ID)) && !m.AwaitsLaterDay() {
			return fmt.Sprintf("Try working on the misconception “%s” first.", MisconceptionName(m, c))
		}
	}
	const together = "Try a few together, and ask how they got each answer."
	key, found := state.WeakestPrerequisite(concept, known)
	if !found || state.HasMastered(key) {
		return together
	}
	return together + fmt.Sprintf(" Check “%s” too, which it builds on.", known.Concept(key).Name)
}

// MisconceptionName returns the course's name for one, or else the instructor's.
func MisconceptionName(m learner.Misconception, c *course.Course) string {
	if named := c.Misconception(m.ID); named != nil {
		return named.Name
	}
	return cmp.Or(m.Name, m.ID)
}

// Resolving says what a misconception that is not resolved still needs.
func Resolving(m learner.Misconception) string {
	if m.AwaitsLaterDay() {
		return fmt.Sprintf("Right %d in a row since. One more on a later day will show that it has gone.", m.Run)
	}
	return fmt.Sprintf("It needs %s in a row.", words.More(learner.RunToResolve-m.Run, m.Run > 0, "right answer"))
}
