package store

import (
	"bytes"
	"encoding/binary"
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
	Words   []record.ID // entries, which stay without them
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
		omitted := map[uint64]bool{} // slots
		for item, err := range items {
			keep := true
			if err == nil {
				keep, err = o.sift(&item, omitted)
			}
			if (keep || err != nil) && !yield(item, err) || err != nil {
				return
			}
		}
	}
}

func (o Omission) sift(item *Item, omitted map[uint64]bool) (keep bool, err error) {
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
		return string(key) == latestName || !names(o.Kept), nil
	case headBucket:
		omitted[binary.BigEndian.Uint64(key)], err = o.siftHead(item)
	case logBucket:
		item.Content, err = o.withoutWords(item.Content)
	case snapshotBucket, estimateBucket:
	}
	return !omitted[binary.BigEndian.Uint64(key)], err
}

func (o Omission) siftHead(item *Item) (omit bool, err error) {
	var h head
	if err := decoder.Unmarshal(item.Content, &h); err != nil {
		return false, err
	}
	if h.LogTail, err = o.withoutWords(h.LogTail); err == nil {
		item.Content, err = cbor.Marshal(h)
	}
	return o.Learner != nil && o.Learner(Row{h.Learner, h.Profile}), err
}

func (o Omission) withoutWords(page []byte) ([]byte, error) {
	// Few pages hold a given entry, and looking is far quicker than decoding.
	if !slices.ContainsFunc(o.Words, func(id record.ID) bool { return bytes.Contains(page, id[:]) }) {
		return page, nil
	}
	var entries []record.Entry
	if err := decoder.Unmarshal(page, &entries); err != nil {
		return nil, err
	}
	for i := range entries {
		if e := &entries[i]; slices.Contains(o.Words, e.ID) {
			e.Body = e.WithoutWords()
		}
	}
	return cbor.Marshal(entries)
}
