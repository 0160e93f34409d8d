package editor

import "foothold/engine/course"

// KeptMedia returns the names in the records of the pictures and sounds that a program uses.
func KeptMedia(c *course.Course, p *course.Program) []string {
	var names []string
	f := formOf(c, p)
	for _, path := range files(f.stimuli()...) {
		if name, kept := keptName(*path); kept {
			names = append(names, name)
		}
	}
	return names
}

// Adopt saves a program from another laptop's editor under the same ids, so that
// its trials find it, in place of any that has them. Its kept media must be in the records already.
func (e *Editor) Adopt(theirs *course.Course, p *course.Program) error {
	_, err := e.Save(copyOf(theirs, p, e.folders.Shelf().Course(CourseID)))
	return err
}

// Revision is the same for two programs if the editor would show them the same.
func Revision(c *course.Course, p *course.Program) string { return formOf(c, p).Revision }
