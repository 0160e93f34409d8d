package store

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"foothold/engine/record"
)

// Omission says what to leave out of a copy of the records. A nil func leaves out nothing.
type Omission struct {
	Learner func(Row) bool
	Version func(hash string) bool
	Media   func(name string) bool
	Kept    func(name string) bool
	// Entries stay as blanks. They are looked for only in the logs of holders, who
	// also lose their snapshots, and the estimates that those entries produced.
	Entries map[record.ID]bool
	Holder  func(Row) bool
	// Renaming, if not nil, applies to holders too, and Revise to kept values.
	Renaming *record.Renaming
	Revise   func(name string, content []byte) []byte
}

// KeptItem returns the item that Keep would store.
func KeptItem(name string, value any) (Item, error) {
	content, err := cbor.Marshal(value)
	return itemOf(keptBucket, []byte(name), content), err
}

// LatestItem returns the item that LatestVersions reads.
func LatestItem(latest map[string]string) (Item, error) { return KeptItem(latestName, latest) }

// From returns items without what o names. Items that are not the records' pass through.
func (o Omission) From(items Items) Items {
	return func(yield func(Item, error) bool) {
		fates := map[uint64]fate{} // by slot
		for item, err := range items {
			keep := true
			if err == nil {
				keep, err = o.sift(&item, fates)
			}
			if (keep || err != nil) && !yield(item, err) || err != nil {
				return
			}
		}
	}
}

// fate is what becomes of one learner's items.
type fate struct{ omitted, holder bool }

func (o Omission) sift(item *Item, fates map[uint64]fate) (keep bool, err error) {
	b, key, ok := item.place()
	if !ok {
		return true, nil
	}
	names := func(match func(string) bool) bool { return match != nil && match(string(key)) }
	switch b {
	case metaBucket:
		return true, nil
	case versionBucket:
		return !names(o.Version), nil
	case mediaBucket:
		return !names(o.Media), nil
	case keptBucket:
		if o.Revise != nil {
			item.Content = o.Revise(string(key), item.Content)
		}
		return string(key) == latestName || !names(o.Kept), nil
	case headBucket:
		fates[binary.BigEndian.Uint64(key)], err = o.siftHead(item)
	case logBucket, snapshotBucket, estimateBucket:
	}
	switch f := fates[binary.BigEndian.Uint64(key)]; {
	case f.omitted, f.holder && b == snapshotBucket:
		return false, err
	case f.holder && b == logBucket:
		err = rewrite(&item.Content, o.blank)
	case f.holder && b == estimateBucket:
		err = rewrite(&item.Content, o.forget)
	}
	return true, err
}

func (o Omission) siftHead(item *Item) (f fate, err error) {
	var h head
	if err := decoder.Unmarshal(item.Content, &h); err != nil {
		return f, err
	}
	is := func(match func(Row) bool) bool { return match != nil && match(Row{h.Learner, h.Profile}) }
	f = (fate{is(o.Learner), is(o.Holder)})
	if !f.holder {
		return f, nil
	}
	for i, id := range h.Profile.Courses {
		h.Profile.Courses[i] = o.course(id)
	}
	err = errors.Join(rewrite(&h.LogTail, o.blank), rewrite(&h.EstimateTail, o.forget))
	if err == nil {
		item.Content, err = cbor.Marshal(h)
	}
	return f, err
}

func (o Omission) blank(page []record.Entry) []record.Entry {
	for i := range page {
		if o.Entries[page[i].ID] {
			page[i] = page[i].Blanked()
		}
	}
	if o.Renaming != nil {
		o.Renaming.Apply(page)
	}
	return page
}

func (o Omission) course(id string) string {
	if o.Renaming == nil {
		return id
	}
	return o.Renaming.Course(id)
}

func (o Omission) forget(page []record.Estimate) []record.Estimate {
	for i := range page {
		page[i].Course = o.course(page[i].Course)
	}
	return slices.DeleteFunc(page, func(e record.Estimate) bool { return o.Entries[e.Entry] })
}

// rewrite changes the items of a page, or of a tail, which may be empty.
func rewrite[T any](page *[]byte, change func([]T) []T) error {
	items, err := decodeTail[T](*page)
	if err == nil && len(items) > 0 {
		*page, err = cbor.Marshal(change(items))
	}
	return err
}
