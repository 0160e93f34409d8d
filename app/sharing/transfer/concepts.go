package transfer

import (
	"errors"
	"fmt"
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/base/suggest"
	"foothold/engine/content/course"
)

// finder finds concepts and problems in one course, or in an academy's.
type finder struct {
	known   course.Set
	courses []*course.Course

	byName, loosely, byProblem map[string][]course.Key
	spellings, problems        []string        // to suggest
	programs                   map[string]bool // by folded id and name
}

func newFinder(known course.Set, courses []*course.Course) *finder {
	f := &finder{
		known: known, courses: courses,
		byName: map[string][]course.Key{}, loosely: map[string][]course.Key{}, byProblem: map[string][]course.Key{},
		programs: map[string]bool{},
	}
	for _, c := range courses {
		for _, concept := range c.Concepts {
			f.index(c.Key(concept.ID), concept)
		}
		for _, p := range c.Programs {
			f.programs[table.Fold(p.ID)], f.programs[table.Fold(p.Name)] = true, true
		}
	}
	return f
}

func (f *finder) index(key course.Key, concept *course.Concept) {
	file := func(under map[string][]course.Key, text string) {
		if keys := under[text]; len(keys) == 0 || keys[len(keys)-1] != key {
			under[text] = append(keys, key)
		}
	}
	f.spellings = append(f.spellings, concept.ID, concept.Name)
	file(f.byName, concept.Name)
	for _, text := range []string{concept.ID, concept.Name, concept.FullName(), key.String()} {
		file(f.loosely, table.Fold(text))
	}
	for _, alias := range concept.Aliases {
		file(f.loosely, table.Fold(alias.Concept))
	}
	for problem := range concept.Problems() {
		f.problems = append(f.problems, problem.ID)
		file(f.byProblem, table.WithoutPoint(problem.ID))
	}
}

// find returns the one concept that a row is about.
func (f *finder) find(topic *table.Topic) (course.Key, error) {
	what := "concept"
	text := topic.Concept
	keys := f.concepts(topic.Concept)
	near := f.spellings
	if text == "" {
		what = "problem"
		text = topic.Problem
		keys = f.byProblem[table.WithoutPoint(topic.Problem)]
		near = f.problems
	} else if len(keys) == 0 {
		keys = f.concepts(topic.ConceptName)
	}
	if f.programs[table.Fold(topic.Program)] {
		text, keys = written(topic), f.ofProgram(keys, topic)
	}
	switch len(keys) {
	case 1:
		return keys[0], nil
	case 0:
		message := fmt.Sprintf("%s has no %s %s", f.title(), what, table.List([]string{text}))
		if nearest, ok := suggest.Nearest(text, near); ok {
			message += fmt.Sprintf("; the nearest is %q", nearest)
		}
		return course.Key{}, errors.New(message)
	}
	var candidates []string
	for _, key := range keys {
		candidates = append(candidates, key.String())
	}
	return course.Key{}, fmt.Errorf("the %s %q could mean any of %s; write one of those in the concept column",
		what, text, table.List(candidates))
}

// ofProgram keeps those of keys that are targets of a topic's program.
func (f *finder) ofProgram(keys []course.Key, topic *table.Topic) (kept []course.Key) {
	name := table.Fold(topic.Program)
	isOutside := func(key course.Key) bool {
		p := f.known.Concept(key).Program
		return p == nil || table.Fold(p.ID) != name && table.Fold(p.Name) != name
	}
	kept = slices.DeleteFunc(slices.Clone(keys), isOutside)
	if len(kept) > 0 {
		return kept
	}
	// Its name may be the id of another program's target.
	return slices.DeleteFunc(slices.Clone(f.loosely[table.Fold(topic.Concept)]), isOutside)
}

// concepts tries ids and aliases, then names, and then all of them in any case.
func (f *finder) concepts(text string) (keys []course.Key) {
	for _, c := range f.courses {
		if key, ok := f.known.Resolve(c.Key(text)); ok && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if len(keys) == 0 && text != "" {
		keys = f.byName[text]
		if len(keys) == 0 {
			keys = f.loosely[table.Fold(text)]
		}
	}
	return keys
}

func (f *finder) title() string {
	if len(f.courses) > 1 {
		return "the chosen set of courses"
	}
	return fmt.Sprintf("the course %q", f.courses[0].ID)
}
