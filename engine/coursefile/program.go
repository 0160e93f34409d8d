package coursefile

import "foothold/engine/course"

// programDrafts is what is kept about a course's programs while it is read.
type programDrafts struct{}

// readSectionProgram reads the "program" key of a section.
func (d *draft) readSectionProgram(*fields, course.Section) {}

// readTarget reads a concept's "program", "sample" and "matches" keys, joins it
// to its program, and gives it the rule that it inherits.
func (c *conceptDraft) readTarget(f *fields) { c.Rule = readRule(f, c.course.Rule) }

// checkPrograms runs once every concept has been read.
func (d *draft) checkPrograms() {}
