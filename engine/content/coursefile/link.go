package coursefile

import (
	"fmt"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/graph"
)

// linker resolves references among all the concepts of a course or academy.
type linker struct {
	courses  map[string]*draft
	concepts []*conceptDraft
	numbers  map[course.Key]int // into concepts
	complete bool               // every course and concept could be read
}

// edge is a reference that has been resolved.
type edge struct {
	reference
	to int
}

func (r *reader) link() {
	l := linker{courses: map[string]*draft{}, numbers: map[course.Key]int{}, complete: len(r.drafts) >= len(r.members)}
	for _, d := range r.drafts {
		l.courses[d.ID] = d
		l.complete = l.complete && d.ID != "" && !d.cutShort
		for _, c := range d.concepts {
			l.numbers[d.Key(c.ID)] = len(l.concepts)
			l.concepts = append(l.concepts, c)
		}
		if !d.cutShort {
			d.checkQuotas()
		}
	}
	needs, includes := make([][]edge, len(l.concepts)), make([][]edge, len(l.concepts))
	for i, c := range l.concepts {
		needs[i], includes[i] = l.linkConcept(c)
	}
	l.reportCycles(needs, "needs", "so a learner could never begin. Remove one of these prerequisites.")
	l.reportCycles(includes, "encompasses", `but a concept cannot be a part of itself. Remove one of these "encompassing" entries.`)
	for _, c := range l.concepts {
		// A concept with an error has a more pressing finding.
		if !c.CanBeTaught() && !c.faulty {
			c.at.warnf(`The concept %s has no problems, so only an instructor can score it. `+
				`To let learners practise it, add some under "problems:".`, quote(c.ID))
		}
	}
}

func (l linker) linkConcept(c *conceptDraft) (needs, includes []edge) {
	needs, includes = l.resolveAll(c, c.prerequisites), l.resolveAll(c, c.encompassing)
	for _, e := range needs {
		c.Prerequisites = append(c.Prerequisites, l.key(e.to))
	}
	for _, e := range includes {
		c.Encompassing = append(c.Encompassing, course.Encompassed{Key: l.key(e.to), Weight: e.weight})
	}
	for i, ref := range c.keys {
		if to, ok := l.resolve(c, ref); ok {
			c.Points[i].KeyPrerequisite = l.key(to)
		}
	}
	for i, alias := range c.Aliases {
		if _, present := l.numbers[alias]; present {
			c.aliases[i].warnf("The alias %s has no effect while a concept still has that id. Remove the alias or that concept.",
				quote(alias.Concept))
		}
	}
	return needs, includes
}

func (l linker) key(number int) course.Key {
	c := l.concepts[number]
	return c.course.Key(c.ID)
}

func (l linker) resolveAll(from *conceptDraft, refs []reference) []edge {
	var edges []edge
	listed := map[int]bool{}
	for _, ref := range refs {
		switch to, ok := l.resolve(from, ref); {
		case !ok:
		case listed[to]:
			ref.warnf("%s is in this list twice. Remove one of them.", quote(ref.typed))
		default:
			listed[to] = true
			edges = append(edges, edge{reference: ref, to: to})
		}
	}
	return edges
}

func (l linker) resolve(from *conceptDraft, ref reference) (int, bool) {
	if ref.typed == "" {
		return 0, false
	}
	if to, ok := l.numbers[from.course.Key(ref.typed)]; ok {
		return to, true
	}
	courseID, conceptID, qualified := strings.Cut(ref.typed, ":")
	if to, ok := l.numbers[course.Key{Course: courseID, Concept: conceptID}]; ok && qualified {
		return to, true
	}
	from.faulty = true
	switch other := l.courses[courseID]; {
	case !qualified:
		from.course.reportUnknown(ref.spot, ref.typed)
	case other != nil && !other.cutShort:
		other.reportUnknown(ref.spot, conceptID)
	case l.complete: // otherwise it may be in the file that could not be read
		ref.errorf("%s is in the course %s, which is not here. Correct the name, or list both courses in one academy.yaml.",
			quote(ref.typed), quote(courseID))
	}
	return 0, false
}

func (d *draft) reportUnknown(at spot, id string) {
	known := func() []string {
		all := make([]string, len(d.Concepts))
		for i, concept := range d.Concepts {
			all[i] = concept.ID
		}
		return all
	}
	advice := "To list several, put them in brackets: [first, second]."
	if !strings.Contains(id, ",") {
		advice = at.advise(id, known, "Correct the id, or add that concept.")
	}
	at.errorf("There is no concept %s in the course %s. %s", quote(id), quote(d.ID), advice)
}

func (l linker) reportCycles(edges [][]edge, verb, advice string) {
	targets := make([][]int, len(edges))
	for from := range edges {
		for _, e := range edges[from] {
			targets[from] = append(targets[from], e.to)
		}
	}
	for _, cycle := range graph.Cycles(targets) {
		for _, member := range cycle {
			l.concepts[member].faulty = true
		}
		first, second := cycle[0], cycle[1%len(cycle)]
		at := edges[first][slices.Index(targets[first], second)]
		at.errorf("There is a cycle: %s, %s", l.describe(cycle, verb), advice)
	}
}

// describe writes a cycle as `"a" needs "b", which needs "a"`.
func (l linker) describe(cycle []int, verb string) string {
	const most = 12
	home := l.concepts[cycle[0]].course
	var names []string
	for _, member := range cycle[:min(len(cycle), most)] {
		name := l.key(member).String()
		if c := l.concepts[member]; c.course == home {
			name = c.ID
		}
		names = append(names, quote(name))
	}
	last := names[0]
	if len(cycle) > most {
		last = fmt.Sprintf("%d more in turn and then %s", len(cycle)-most, last)
	}
	return names[0] + " " + verb + " " + strings.Join(append(names[1:], last), ", which "+verb+" ")
}
