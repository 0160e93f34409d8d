package models

import (
	"slices"

	"foothold/engine/answer"
	"foothold/engine/course"
	"foothold/engine/record"
)

// mistake is a wrong answer as far as it can come again. A template gives other
// numbers in each draw, so there only the misconception does.
type mistake struct{ answer, misconception string }

func mistakeIn(t *record.Trial) mistake {
	switch {
	case t.Outcome == record.Correct:
		return mistake{}
	case len(t.Vars) > 0:
		return mistake{misconception: t.Misconception}
	}
	return mistake{t.Answer, t.Misconception}
}

// expected returns the mistakes that a problem's author lists.
func expected(p *course.Problem) []mistake {
	mistakes := make([]mistake, len(p.Wrong))
	for i, wrong := range p.Wrong {
		if mistakes[i].misconception = wrong.Misconception; !p.IsTemplate() {
			mistakes[i].answer = wrong.Answer
		}
	}
	return mistakes
}

// likelyMistake takes the first of these that there is: a listed mistake whose
// misconception the learner holds, one of those seen, and any listed.
func likelyMistake(p *course.Problem, held []string, seen ...mistake) mistake {
	listed := expected(p)
	for _, id := range held {
		if i := slices.IndexFunc(listed, func(m mistake) bool { return m.misconception == id }); i >= 0 {
			return listed[i]
		}
	}
	for _, m := range seen {
		if m, ok := m.on(p); ok {
			return m
		}
	}
	if len(listed) > 0 {
		return listed[0]
	}
	return mistake{}
}

// on marks a past mistake again, since the problem may have been edited.
func (m mistake) on(p *course.Problem) (mistake, bool) {
	if p.IsTemplate() || m.answer == "" {
		return mistake{misconception: m.misconception}, p.Lists(m.misconception)
	}
	marked := answer.Mark(p, m.answer, "")
	return mistake{m.answer, marked.Misconception}, marked.Verdict == answer.Incorrect
}

// lastMistakes returns the learner's latest mistake on each of a concept's problems.
func lastMistakes(past []attempt, key course.Key) map[string]mistake {
	last := map[string]mistake{}
	for i := range past {
		if a := &past[i]; a.wrong != (mistake{}) && a.key == key {
			last[a.problem] = a.wrong
		}
	}
	return last
}
