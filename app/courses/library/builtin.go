package library

import (
	"io/fs"
	"path"
	"slices"
	"sync"

	"foothold/engine/content/coursefile"
)

type readOnce struct {
	fs.FS
	units func() []*unit
}

// ReadOnce returns the courses that ship in a form that is read only once,
// however many libraries are opened on it.
func ReadOnce(builtIn fs.FS) fs.FS {
	if _, already := builtIn.(readOnce); already || builtIn == nil {
		return builtIn
	}
	return readOnce{builtIn, sync.OnceValue(func() []*unit { return readBuiltIn(builtIn) })}
}

// readBuiltIn reads the courses that ship with the program.
func readBuiltIn(folder fs.FS) []*unit {
	if once, ok := folder.(readOnce); ok {
		return once.units()
	}
	if folder == nil {
		return nil
	}
	var files []string
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && isYAML(path.Base(name)) {
			files = append(files, name)
		}
		return nil
	})
	units := gather(files, func(entry string) *unit {
		return &unit{Result: coursefile.ReadTrusted(folder, entry), entry: entry, builtIn: true}
	}, func(u *unit) []string { return u.Members })
	return slices.DeleteFunc(units, func(u *unit) bool { return u.Foreign })
}
