package coursefile_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"foothold/engine/content/coursefile"
)

func TestThePublishedSchemaIsCurrent(t *testing.T) {
	published, err := os.ReadFile("../../../docs/course.schema.json")
	if err != nil || !bytes.Equal(bytes.ReplaceAll(published, []byte("\r"), nil), coursefile.Schema()) {
		t.Error(`The schema is out of date. Run "go run . schema > docs/course.schema.json".`, err)
	}
}

func validator(t *testing.T) func(text string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(coursefile.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("course.json", document); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("course.json")
	return func(text string) error {
		var instance any
		if err := yaml.Unmarshal([]byte(text), &instance); err != nil {
			return err
		}
		return schema.Validate(instance)
	}
}

func TestRealCoursesFitTheSchema(t *testing.T) {
	validate := validator(t)
	for name, dir := range map[string]string{"shipped": "../../../courses", "Graspful": "../../../../shared/data/graspful"} {
		t.Run(name, func(t *testing.T) {
			var paths []string
			for _, pattern := range []string{"*.yaml", "*/*.yaml", "*/*/*.yaml"} {
				found, _ := filepath.Glob(filepath.Join(dir, pattern))
				paths = append(paths, found...)
			}
			if paths == nil {
				t.Skip("These courses are not here:", dir)
			}
			for _, path := range paths {
				text, err := os.ReadFile(path)
				if err == nil {
					err = validate(string(text))
				}
				if err != nil {
					t.Errorf("%s: %.2000s", path, err)
				}
			}
		})
	}
	for _, example := range manualExamples(t) {
		if err := validate(example.text); err != nil {
			t.Errorf("%s\n%v", example.text, err)
		}
	}
}

func TestTheSchemaRefusesWhatTheReaderComplainsOf(t *testing.T) {
	validate := validator(t)
	const good = head + "- {id: a, name: A, difficulty: 3, program: {procedure: matching, criterion: {days: 2}}, problems: [{id: p, type: number, question: Q, correct: 1, form: mixed},\n" +
		"  {id: m, type: matching, question: Q, options: [a|b, c|d], correct: {a: b, c: d}}, {id: n, type: matching, question: Q, correct: [[a, b]]}]}"
	if err := validate(good); err != nil {
		t.Fatal(err)
	}
	for right, wrong := range map[string]string{
		"name: A, ": "", "difficulty: 3": "difficulty: 11", "type: number": "type: numeric", "form:": "from:",
		"procedure: matching": "procedure: matched", "days: 2": "days: two",
	} {
		if validate(strings.Replace(good, right, wrong, 1)) == nil {
			t.Errorf("%q passes in place of %q", wrong, right)
		}
	}
}
