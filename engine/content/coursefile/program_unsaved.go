package coursefile

import "io/fs"

// ReadUnsaved is Read as it would go if text were saved as entry, a file at the
// top of folder. It lets the program editor show findings before it saves.
func ReadUnsaved(folder fs.FS, entry, text string) Result {
	return read(unsavedFolder{liveFolder{fsys: folder, dir: "."}, entry, text}, entry, false)
}

type unsavedFolder struct {
	liveFolder
	entry, text string
}

func (f unsavedFolder) content(name string) (string, error) {
	if name == f.entry {
		return f.text, nil
	}
	return f.liveFolder.content(name)
}
