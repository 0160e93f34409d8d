package desktop

import (
	"context"
	"path/filepath"
	"time"

	"foothold/app"
	"foothold/app/authoring/studio"
	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/engine/content/course"
)

// Courses binds studio.Studio and the list of course folders.
type Courses struct{ host *host }

func inStudio[T any](h *host, use func(*studio.Studio) (T, error)) (T, error) {
	return withHome(h, func(home *app.Home) (T, error) { return use(&home.Studio) })
}

func (c *Courses) Library() (studio.Library, error) {
	return inStudio(c.host, func(s *studio.Studio) (studio.Library, error) { return s.Library(), nil })
}

func (c *Courses) Warnings() ([]studio.Group, error) {
	return inStudio(c.host, func(s *studio.Studio) ([]studio.Group, error) { return s.Warnings(), nil })
}

func (c *Courses) Recheck() error {
	return doAtHome(c.host, func(home *app.Home) error { home.Folders.Recheck(); return nil })
}

func (c *Courses) Outline(id string) (studio.Outline, error) {
	return inStudio(c.host, func(s *studio.Studio) (studio.Outline, error) { return s.Outline(id) })
}

func (c *Courses) Excerpt(file string, line int) ([]studio.Line, error) {
	return inStudio(c.host, func(s *studio.Studio) ([]studio.Line, error) { return s.Excerpt(file, line) })
}

func (c *Courses) Edit(file string, line int) (bool, error) {
	return inStudio(c.host, func(s *studio.Studio) (bool, error) { return s.Edit(file, line) })
}

func (c *Courses) SaveSchema(courseFile string) error {
	return doAtHome(c.host, func(home *app.Home) error { return home.Studio.SaveSchema(courseFile) })
}

func (c *Courses) Contents(key course.Key, problem string) (studio.Contents, error) {
	return inStudio(c.host, func(s *studio.Studio) (studio.Contents, error) { return s.Contents(key, problem) })
}

func (c *Courses) Preview(d studio.Draw) (studio.Preview, error) {
	return inStudio(c.host, func(s *studio.Studio) (studio.Preview, error) { return s.Preview(d) })
}

func (c *Courses) Reroll(d studio.Draw) (uint32, error) {
	return inStudio(c.host, func(s *studio.Studio) (uint32, error) { return s.Reroll(d) })
}

func (c *Courses) Read(d studio.Draw, text string) (question.Reading, error) {
	return inStudio(c.host, func(s *studio.Studio) (question.Reading, error) { return s.Read(d, text) })
}

func (c *Courses) Try(d studio.Draw, response question.Response) (question.Feedback, error) {
	return inStudio(c.host, func(s *studio.Studio) (question.Feedback, error) { return s.Try(d, response) })
}

// Usage works in short turns, so that nothing waits long for the records.
func (c *Courses) Usage(id string) (studio.Usage, error) {
	turn, end := context.WithTimeout(c.host.life, 150*time.Millisecond)
	defer end()
	return with(c.host, func(r *app.Records) (studio.Usage, error) { return c.host.home.Studio.Usage(turn, r.Ledger, id) })
}

func (c *Courses) Mistakes(d studio.Draw) ([]studio.Mistake, error) {
	return with(c.host, func(r *app.Records) ([]studio.Mistake, error) {
		return c.host.home.Studio.Mistakes(r.Ledger, r.Catalog, d)
	})
}

// UsualPlace is where a new course's folder goes unless the user chooses.
func (c *Courses) UsualPlace() string { return filepath.Join(documents(), "Foothold courses") }

// ChoosePlace returns the folder that the user picks, or nothing if they cancel.
func (c *Courses) ChoosePlace() (string, error) {
	return c.host.chooseFolder("Where to keep the course")
}

// ChooseBank returns the file or folder that the user picks, or nothing if they cancel.
func (c *Courses) ChooseBank(format string) (string, error) {
	const title = "Import a course"
	kind := kindOf("Spreadsheets", ".csv", ".tsv", ".txt", ".xlsx")
	switch studio.BankFormat(format) {
	case studio.OATutor:
		return c.host.chooseFolder(title)
	case studio.GIFT:
		kind = kindOf("GIFT files", ".txt", ".gift")
	case studio.Table:
	}
	return c.host.chooseFile(title, kind)
}

func (c *Courses) PreviewImport(from studio.Bank) (studio.Imported, error) {
	return asTask(c.host, func(_ *app.Records, task task) (studio.Imported, error) {
		return c.host.home.Studio.PreviewImport(task.ctx, from)
	})
}

func (c *Courses) Import(from studio.Bank, place string) (studio.Course, error) {
	defer c.host.emit(coursesChanged)
	return asTask(c.host, func(_ *app.Records, task task) (studio.Course, error) {
		return c.host.home.Studio.Import(task.ctx, from, place)
	})
}

func (c *Courses) Create(name, place string) (studio.Course, error) {
	defer c.host.emit(coursesChanged)
	return inStudio(c.host, func(s *studio.Studio) (studio.Course, error) { return s.Create(name, place) })
}

func (c *Courses) Copy(id, place string) (studio.Course, error) {
	defer c.host.emit(coursesChanged)
	return inStudio(c.host, func(s *studio.Studio) (studio.Course, error) { return s.Copy(c.host.config.BuiltIn, id, place) })
}

// ChooseFolder returns the folder that the user picks, or nothing if they cancel.
func (c *Courses) ChooseFolder() (string, error) { return c.host.chooseFolder("Add a course folder") }

func (c *Courses) AddFolder(path string) error {
	defer c.host.emit(coursesChanged)
	return doAtHome(c.host, func(home *app.Home) error { return home.Folders.AddPath(path) })
}

func (c *Courses) RemoveFolder(path string) error {
	defer c.host.emit(coursesChanged)
	return doAtHome(c.host, func(home *app.Home) error { return home.Folders.RemovePath(path) })
}

func (c *Courses) PreviewRemark(key course.Key, problem string) (corrections.Remarking, error) {
	return with(c.host, func(r *app.Records) (corrections.Remarking, error) { return r.Corrections.PreviewRemark(key, problem) })
}

func (c *Courses) Remark(key course.Key, problem string) (corrections.Remarking, error) {
	return with(c.host, func(r *app.Records) (corrections.Remarking, error) { return r.Corrections.Remark(key, problem) })
}
