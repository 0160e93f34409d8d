package studio_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"foothold/app"
	"foothold/app/authoring/studio"
	"foothold/app/courses/library"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
)

var builtIn = library.ReadOnce(os.DirFS("../../../courses"))

const sums = `course: {id: sums, name: Sums}
misconceptions: [{id: adds, name: Adds instead}]
concepts:
  - id: times
    name: Times
    instruction: Repeated adding.
    problems:
      - {id: product, type: number, vars: {a: 3..99, b: 3..99}, question: <<a>> x <<b>>, correct: <<a*b>>, hints: [Think], wrong: [{answer: <<a+b>>, misconception: adds}]}
      - {id: six, type: multiple_choice, question: 2 x 3, options: [five, six, seven], correct: 1}
      - {id: one, type: number, question: 1 x 1, correct: 1}
`

var times = course.Key{Course: "sums", Concept: "times"}

// author is someone with real records and one course file in their library.
type author struct {
	*studio.Studio
	t       testing.TB
	records *app.Records
	file    string
}

func newAuthor(t testing.TB, text string) author {
	home := must.Get(app.Open(app.Config{BuiltIn: builtIn, Dir: t.TempDir(), Instructor: "Tutor"}))
	a := author{&home.Studio, t, must.Get(home.Records(nil)), filepath.Join(must.Get(filepath.EvalSymlinks(t.TempDir())), "sums.yaml")}
	t.Cleanup(func() { a.check(a.records.Close()) })
	a.save(text)
	return a
}

func (a author) check(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a author) save(text string, replacements ...string) {
	a.check(os.WriteFile(a.file+".tmp", []byte(strings.NewReplacer(replacements...).Replace(text)), 0o600))
	a.check(os.Rename(a.file+".tmp", a.file))
	a.check(a.Folders.AddPath(filepath.Dir(a.file)))
}

func TestAPreviewKeepsItsValuesThroughARewordingAndABrokenSave(t *testing.T) {
	a, draw := newAuthor(t, sums), studio.Draw{Key: times, Problem: "product", Seed: 7}
	first := must.Get(a.Preview(draw))
	for _, edit := range [][]string{{" x ", " by "}, {" x ", " by ", "name: Times", "name: ["}} {
		a.save(sums, edit...)
		if got := must.Get(a.Preview(draw)).Question.Text; got != strings.Replace(first.Question.Text, " x ", " by ", 1) {
			t.Errorf("after %q: %q, from %q", edit, got, first.Question.Text)
		}
	}
	draw.Seed = must.Get(a.Reroll(draw))
	if slices.Equal(must.Get(a.Preview(draw)).Values, first.Values) {
		t.Error("a re-roll gave the same values")
	}
}

func TestAPreviewIsMarkedByTheRealMarker(t *testing.T) {
	a, draw := newAuthor(t, sums), studio.Draw{Key: times, Problem: "product", Seed: 1}
	preview := must.Get(a.Preview(draw))
	var x, y int
	must.Get(fmt.Sscanf(preview.Question.Text, "%d x %d", &x, &y))
	if got := must.Get(a.Try(draw, question.Response{Text: fmt.Sprint(x * y)})); got.Outcome != record.Correct {
		t.Errorf("the product: %+v", got)
	}
	if got := must.Get(a.Try(draw, question.Response{Text: fmt.Sprint(x + y)})); !strings.Contains(got.Advice, "Adds instead") || preview.Expected[0].Answer != fmt.Sprint(x+y) {
		t.Errorf("the sum: %+v, %+v", got, preview.Expected)
	}
	if _, err := a.Try(draw, question.Response{Text: "1//"}); fault.CodeOf(err) != fault.Invalid {
		t.Errorf("nonsense: %v", err)
	}
	draw.Problem = "six"
	for draw.Seed = range 6 {
		position := slices.Index(must.Get(a.Preview(draw)).Question.Options, "six")
		if got := must.Get(a.Try(draw, question.Response{Picks: []int{position}})); got.Outcome != record.Correct {
			t.Errorf("seed %d: %+v", draw.Seed, got)
		}
	}
}

func TestFindingsAreGroupedByCourseAndWarningsByKind(t *testing.T) {
	a := newAuthor(t, sums+"  - {id: a, name: A}\n  - {id: b, name: B}\n  - {id: c, name: C, colour: red}\n")
	warnings := a.Warnings()
	if len(warnings) != 1 || warnings[0].Course != "sums" || warnings[0].Count != 4 || len(warnings[0].Kinds) != 2 ||
		!strings.Contains(warnings[0].Kinds[0].Findings[0].Message, "colour") || len(a.Library().Errors) != 0 {
		t.Errorf("%+v", warnings)
	}

	a.check(os.WriteFile(filepath.Join(filepath.Dir(a.file), "new.yaml"), []byte("course: {id: new}\n"), 0o600))
	a.save(sums, "correct: 1}\n      - {id: one", "correct: 9}\n      - {id: one")
	errors := a.Library().Errors
	if len(errors) != 2 || errors[0].Title != "new.yaml" || errors[1].Title != "Sums" {
		t.Fatalf("%+v", errors)
	}
	f := errors[1].Kinds[0].Findings[0]
	if lines := must.Get(a.Excerpt(f.File, f.Line)); lines[2].Number != 9 || !strings.Contains(lines[2].Text, "correct: 9") {
		t.Errorf("%+v", lines)
	}
}

func TestOnlyCourseFilesInTheLibraryAreShownOrOpened(t *testing.T) {
	a := newAuthor(t, sums)
	t.Setenv("PATH", "")
	stranger := filepath.Join(t.TempDir(), "diary.md")
	a.check(os.WriteFile(stranger, []byte("private"), 0o600))
	for _, file := range []string{stranger, filepath.Dir(a.file), "sums.yaml", ""} {
		_, shown := a.Excerpt(file, 1)
		if _, opened := a.Edit(file, 1); fault.CodeOf(shown) != fault.Invalid || fault.CodeOf(opened) != fault.Invalid {
			t.Errorf("%q: %v; %v", file, shown, opened)
		}
	}
}

func TestAStarterHasNoFindingsAndTakesNothingsPlace(t *testing.T) {
	a, parent := newAuthor(t, sums), t.TempDir()
	for name, id := range map[string]string{"Sums": "sums-2", `Ann's "maths": #1`: "anns-maths-1", "数学": "数学", "../..": "course", "null": "null"} {
		if got := must.Get(a.Create(name, parent)); got.ID != id || got.Name != name || got.Problems == 0 || filepath.Base(filepath.Dir(got.Path)) != id {
			t.Errorf("%s: %+v", name, got)
		}
	}
	if warnings := a.Warnings(); len(warnings) > 0 || a.Folders.Shelf().Origins["sums"].Path != a.file {
		t.Errorf("%+v", warnings)
	}
}

func TestACopyTakesTheBuiltInsPlaceWithItsPicturesAndSparesWhatIsThere(t *testing.T) {
	const id = "electrical-fundamentals"
	a, parent := newAuthor(t, sums), t.TempDir()
	a.check(os.Mkdir(filepath.Join(parent, id), 0o700))
	got := must.Get(a.Copy(builtIn, id, parent))
	if got.ID != id || filepath.Base(filepath.Dir(got.Path)) != id+"-2" || len(a.Library().Errors) > 0 {
		t.Errorf("%+v", got)
	}
	a.check(must.Get(a.Folders.Media(id, "diagrams/series.svg")).Close())
	if entries := must.Get(os.ReadDir(filepath.Dir(got.Path))); len(entries) != len(must.Get(os.ReadDir("../../../courses/"+id))) {
		t.Errorf("the copy holds %v", entries)
	}
	if _, err := a.Copy(builtIn, id, parent); fault.CodeOf(err) != fault.Invalid {
		t.Errorf("a second copy: %v", err)
	}
}

func TestAnImportJoinsTheLibraryBesideACourseOfTheSameName(t *testing.T) {
	a, from := newAuthor(t, sums), studio.Bank{Path: filepath.Join(t.TempDir(), "sums.csv"), Format: studio.Table}
	a.check(os.WriteFile(from.Path, []byte("question,answer\n1+1,2\n"), 0o600))
	if got := must.Get(a.Import(t.Context(), from, t.TempDir())); got.ID != "sums-2" || got.Problems != 1 || a.Folders.Shelf().Concept(times) == nil {
		t.Errorf("%+v", got)
	}
}

func TestAPreviewTakesChosenValuesAndALearnersNotation(t *testing.T) {
	a := newAuthor(t, sums)
	draw := studio.Draw{Key: times, Problem: "product", Chosen: map[string]string{"a": " 0.5", "b": "3", "gone": "1"}, Locale: "de"}
	if got := must.Get(a.Preview(draw)); got.Question.Text != "0.5 x 3" || !slices.Equal(got.Values, []studio.Value{{"a", "0.5"}, {"b", "3"}}) {
		t.Error(got)
	}
	if got := must.Get(a.Try(draw, question.Response{Text: "1,5"})); got.Outcome != record.Correct {
		t.Error(got)
	}
	draw.Chosen["a"] = "lots"
	if _, err := a.Preview(draw); !strings.Contains(fmt.Sprint(err), "<<a*b>>") {
		t.Error(err)
	}
}

func TestAConceptWhoseIDIsEditedIsKnownByItsProblem(t *testing.T) {
	a := newAuthor(t, sums)
	a.save(sums+"  - {id: next, name: Next}\n", "id: times", "id: multiply")
	got := must.Get(a.Contents(times, "six"))
	if got.Key.Concept != "multiply" || got.Lines != (studio.Span{4, 11}) || got.Problems[1] != (studio.Entry{"six", "2 x 3", "multiple choice", false, studio.Span{9, 10}}) {
		t.Errorf("%+v", got)
	}
}

func TestTheSchemaIsSavedBesideACourseInTheLibraryAndNowhereElse(t *testing.T) {
	a := newAuthor(t, sums)
	a.check(a.SaveSchema(a.file))
	if saved := must.Get(os.ReadFile(filepath.Join(filepath.Dir(a.file), "course.schema.json"))); !slices.Equal(saved, coursefile.Schema()) {
		t.Error("it is not the schema")
	}
	if a.SaveSchema(filepath.Join(t.TempDir(), "other.yaml")) == nil {
		t.Error("it was saved outside the library")
	}
}

func TestAnImportsPreviewShowsWhatEachQuestionAsksAndItsAnswer(t *testing.T) {
	a, file := newAuthor(t, sums), filepath.Join(t.TempDir(), "quiz.csv")
	a.check(os.WriteFile(file, []byte("Question,A,B,Answer\n\"Halves\nWhich is larger?\nChoose one.\",1/2,1/3,A\nName it.,,,half\n"), 0o600))
	want := []studio.Sample{{"Quiz", "Which is larger?", "multiple choice", "1/2"}, {"Quiz", "Name it.", "fill blank", "half"}}
	if got := must.Get(a.PreviewImport(t.Context(), studio.Bank{Path: file, Format: studio.Table})).Samples; !slices.Equal(got, want) {
		t.Error(got)
	}
}
