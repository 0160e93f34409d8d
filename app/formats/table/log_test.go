package table

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

var (
	al      = record.Derive(record.ID{}, "Al")
	sources = []*course.Source{{Entry: "c.yaml", Files: map[string]string{"c.yaml": "course: {id: c}\n"}}}
)

func alsLog() []record.Entry {
	entry := func(name string, body record.Body) record.Entry {
		return record.Entry{
			ID: record.Derive(al, name), When: record.When{At: 1793610060001, Offset: 3600, Day: 20261102},
			Recorded: 1793610060002, Instructor: "Ms <K>", Session: record.Session{ID: al, Start: 5}, Place: 1, Body: body,
		}
	}
	mark := record.Mark{Outcome: record.Correct, Kind: record.Teaching}
	return []record.Entry{
		entry("name", record.Body{Name: &record.Name{Text: "Al"}}),
		entry("trial", record.Body{Trial: &record.Trial{Key: course.Key{Course: "c", Concept: "ball"}, Mark: mark, Order: []int{1, 0}}}),
	}
}

func writtenLog(t *testing.T) string {
	var text strings.Builder
	w := NewLogWriter(&text)
	if err := errors.Join(w.Learner(al, alsLog()), w.Close(sources)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestALogReadsBackHoweverItsJSONIsLaidOut(t *testing.T) {
	var document map[string]any
	if err := json.Unmarshal([]byte(writtenLog(t)), &document); err != nil {
		t.Fatal(err)
	}
	document["remark"] = []int{1}
	sorted, _ := json.MarshalIndent(document, "", "\t")
	for _, text := range []string{writtenLog(t), ByteOrderMark + string(sorted)} {
		logs := map[record.ID][]record.Entry{}
		courses, err := ReadLog(save(t, "log.json", text), carryOn, func(id record.ID, entries []record.Entry) error {
			logs[id] = entries
			return nil
		})
		if err != nil || !reflect.DeepEqual(logs, map[record.ID][]record.Entry{al: alsLog()}) {
			t.Errorf("got %+v, %v", logs, err)
		}
		wantEqual(t, courses, sources)
	}
}

func TestAFaultyLogNamesTheLearnerAndTheEntry(t *testing.T) {
	good := writtenLog(t)
	place := "log.json: learner 1: id " + al.String() + ": entry 2: "
	for name, c := range map[string]struct {
		text string
		code fault.Code
		want string
	}{
		"a newer version":     {strings.Replace(good, `"version":2`, `"version":7`, 1), fault.TooNew, "version 7 log"},
		"an unknown outcome":  {strings.Replace(good, `"correct"`, `"great"`, 1), fault.Invalid, place + `its outcome is "great"`},
		"a wrong type":        {strings.Replace(good, `[1,0]`, `"1"`, 1), fault.Invalid, place + "its order cannot be a JSON string"},
		"cut within an entry": {strings.Split(good, `"ball"`)[0], fault.Invalid, place + "the file breaks off"},
		"cut at the end":      {good[:len(good)-2], fault.Invalid, "the file breaks off"},
		"two logs":            {good + good, fault.Invalid, "goes on after the end"},
		"a course cut down":   {strings.Replace(good, `"entry":"c`, `"entry":"d`, 1), fault.Invalid, `course 1: it lacks its own file, "d.yaml"`},
		"Latin-1":             {strings.Replace(good, "ball", "b\xe4ll", 1), fault.Invalid, "not UTF-8"},
		"estimates":           {`[{"learner":"Al"}]`, fault.Invalid, "not a log that Foothold exported"},
		"another format":      {`{"version":7,"format":"other"}`, fault.Invalid, "not a log that Foothold exported"},
		"empty":               {"", fault.Invalid, "it is empty"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := ReadLog(save(t, "log.json", c.text), carryOn, func(record.ID, []record.Entry) error { return nil })
			want.Refusal(t, err, c.code, c.want)
		})
	}
}
