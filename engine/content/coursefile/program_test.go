package coursefile_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/program"
)

func readPrograms(t *testing.T, text string) *course.Course {
	t.Helper()
	result := files{"course.yaml": text, "cat.svg": "", "cat.wav": "", "dog.svg": ""}.read("course.yaml")
	if len(result.Findings) > 0 {
		t.Fatalf("findings: %+v", result.Findings)
	}
	return result.Courses[0]
}

func TestAProgramsKeysLieOverItsProceduresDefaults(t *testing.T) {
	c := readPrograms(t, `
course: {id: c, name: C}
sections:
  - id: washing
    program: {procedure: chain, chaining: backward, maintenanceWeeks: [], criterion: {percent: 100, allowedPrompt: verbal}}
concepts:
  - {id: wet, name: Wet, section: washing}
  - {id: wave, name: Wave, program: }
  - {id: dry, name: Dry, section: washing}
`)
	want := program.Defaults(program.Chain)
	want.Chaining = program.Backward
	want.MaintenanceWeeks = []int{}
	want.Percent = 100
	want.AllowedPrompt = "verbal"
	washing := c.Program("washing")
	if !reflect.DeepEqual(washing.Settings, want) {
		t.Errorf("settings = %+v, want %+v", washing.Settings, want)
	}
	if !reflect.DeepEqual(washing.Targets, []*course.Concept{c.Concept("wet"), c.Concept("dry")}) {
		t.Errorf("steps = %+v", washing.Targets)
	}
	if wave := c.Concept("wave").Program; wave != c.Program("wave") || wave.Procedure != program.Tabletop {
		t.Errorf("a concept's own program = %+v", wave)
	}
}

const matchingCourse = `
course: {id: c, name: C, bkt: {prior: 0.2}}
sections:
  - {id: same, program: {procedure: matching}}
  - {id: heard, program: {procedure: matching, task: spoken}}
concepts:
  - {id: cat, name: Cat, section: same, sample: cat.svg}
  - {id: a, name: Letter A, section: same, sample: A, bkt: {slip: 0.2}}
  - {id: hear-cat, name: Cat, section: heard, sample: cat.wav, matches: cat.svg}
  - {id: hear-dog, name: Dog, section: heard, matches: [{picture: dog.svg, text: dog}]}
`

func TestEachTaskFillsInItsSampleAndMatches(t *testing.T) {
	c := readPrograms(t, matchingCourse)
	for id, want := range map[string][]course.Stimulus{
		"cat":      {{Picture: "cat.svg"}, {Picture: "cat.svg"}},
		"a":        {{Text: "A"}, {Text: "A"}},
		"hear-cat": {{Sound: "cat.wav"}, {Picture: "cat.svg"}},
		"hear-dog": {{Text: "Dog"}, {Picture: "dog.svg", Text: "dog"}},
	} {
		if got := append([]course.Stimulus{c.Concept(id).Sample}, c.Concept(id).Matches...); !reflect.DeepEqual(got, want) {
			t.Errorf("%s has %+v, want %+v", id, got, want)
		}
	}
}

func TestATasksParametersLieUnderTheCoursesAndTheConcepts(t *testing.T) {
	want := program.Identity.Params()
	want.Prior, want.Slip = 0.2, 0.2
	if rule := readPrograms(t, matchingCourse).Concept("a").Rule; rule.Params != want || rule.OwnGuess {
		t.Errorf("rule = %+v, want %+v and no guess of its own", rule, want)
	}
}

func TestTheProgramManualsExamplesHaveNoFindings(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/programs.md")
	if err != nil {
		t.Fatal(err)
	}
	programs := 0
	for _, m := range regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		folder := files{"course.yaml": m[1]}
		for _, name := range regexp.MustCompile(`\w+/\w+\.\w+`).FindAllString(m[1], -1) {
			folder[name] = ""
		}
		result := folder.read("course.yaml")
		expectFindings(t, result.Findings)
		programs += len(result.Courses[0].Programs)
	}
	expect(t, programs, 3)
}

func TestTheEarlyLearnerCourseHasEveryKindOfProgramAndNoFindings(t *testing.T) {
	result := coursefile.Read(os.DirFS("../../../courses/early-learner"), "course.yaml")
	expectFindings(t, result.Findings)
	kinds := map[string]bool{}
	for _, p := range result.Courses[0].Programs {
		kinds[string(p.Procedure)+string(p.Task)] = true
	}
	expect(t, len(kinds), len(program.Procedures())-1+len(program.Tasks()))
}

func TestPromptsSuitTheSkillAndGuidanceMustBeNamed(t *testing.T) {
	for block, levels := range map[string]string{
		"":                                  "model, gesture, verbal",
		"procedure: chain":                  "model, gesture, verbal",
		"skill: speech":                     "full model, partial model, visual cue",
		"skill: requesting":                 "full model, partial model, gesture",
		"skill: selecting":                  "model, gesture, position",
		"skill: speech, prompts: [a touch]": "a touch",
		"criterion: {allowedPrompt: partial physical}": "partial physical, model, gesture, verbal",
		"criterion: {allowedPrompt: full physical}":    "full physical, partial physical, model, gesture, verbal",
	} {
		c := readPrograms(t, "course: {id: c, name: C}\nconcepts: [{id: a, name: A, program: {"+block+"}}]")
		expect(t, strings.Join(c.Programs[0].Settings.Prompts, ", "), levels)
	}
}
