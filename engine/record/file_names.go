package record

import (
	"cmp"
	"encoding/hex"
	"path"
	"reflect"
	"regexp"
	"strings"

	"foothold/engine/base/names"
)

// BesideCourse follows the name of a bare course that would otherwise be a known course's.
const BesideCourse = " (imported)"

// CourseAfter returns the bare course that is named after a file.
func CourseAfter(file string) string {
	return cmp.Or(names.Tidy(strings.TrimSuffix(file, path.Ext(file))), "Imported")
}

// IsNamedAfter reports whether a course has its name from a file.
func IsNamedAfter(courseID, file string) bool {
	return strings.EqualFold(strings.TrimSuffix(courseID, BesideCourse), CourseAfter(file))
}

var anonymous = regexp.MustCompile(`^Imported [0-9a-f]{5}$`)

// AnonymousCourse returns what a bare course is called once its name has been
// erased. It is the same on every laptop.
func AnonymousCourse(courseID string) string {
	if anonymous.MatchString(courseID) {
		return courseID
	}
	sum := Derive(ID{}, names.Key(courseID))
	return "Imported " + hex.EncodeToString(sum[:3])[:5]
}

// AnonymousFile is AnonymousCourse for a file. A course that was named after it still is.
func AnonymousFile(file string) string { return AnonymousCourse(CourseAfter(file)) + ".csv" }

// Renaming gives courses and files other names.
type Renaming struct{ Course, File func(string) string }

// Apply gives the entries of a log new bodies, with the new names. It reports whether any differs.
func (r Renaming) Apply(log []Entry) (changed bool) {
	noting := func(rename func(string) string) func(string) string {
		return func(name string) string {
			renamed := rename(name)
			changed = changed || renamed != name
			return renamed
		}
	}
	noted := Renaming{noting(r.Course), noting(r.File)}
	for i := range log {
		// Nearly all entries are trials, and few of those have a name to change.
		if t := log[i].Trial; t == nil || r.Course(t.Course) != t.Course || t.File != "" && r.File(t.File) != t.File {
			noted.rename(reflect.ValueOf(&log[i].Body).Elem())
		}
	}
	return changed
}

// rename copies whatever it passes through, since entries are shared.
func (r Renaming) rename(v reflect.Value) {
	switch {
	case v.IsZero():
	case v.Kind() == reflect.Pointer:
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		r.rename(own.Elem())
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			r.rename(v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for about, field := range v.Fields() {
			switch isText := field.Kind() == reflect.String; {
			case !field.CanSet() || field.IsZero():
			case isText && about.Name == "Course":
				field.SetString(r.Course(field.String()))
			case isText && about.Name == "File":
				field.SetString(r.File(field.String()))
			default:
				r.rename(field)
			}
		}
	}
}
