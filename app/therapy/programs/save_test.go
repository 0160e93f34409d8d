package programs_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/app/courses/catalog"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

func TestTemplatesAreAnOrdinaryPrivateCourse(t *testing.T) {
	d := newDesk(t)
	f := d.save(d.family())
	d.restart()
	want.Equal(t, "targets in the library", len(d.home.Folders.Shelf().Course(catalog.TemplatesID).Program(f.ID).Targets), 3)
	want.Equal(t, "findings", len(must.Get(catalog.Check(d.path())).Findings), 0)
	want.Equal(t, "files in its folder", len(must.Get(os.ReadDir(d.home.Folders.Templates))), 1)
	if runtime.GOOS != "windows" {
		want.Equal(t, "the file's mode", must.Get(os.Stat(d.path())).Mode().Perm(), 0o600)
		want.Equal(t, "the folder's mode", must.Get(os.Stat(d.home.Folders.Templates)).Mode().Perm(), 0o700)
	}
}

func TestEveryShippedProgramCanBeDuplicatedWithoutLoss(t *testing.T) {
	d := newDesk(t)
	for _, p := range d.home.Folders.Shelf().Course("early-learner").Programs {
		copied := must.Get(d.Editor.Open(programs.Ref{Course: "early-learner", Program: p.ID}))
		want.Equal(t, p.ID+" findings", must.Get(d.Editor.Review(copied)).Findings, nil)
		if diff := cmp.Diff(copied, d.save(copied), cmpopts.IgnoreFields(programs.Form{}, "ID", "Revision"),
			cmpopts.IgnoreFields(programs.Target{}, "ID", "Original")); diff != "" {
			t.Errorf("%s changed in saving:\n%s", p.ID, diff)
		}
	}
}

func TestEverySettingIsSaved(t *testing.T) {
	d, f := newDesk(t), programs.Start(program.Matching, program.Identity)
	f.Name, f.Targets = "All", d.family().Targets
	f.Settings = program.Settings{
		Skill: program.Selecting, Chaining: program.Forward,
		Prompts: []string{"point", "dim"}, Strategy: program.ConstantDelay, Delay: 2.5, DelayStep: 0.5,
		Correction: program.ShowAnswer, Trials: 9, OpenTargets: 2, MaintenanceWeeks: []int{}, AutoAdvance: true,
		Comparisons: 3, MaxComparisons: 3, Tokens: 7, Percent: 80, Sessions: 2, Days: 1, MinTrials: 4,
		TwoInstructors: true, FirstTrial: true, AllowedPrompt: "dim",
	}
	saved := d.save(f)
	want.Equal(t, "settings", saved.Settings, f.Settings)
	saved.Settings = program.Defaults(program.Matching)
	want.Equal(t, "settings put back", d.save(saved).Settings, program.Defaults(program.Matching))
}

func TestTextStaysTextWhateverItLooksLike(t *testing.T) {
	d, f := newDesk(t), programs.Start(program.Matching, program.Identity)
	f.Name = "名前: #1"
	f.Description = "One line\n\n  - another: \\frac"
	f.Instruction = `{target} "now"`
	texts := []string{
		"null", "no", "007", "1.50", "~", "*a", "&b", "!c", "[d]", "- e", "f: g",
		"# h", "cat.png", "كلب", "🐶", `\n`, "<<", `"a\tb"`, "“x”", "👨‍👩‍👧 \\frac",
	}
	for _, text := range texts {
		f.Targets = append(f.Targets, programs.Target{Name: text, Sample: course.Stimulus{Text: text}})
	}
	saved := d.save(f)
	want.Equal(t, "texts", []string{saved.Name, saved.Description, saved.Instruction}, []string{f.Name, f.Description, f.Instruction})
	for i, text := range texts {
		want.Equal(t, "name and sample", []string{saved.Targets[i].Name, saved.Targets[i].Sample.Text}, []string{text, text})
	}
}

func TestATargetKeepsItsIDAndNeverInheritsOne(t *testing.T) {
	d := newDesk(t)
	f := d.save(tabletop("Play", "Ball", "Drum", "Cars"))
	ball := f.Targets[0].ID
	drum := f.Targets[1].ID
	cars := f.Targets[2].ID
	f.Name, f.Targets = "Toys", []programs.Target{f.Targets[2], {ID: ball, Name: "Football"}, {Name: "Drum"}}
	after := d.save(f)
	want.Equal(t, "ids", []string{after.ID, after.Targets[0].ID, after.Targets[1].ID}, []string{f.ID, cars, ball})
	if after.Targets[2].ID == drum {
		t.Error("a new target took the id, and so the history, of a removed one")
	}
}

func TestWhatWasTypedByHandSurvivesASave(t *testing.T) {
	d := newDesk(t)
	id := d.save(tabletop("Play", "Ball", "Drum")).ID
	d.retype("trials: 10", "trials: 10 # agreed in March", "name: Ball\n", "name: Ball\n    # slow to start\n    bkt: {learn: 0.05}\n",
		"concepts:\n", "concepts:\n  - {id: own, name: Own, program: {}}\n")
	f := must.Get(d.Editor.Open(template(id)))
	f.Settings.Trials, f.Targets[0].Name = 12, "Football"
	slices.Reverse(f.Targets)
	want.Equal(t, "backup", must.Get(d.Editor.Save(f)).Backup, "")
	for _, part := range []string{"trials: 12 # agreed in March", "# slow to start", "bkt: {learn: 0.05}", "id: own", "Football"} {
		if !strings.Contains(d.text(), part) {
			t.Errorf("%q is not in:\n%s", part, d.text())
		}
	}

	before := d.text()
	f = must.Get(d.Editor.Open(template(id)))
	f.Targets = f.Targets[:1]
	want.Equal(t, "the backup made when a comment goes", string(must.Get(os.ReadFile(must.Get(d.Editor.Save(f)).Backup))), before)
}

func TestAProgramChangedMeanwhileIsOverwrittenOnlyOnPurpose(t *testing.T) {
	d := newDesk(t)
	f := d.save(tabletop("Play", "Ball"))
	d.retype("trials: 10", "trials: 7")
	theirs := d.text()
	_, err := d.Editor.Save(f)
	want.Equal(t, "code", fault.CodeOf(err), fault.Stale)
	want.Equal(t, "file", d.text(), theirs)

	f.Revision = ""
	want.Equal(t, "backup", string(must.Get(os.ReadFile(must.Get(d.Editor.Save(f)).Backup))), theirs)
	want.Equal(t, "trials", must.Get(d.Editor.Open(template(f.ID))).Settings.Trials, 10)
}

func TestAFileThatCannotBeChangedSafelyIsLeftAlone(t *testing.T) {
	for message, typed := range map[string][]string{
		"is mended":       {"name: Play", "name: [Play"},
		"shares settings": {"    program:\n", "    program: &usual\n", "concepts:\n", "concepts:\n  - {id: own, name: Own, program: *usual}\n"},
	} {
		d := newDesk(t)
		f := d.save(tabletop("Play", "Ball"))
		d.retype(typed...)
		before := d.text()
		f.Settings.Trials++
		_, err := d.Editor.Save(f)
		wantError(t, err, message)
		want.Equal(t, "file", d.text(), before)
	}
}

func TestTheLastProgramCanBeRemovedAndAnotherMade(t *testing.T) {
	d := newDesk(t)
	must.Get(d.Editor.Remove(refOf(d.save(tabletop("Play", "Ball")))))
	want.Equal(t, "first in the list", must.Get(d.Editor.List(record.ID{}))[0].Course, "early-learner")
	d.save(tabletop("Work", "Sort"))
	want.Equal(t, "programs", must.Get(d.Editor.List(record.ID{}))[0].Programs[0].Targets, []string{"Sort"})
}

func TestFindingsNameTheirFields(t *testing.T) {
	d, f := newDesk(t), programs.Start(program.Matching, program.NonIdentical)
	f.Settings.Percent, f.Settings.Comparisons = 120, 4
	f.Targets = []programs.Target{
		{Name: "Dog", Sample: d.picture(1), Matches: []course.Stimulus{d.picture(50)}},
		{Name: " ", Sample: d.picture(100), Matches: []course.Stimulus{d.picture(150), d.picture(50)}},
		{Name: "Cup", Sample: course.Stimulus{Picture: "kept/gone.jpg"}, Matches: []course.Stimulus{d.picture(250)}},
	}
	type place struct {
		Field  string
		Target int
	}
	var places []place
	for _, finding := range must.Get(d.Editor.Review(f)).Findings {
		places = append(places, place{finding.Field, finding.Target})
	}
	want.Equal(t, "places", places, []place{{"name", -1}, {"name", 1}, {"percent", -1}, {"comparisons", -1}, {"matches", 1}, {"sample", 2}})
	_, err := d.Editor.Save(f)
	wantError(t, err, "Give the program a name")
}

func TestTheCriterionIsSaidBack(t *testing.T) {
	d, f := newDesk(t), tabletop("Play", "Ball")
	want.Equal(t, "the default", must.Get(d.Editor.Review(f)).Criterion,
		"A target is mastered when at least 90% of its trials are right without help in 3 sessions in a row, on at least 2 different days, "+
			"and Foothold’s estimate agrees that it is learned. A session with fewer than 5 of its trials does not count.")
	f.Settings.FirstTrial, f.Settings.AllowedPrompt = true, "gesture"
	want.Equal(t, "first trials", must.Get(d.Editor.Review(f)).Criterion,
		"A target is mastered when the day’s first trial is right with no more help than “gesture” on 3 teaching days in a row.")
}

func TestAnExportStandsAloneAndOverwritesNothing(t *testing.T) {
	d, dir := newDesk(t), t.TempDir()
	f := d.save(d.family())
	folder := must.Get(d.Editor.Export(template(f.ID), dir))
	result := must.Get(catalog.Check(folder))
	want.Equal(t, "findings", len(result.Findings), 0)
	exported := result.Courses[0].Programs[0]
	want.Equal(t, "settings", exported.Settings, f.Settings)
	want.Equal(t, "picture", must.Get(os.ReadFile(filepath.Join(folder, exported.Targets[1].Sample.Picture))),
		d.kept(f.Targets[1].Sample.Picture))
	want.Equal(t, "a second export", filepath.Base(must.Get(d.Editor.Export(template(f.ID), dir))), "family-2")
}

func TestALearnersOwnSettingsLieOverAProgramThatGoesOnChanging(t *testing.T) {
	d := newDesk(t)
	f, al := d.family(), must.Get(d.People.Add("Al", nil))
	f.Learner = al
	f = d.save(f)
	own := f.Settings
	own.Percent, own.Comparisons = 80, 4
	wantError(t, d.Tunings.Save(al, record.OwnCourse, f.ID, own), "4 comparisons need as many targets")
	own.Comparisons = 3
	d.check(d.Tunings.Save(al, record.OwnCourse, f.ID, own))
	want.Equal(t, "the criterion in force",
		must.Get(d.Ledger.State(al)).Rulebook.Latest(record.OwnCourse).Criteria[f.Targets[0].ID].Percent, 80)

	f.Settings.Tokens, own.Tokens = 9, 9
	f = d.save(f)
	want.Equal(t, "own settings", must.Get(d.Tunings.Open(al, record.OwnCourse, f.ID)).Own, own)

	f.Settings.MaxComparisons = 2
	f = d.save(f)
	tuning := must.Get(d.Tunings.Open(al, record.OwnCourse, f.ID))
	want.Equal(t, "settings that no longer fit", tuning.Own, f.Settings)
	want.Equal(t, "the reason is given", tuning.SetAside != "", true)
}

func TestACopyKeepsEachTargetsRuleAndPrerequisites(t *testing.T) {
	d := newDesk(t)
	f := d.save(tabletop("Play", "Roll", "Throw", "Catch"))
	d.retype("  name: Templates", "  name: Templates\n  bkt: {learn: 0.3}",
		"name: Catch", "name: Catch\n    bkt: {guess: 0.05}\n    mastery: {threshold: 0.9}\n    prerequisites: ["+
			f.Targets[0].ID+", "+f.Targets[1].ID+"]")
	own := func(id string) *course.Program { return d.home.Folders.Shelf().Course(catalog.TemplatesID).Program(id) }
	original := own(f.ID)
	exported := must.Get(catalog.Read(must.Get(d.Editor.Export(template(f.ID), t.TempDir())))).Courses[0].Programs[0]
	duplicate := own(d.save(must.Get(d.Editor.Copy(template(f.ID), record.ID{}))).ID)
	for _, p := range []*course.Program{exported, duplicate} {
		needs := p.Targets[2].Prerequisites
		want.Equal(t, "prerequisites", []string{needs[0].Concept, needs[1].Concept}, []string{p.Targets[0].ID, p.Targets[1].ID})
		for i, target := range p.Targets {
			want.Equal(t, "rule", target.Rule, original.Targets[i].Rule)
		}
	}

	f.Revision, f.Targets = "", f.Targets[1:]
	want.Equal(t, "prerequisites once one is removed", len(own(d.save(f).ID).Targets[1].Prerequisites), 1)
}

func TestASkillBringsItsLevelsAndLeavesWrittenOnes(t *testing.T) {
	d, f := newDesk(t), tabletop("Sounds", "Baa")
	for _, skill := range program.Skills() {
		f.Settings = f.Settings.For(skill)
		f = d.save(f)
		want.Equal(t, "skill", f.Settings.Skill, skill)
		want.Equal(t, "levels", f.Settings.Levels(), skill.Prompts())
	}

	d.retype("      prompts: [model, gesture, verbal]\n", "", "minTrials: 5", "minTrials: 5\n        allowedPrompt: partial physical")
	f = must.Get(d.Editor.Open(template(f.ID)))
	f.Settings.AllowedPrompt = ""
	want.Equal(t, "levels that the file left out", d.save(f).Settings.Prompts, []string{"partial physical", "model", "gesture", "verbal"})
}
