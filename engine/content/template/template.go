// Package template turns a problem that has vars into one with fixed numbers.
//
// Its formulas are exact, have bounded size and work, and can reach nothing but
// their own vars. The values that were drawn are all that a trial must store to
// show the same problem again.
package template

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// maxAttempts is enough for conditions that one draw in a thousand meets.
const maxAttempts = 10_000

// maxTwins is how many draws running must have an option of the key's value, for that to be meant.
const maxTwins = 30

// Fault is what is wrong with one formula or name, always or for some values.
type Fault struct {
	Source string // as it is in the problem
	Err    error
}

func (f *Fault) Error() string { return fmt.Sprintf("%.80q %v.", f.Source, f.Err) }

func (f *Fault) Unwrap() error { return f.Err }

// Draw returns a fixed problem, and the values from which Fill makes it again.
// A problem that is not a template is returned as it is.
func Draw(p *course.Problem, rng *rand.Rand) (*course.Problem, map[string]string, error) {
	if !p.IsTemplate() {
		return p, nil, nil
	}
	t, faults := Compile(p)
	if faults != nil {
		return nil, nil, faults[0]
	}
	return t.Draw(rng)
}

// Fill returns the problem that a draw's values make, whether or not they would
// be drawn now. A problem that is not a template is returned as it is.
func Fill(p *course.Problem, vars map[string]string) (*course.Problem, error) {
	if !p.IsTemplate() {
		return p, nil
	}
	t, faults := Compile(p)
	if faults != nil {
		return nil, faults[0]
	}
	s := &scope{}
	err := t.assign(s, func(v variable) ([]value, error) {
		values := make([]value, len(v.names))
		for i, name := range v.names {
			stored, ok := vars[name]
			if !ok {
				return nil, fmt.Errorf("has no stored value for %s", name)
			}
			values[i] = literal(stored)
		}
		return values, nil
	})
	if err != nil {
		return nil, err
	}
	return t.fill(s)
}

// Template is a problem whose formulas have been read.
type Template struct {
	problem  *course.Problem
	vars     []variable
	where    []slot
	whens    []slot          // one for each wrong answer, with no formula if every draw has it
	texts    map[string]text // by source
	notation answer.Notation
}

type compiler struct {
	names  []string
	faults []*Fault
}

func (c *compiler) report(source string, err error) {
	const most = 20
	if err != nil && len(c.faults) < most {
		c.faults = append(c.faults, &Fault{Source: source, Err: err})
	}
}

// Compile reads every formula in p, and returns all that is wrong with them.
func Compile(p *course.Problem) (*Template, []*Fault) {
	var c compiler
	t := &Template{problem: p, texts: map[string]text{}, notation: answer.NotationOf(p.Language)}
	for _, v := range p.Vars {
		t.vars = append(t.vars, c.variable(v))
	}
	for _, source := range p.Where {
		t.where = append(t.where, c.condition(source))
	}
	t.whens = make([]slot, len(p.Wrong))
	for i, wrong := range p.Wrong {
		if wrong.When != "" {
			t.whens[i] = c.condition(wrong.When)
		}
	}
	rewrite(p, func(source string, _ role) string {
		if _, read := t.texts[source]; !read {
			t.texts[source] = c.text(source)
		}
		return source
	})
	return t, c.faults
}

func (c *compiler) condition(source string) slot {
	condition, err := parseFormula(unwrapped(source), c.names)
	c.report(source, err)
	return slot{source: source, formula: condition}
}

// Draw is the package's Draw, for a template that is drawn many times.
func (t *Template) Draw(rng *rand.Rand) (*course.Problem, map[string]string, error) {
	return t.draw(rng, func(error, *scope) {})
}

// draw tells rejected of each attempt that fails. If all do, it gives the
// reason of the one that got furthest.
//
// It passes over a draw in which a wrong option has the key's value, unless they
// all seem to: then the question is about form, as in "Which is in lowest terms?"
func (t *Template) draw(rng *rand.Rand, rejected func(error, *scope)) (*course.Problem, map[string]string, error) {
	s := &scope{}
	var reason error
	var twinned *course.Problem
	var twinnedVars map[string]string
	furthest, twins := -1, 0
	for attempt := 0; attempt < maxAttempts && s.steps <= maxSteps && twins < maxTwins; attempt++ {
		p, progress, err := t.attempt(s, rng)
		if err == nil && answer.KeyHasTwin(p) {
			twinned = p
			twinnedVars = t.stored(s)
			twins++
			continue
		}
		if err == nil {
			return p, t.stored(s), nil
		}
		rejected(err, s)
		if progress > furthest {
			reason, furthest = err, progress
		}
	}
	if twinned != nil {
		return twinned, twinnedVars, nil
	}
	return nil, nil, fault.New(fault.Invalid, "No values can be found for this template. %w", reason)
}

var errNotMet = errors.New("is never true, together with the conditions before it")

// Filling and marking a problem cost about as much as this many steps of arithmetic.
const stepsToVerify = 200

func (t *Template) attempt(s *scope, rng *rand.Rand) (p *course.Problem, progress int, err error) {
	if err := t.assign(s, func(v variable) ([]value, error) { return v.draw(s, rng) }); err != nil {
		return nil, len(s.values), err
	}
	for i, condition := range t.where {
		if met, err := condition.formula.holds(s); err != nil || !met {
			return nil, len(s.values) + i, &Fault{Source: condition.source, Err: cmp.Or(err, errNotMet)}
		}
	}
	progress = len(s.values) + len(t.where)
	s.steps += stepsToVerify * (1 + len(t.problem.Wrong) + len(t.problem.Accepted))
	p, err = t.fill(s)
	if err != nil {
		return nil, progress, err
	}
	return p, progress + 1, verify(p)
}

func (t *Template) assign(s *scope, choose func(variable) ([]value, error)) error {
	s.values = s.values[:0]
	for _, v := range t.vars {
		var values []value
		var err error
		s.steps++
		if v.draw != nil {
			values, err = choose(v)
		} else {
			values, err = evaluate(s, []formula{v.derived})
		}
		if err != nil {
			return &Fault{Source: v.source, Err: err}
		}
		s.values = append(s.values, values...)
	}
	return nil
}

// stored leaves out the derived values, so that mending a formula mends them too.
func (t *Template) stored(s *scope) map[string]string {
	stored, values := map[string]string{}, s.values
	for _, v := range t.vars {
		if len(values) < len(v.names) {
			break
		}
		for i, name := range v.names {
			if v.draw != nil {
				stored[name] = values[i].stored()
			}
		}
		values = values[len(v.names):]
	}
	return stored
}

func verify(p *course.Problem) error {
	distinct := answer.TypeOf(p.Type).MustDiffer(p)
	for i, option := range distinct {
		if slices.Contains(distinct[:i], option) {
			return fmt.Errorf("Two of its options read the same, as in %.80q.", option)
		}
	}
	if faults := answer.Verify(p); faults != nil {
		return faults[0]
	}
	return nil
}
