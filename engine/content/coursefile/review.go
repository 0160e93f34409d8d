package coursefile

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"foothold/engine/base/task"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

const (
	surveyDraws = 30
	// With fewer different questions than this, no run of answers rules out luck.
	fewestQuestions = 3
	// A template that needs more attempts than this for each draw is slow to show.
	mostAttempts = 300
)

// Reviewer makes the checks that are too slow for every save. It remembers each
// template that it has drawn, so that after an edit it draws only what changed.
// The zero value is ready, and it is safe for concurrent use.
type Reviewer struct {
	mu      sync.Mutex
	surveys map[[sha256.Size]byte]verdict
}

// verdict is what matters about a template.Survey.
type verdict struct {
	variants int
	warning  string
}

// Review returns warnings about a course that has no errors: templates that go
// wrong in some draws, thin concepts and redundant prerequisites. They name
// c.File.
func (r *Reviewer) Review(c *course.Course, lines map[*course.Concept]int) []Finding {
	findings := make([][]Finding, len(c.Concepts))
	_ = task.Each(context.Background(), 0, len(c.Concepts), func(i int) error { // nothing fails
		findings[i] = r.reviewConcept(c.Concepts[i], Place{c.File, lines[c.Concepts[i]]})
		return nil
	})
	all := report{findings: slices.Concat(findings...)}
	reportRedundant(&all, c, lines)
	return all.sorted()
}

func (r *Reviewer) reviewConcept(concept *course.Concept, at Place) []Finding {
	var found report
	questions := 0
	for p := range concept.Problems() {
		v := verdict{variants: 1}
		if p.IsTemplate() {
			v = r.survey(p)
		}
		questions += v.variants
		if v.warning != "" {
			found.add(Warning, Place{at.File, p.Line}, "%s", v.warning)
		}
	}
	if 0 < questions && questions < fewestQuestions && concept.Program == nil {
		found.add(Warning, at, `The concept %s is thin: with fewer than %d different questions, a learner runs out before showing mastery. `+
			`Add problems, or give one "vars".`,
			quote(concept.ID), fewestQuestions)
	}
	return found.findings
}

func (r *Reviewer) survey(p *course.Problem) verdict {
	const held = 100_000
	anywhere := *p
	anywhere.Line = 0
	key := sha256.Sum256(fmt.Appendf(nil, "%#v", anywhere))
	r.mu.Lock()
	v, known := r.surveys[key]
	r.mu.Unlock()
	if known {
		return v
	}
	v = judge(p)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.surveys == nil || len(r.surveys) >= held {
		r.surveys = map[[sha256.Size]byte]verdict{}
	}
	r.surveys[key] = v
	return v
}

func judge(p *course.Problem) verdict {
	t, faults := template.Compile(p)
	if faults != nil {
		return verdict{warning: faults[0].Error()}
	}
	survey := t.Survey(surveyDraws)
	v := verdict{variants: survey.Variants}
	switch {
	case survey.Fault != nil:
		v.warning = fmt.Sprintf(`With %s: %v Such draws are skipped. Mend it, or rule them out under "where".`, survey.FaultValues, survey.Fault)
	case survey.Attempts > mostAttempts*survey.Draws:
		v.warning = fmt.Sprintf(`Fewer than 1 in %d draws of %s can be used, so it is slow to show. `+
			`Work some vars out from the others, in place of "where".`, mostAttempts, quote(p.ID))
	case survey.DoubleSign != "":
		v.warning = fmt.Sprintf(`A draw of %s shows two signs together, in %s. `+
			`Write <<bracket(a)>> for (-3), or <<signed(a)>> in place of + <<a>>.`, quote(p.ID), quote(survey.DoubleSign))
	case survey.Variants == 1:
		v.warning = fmt.Sprintf(`Every draw of %s is the same. Widen its vars, or loosen its "where".`, quote(p.ID))
	}
	return v
}

// reportRedundant warns of a prerequisite that another already needs, within one course.
func reportRedundant(found *report, c *course.Course, lines map[*course.Concept]int) {
	numbers := make(map[course.Key]int, len(c.Concepts))
	for i, concept := range c.Concepts {
		numbers[c.Key(concept.ID)] = i
	}
	below := make([]*big.Int, len(c.Concepts)) // a bit for each concept that one needs, however indirectly
	var visit func(int) *big.Int
	visit = func(i int) *big.Int {
		if below[i] != nil {
			return below[i]
		}
		concept, all := c.Concepts[i], new(big.Int)
		below[i] = all
		local := slices.DeleteFunc(slices.Clone(concept.Prerequisites), func(key course.Key) bool { return key.Course != c.ID })
		for _, key := range local {
			all.Or(all, visit(numbers[key]))
		}
		for _, key := range local {
			if n := numbers[key]; all.Bit(n) == 1 && found.count[Warning] < maxFindings {
				through := local[slices.IndexFunc(local, func(other course.Key) bool { return below[numbers[other]].Bit(n) == 1 })]
				found.add(Warning, Place{c.File, lines[concept]}, "The prerequisite %s of %s is redundant, because %s already needs it. Remove it.",
					quote(key.Concept), quote(concept.ID), quote(through.Concept))
			}
			all.SetBit(all, numbers[key], 1)
		}
		return all
	}
	for i := range c.Concepts {
		visit(i)
	}
}
