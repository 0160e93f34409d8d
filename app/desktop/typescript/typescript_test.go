package typescript

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"foothold/app"
	"foothold/app/records/ledger"
	"foothold/engine/base/test/must"
	"foothold/engine/record"
)

const root = "../../.."

type Brief struct {
	Name string `json:"name"`
}

type Page struct {
	Brief
	Day     record.Day      `json:"day"`
	Status  []record.Status `json:"status,omitempty"`
	Next    *Page           `json:"next"`
	Counts  map[string]int  `json:"counts"`
	Private string          `json:"-"`
}

func TestACallAndItsTypesAreWrittenAsJSONHasThem(t *testing.T) {
	dir := t.TempDir()
	must.Do(Write(root, dir, []Call{{
		Group: "notes", Name: "page", Kind: "read", Arguments: []reflect.Type{reflect.TypeFor[record.ID]()}, Result: reflect.TypeFor[*Page](),
		DependsOn: []app.Topic{app.Courses}, OfLearner: true,
	}}))
	for file, expected := range map[string]string{
		"index.ts": `page: (arg1: string) => bridge.read<import('./typescript').Page | null>("notes.page", [arg1], ["courses", arg1]),`,
		"typescript.ts": `export interface Page {
  "name": string;
  "day": string;
  "status"?: import('./record').Status[];
  "next"?: import('./typescript').Page;
  "counts": Record<string, number>;
}`,
		"record.ts": `InProgress = "in_progress",`,
	} {
		if text := string(must.Get(os.ReadFile(filepath.Join(dir, file)))); !strings.Contains(text, expected) {
			t.Errorf("%s lacks %s:\n%s", file, expected, text)
		}
	}
}

func TestACallThatCannotWorkStopsTheBuild(t *testing.T) {
	for expected, call := range map[string]Call{
		"cannot cross":   {Result: reflect.TypeFor[func()]()},
		"has no field":   {Arguments: []reflect.Type{reflect.TypeFor[*ledger.Ledger]()}},
		"argument names": {Arguments: []reflect.Type{reflect.TypeFor[string]()}, OfLearner: true},
	} {
		if err := Write(root, t.TempDir(), []Call{call}); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("want %q, got %v", expected, err)
		}
	}
}
