package backup

import (
	"bytes"

	"foothold/app/courses/catalog"
	"foothold/app/storage/store"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
)

// CopyMedia passes over any that from lacks, as it does those that were taken out of a program.
func CopyMedia(to, from *store.Store, names []string) error {
	for _, name := range names {
		if has, _ := to.HasMedia(name); has {
			continue
		}
		content, err := from.Media(name)
		if err == nil {
			err = to.KeepMedia(map[string][]byte{name: content})
		}
		if err != nil && fault.CodeOf(err) != fault.NotFound {
			return err
		}
	}
	return nil
}

// withTheirMedia is o.From, and also leaves out the pictures and sounds that only
// the omitted learners name. A file can have some that these records never had.
func withTheirMedia(folders *catalog.Folders, o store.Omission, items store.Items) store.Items {
	named, stillNamed := map[string]bool{}, map[string]bool{}
	for _, name := range programs.InLibrary(folders) {
		stillNamed[name] = true
	}
	listed := o.Media
	o.Media = func(name string) bool { return listed(name) || named[name] && !stillNamed[name] } // media come after all logs
	return noting(o.From(noting(items, named)), stillNamed)
}

func noting(items store.Items, named map[string]bool) store.Items {
	return func(yield func(store.Item, error) bool) {
		for item, err := range items {
			if bytes.Contains(item.Content, []byte(course.KeptPrefix)) {
				for _, name := range course.KeptIn(string(item.Content)) {
					named[name] = true
				}
			}
			if !yield(item, err) {
				return
			}
		}
	}
}
