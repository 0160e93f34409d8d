package doctest_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"foothold/app/authoring/importers"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

const importing = "importing-courses"

func convert(t *testing.T, format importers.Format, text string) (*course.Course, []importers.Note) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "quiz.txt")
	must.Do(os.WriteFile(file, []byte(text), 0o600))
	read, err := importers.Read(t.Context(), importers.Source{Path: file, Format: format})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	source := &course.Source{Entry: "quiz.yaml", Files: map[string]string{"quiz.yaml": string(must.Get(read.Files())["quiz.yaml"])}}
	return must.Get(coursefile.Restore(source))[0], read.Notes
}

func sheet[Text ~string](rows ...[]Text) string {
	var text strings.Builder
	out := csv.NewWriter(&text)
	for _, row := range rows {
		var fields []string
		for _, field := range row {
			fields = append(fields, string(field))
		}
		must.Do(out.Write(fields))
	}
	out.Flush()
	return text.String()
}

func firstProblem(t *testing.T, format importers.Format, text string) *course.Problem {
	t.Helper()
	c, _ := convert(t, format, text)
	return c.Concepts[0].Points[0].Problems[0]
}

func TestTheExampleSpreadsheetImportsWhole(t *testing.T) {
	const header = "| Topic | Question | A | B | C | Answer | Hint |"
	c, notes := convert(t, importers.Table, sheet(slices.Insert(table(t, importing, header), 0, cells(header))...))
	var got []string
	for _, concept := range c.Concepts {
		for p := range concept.Problems() {
			got = append(got, fmt.Sprint(concept.Name, " ", p.Type, answer.Spell(p, answer.Key(p)), len(p.Hints)))
		}
	}
	want.Equal(t, "problems", got, []string{"Halves number[4.5] 1", "Halves multiple_choice[3/6] 0", "Shapes true_false[True] 0"})
	want.Equal(t, "notes", notes, nil)
}

// Of two names for one column only one is read, which shows that they are the same column.
func TestEachColumnIsKnownByAllOfItsNames(t *testing.T) {
	unread := func(names ...string) bool {
		header := slices.Concat(names, slices.DeleteFunc([]string{"Question", "Answer"}, func(name string) bool {
			return slices.Contains(names, name)
		}))
		row := make([]string, len(header))
		row[slices.Index(header, "Question")], row[slices.Index(header, "Answer")] = "Q", "x"
		_, notes := convert(t, importers.Table, sheet(header, row))
		return strings.Contains(fmt.Sprint(notes), "not read")
	}
	for _, row := range table(t, importing, "| Column | Also |") {
		name, _, _ := strings.Cut(strings.Trim(string(row[0]), "*"), " to ")
		if unread(name) {
			t.Errorf("%s is not a column", name)
		}
		for other := range strings.SplitSeq(string(row[1]), ", ") {
			if other != "" && (!unread(name, other) || name != "Question" && name != "Answer" && unread(other)) {
				t.Errorf("%s is not another name for %s", other, name)
			}
		}
	}
}

func TestEachTypeIsKnownByItsNamesAndItsAnswers(t *testing.T) {
	types := []course.ProblemType{
		course.MultipleChoice, course.TrueFalse, course.Number, course.Expression,
		course.FillBlank, course.Ordering, course.Matching, course.Open,
		course.MultipleChoice, // with one box to tick
	}
	for i, row := range table(t, importing, "| Type | Without a Type") {
		key := map[course.ProblemType]string{course.Ordering: "1, 2", course.Matching: "a -> b, c -> d"}[types[i]]
		for name := range strings.SplitSeq(string(row[0]), ", ") {
			cells := []string{name, "Q", "1", "true|false"}
			if key != "" {
				cells = []string{name, "Q", key, ""}
			}
			want.Equal(t, name, firstProblem(t, importers.Table, sheet([]string{"Type", "Question", "Answer", "Options"}, cells)).Type, types[i])
		}
		for _, key := range row[1].code() {
			want.Equal(t, key, firstProblem(t, importers.Table, sheet([]string{"Question", "Answer"}, []string{"Q", key})).Type, types[i])
		}
	}
}

func TestEachGIFTAnswerGivesItsType(t *testing.T) {
	for _, row := range table(t, importing, "| In GIFT |") {
		for _, answers := range row[0].code() {
			want.Equal(t, answers, string(firstProblem(t, importers.GIFT, "Q"+answers).Type), row[1].first())
		}
	}
}

func TestTheOtherPartsOfGIFT(t *testing.T) {
	rows := table(t, importing, "| Also in GIFT |")
	category := rows[0][0].first()
	title := rows[1][0].first()
	escapes := rows[6][0].first()
	c, _ := convert(t, importers.GIFT, category+"\n\n// Nothing\nLesson\n\n"+title+escapes+"end{=a#Since ~b#Wrong ####Always}")
	concept := c.Concepts[0]
	p := concept.Problem("title")
	want.Equal(t, "parts",
		[]string{concept.Section, concept.Name, concept.Points[0].Instruction.Markdown, p.Question, p.Wrong[0].Feedback, p.Explanation},
		[]string{"number", "Halves", "Lesson", "~ = # { } : \\\n\nend", "Wrong", "Always\n\nSince"})
	for _, format := range rows[5][0].code() {
		want.Equal(t, format, firstProblem(t, importers.GIFT, format+`\(a\) \[b\] $$c$${T}`).Question, "$a$ $b$ $c$")
	}
}

func TestEachWordingGivesItsForm(t *testing.T) {
	for _, row := range table(t, importing, "| Wording |") {
		p := firstProblem(t, importers.Table, sheet([]string{"Question", "Answer"}, []string{string(row[1]), row[2].first()}))
		want.Equal(t, string(row[1]), string(p.Form), row[3].first())
	}
}
