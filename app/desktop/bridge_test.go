package desktop

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"foothold/app"
	"foothold/app/records/people"
	"foothold/app/records/progress"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/settings"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// page makes calls as the frontend does, on real records, and hears of changes.
type page struct {
	Bridge
	mu    sync.Mutex
	heard []app.Change
}

func openPage(tb testing.TB) *page {
	h := newHost(app.Config{Dir: tb.TempDir(), BuiltIn: os.DirFS("../../courses")}, false)
	p := &page{Bridge: Bridge{h, everyCall()}}
	h.emit = func(_ string, data any) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if change, ok := data.(app.Change); ok {
			p.heard = append(p.heard, change)
		}
	}
	h.openInBackground()
	tb.Cleanup(h.close)
	return p
}

func (p *page) try(name string, arguments ...any) (any, error) {
	var sent []json.RawMessage
	must.Do(json.Unmarshal(must.Get(json.Marshal(arguments)), &sent))
	return p.Call(name, sent)
}

func (p *page) refusal(name string, arguments ...any) fault.Code {
	_, err := p.try(name, arguments...)
	return fault.CodeOf(err)
}

func get[T any](p *page, name string, arguments ...any) T {
	result, _ := must.Get(p.try(name, arguments...)).(T)
	return result
}

// announces reports whether a call tells of a change to a topic, and to just these learners.
func (p *page) announces(change app.Change, name string, arguments ...any) bool {
	p.mu.Lock()
	p.heard = nil
	p.mu.Unlock()
	must.Get(p.try(name, arguments...))
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(p.heard, func(c app.Change) bool {
		return c.Topic == change.Topic && slices.Equal(sorted(c.Learners), sorted(change.Learners))
	})
}

func sorted(ids []record.ID) []record.ID {
	return slices.SortedFunc(slices.Values(ids), record.ID.Compare)
}

func TestEveryCallReturnsAResultAnErrorBothOrNeither(t *testing.T) {
	for groupName, group := range everyCall() {
		for name, c := range group {
			returned := slices.Collect(c.function.Type().Outs())
			if c.result() != nil {
				returned = returned[1:]
			}
			if len(returned) > 0 && !slices.Equal(returned, []reflect.Type{reflect.TypeFor[error]()}) {
				t.Errorf("%s.%s is a %s", groupName, name, c.function.Type())
			}
		}
	}
}

func TestACallThatGoesWrongIsStillAnswered(t *testing.T) {
	p := openPage(t)
	p.calls["faulty"] = group{
		"panic":  write(func(people.People) { panic("on purpose") }),
		"rework": rework(func() { panic("on purpose") }),
		"nan":    read(math.NaN),
	}
	for _, name := range []string{"faulty.panic", "faulty.rework", "faulty.nan", "faulty.unknown"} {
		want.Equal(t, name, p.refusal(name), fault.Internal)
	}
	want.Equal(t, "too few arguments", p.refusal("people.add"), fault.Internal)
	want.Equal(t, "no id", p.refusal("people.rename", "Al", "Alma"), fault.Internal)
	want.Equal(t, "a use case's own refusal", p.refusal("people.add", "", nil), fault.Invalid)
	want.Equal(t, "the next call", len(get[[]people.Person](p, "people.list")), 0)
}

func TestLockedRecordsRefuseTheCallsThatNeedThem(t *testing.T) {
	p := openPage(t)
	const passphrase = "seven green herons wade by"
	al := get[record.ID](p, "people.add", "Al", nil)
	must.Get(p.try("safekeeping.protect", "", passphrase, false))
	must.Get(p.try("safekeeping.lock"))
	for _, name := range []string{"people.list", "shell.verify", "safekeeping.shelf", "editor.discard"} {
		want.Equal(t, name, p.refusal(name), fault.Protected)
	}
	want.Equal(t, "erasing", p.refusal("safekeeping.erase", al, false), fault.Protected)
	want.Equal(t, "the status", get[Status](p, "shell.status").Asleep, true)
	want.Equal(t, "unlocking", p.announces(app.Change{Topic: app.Everything}, "safekeeping.unlock", passphrase), true)
	want.Equal(t, "afterwards", get[[]progress.Card](p, "progress.cards", []record.ID{al})[0].Name, "Al")
}

func TestAChangeSaysWhatChanged(t *testing.T) {
	p := openPage(t)
	al, bo := get[record.ID](p, "people.add", "Al", nil), get[record.ID](p, "people.add", "Bo", nil)
	check := func(change app.Change, name string, arguments ...any) {
		t.Helper()
		want.Equal(t, name, p.announces(change, name, arguments...), true)
	}
	everything := app.Change{Topic: app.Everything}

	check(app.Change{Topic: app.Roster, Learners: []record.ID{bo}}, "people.rename", bo, "Bob")
	check(app.Change{Topic: app.Settings}, "shell.setTeaching", settings.DefaultTeaching())
	check(app.Change{Topic: app.Courses}, "courses.addFolder", t.TempDir())
	check(app.Change{Topic: app.Models}, "models.revert", "sums")

	file := filepath.Join(t.TempDir(), "trials.csv")
	must.Do(os.WriteFile(file, []byte("learner,concept,correct,date\nAl,adding,1,2024-03-20\n"), 0o600))
	check(everything, "transfer.runImport", transfer.ImportOptions{Path: file})
	session := get[progress.History](p, "progress.history", al, 1).Sessions[0].ID
	check(app.Change{Topic: app.Roster, Learners: []record.ID{al, bo}}, "corrections.reassign", al, session, bo)

	check(app.Change{Topic: app.Backups}, "safekeeping.backUp")
	newest := backup.Source{Path: get[backup.Shelf](p, "safekeeping.shelf").Backups[0].Path}
	check(everything, "safekeeping.merge", newest)
	check(everything, "safekeeping.restore", newest)
	check(everything, "safekeeping.erase", al, false)
	check(everything, "shell.showOwn")
}

// It takes the reads that need nothing but a learner.
func TestAReadOfOneLearnerIsUnmovedByWritesToTheOthers(t *testing.T) {
	p := openPage(t)
	must.Get(p.try("shell.showSample", false))
	want.Equal(t, "the sample's backups", p.refusal("safekeeping.shelf"), fault.Invalid)
	readAll := func(learner string) map[string]string {
		results := map[string]string{}
		for groupName, group := range p.calls {
			for name, c := range group {
				if c.ofLearner && slices.Equal(c.sent(), []reflect.Type{reflect.TypeFor[record.ID]()}) {
					result, _ := p.try(groupName+"."+name, learner) // a refusal must stay one too
					results[groupName+"."+name] = string(must.Get(json.Marshal(result)))
				}
			}
		}
		return results
	}
	everyone := get[[]people.Person](p, "people.list")
	before := readAll(everyone[0].ID)
	for _, other := range everyone[1:] {
		must.Get(p.try("people.rename", other.ID, other.Name+" II"))
		must.Get(p.try("people.archive", other.ID, true))
	}
	after := readAll(everyone[0].ID)
	want.Equal(t, "any read", before["progress.learner"] != "null", true)
	for name := range before {
		want.Equal(t, name, after[name], before[name])
	}
}
