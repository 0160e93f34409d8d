package programs

import (
	"cmp"
	"encoding/hex"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// Saved says how a change went.
type Saved struct {
	ID string `json:"id"`
	// Backup is a copy of the templates' file as it was, made if anything typed there by hand is gone.
	Backup string `json:"backup"`
}

// revision is a text as it would be with one program changed.
type revision struct {
	saved         *course.Course
	before, after Form
	text          string
	result        coursefile.Result
}

func (e *Editor) revise(after Form) (*revision, error) {
	saved, readText, err := e.textFor(after)
	if err != nil {
		return nil, err
	}
	r := &revision{saved: saved, before: Form{ID: after.ID}, after: after}
	if p := saved.Program(after.ID); p != nil {
		r.before = formOf(saved, p)
	}
	d, err := parse(textOf(saved))
	if err != nil {
		return nil, err
	}
	d.change(r.before, after)
	r.text, err = d.text()
	if err != nil {
		return nil, err
	}
	r.result = readText(r.text)
	return r, nil
}

// textFor returns the course into whose text a form is saved, and the reader of that text.
func (e *Editor) textFor(f Form) (*course.Course, func(string) coursefile.Result, error) {
	if f.Learner.IsZero() {
		saved, err := e.read()
		return saved, e.readText, err
	}
	saved, err := e.readOwn(f.Learner, f.ID)
	return saved, readOwnText, err
}

// Save writes a program, and moves its pictures and sounds into the records. It
// fails as stale if the program has changed since the form was opened.
func (e *Editor) Save(f Form) (Saved, error) {
	e.saving.Lock()
	defer e.saving.Unlock()
	f, err := e.withIDs(f.tidied())
	if err != nil {
		return Saved{}, err
	}
	r, findings, err := e.examine(f)
	if err != nil {
		return Saved{}, err
	}
	if i := slices.IndexFunc(findings, Finding.isError); i >= 0 {
		return Saved{}, fault.New(fault.Invalid, "%s", findings[i].Message)
	}
	if f.Revision != "" && f.Revision != r.before.Revision {
		return Saved{}, fault.New(fault.Stale, "This program was changed elsewhere after you opened it here.")
	}
	if err := e.keepMedia(f); err != nil {
		return Saved{}, err
	}
	return e.commit(r, f.Revision != r.before.Revision)
}

// Remove takes away a template, or one of a learner's own programs. Its trials stay.
func (e *Editor) Remove(ref Ref) (Saved, error) {
	e.saving.Lock()
	defer e.saving.Unlock()
	c, p, err := e.find(ref)
	if err != nil {
		return Saved{}, err
	}
	if !e.owns(c, p) {
		return Saved{}, fault.New(fault.Invalid, "%s is part of the course %s, and can be removed only from its file.", p.Name, c.Name)
	}
	r, err := e.revise(Form{ID: ref.Program, Learner: ref.owner()})
	if err != nil {
		return Saved{}, err
	}
	if i := slices.IndexFunc(r.result.Findings, coursefile.Finding.IsError); i >= 0 {
		return Saved{}, fault.New(fault.Invalid, "Something else in %s depends on this program. Without it: %s",
			e.path(), r.result.Findings[i].Message)
	}
	return e.commit(r, false)
}

func (e *Editor) commit(r *revision, overwrites bool) (saved Saved, err error) {
	if r.after.Learner.IsZero() {
		saved, err = e.commitTemplate(r, overwrites)
	} else {
		saved, err = Saved{ID: r.after.ID}, e.commitOwn(r)
	}
	if err == nil {
		_ = e.keeperOf(r.after).forgetMedia(r) // the program is saved, and what is left over does no harm
	}
	return saved, err
}

func (e *Editor) commitTemplate(r *revision, overwrites bool) (Saved, error) {
	if !r.isExact() {
		return Saved{}, fault.New(fault.Invalid,
			"This program shares settings with others in %s, by YAML's & and * marks, so the change cannot be made here. "+
				"Make it in a text editor.", e.path())
	}
	saved, old := Saved{ID: r.after.ID}, textOf(r.saved)
	if d, _ := parse(old); overwrites || !keepsComments(d.Node, r.text) {
		name := "course-" + digest([]byte(old))[:8] + ".bak"
		if err := e.write(name, old); err != nil {
			return Saved{}, err
		}
		saved.Backup = filepath.Join(e.folders.Templates, name)
	}
	if err := e.write(fileName, r.text); err != nil {
		return Saved{}, err
	}
	e.folders.Reload()
	return saved, nil
}

// isExact reports whether the new text reads back as the form, and leaves every
// other program as it was.
func (r *revision) isExact() bool {
	next := r.result.Courses[0]
	reads := func(want Form) bool {
		p := next.Program(want.ID)
		return p == nil && len(want.Targets) == 0 || p != nil && writtenAlike(formOf(next, p), want)
	}
	return reads(r.after) && !slices.ContainsFunc(r.saved.Programs, func(p *course.Program) bool {
		return p.ID != r.after.ID && !reads(formOf(r.saved, p))
	})
}

// withIDs names what is new. The random ending keeps a target from inheriting
// the history of a removed one, or of another laptop's, that had the same name.
// An id goes with a session that is moved to another learner, so it leaves out this one's name.
func (e *Editor) withIDs(f Form) (Form, error) {
	const endingBytes = 3
	random := make([]byte, endingBytes*(1+len(f.Targets)))
	_, err := io.ReadFull(e.entropy, random)
	owner, _ := e.ledger.Row(f.Learner)
	id := func(name string, n int) string {
		return Slug(renamed(name, owner.Profile, "")) + "-" + hex.EncodeToString(random[n*endingBytes:][:endingBytes])
	}
	f.ID = cmp.Or(f.ID, id(f.Name, len(f.Targets)))
	for i, t := range f.Targets {
		f.Targets[i].ID = cmp.Or(t.ID, id(t.Name, i))
	}
	return f, err
}

// Slug makes a name fit for an id or a file, in its own script.
func Slug(name string) string {
	const most = 40
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number)
	})
	letters := []rune(strings.Join(words, "-"))
	return cmp.Or(strings.TrimRight(string(letters[:min(len(letters), most)]), "-"), "untitled")
}
