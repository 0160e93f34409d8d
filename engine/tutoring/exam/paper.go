package exam

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Set draws a paper for one learner. The blueprint is served first, and each
// question after that goes to a concept that has had the fewest. The paper
// lacks only its Version.
func (s Syllabus) Set(state *learner.State, dice *rand.Rand) record.ExamPaper {
	decks, met := make([]*deck, len(s.Concepts)), lastMet(state, s.Course)
	for i, concept := range s.Concepts {
		decks[i] = newDeck(concept, s.quota(concept), met, dice)
	}
	shuffle(decks, dice)

	paper := record.ExamPaper{Course: s.Course.ID, Section: s.Section, Title: s.Title, PassMark: s.PassingScore, Minutes: s.TimeLimitMinutes}
	for length := s.Length(); len(paper.Questions) < length && len(decks) > 0; {
		next := slices.MinFunc(decks, byClaim)
		if question, ok := next.deal(dice); ok {
			paper.Questions = append(paper.Questions, question)
		} else {
			decks = slices.DeleteFunc(decks, func(d *deck) bool { return d == next })
		}
	}
	shuffle(paper.Questions, dice)
	return paper
}

// problemKey names a problem within a course.
type problemKey struct{ concept, problem string }

// lastMet returns the day on which each problem was last practised or examined.
func lastMet(state *learner.State, c *course.Course) map[problemKey]record.Day {
	met := map[problemKey]record.Day{}
	for _, concept := range c.Concepts {
		for problem, day := range state.Standing(c, concept).Shown {
			met[problemKey{concept.ID, problem}] = day
		}
	}
	for _, earlier := range state.Exams {
		for _, q := range earlier.Paper.Questions {
			if key := (problemKey{q.Concept, q.Problem}); earlier.Paper.Course == c.ID {
				met[key] = max(met[key], earlier.Day)
			}
		}
	}
	return met
}

// deck is one concept's problems, those met longest ago on top.
type deck struct {
	concept  string
	problems []*course.Problem
	quota    int
	dealt    map[string]bool // by their wording
}

func newDeck(concept *course.Concept, quota int, met map[problemKey]record.Day, dice *rand.Rand) *deck {
	problems := askable(concept)
	shuffle(problems, dice)
	slices.SortStableFunc(problems, func(a, b *course.Problem) int {
		return cmp.Compare(met[problemKey{concept.ID, a.ID}], met[problemKey{concept.ID, b.ID}])
	})
	return &deck{concept.ID, problems, quota, map[string]bool{}}
}

func byClaim(a, b *deck) int {
	return cmp.Or(cmp.Compare(b.owed(), a.owed()), cmp.Compare(len(a.dealt), len(b.dealt)))
}

func (d *deck) owed() int { return max(d.quota-len(d.dealt), 0) }

// deal takes the top problem. A template goes back underneath for as long as it
// has new values to give.
func (d *deck) deal(dice *rand.Rand) (record.ExamQuestion, bool) {
	for len(d.problems) > 0 {
		top := d.problems[0]
		d.problems = d.problems[1:]
		if vars, ok := d.drawNew(top, dice); ok {
			if top.IsTemplate() {
				d.problems = append(d.problems, top)
			}
			return record.ExamQuestion{Concept: d.concept, Problem: top.ID, Vars: vars}, true
		}
	}
	return record.ExamQuestion{}, false
}

func (d *deck) drawNew(p *course.Problem, dice *rand.Rand) (map[string]string, bool) {
	const tries = 20
	for range tries {
		drawn, vars, err := template.Draw(p, dice)
		if err != nil {
			continue
		}
		if wording := fmt.Sprint(drawn.Question, drawn.Options, drawn.Lefts); !d.dealt[wording] {
			d.dealt[wording] = true
			return vars, true
		}
	}
	return nil, false
}

func shuffle[T any](items []T, dice *rand.Rand) {
	dice.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}
