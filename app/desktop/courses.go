package desktop

import (
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/studio"
)

// Courses binds studio.Studio and the list of course folders.
type Courses struct{ host *host }

func (c *Courses) Library() (studio.Library, error) {
	return withHome(c.host, func(home *app.Home) (studio.Library, error) { return home.Studio.Library(), nil })
}

func (c *Courses) Outline(course string) (studio.Outline, error) {
	return withHome(c.host, func(home *app.Home) (studio.Outline, error) { return home.Studio.Outline(course) })
}

// ChooseFolder returns the folder that the user picks, or nothing if they cancel.
func (c *Courses) ChooseFolder() (string, error) {
	return runtime.OpenDirectoryDialog(c.host.ctx(), runtime.OpenDialogOptions{Title: "Add a course folder", DefaultDirectory: documents()})
}

func (c *Courses) AddFolder(path string) error {
	defer c.host.emit(coursesChanged)
	return doAtHome(c.host, func(home *app.Home) error { return home.Folders.AddPath(path) })
}

func (c *Courses) RemoveFolder(path string) error {
	defer c.host.emit(coursesChanged)
	return doAtHome(c.host, func(home *app.Home) error { return home.Folders.RemovePath(path) })
}
