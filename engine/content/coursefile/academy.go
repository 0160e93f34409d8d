package coursefile

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"foothold/engine/content/course"
)

func readAcademy(root value) {
	root.shape = academyFile
	file := root.fields()
	defer file.done()

	head := file.get("academy").fields()
	academy := &course.Academy{
		ID:          head.get("id").id(),
		Name:        head.get("name").text(),
		Description: head.get("description").optional(),
		Version:     head.get("version").optional(),
	}
	head.done()

	parts := ids{}
	for _, item := range file.get("parts").filled() {
		academy.Parts = append(academy.Parts, readPart(item, parts))
	}
	listed := file.get("courses")
	if len(listed.filled()) == 0 {
		listed.errorf(`This academy lists no courses. Add each under "courses:", with its id and file.`)
	}
	files := map[string]int{}
	for _, item := range listed.filled() {
		readMember(item, academy, parts, files)
	}
}

func readPart(v value, taken ids) course.Part {
	f := v.fields()
	defer f.done()
	id := taken.claim(f.get("id"), "part")
	return course.Part{ID: id, Name: cmp.Or(f.get("name").optional(), id), Description: f.get("description").optional()}
}

// readMember reads one entry of an academy's list, and the course that it names.
func readMember(v value, academy *course.Academy, parts ids, files map[string]int) {
	f := v.fields()
	defer f.done()
	id, description := f.get("id"), f.get("description").optional()
	f.get("name") // Graspful repeats it here; the course's own is used
	part := f.get("part").among(parts, "part")

	d := readMemberFile(f.get("file"), files)
	if d == nil {
		return
	}
	if listed := id.optional(); listed != "" && d.ID != "" && listed != d.ID {
		id.errorf("This course is listed as %s, but its file gives the id %s. Make the two the same.", quote(listed), quote(d.ID))
	}
	d.Academy, d.Part = academy, part
	d.Description = cmp.Or(d.Description, description)
	academy.Courses = append(academy.Courses, d.ID)
}

func readMemberFile(v value, files map[string]int) *draft {
	typed := v.text()
	if typed == "" {
		return nil
	}
	name, ok := v.within(typed)
	if !ok {
		return nil
	}
	if first, repeated := files[name]; repeated {
		v.errorf("%s is already listed on line %d. List each file once.", quote(typed), first)
		return nil
	}
	files[name] = v.line
	v.members = append(v.members, path.Join(v.dir, name))

	text, err := v.load(name)
	if err != nil {
		v.refuse(v.spot, name, err)
		return nil
	}
	root, ok := v.parse(name, text)
	if !ok {
		return nil
	}
	if !root.has("course") {
		root.errorf(notACourse)
		return nil
	}
	return readCourse(root)
}

// among returns the id of the part or section that v names, if it names one.
func (v value) among(declared ids, what string) string {
	id := v.optional()
	if _, ok := declared[id]; !ok && id != "" {
		known := func() []string { return slices.Sorted(maps.Keys(declared)) }
		v.errorf("There is no %s %s. %s", what, quote(id), v.advise(id, known, `Add it under "`+what+`s:", or remove this line.`))
	}
	return id
}
