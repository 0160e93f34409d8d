package studio

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/app/courses/library"
	"foothold/engine/base/names"
	"foothold/engine/base/suggest"
	"foothold/engine/content/course"
	"foothold/engine/learner"
)

// Cut is history that has stopped counting, because the id under which it was
// recorded has left the library.
type Cut struct {
	ID          string   `json:"id"`
	WholeCourse bool     `json:"wholeCourse"`
	Learners    []string `json:"learners"`
	Trials      int      `json:"trials"`
	// Heir is the name of the concept or course that seems to have had the id, if any does.
	Heir string `json:"heir"`
	// Mend is the line that makes the history count there.
	Mend string `json:"mend"`
	Line int    `json:"line"` // where the heir starts, if it is a concept
}

// orphan is the history under one id that nothing has now.
type orphan struct {
	learners map[*digest]bool
	trials   int
	problems map[string]bool
}

// cuts returns the history that c has lost: that of its missing concepts, and
// that of a missing course whose concepts and problems c has.
func cuts(digests []*digest, shelf *library.Shelf, c *course.Course) []Cut {
	courses := shelf.Set
	orphans := orphansOf(digests, courses)
	homes := map[string]*course.Concept{} // by problem
	for _, concept := range c.Concepts {
		for problem := range concept.Problems() {
			homes[problem.ID] = concept
		}
	}
	var list []Cut
	for _, key := range slices.SortedFunc(maps.Keys(orphans), learner.CompareKeys) {
		switch o := orphans[key]; {
		case key.Concept == "" && 2*o.share(homes) > len(o.problems):
			list = append(list, o.cut(key.Course, true, c.Name, c.Aliases))
		case courses.Course(key.Course) == c:
			heir := cmp.Or(o.heir(homes), nearest(c, key.Concept))
			cut := o.cut(key.Concept, false, heir.Name, aliasesOf(c, heir))
			cut.Line = shelf.LineOf(c, heir)
			list = append(list, cut)
		}
	}
	return list
}

// orphansOf keys the history of a whole course that is missing with no concept.
func orphansOf(digests []*digest, courses course.Set) map[course.Key]*orphan {
	orphans := map[course.Key]*orphan{}
	for _, d := range digests {
		for trail, count := range d.concepts {
			key, ok := trail.resolve(courses)
			if ok {
				continue
			}
			if courses.Course(key.Course) == nil {
				key.Concept = ""
			}
			o := cmp.Or(orphans[key], &orphan{learners: map[*digest]bool{}, problems: map[string]bool{}})
			orphans[key] = o
			o.learners[d] = true
			o.trials += count.trials
			for id := range count.problems {
				o.problems[id] = true
			}
		}
	}
	return orphans
}

// share counts the orphan's problems that have a home.
func (o *orphan) share(homes map[string]*course.Concept) (found int) {
	for id := range o.problems {
		if homes[id] != nil {
			found++
		}
	}
	return found
}

// heir returns the concept that holds most of the orphan's problems, or nil.
func (o *orphan) heir(homes map[string]*course.Concept) (heir *course.Concept) {
	held := map[*course.Concept]int{}
	for _, id := range slices.Sorted(maps.Keys(o.problems)) {
		if home := homes[id]; home != nil {
			held[home]++
			if held[home] > held[heir] {
				heir = home
			}
		}
	}
	return heir
}

// nearest returns the concept whose id is most like this one, or else one with no name.
func nearest(c *course.Course, id string) *course.Concept {
	ids := make([]string, len(c.Concepts))
	for i, concept := range c.Concepts {
		ids[i] = concept.ID
	}
	near, _ := suggest.Nearest(id, ids)
	return cmp.Or(c.Concept(near), &course.Concept{})
}

func aliasesOf(c *course.Course, concept *course.Concept) []string {
	var aliases []string
	for _, alias := range concept.Aliases {
		aliases = append(aliases, strings.TrimPrefix(alias.String(), c.ID+":"))
	}
	return aliases
}

func (o *orphan) cut(id string, wholeCourse bool, heir string, aliases []string) Cut {
	line, _ := yaml.Marshal(struct { // strings cannot fail
		Aliases []string `yaml:"aliases,flow"`
	}{append(slices.Clone(aliases), id)})
	cut := Cut{ID: id, WholeCourse: wholeCourse, Trials: o.trials, Heir: heir, Mend: strings.TrimSpace(string(line))}
	for d := range o.learners {
		cut.Learners = append(cut.Learners, d.name)
	}
	slices.SortFunc(cut.Learners, names.Compare)
	return cut
}
