package library

import (
	"maps"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// Review returns Findings with those that are too slow to make on every save,
// as check does. The first call may take half a second; after an edit, only the
// templates that changed are drawn again.
func (s *Shelf) Review() []coursefile.Finding {
	findings := append([]coursefile.Finding{}, s.Findings...)
	for _, id := range slices.Sorted(maps.Keys(s.units)) {
		// The lines of a last good version are not those of the file.
		if origin := s.Origins[id]; !origin.BuiltIn && !origin.LastGood {
			findings = append(findings, s.units[id].review(s.Course(id), s.reviewer)...)
		}
	}
	return inFileOrder(findings)
}

func (u *unit) review(c *course.Course, reviewer *coursefile.Reviewer) []coursefile.Finding {
	findings := reviewer.Review(c, u.Lines)
	for i := range findings {
		findings[i].File = u.fileOf(c)
	}
	return findings
}
