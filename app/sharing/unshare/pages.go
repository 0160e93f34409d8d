package unshare

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Release 0.1.0 did not note from whose page a program was made. But saving one there
// enrolled the learner, if they were not enrolled yet, and kept a version of the course,
// which ends with that program. Those two traces, or a name in it, often leave only one learner.

// guess gives programs to the learners from whose pages they were made, and returns the rest.
func (s *shared) guess(pupils []*pupil, unclaimed []*course.Program) (rest []*course.Program) {
	enrolled := slices.DeleteFunc(slices.Clone(pupils), func(p *pupil) bool { return p.enrolment == nil })
	slices.SortFunc(enrolled, func(a, b *pupil) int { return cmp.Compare(a.enrolment.recorded, b.enrolment.recorded) })
	visited := visitedVersions(pupils)
	var possible, likely []*course.Program
	for _, program := range unclaimed {
		if named := namedIn(program, enrolled); len(named) == 1 {
			named[0].made(program)
			continue
		}
		endings := s.endingWith(program)
		if len(endings) == 0 {
			continue
		}
		seen := s.firstSeen(program, visited)
		suspects := slices.DeleteFunc(slices.Clone(enrolled), func(p *pupil) bool { return p.enrolment.recorded > seen })
		if len(suspects) == 1 {
			suspects[0].made(program)
			continue
		}
		possible = append(possible, program)
		if slices.ContainsFunc(endings, func(hash string) bool { return visited[hash] == 0 }) { // a visit keeps a version too
			likely = append(likely, program)
		}
	}
	// Whoever was enrolled and has no program was enrolled by making one.
	waiting := slices.DeleteFunc(enrolled, func(p *pupil) bool { return p.wasTicked || len(p.claims)+len(p.own.Programs) > 0 })
	if len(likely) < len(waiting) {
		likely = possible
	}
	if len(likely) == len(waiting) {
		for i, p := range waiting {
			p.made(likely[i])
		}
	}
	return slices.DeleteFunc(unclaimed, func(program *course.Program) bool { return isHad(program, pupils) })
}

// namedIn returns the learners whose first names a program's name or notes hold.
func namedIn(p *course.Program, pupils []*pupil) []*pupil {
	wordsOf := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark) })
	}
	written := wordsOf(p.Name + " " + p.Notes)
	return slices.DeleteFunc(slices.Clone(pupils), func(of *pupil) bool {
		name := wordsOf(of.name)
		return len(name) == 0 || !slices.Contains(written, name[0])
	})
}

func (p *pupil) made(program *course.Program) { p.claims[program.ID] = []claim{*p.enrolment} }

// visitedVersions returns when each version was first used in a visit.
func visitedVersions(pupils []*pupil) map[string]record.Instant {
	first := map[string]record.Instant{}
	for _, p := range pupils {
		for _, claims := range p.claims {
			for _, c := range claims {
				first[c.version] = min(c.recorded, cmp.Or(first[c.version], c.recorded))
			}
		}
	}
	return first
}

func (s *shared) endingWith(program *course.Program) (hashes []string) {
	for hash, version := range s.versions {
		if n := len(version.Programs); n > 0 && version.Programs[n-1].ID == program.ID {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}

// firstSeen returns when any visit first found a program in the course.
func (s *shared) firstSeen(program *course.Program, visited map[string]record.Instant) record.Instant {
	first := record.Instant(math.MaxInt64)
	for hash, when := range visited {
		if version := s.versions[hash]; version != nil && version.Program(program.ID) != nil {
			first = min(first, when)
		}
	}
	return first
}
