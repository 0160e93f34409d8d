package backup

import (
	"maps"
	"slices"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"foothold/app/sharing/transfer"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

// Under other names, an erasure in older records would be forgotten.
func TestErasuresAndUnfinishedSweepsKeepTheirStoredNames(t *testing.T) {
	fieldsOf := func(value any) []string {
		var fields map[string]cbor.RawMessage
		must.Do(cbor.Unmarshal(must.Get(cbor.Marshal(value)), &fields))
		return slices.Sorted(maps.Keys(fields))
	}
	gone := Tombstones{Traces: []transfer.Trace{{}}}
	want.Equal(t, "kept as", []string{tombstonesName, unfinishedName}, []string{"erased", "unfinished"})
	want.Equal(t, "tombstones", fieldsOf(gone), []string{"Entries", "Holders", "Learners", "Media", "Traces"})
	want.Equal(t, "a sweep", fieldsOf(unfinished{Tombstones: gone}),
		[]string{"DropAsides", "Entries", "Holders", "Learners", "Media", "OldKey", "Traces"})
}
