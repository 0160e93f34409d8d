package importers_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"foothold/app/authoring/importers"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

const halfStep = `{"problemType": "TextBox", "answerType": "arithmetic", "stepTitle": "$$\\frac{@{n}}{4}$$ of $$\\$1$$", "stepAnswer": ["$$\\frac{1}{2}$$"]}`

func pool(step string) map[string]string {
	return map[string]string{
		"coursePlans.json": `[{"courseName": "Sums", "language": "en", "courseOER": "https://example.org <A Book>", "courseLicense": "https://example.org/by <CC BY>",
			"lessons": [{"name": "Lesson 1", "topics": "Halves", "learningObjectives": {"halve_it": 0.85}}]}]`,
		"skillModel.json":                     `{"p1a": ["halve_it", "count"], "p1b": ["count"], "p1c": ["count"]}`,
		"bkt-params/defaultBKTParams.json":    `{"halve_it": {"probMastery": 0.11, "probTransit": 0.12, "probGuess": 0.13, "probSlip": 0.14}}`,
		"content-pool/p1/p1.json":             `{"title": "Simplify:", "courseName": "Sums", "variabilization": {"n": ["2", "6"]}}`,
		"content-pool/p1/figures/figure1.gif": "gif",
		"content-pool/p1/steps/p1a/p1a.json":  step,
		"content-pool/p1/steps/p1a/tutoring/p1aDefaultPathway.json": `[
			{"title": "Look", "text": "$$2\\neq4$$\\n##figure1.gif##"},
			{"title": "Try", "text": "Half of 4?", "hintAnswer": ["$$2$$"], "subHints": [{"text": "Share it."}]},
			{"text": "Even?", "choices": ["yes", "no"], "hintAnswer": ["yes"]}]`,
		"content-pool/p1/steps/p1b/p1b.json": `{"problemType": "MatrixInput", "stepAnswer": ["1"]}`,
		"content-pool/p1/steps/p1c/p1c.json": `{`,
	}
}

func TestOATutorKeepsHintsFiguresParametersAndAttribution(t *testing.T) {
	got, err := convert(t, save(t, pool(halfStep)), importers.OATutor)
	if err != nil {
		t.Fatal(err)
	}
	got.expect(t,
		[]string{"number: Simplify:\n\n$\\frac{2}{4}$ of $\\$1$ => 1/2 hints **Look:** $2\\neq4$\n\n![Figure](pictures/sums/p1-figure1.gif); " +
			"**Try:** Half of 4?; Share it.; Answer: $2$\n\nEven?\n\nChoose from: yes · no; Answer: yes"},
		"p1a: Its variables are fixed", `not toward "count"`, `p1b: left out: A course has no type of problem like "MatrixInput"`, "p1c: left out", "2 scaffolds")
	concept := got.Concept("halve-it")
	if want := (bkt.Params{Prior: 0.11, Learn: 0.12, Guess: 0.13, Slip: 0.14}); concept.Rule.Params != want || concept.Rule.Threshold != 0.85 {
		t.Errorf("rule %+v", concept.Rule)
	}
	if want := "A Book (https://example.org), under CC BY (https://example.org/by)"; got.SourceDocument != want || got.Sections[0].Name != "Lesson 1 Halves" {
		t.Errorf("source %q, sections %v", got.SourceDocument, got.Sections)
	}
	if string(got.files["pictures/sums/p1-figure1.gif"]) != "gif" {
		t.Error("the figure was not copied")
	}
	if answer.Mark(concept.Problem("p1a"), "2/4", "").Verdict == answer.Correct {
		t.Error("the question, copied out, passes for its simplest form")
	}
}

func FuzzAnOATutorStepGivesACourseWithoutErrorsOrARefusal(f *testing.F) {
	f.Add(halfStep)
	f.Add(`{"problemType": "MultipleChoice", "stepTitle": "##x.png## $$___$$", "stepAnswer": ["$$<$$"], "choices": ["$$<$$", "$$>$$"]}`)
	dir := save(f, pool(""))
	f.Fuzz(func(t *testing.T, step string) {
		if err := os.WriteFile(filepath.Join(dir, "content-pool", "p1", "steps", "p1a", "p1a.json"), []byte(step), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _ = convert(t, dir, importers.OATutor) // a refusal is a right answer to most inputs
	})
}

var (
	simpleFraction = regexp.MustCompile(`\\frac\{([^{}]*)\}\{([^{}]*)\}`)
	severalTerms   = regexp.MustCompile(`.[-+]`)
	numeral        = regexp.MustCompile(`\d+(?:\.\d+)?`)
	unknown        = regexp.MustCompile(`(?m)^\$(?:.*?[^a-z\\])??([a-z])(?:[^a-z].*)?\$$`)
	unknownIs      = regexp.MustCompile(`^([a-z])=`)
)

// asTyped returns the ways in which a learner would copy out one of OATutor's
// keys. It shares nothing with the importer's reading of LaTeX.
func asTyped(key, question string) []string {
	text := simpleFraction.ReplaceAllStringFunc(strings.ReplaceAll(key, "$$", ""), func(fraction string) string {
		parts := simpleFraction.FindStringSubmatch(fraction)
		top, bottom := parts[1], parts[2]
		if severalTerms.MatchString(top) {
			top = "(" + strings.ReplaceAll(top, "+", " + ") + ")"
		}
		if len(bottom) > 1 && strings.Trim(bottom, "0123456789") != "" {
			bottom = "(" + bottom + ")"
		}
		return top + "/" + bottom
	})
	ways := []string{text, strings.TrimPrefix(text, "$"), unknownIs.ReplaceAllString(text, ""), unknownIs.ReplaceAllString(text, "$1 = ")}
	if strings.Contains(question, "to a percent") {
		ways = append(ways, text+"%")
	}
	if letter := unknown.FindStringSubmatch(question); letter != nil && strings.Contains(question, "Solve") && !strings.Contains(text, "=") {
		ways = append(ways, letter[1]+" = "+text)
	}
	return ways
}

// changed returns an answer with another value: each of its numbers in turn raised in its last place.
func changed(typed string) []string {
	wrong := []string{"(" + typed + ")+1"}
	for _, at := range numeral.FindAllStringIndex(typed, -1) {
		_, decimals, _ := strings.Cut(typed[at[0]:at[1]], ".")
		value, _ := new(big.Rat).SetString(typed[at[0]:at[1]])
		value.Add(value, new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(len(decimals))), nil)))
		wrong = append(wrong, typed[:at[0]]+value.FloatString(len(decimals))+typed[at[1]:])
	}
	if strings.Contains(typed, "-") {
		wrong = append(wrong, strings.Replace(typed, "-", "+", 1))
	}
	return wrong
}

func TestOATutorsLessonsImportAndTheirKeysAreMarkedRightly(t *testing.T) {
	const dir = "../../../../shared/data/oatutor"
	steps, _ := filepath.Glob(dir + "/content-pool/*/steps/*/*.json")
	if len(steps) == 0 {
		t.Skip("../shared/data/oatutor is not here")
	}
	got, err := convert(t, dir, importers.OATutor)
	if err != nil {
		t.Fatal(err)
	}
	if got.ProblemCount() != len(steps) || len(got.files) != 5 {
		t.Errorf("%d of %d steps, %d files: %v", got.ProblemCount(), len(steps), len(got.files), got.notes)
	}
	type source struct {
		ID, ProblemType string
		StepAnswer      []string
	}
	sources := map[string]source{}
	for _, file := range steps {
		var step source
		data, _ := os.ReadFile(file)
		if err := json.Unmarshal(data, &step); err != nil {
			t.Fatal(err)
		}
		sources[strings.ToLower(step.ID)] = step
	}
	var keys, accepted, spellings, altered int
	for _, p := range got.problems() {
		if sources[p.ID].ProblemType != "TextBox" {
			continue
		}
		always := true
		for _, typed := range asTyped(sources[p.ID].StepAnswer[0], p.Question) {
			spellings++
			if answer.Mark(p, typed, "").Verdict != answer.Correct {
				always = false
				t.Logf("%s: %q is not accepted for %q", p.ID, typed, p.Accepted)
			}
			for _, wrong := range changed(typed) {
				altered++
				if answer.Mark(p, wrong, "").Verdict == answer.Correct {
					t.Errorf("%s: %q is accepted for %q", p.ID, wrong, p.Accepted)
				}
			}
		}
		keys++
		if always {
			accepted++
		}
	}
	t.Logf("%d steps; %d of %d typed keys accepted in every spelling (%d tried); %d changed values tried", len(steps), accepted, keys, spellings, altered)
	if 100*accepted < 98*keys {
		t.Error("fewer than 98% of the typed keys are accepted")
	}
}

func fromStep(t *testing.T, step string) *course.Problem {
	t.Helper()
	return must.Get(convert(t, save(t, pool(step)), importers.OATutor)).problems()[0]
}

func TestOATutorsTextIsReadAsItsPlayerShowsIt(t *testing.T) {
	const figure = "![Figure](pictures/sums/p1-figure1.gif)"
	for text, shown := range map[string]string{
		`See\n##figure1.gif`:           "See\n\n" + figure,
		`See##figure1.gif figure1.gif`: "See\n\n" + figure + "\n\n" + figure,
		`##figure1.gif\nWhich?`:        figure + "\n\nWhich?",
		`Not figure9.gif, ## or 5`:     "Not figure9.gif, ## or 5",
		`$$x \notin A$$\nnot $$y`:      "$x \\notin A$\n\nnot $y$",
	} {
		p := fromStep(t, fmt.Sprintf(`{"problemType": "TextBox", "stepTitle": %q, "stepAnswer": ["a"]}`, text))
		want.Equal(t, text, p.Question, "Simplify:\n\n"+shown)
	}
}

func TestARepeatedChoiceIsOfferedOnce(t *testing.T) {
	p := fromStep(t, `{"problemType": "MultipleChoice", "stepAnswer": ["$$2$$"], "choices": ["$$1$$", "$$1$$", "$$2$$", "$$3$$", "$$2$$"]}`)
	want.Equal(t, "options", p.Options, []string{"$1$", "$2$", "$3$"})
	want.Equal(t, "key", p.Correct, []int{1})
}

func TestEachOATutorCourseHasItsOwnNotesAndMayNameNoSource(t *testing.T) {
	files := pool(halfStep)
	files["coursePlans.json"] = `[{"courseName": "Sums", "courseOER": 0.0, "courseLicense": 0.0, "lessons": [{"name": "One", "topics": 0.0}]}]`
	files["content-pool/p2/p2.json"] = `{"title": "Why?", "courseName": "Words", "oer": 0.0, "license": null}`
	files["content-pool/p2/steps/p2a/p2a.json"] = `{"problemType": "sa", "stepAnswer": ["Because"]}`
	got := must.Get(convert(t, save(t, files), importers.OATutor))
	want.Equal(t, "source", got.SourceDocument, "")
	for _, note := range got.notes {
		isOnWords := strings.Contains(note.Place, "p2")
		inFiles := []bool{bytes.Contains(got.files["sums.yaml"], []byte(note.String())), bytes.Contains(got.files["words.yaml"], []byte(note.String()))}
		want.Equal(t, note.String(), inFiles, []bool{!isOnWords, isOnWords})
	}
}
