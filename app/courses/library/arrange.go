package library

import (
	"fmt"
	"path/filepath"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// arrangement decides which courses go on a shelf when their files are broken
// or their names clash.
type arrangement struct {
	courses  map[string]placed       // by id
	aliases  map[course.Key][]placed // who has claimed each, including courses since replaced
	findings []coursefile.Finding
	good     []*unit // the user's units that were placed as they are now
}

// placed is a course and where it comes from.
type placed struct {
	*course.Course
	unit     *unit
	rank     int // of its path: 0 if built in, and higher for one added later
	index    int // within its unit
	lastGood bool
}

func (l *Library) arrange() *arrangement {
	a := arrange(l.builtIn, l.latest.roots, l.lastGood)
	a.findings = append(a.findings, l.unwatched...)
	return a
}

func arrange(builtIn []*unit, roots []root, kept *lastGood) *arrangement {
	a := &arrangement{courses: map[string]placed{}, aliases: map[course.Key][]placed{}}
	for _, u := range builtIn {
		a.offer(u, 0)
	}
	last := map[*unit]int{} // a file that two paths lead to counts under the later
	for i, r := range roots {
		for _, u := range r.units {
			last[u] = i
		}
	}
	for i, r := range roots {
		a.findings = append(a.findings, r.findings...)
		for _, u := range bySeniority(r.units, kept) {
			if last[u] != i {
				continue
			}
			if a.offer(u, i+1) {
				a.good = append(a.good, u)
			} else if earlier := kept.restore(u.entry); earlier != nil && a.objections(earlier, i+1) == nil {
				a.place(earlier, i+1, true)
			}
		}
	}
	return a
}

// bySeniority puts files that are in use before those just edited, and those
// before new ones, so that a clash is held against the file that caused it.
func bySeniority(units []*unit, kept *lastGood) []*unit {
	var inUse, edited, fresh []*unit
	for _, u := range units {
		switch {
		case kept.find(u.entry) == nil:
			fresh = append(fresh, u)
		case u.Failed() || kept.holds(u):
			inUse = append(inUse, u)
		default:
			edited = append(edited, u)
		}
	}
	return slices.Concat(inUse, edited, fresh)
}

// offer places u unless it has errors, or would cause some.
func (a *arrangement) offer(u *unit, rank int) bool {
	a.findings = append(a.findings, u.Findings...)
	if u.Failed() {
		return false
	}
	objections := a.objections(u, rank)
	a.findings = append(a.findings, objections...)
	if objections != nil {
		return false
	}
	a.place(u, rank, false)
	return true
}

func (a *arrangement) place(u *unit, rank int, lastGood bool) {
	for i, c := range u.Courses {
		if old, ok := a.courses[c.ID]; ok && !old.unit.builtIn && !lastGood {
			a.findings = append(a.findings, u.finding(coursefile.Warning, course.Key{Course: c.ID},
				"This course is used in place of the one with the same id in %s. To have both, give one of them another id.", old.file()))
		}
		p := placed{Course: c, unit: u, rank: rank, index: i, lastGood: lastGood}
		a.courses[c.ID] = p
		for _, alias := range aliasesOf(c) {
			a.aliases[alias] = append(a.aliases[alias], p)
		}
	}
}

// objections returns the errors that placing u would cause.
func (a *arrangement) objections(u *unit, rank int) []coursefile.Finding {
	var found []coursefile.Finding
	object := func(name course.Key, format string, args ...any) {
		found = append(found, u.finding(coursefile.Error, name, format, args...))
	}
	stays := func(p placed) bool { return a.courses[p.ID].Course == p.Course && u.course(p.ID) == nil }
	for _, c := range u.Courses {
		id := course.Key{Course: c.ID}
		if old, ok := a.courses[c.ID]; ok && old.rank == rank {
			object(id, "The id %q is already used by the course in %s, which stays in use. "+
				"Give this one another id, or move one of the two out of the folder.", c.ID, old.file())
		} else if user, concept := old.orphan(c, stays); user != nil {
			object(id, "This course cannot replace the one in %s, because the course %q needs its concept %q. "+
				"Put that concept back, or give this course another id.", old.file(), user.ID, concept)
		}
		for _, alias := range aliasesOf(c) {
			if i := slices.IndexFunc(a.aliases[alias], stays); i >= 0 {
				object(alias, "This alias is already claimed by the course in %s. History can count for only one of them: remove one of the two.",
					a.aliases[alias][i].file())
			}
		}
	}
	return found
}

// orphan finds a course of p's academy that stays, and that refers to a concept
// which p's replacement lacks.
func (p placed) orphan(replacement *course.Course, stays func(placed) bool) (user *course.Course, concept string) {
	if p.Course == nil {
		return nil, ""
	}
	for _, sibling := range p.unit.Courses {
		if !stays(placed{Course: sibling}) {
			continue
		}
		for _, c := range sibling.Concepts {
			for key := range c.References() {
				if key.Course == p.ID && replacement.Concept(key.Concept) == nil {
					return sibling, key.Concept
				}
			}
		}
	}
	return nil, ""
}

// file names the course's own file, for a message.
func (p placed) file() string {
	if p.unit.builtIn {
		return "Foothold itself"
	}
	return p.unit.fileOf(p.Course)
}

// aliasesOf returns the aliases of c and of its concepts. A course's has no concept.
func aliasesOf(c *course.Course) []course.Key {
	var aliases []course.Key
	for _, alias := range c.Aliases {
		aliases = append(aliases, course.Key{Course: alias})
	}
	for _, concept := range c.Concepts {
		aliases = append(aliases, concept.Aliases...)
	}
	return aliases
}

func (u *unit) course(id string) *course.Course {
	if i := slices.IndexFunc(u.Courses, func(c *course.Course) bool { return c.ID == id }); i >= 0 {
		return u.Courses[i]
	}
	return nil
}

func (u *unit) fileOf(c *course.Course) string {
	return filepath.Join(filepath.Dir(u.entry), filepath.FromSlash(c.File))
}

// finding is about the line on which a course id or an alias is written.
func (u *unit) finding(severity coursefile.Severity, name course.Key, format string, args ...any) coursefile.Finding {
	at := u.Names[name]
	return coursefile.Finding{Severity: severity, File: at.File, Line: at.Line, Message: fmt.Sprintf(format, args...)}
}
