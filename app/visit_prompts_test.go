package app_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"foothold/app/sharing/transfer"
	"foothold/app/therapy/visit"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

func prompted(count int) []visit.Response {
	return slices.Repeat([]visit.Response{visit.Prompted}, count)
}

// nextPrompts returns the next prompt of each target in teaching, by its id.
func (u *tutor) nextPrompts() map[string]string {
	prompts := map[string]string{}
	for _, p := range must.Get(u.Visits.Programs(u.learner)) {
		for _, t := range p.Targets {
			if t.Prompt != nil && p.Procedure != program.Matching {
				prompts[t.Key.Concept] = t.Prompt.Support.Prompt
			}
		}
	}
	return prompts
}

func (u *tutor) tune(id string, change func(*program.Settings)) {
	own := must.Get(u.Tunings.Open(u.learner, "sums", id)).Own
	change(&own)
	u.check(u.Tunings.Save(u.learner, "sums", id, own))
}

func withLevels(levels string) string {
	return `course: {id: sums, name: Therapy}
sections: [{id: table, name: Table, program: {baselineTrials: 0, trials: 20, prompts: [` + levels + `]}}]
concepts: [{id: clap, name: Clap, section: table}]`
}

func TestTheNotesAreOnThePadAndNeverOnTheChildsScreen(t *testing.T) {
	const notes = "Chokes on small pieces."
	u := newTutor(t, strings.ReplaceAll(therapy(""), "program:", "description: "+notes+", program:"))
	pad := u.visit(atTable, onScreen.Program)
	want.Equal(t, "at the table", pad.Turn.Notes, notes)
	want.Equal(t, "before a round", pad.Programs[1].Notes, notes)
	board := must.Get(json.Marshal(must.Get(u.Visits.Board(u.learner, onScreen))))
	want.Equal(t, "on screen", strings.Contains(string(board), notes), false)
}

func TestNoShippedProgramUsesPhysicalGuidance(t *testing.T) {
	u := newTutor(t, therapy(""))
	u.check(u.People.Enrol(u.learner, []string{"early-learner"}))
	for _, p := range must.Get(u.Visits.Programs(u.learner)) {
		want.Equal(t, p.Name, strings.Contains(strings.Join(p.Levels, " "), "physical"), false)
	}
}

func TestARequestIsHonouredInEveryPhase(t *testing.T) {
	u := newTutor(t, therapy(""))
	pad := u.visit(early("requesting"))
	want.Equal(t, "first", []string{pad.Programs[0].Targets[0].Name, pad.Programs[0].Targets[1].Name}, []string{"Help", "Break"})
	help := course.Key{Course: "early-learner", Concept: "ask-help"}
	for _, phase := range program.Phases() {
		must.Get(u.Visits.ChangePhases(u.learner, []visit.Change{{Key: help, To: phase}}))
		turn := must.Get(u.Visits.Pick(u.learner, help, false)).Turn
		want.Equal(t, string(phase), turn.Safeguard, "Always honour a request: give it at once, however it is asked for.")
		want.Equal(t, string(phase)+" forbids feedback", strings.Contains(turn.Why, "not say"), false)
	}
	paper := u.textOf(must.Get(u.DataSheets.Print(u.learner, u.job())))
	want.Mention(t, paper, "Any clear request counts", "Always honour")

	u.edit(strings.ReplaceAll(therapy(""), "baselineTrials: 0,", ""))
	want.Mention(t, u.visit(atTable).Turn.Safeguard, "Always honour a request") // in a program that does not say what it teaches
}

func TestEditingTheLevelsMovesNobody(t *testing.T) {
	for _, c := range []struct {
		name   string
		right  int // two at each level fade it
		levels string
		next   []string
	}{
		{"faded out, and the last renamed", 6, "A, B, c", []string{"", ""}},
		{"faded out, and a last added", 6, "A, B, C, D", []string{"", ""}},
		{"faded out, and reordered", 6, "C, A, B", []string{"", ""}},
		{"half way through a renamed level", 3, "A, b, C", []string{"b", "C"}},
		{"all renamed", 3, "a, b, c", []string{"b", "c"}},
		{"more help added", 3, "X, A, Y, B, C", []string{"B", "C"}},
		{"their level removed", 3, "A, C", []string{"C", ""}},
	} {
		u := newTutor(t, withLevels("A, B, C"))
		u.score(u.visit(atTable), prompted(c.right)...)
		u.edit(withLevels(c.levels))
		want.Equal(t, c.name+", on their page", u.nextPrompts()["clap"], c.next[0])
		first := u.visit(atTable)
		second := u.score(first, map[bool]visit.Response{true: visit.Independent, false: visit.Prompted}[c.next[0] == ""])
		want.Equal(t, c.name, []string{first.Turn.Support.Prompt, second.Turn.Support.Prompt}, c.next)
	}
}

func TestAPinAndALearnersOwnSettingsFollowARename(t *testing.T) {
	u := newTutor(t, withLevels("A, B, C"))
	u.tune("table", func(s *program.Settings) { s.AllowedPrompt, s.Trials = "B", 5 })
	u.visit(atTable)
	u.check(u.Visits.OverridePrompt(u.learner, key("clap"), record.Support{Prompt: "B"}, true))
	for _, level := range []string{"B", "b", "bee"} {
		u.edit(withLevels("A, " + level + ", C"))
		u.now = u.now.AddDate(0, 0, 1)
		pad := u.visit(atTable)
		want.Equal(t, "pinned", pad.Turn.Support.Prompt, level)
		want.Equal(t, "their own five trials are done", u.score(pad, prompted(5)...).Turn, nil)
		want.Equal(t, "allowed", must.Get(u.Tunings.Open(u.learner, "sums", "table")).Own.AllowedPrompt, level)
	}
	want.Equal(t, "status", u.concept("clap").Concept.Status, record.Mastered)
	u.check(u.Corrections.Rejudge(u.learner, key("clap")))
	want.Equal(t, "under today's rules", u.concept("clap").Concept.Status, record.Mastered)
}

func TestRenamingALearnersOwnLevelInMidVisitMovesNothing(t *testing.T) {
	u := newTutor(t, withLevels("A, B, C"))
	u.score(u.visit(atTable), append(prompted(4), visit.Error)...)
	u.tune("table", func(s *program.Settings) { s.Prompts = []string{"A", "b", "c"} })
	correction := u.pad()
	want.Equal(t, "the correction", correction.Turn.Support.Prompt, "b")
	want.Equal(t, "the next trial", u.score(correction, visit.Prompted).Turn.Support.Prompt, "c")
}

// The log was exported by the first release, in which every program began with physical guidance
// and three first trials could meet a criterion.
func TestRecordsOfTheFirstReleaseLoseNothing(t *testing.T) {
	text := string(must.Get(os.ReadFile("testdata/first-release.yaml")))
	u := newTutor(t, text)
	u.check(u.People.Rename(u.learner, "Bo"))
	must.Get(u.Imports.Run(t.Context(), transfer.ImportOptions{Path: "testdata/first-release.json"}, nil))
	u.learner = must.Get(record.ParseID("01M6DQS9M08VB1AEBMJ44WM3R2"))

	places := map[string]string{
		"at-partial": "model", "at-gesture": "gesture", "faded": "", "pinned": "gesture",
		"zip": "partial physical", "button": "partial physical",
	}
	want.Equal(t, "next prompts", u.nextPrompts(), places)
	want.Equal(t, "their own trials", must.Get(u.Tunings.Open(u.learner, "sums", "tuned")).Own.Trials, 7)

	u.edit(strings.Replace(text, "openTargets: 4", "prompts: [model, point, say]", 1))
	places["at-gesture"], places["pinned"] = "point", "point"
	want.Equal(t, "after a rename, before any visit", u.nextPrompts(), places)

	must.Get(u.Visits.Resume(u.learner))
	u.touch(false) // in the very session that met the criterion
	want.Equal(t, "mastered", []record.Status{u.concept("x").Concept.Status, u.concept("o").Concept.Status},
		[]record.Status{record.Mastered, record.Mastered})
}

func TestAProgramsPageLeadsWithCountsAndMarksWhatIsStuck(t *testing.T) {
	u := newTutor(t, therapy("correction: none"))
	pad := u.score(u.visit(atTable), visit.Independent, visit.Error, visit.Error, visit.Error)
	target := must.Get(u.Visits.Programs(u.learner))[0].Targets[0]
	want.Equal(t, "counts", target.Counts, "Right 1 of 4 without help.")
	want.Equal(t, "state", strings.Contains(target.State, "estimate"), false)
	want.Mention(t, target.Stuck, "Stuck after 3 misses in a row.", "review the program")
	want.Equal(t, "on the pad", pad.Programs[0].Targets[0].Stuck, target.Stuck)
}
