package template

import (
	"cmp"
	"errors"
	"slices"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// role is what a piece of a problem is for, which decides how values are written in it.
type role int

const (
	shown role = iota
	typed
	rightAnswer
	wrongAnswer
)

// rewrite returns a copy of p with change applied to each piece that can hold formulas.
func rewrite(p *course.Problem, change func(string, role) string) *course.Problem {
	each := func(sources []string, r role) []string {
		changed := slices.Clone(sources)
		for i, source := range sources {
			changed[i] = change(source, r)
		}
		return changed
	}
	q := *p
	q.Question = change(p.Question, shown)
	q.Explanation = change(p.Explanation, shown)
	q.Hints = each(p.Hints, shown)
	q.Options, q.Lefts = each(p.Options, shown), each(p.Lefts, shown)
	q.Unit = change(p.Unit, typed)
	q.CorrectFormula = change(p.CorrectFormula, typed)
	q.Accepted = each(p.Accepted, rightAnswer)
	q.Wrong = slices.Clone(p.Wrong)
	for i, wrong := range p.Wrong {
		q.Wrong[i].Answer, q.Wrong[i].Feedback = change(wrong.Answer, wrongAnswer), change(wrong.Feedback, shown)
	}
	return &q
}

func (t *Template) fill(s *scope) (*course.Problem, error) {
	source := *t.problem
	var first error
	source.Wrong, first = t.wrongsFor(s)
	if first != nil {
		return nil, first
	}
	p := rewrite(&source, func(source string, r role) string {
		filled, err := t.fillPiece(t.texts[source], r, s)
		first = cmp.Or(first, err)
		return filled
	})
	if first != nil {
		return nil, first
	}
	if p.CorrectFormula != "" {
		var err error
		p.Correct, err = answer.Picks(p, p.CorrectFormula)
		if err != nil {
			return nil, &answer.KeyError{Answer: p.CorrectFormula, Reason: "does not fit the options. " + err.Error()}
		}
	}
	p.Vars = nil
	p.Where = nil
	p.CorrectFormula = ""
	return p, nil
}

// wrongsFor returns the wrong answers that a draw has. The others are not worked
// out, so it does not matter if they have no value.
func (t *Template) wrongsFor(s *scope) (wrongs []course.Wrong, err error) {
	for i, wrong := range t.problem.Wrong {
		applies := true
		if when := t.whens[i]; when.formula != nil {
			applies, err = when.formula.holds(s)
			if err != nil {
				return nil, &Fault{Source: when.source, Err: err}
			}
		}
		wrong.When = ""
		if applies {
			wrongs = append(wrongs, wrong)
		}
	}
	return wrongs, nil
}

func (t *Template) fillPiece(piece text, r role, s *scope) (string, error) {
	p := t.problem
	switch kind := answer.TypeOf(p.Type); {
	case piece.slots == nil:
		return piece.end, nil
	case r == shown || r == rightAnswer && kind.ByInstructor:
		return piece.fill(s, asMarkdown(t.notation))
	case r != typed && kind.Algebraic:
		filled, err := piece.fill(s, asAlgebra)
		return answer.Neaten(p, filled), err
	case r == rightAnswer && piece.only() != nil:
		return piece.fill(s, inForm(p))
	}
	return piece.fill(s, asTyped)
}

// isAuthorsFault tells a key that is unusable from the chance clashes that
// drawing again is there to avoid.
func isAuthorsFault(err error) bool {
	if key, ok := errors.AsType[*answer.KeyError](err); ok {
		return !key.Clash
	}
	return errors.Is(err, errNotNumber) || errors.Is(err, errNotCondition)
}
