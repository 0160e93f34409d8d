package laptoptest_test

import (
	"archive/zip"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"foothold/app/sharing/backup"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
)

// format1.zip holds protected records with every kind of entry, a backup of
// them, and their logs as JSON. It is never made again.
func TestRecordsAndABackupOfFormat1OpenWhole(t *testing.T) {
	fixture := must.Get(zip.OpenReader("testdata/format1.zip"))
	defer fixture.Close()
	var logs map[string][]json.RawMessage
	must.Do(json.Unmarshal(readAll(fixture.Open("logs.json")), &logs))

	opened, restored := bareLaptop(t), bareLaptop(t)
	must.Do(os.WriteFile(opened.path("records.db"), readAll(fixture.Open("records.db")), 0o600))
	opened.secret = passphrase
	opened.restart()
	must.Do(os.WriteFile(restored.path("old.foothold"), readAll(fixture.Open("backup.foothold")), 0o600))
	restored.restore(backup.Source{Path: restored.path("old.foothold"), Secret: "7GWU-VQQ5-I357-OSUM-RWPS-Y7D5"})

	for _, l := range []*laptop{opened, restored} {
		want.Equal(t, "learners", l.names(), slices.Sorted(maps.Keys(logs)))
		for _, row := range l.Ledger.Rows() {
			log := must.Get(l.Ledger.Log(row.ID))
			for i, text := range logs[row.Name] {
				want.Equal(t, "entry", string(must.Get(json.Marshal(log[i]))), string(text))
				if trial := log[i].Trial; trial != nil && trial.Problem != "" && l.Catalog.Problem(trial) == nil {
					t.Fatalf("the problem of %s cannot be read", text)
				}
			}
		}
	}
	var photos []string
	for _, row := range restored.Ledger.Rows() {
		photos = append(photos, must.Get(restored.Ledger.State(row.ID)).Own.Media...)
	}
	want.Equal(t, "photo", restored.hasPhoto(course.KeptPrefix+photos[0]), true)
}
