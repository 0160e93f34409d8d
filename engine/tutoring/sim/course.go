package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
)

// Course makes up a course. After the first few, each concept needs one to three
// of the twenty before it, and encompasses a third of those. Each has four
// problems of four choices.
func Course(size int, dice *rand.Rand) *course.Course {
	const roots, reach, problems = 4, 20, 4
	c := &course.Course{
		ID: "simulated", Name: "Simulated", Rule: bkt.DefaultRule(),
		Diagnostic: course.Diagnostic{Enabled: true, MinQuestions: 20, MaxQuestions: 60, ConvergenceThreshold: 5},
	}
	concepts := make([]*course.Concept, size)
	for i := range concepts {
		concept := &course.Concept{ID: fmt.Sprint("c", i), Name: fmt.Sprint("Concept ", i), Rule: c.Rule, Points: make([]course.Point, 1)}
		for n := range problems {
			concept.Points[0].Problems = append(concept.Points[0].Problems, &course.Problem{
				ID: fmt.Sprint(concept.ID, "-", n), Type: course.MultipleChoice, Options: []string{"a", "b", "c", "d"}, Correct: []int{0},
			})
		}
		for edges := 1 + dice.IntN(3); i >= roots && edges > 0; edges-- {
			key := c.Key(concepts[i-1-dice.IntN(min(i, reach))].ID)
			if slices.Contains(concept.Prerequisites, key) {
				continue
			}
			concept.Prerequisites = append(concept.Prerequisites, key)
			if dice.IntN(3) == 0 {
				concept.Encompassing = append(concept.Encompassing, course.Encompassed{Key: key, Weight: 0.3 + 0.6*dice.Float64()})
			}
		}
		concepts[i] = concept
	}
	c.SetConcepts(concepts)
	return c
}
