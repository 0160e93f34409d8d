package program_test

import (
	"strings"
	"testing"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
)

func levels(letters string) program.Levels { return strings.Split(letters, "") }

func TestAPromptIsCarriedToItsNewNameOrToLessHelp(t *testing.T) {
	for _, c := range []struct{ change, now, carried string }{
		{"nothing", "ABC", "A B C"},
		{"one renamed", "AbC", "A b C"},
		{"all renamed", "abc", "a b c"},
		{"reordered", "CAB", "A B C"},
		{"added to", "XAYBCZ", "A B C"},
		{"the first removed", "BC", "B B C"},
		{"the last removed", "AB", "A B -"},
		{"the last removed, and a new first", "XAB", "A B -"},
		{"two replaced by one", "Ax", "A x -"},
		{"one replaced by two", "AxyC", "A y C"},
		{"renamed and reordered", "CAb", "A b C"},
	} {
		var carried []string
		for _, prompt := range levels("ABC") {
			carried = append(carried, max(levels(c.now).Carry(prompt, levels("ABC")), "-"))
		}
		want.Equal(t, c.change, strings.Join(carried, " "), c.carried)
	}
}

func TestNoSkillStartsWithPhysicalGuidance(t *testing.T) {
	for _, skill := range program.Skills() {
		s := program.Defaults(program.Tabletop).For(skill)
		want.Equal(t, "problems", s.Problems(program.Tabletop), nil)
		want.Equal(t, string(skill)+" has guidance", strings.Contains(strings.Join(s.Prompts, " "), "physical"), false)
	}
}

func TestAnotherSkillReplacesOnlyLevelsThatNobodyWrote(t *testing.T) {
	s := program.Defaults(program.Tabletop)
	s.Prompts = []string{"full physical", "partial physical", "model", "gesture", "verbal"}
	want.Equal(t, "the first release's", s.For(program.Speech).Prompts, []string{"full model", "partial model", "visual cue"})
	s.Prompts = []string{"first sound"}
	want.Equal(t, "written", s.For(program.Speech).Prompts, []string{"first sound"})
}

func TestALearnersOwnSettingsOutliveAChangeOfLevels(t *testing.T) {
	const physical = "partial physical"
	for _, c := range []struct {
		name                string
		earlier, now        string
		usual               string // the program's allowed prompt
		patch               program.Patch
		wantLevels, allowed string
	}{
		{"renamed", "A,B,C", "A,b,C", "", `{"allowedPrompt":"B"}`, "A,b,C", "b"},
		{"removed", "A,B,C", "A,C", "", `{"allowedPrompt":"B"}`, "A,C", "C"},
		{"the program's renamed", "B,C", "A,b,C", "b", `{"prompts":["B","C"]}`, "B,C", "C"},
		{"guidance renamed", physical + ",C", "touch,C", "", `{"allowedPrompt":"partial physical"}`, "touch,C", "touch"},
		{"guidance chosen for them", "C", "C", "", `{"allowedPrompt":"partial physical"}`, physical + ",C", physical},
	} {
		s := program.Defaults(program.Tabletop)
		s.Prompts, s.AllowedPrompt = strings.Split(c.now, ","), c.usual
		own := must.Get(s.With(c.patch, program.Tabletop, strings.Split(c.earlier, ",")))
		want.Equal(t, c.name+": levels", strings.Join(own.Prompts, ","), c.wantLevels)
		want.Equal(t, c.name+": allowed", own.AllowedPrompt, c.allowed)
	}
}
