package safe

import (
	"bytes"
	"cmp"
	"slices"

	"foothold/app/storage/store"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// copyMedia passes over any that from lacks, as it does those that were taken out of a program.
func (k *Keeper) copyMedia(from *store.Store, names []string) error {
	for _, name := range names {
		if k.hasMedia(name) {
			continue
		}
		content, err := from.Media(name)
		if err == nil {
			err = k.Store.KeepMedia(map[string][]byte{name: content})
		}
		if err != nil && fault.CodeOf(err) != fault.NotFound {
			return err
		}
	}
	return nil
}

func (k *Keeper) hasMedia(name string) bool {
	has, _ := k.Store.HasMedia(name)
	return has
}

// mediaOfOnly returns the pictures and sounds of a learner's own programs that nobody else has a use for.
func (k *Keeper) mediaOfOnly(id record.ID, own learner.Own) ([]string, error) {
	if len(own.Media) == 0 {
		return nil, nil
	}
	inUse, err := k.Editor.InUse(id)
	versions, failure := k.Store.Versions()
	for _, source := range versions {
		inUse = append(inUse, source.Kept()...)
	}
	isSpared := func(name string) bool { return slices.Contains(inUse, name) || !k.hasMedia(name) }
	return slices.DeleteFunc(slices.Clone(own.Media), isSpared), cmp.Or(err, failure)
}

// withTheirMedia is o.From, and also leaves out the pictures and sounds that only
// the omitted learners name. A file can have some that these records never had.
func (s *Safe) withTheirMedia(o store.Omission, items store.Items) store.Items {
	named, stillNamed := map[string]bool{}, map[string]bool{}
	for _, name := range programs.InLibrary(s.config.Folders) {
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
