package programs

import (
	"io/fs"
	"path"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
)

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

// Adopt saves a template from another laptop under the same ids, in place of any
// that has them. Its kept media must be in the records already.
func (e *Editor) Adopt(theirs *course.Course, p *course.Program) error {
	_, err := e.Save(copyOf(theirs, p, e.folders.Shelf().Course(catalog.TemplatesID)))
	return err
}

// Detach returns a program, with its ids, in a form that needs nothing else of its
// course. Any pictures and sounds that it has in folder go into the records.
func (e *Editor) Detach(c *course.Course, p *course.Program, folder fs.FS) (Form, error) {
	f, found := copyOf(c, p, nil), map[string][]byte{}
	for _, file := range files(f.stimuli()...) {
		if _, kept := keptName(*file); kept {
			continue
		}
		if content, err := fs.ReadFile(folder, path.Clean(*file)); err == nil {
			name := nameFor(content, *file)
			found[name], *file = content, course.KeptPrefix+name
		}
	}
	return f, e.store.KeepMedia(found)
}

// TemplatesText returns a file of templates that has these programs.
func TemplatesText(programs []Form) (string, error) {
	return courseText(catalog.TemplatesID, templatesName, programs...)
}

// WithoutPrograms returns what else a course's file holds, as another course to which
// its concepts' history follows, and the paths of the programs' pictures and sounds.
func WithoutPrograms(c *course.Course, id, name string) (text string, media []string, err error) {
	d, err := parse(textOf(c))
	if err != nil {
		return "", nil, err
	}
	for _, p := range c.Programs {
		f := formOf(c, p)
		for _, file := range files(f.stimuli()...) {
			media = append(media, path.Clean(*file))
		}
		d.list("sections").Content = slices.DeleteFunc(d.list("sections").Content, hasID(p.ID))
		for _, t := range p.Targets {
			d.list("concepts").Content = slices.DeleteFunc(d.list("concepts").Content, hasID(t.ID))
		}
	}
	for _, concept := range d.list("concepts").Content {
		replace(concept, "aliases", nodeOf([]string{c.Key(idOf(concept)).String()}))
	}
	replace(lookup(d.Content[0], "course"), "id", nodeOf(id))
	replace(lookup(d.Content[0], "course"), "name", nodeOf(name))
	text, err = d.text()
	return text, media, err
}

// Revision is the same for two programs if the editor would show them the same.
func Revision(c *course.Course, p *course.Program) string { return formOf(c, p).Revision }
