package app_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app/formats/pdf"
	"foothold/app/formats/pdftest"
	"foothold/app/records/progress"
	"foothold/app/tutoring/homework"
	"foothold/app/tutoring/lessons"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const homeworkCourse = `course: {id: sums, name: Sums}
misconceptions: [{id: adds-two, name: Adds two instead}]
concepts:
  - id: count
    name: Doubling
    workedExample: Twice 1 is 2.
    problems:
      - {id: twice, type: number, vars: {a: 101..199}, question: "Double <<a>>.", correct: <<2*a>>, wrong: [{answer: <<a+2>>, misconception: adds-two}]}
`

func (u *tutor) job() pdf.Job { return pdf.Job{Path: filepath.Join(u.dir, "out.pdf")} }

func (u *tutor) textOf(saved pdf.Saved) string {
	return pdftest.Text(u.t, must.Get(os.ReadFile(saved.Path)))
}

func (u *tutor) setHomework(questions int) (homework.Printed, homework.Grid) {
	printed := must.Get(u.Homework.Issue(u.learner, homework.Order{Questions: questions, Examples: true}, u.job()))
	return printed, must.Get(u.Homework.Grid(printed.Code))
}

// marksOf reads + right, - wrong, h right with help, n no answer, . unmarked, and else the key of a listed answer.
func (u *tutor) marksOf(script string) homework.Marks {
	marks := homework.Marks{Day: u.Ledger.Today().String()}
	for _, key := range script {
		mark, plain := map[rune]homework.Mark{
			'+': {Outcome: record.Correct}, '-': {Outcome: record.Incorrect}, 'n': {Outcome: record.NoResponse}, '.': {},
			'h': {Outcome: record.Correct, Helped: true},
		}[key]
		if !plain {
			mark.Choice = string(key)
		}
		marks.Rows = append(marks.Rows, mark)
	}
	return marks
}

func (u *tutor) homeworkTrials() (trials []*record.Trial) {
	for _, e := range must.Get(u.Ledger.Log(u.learner)) {
		if e.Trial != nil && !e.Trial.Source.IsZero() {
			trials = append(trials, e.Trial)
		}
	}
	return trials
}

func TestTheKeyHasTheAnswersAndTheSheetHasNone(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	printed, grid := u.setHomework(3)
	sheet, answers := u.textOf(printed.Sheet), u.textOf(printed.Key)
	for _, row := range grid.Rows {
		right, wrong := strings.Trim(row.Answer, "$"), strings.Trim(row.Choices[0].Text, "$")
		u.wantAll(sheet, row.Question)
		u.wantAll(answers, right, wrong+" Adds two instead")
		if regexp.MustCompile(`\s` + right + `\b`).MatchString(sheet) {
			t.Errorf("the sheet gives away %s: %s", right, sheet)
		}
	}
	if !strings.Contains(sheet, printed.Code) || !strings.Contains(sheet, "Twice 1 is 2.") {
		t.Errorf("the sheet lacks its code or its example: %s", sheet)
	}
}

func TestAKeyReplacesOnlyTheKeyOfTheSheetThatIsReplaced(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	own := filepath.Join(u.dir, "out-key.pdf")
	must.Do(os.WriteFile(own, []byte("the tutor's own"), 0o600))
	for range 2 {
		printed, _ := u.setHomework(1)
		want.Equal(t, "the key's name", filepath.Base(printed.Key.Path), "out-key-2.pdf")
		want.Equal(t, "it has the code", strings.Contains(u.textOf(printed.Key), printed.Code), true)
	}
	want.Equal(t, "the other file", string(must.Get(os.ReadFile(own))), "the tutor's own")

	must.Do(os.Remove(u.job().Path))
	printed, _ := u.setHomework(1)
	want.Equal(t, "beside the key of a sheet that was moved", filepath.Base(printed.Key.Path), "out-key-3.pdf")
}

func TestHomeworkCanBeOnAConceptOutsideThePlan(t *testing.T) {
	u := newTutor(t, homeworkCourse+"  - {id: add, name: Adding, prerequisites: [count], problems: "+problems("a", 3)+"}\n")
	later := must.Get(u.Homework.Topics(u.learner))[1]
	want.Equal(t, "offered", [3]any{later.Name, later.Planned, later.Suggested}, [3]any{"Adding", false, false})
	printed := must.Get(u.Homework.Issue(u.learner, homework.Order{Questions: 10, Topics: []course.Key{later.Key}}, u.job()))
	want.Equal(t, "questions", printed.Questions, 3)
}

func TestTheNextWorksheetHasFreshValues(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	asked := map[string]bool{}
	for range 2 {
		_, grid := u.setHomework(15)
		for _, row := range grid.Rows {
			asked[row.Question] = true
		}
	}
	if len(asked) != 30 {
		t.Errorf("two sheets of 15 have %d different questions", len(asked))
	}
}

func TestMarksBecomeTrialsAndOnlyUnaidedOnesAreEvidence(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	printed, _ := u.setHomework(6)
	u.check(u.Homework.Mark(" "+strings.ToLower(strings.ReplaceAll(printed.Code, "-", " – ")), u.marksOf("+1-hn.")))

	trials, standing := u.homeworkTrials(), must.Get(u.Ledger.State(u.learner)).Concepts[key("count")]
	if standing.Trials != 5 || standing.Traced != 3 {
		t.Errorf("got %+v", standing)
	}
	if known := trials[1]; known.Misconception != "adds-two" || known.Answer != u.Catalog.Problem(known).Wrong[0].Answer || trials[2].Misconception != "" {
		t.Errorf("the wrong answers are %+v and %+v", known, trials[2])
	}
	if listed := must.Get(u.Homework.List(u.learner))[0]; listed.Marked != 5 || listed.Right != 2 {
		t.Errorf("it is listed as %+v", listed)
	}
}

func TestAWorksheetMarkedTwiceCountsOnce(t *testing.T) {
	u, once := newTutor(t, homeworkCourse), newTutor(t, homeworkCourse)
	printed, _ := u.setHomework(4)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("+1+.")))
	before := len(must.Get(u.Ledger.Log(u.learner)))
	u.now = u.now.AddDate(0, 0, 3)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("+1+.")))
	if after := len(must.Get(u.Ledger.Log(u.learner))); after != before {
		t.Errorf("the same marks again added %d entries", after-before)
	}

	want.Equal(t, "its session", must.Get(u.Progress.History(u.learner, 1)).Sessions[0].Title, "Homework")

	u.check(u.Homework.Mark(printed.Code, u.marksOf("....")))
	u.check(u.Homework.Mark(printed.Code, u.marksOf("++++")))
	u.check(u.Homework.Mark(printed.Code, u.marksOf("1+h+")))
	other, _ := once.setHomework(4)
	once.check(once.Homework.Mark(other.Code, once.marksOf("1+h+")))
	got, want := must.Get(u.Ledger.State(u.learner)).Concepts[key("count")], must.Get(once.Ledger.State(once.learner)).Concepts[key("count")]
	if got.Trials != 4 || got.Learned != want.Learned || got.Status != want.Status {
		t.Errorf("corrected it gives %+v, and marked so at once %+v", got, want)
	}
	if mark := must.Get(u.Homework.Grid(printed.Code)).Rows[0].Mark; mark.Choice != "1" {
		t.Errorf("the grid shows %+v", mark)
	}
}

func TestAWorksheetIsMarkedAsPrintedAfterItsCourseChanges(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	printed, before := u.setHomework(2)
	u.edit(strings.NewReplacer("id: count", "id: triple\n    aliases: [count]", "Double", "Treble", "2*a", "3*a", "id: twice", "id: thrice").Replace(homeworkCourse))

	after := must.Get(u.Homework.Grid(printed.Code))
	if before.Changed || !after.Changed || after.Rows[0].Question != before.Rows[0].Question || after.Rows[0].Answer != before.Rows[0].Answer {
		t.Errorf("it was %+v, and is %+v", before, after)
	}
	u.check(u.Homework.Mark(printed.Code, u.marksOf("+1")))
	if standing := must.Get(u.Ledger.State(u.learner)).Concepts[key("triple")]; standing == nil || standing.Traced != 2 {
		t.Errorf("under its new id the concept has %+v", standing)
	}
	if again := must.Get(u.Homework.Reprint(printed.Code, u.job())); !strings.Contains(u.textOf(again.Sheet), before.Rows[1].Question) {
		t.Error("printed again, it has other questions")
	}
}

func TestAnOptionIsMarkedByTheLetterThatItWasPrintedWith(t *testing.T) {
	u := newTutor(t, `course: {id: sums, name: Sums}
misconceptions: [{id: counts-on, name: Counts on}]
concepts: [{id: count, name: Counting, problems: [
  {id: p, type: multiple_choice, question: Which is even, options: [six, seven, nine], correct: 0, wrong: [{answer: 1, misconception: counts-on}]}]}]`)
	printed, grid := u.setHomework(10)
	seven := grid.Rows[0].Choices[slices.IndexFunc(grid.Rows[0].Choices, func(c homework.Choice) bool { return c.Text == "seven" })]
	u.check(u.Homework.Mark(printed.Code, u.marksOf(seven.Key)))
	if trial := u.homeworkTrials()[0]; trial.Answer != "1" || trial.Misconception != "counts-on" || trial.Choices != 3 {
		t.Errorf("got %+v", trial)
	}
	if sheet := strings.ReplaceAll(u.textOf(printed.Sheet), " ", ""); !strings.Contains(sheet, seven.Key+"seven") {
		t.Errorf("seven is not %s in %s", seven.Key, sheet)
	}
}

func TestHomeworkOnWhatIsMasteredIsAReview(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	u.start("count")
	u.answer("+++")
	u.now = u.now.AddDate(1, 0, 0)
	printed, _ := u.setHomework(1)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("+")))
	if trial := u.homeworkTrials()[0]; trial.Kind != record.Maintenance {
		t.Errorf("got %+v", trial)
	}
}

func TestMarkingDuringALessonLeavesItOpen(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	u.start("count")
	u.answer("-")
	printed, _ := u.setHomework(1)
	u.now = u.now.Add(time.Minute)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("-")))
	must.Get(u.Practice.Take(u.learner, record.Focus{Key: key("count")}))
	u.answer("-")
	if open := must.Get(u.Ledger.State(u.learner)).OpenSession; len(open.Attempts) != 2 {
		t.Errorf("the session has %+v", open.Attempts)
	}
}

func TestBadMarksAreRefusedAndNothingIsStored(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	printed, _ := u.setHomework(2)
	u.now = u.now.AddDate(0, 0, 2)
	on := func(day string) homework.Marks { return homework.Marks{Day: day, Rows: u.marksOf("++").Rows} }
	for want, marks := range map[string]homework.Marks{
		"has 2 questions, not 1": u.marksOf("+"), `Question 2 has no answer "7"`: u.marksOf("+7"),
		"was printed on 2026-11-02": on("2026-11-01"), "has not come yet": on("2026-11-05"),
	} {
		if err := u.Homework.Mark(printed.Code, marks); err == nil || !strings.Contains(err.Error(), want) || len(u.homeworkTrials()) > 0 {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for code, want := range map[string]fault.Code{"": fault.Invalid, "K0M-4QX": fault.Invalid, "КМ-4Q": fault.Invalid, "222-222": fault.NotFound} {
		if _, err := u.Homework.Grid(code); fault.CodeOf(err) != want {
			t.Errorf("for %q got %v", code, err)
		}
	}
}

func TestAWorksheetThatCannotBeSavedIsNotLoggedAndADiscardedOneIsNotListed(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	_, err := u.Homework.Issue(u.learner, homework.Order{Questions: 1}, pdf.Job{Path: filepath.Join(u.dir, "absent", "out.pdf")})
	if list := must.Get(u.Homework.List(u.learner)); err == nil || len(list) > 0 {
		t.Errorf("got %v and %v", err, list)
	}
	printed, _ := u.setHomework(1)
	u.check(u.Homework.Discard(printed.Code, true))
	if list := must.Get(u.Homework.List(u.learner)); len(list) > 0 {
		t.Errorf("got %v", list)
	}
}

func TestTodayFlagsAWorksheetUntilItIsMarkedOrDiscarded(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	flagged := func() bool {
		return slices.Contains(must.Get(u.Progress.Cards(u.learner))[0].Flags, progress.Flag{Text: "1 worksheet to mark", Need: progress.Due, Place: progress.AtPaper})
	}
	printed, _ := u.setHomework(2)
	want.Equal(t, "on the day", flagged(), false)
	u.now = u.now.AddDate(0, 0, 7)
	want.Equal(t, "a week on", flagged(), true)
	u.check(u.Homework.Discard(printed.Code, true))
	want.Equal(t, "discarded", flagged(), false)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("+.")))
	want.Equal(t, "marked", flagged(), false)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("..")))
	want.Equal(t, "cleared", flagged(), true)
}

func TestRightAnswersWithHelpAtHomeReopenNothing(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	u.learnOne("count")
	u.now = u.now.AddDate(0, 0, 7)
	printed, _ := u.setHomework(2)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("hh")))
	want.Equal(t, "still due", u.concept("count").Concept.Review.IsDue, true)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("--")))
	want.Equal(t, "after two wrong", u.concept("count").Concept.Status, record.InProgress)
}

func TestAReviewOnPaperAsksWhatIsHardestToGuess(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	u.learnOne("count")
	u.edit(homeworkCourse + "      - {id: toss, type: true_false, question: Is it even?, correct: true}\n")
	u.now = u.now.AddDate(0, 0, 7)
	_, grid := u.setHomework(1)
	want.Equal(t, grid.Rows[0].Question, strings.HasPrefix(grid.Rows[0].Question, "Double"), true)
}

func TestAPlanWithNothingToPrintStillGivesHomework(t *testing.T) {
	u := newTutor(t, homeworkCourse+"  - {id: talk, name: Talking}\n")
	steps := slices.DeleteFunc(must.Get(u.Lessons.Choices(u.learner)).Suggested, func(s lessons.Step) bool { return s.Concept != "talk" })
	u.check(u.Lessons.Prepare(u.learner, 45, steps))
	printed, _ := u.setHomework(3)
	want.Equal(t, "questions", printed.Questions, 3)
}

func TestHomeworkIsNotNearlyAllOnWhatHasNotBeenTaught(t *testing.T) {
	u := newTutor(t, sums())
	u.learnOne("count")
	printed, _ := u.setHomework(6)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("++++++")))
	untaught := slices.DeleteFunc(u.homeworkTrials(), func(trial *record.Trial) bool { return trial.Concept != "add" })
	want.Equal(t, "questions on the new topic", len(untaught), 2)
}

func BenchmarkTenPagePDF(b *testing.B) {
	u := newTutor(b, sums())
	id := must.Get(u.People.Add("Zoë Åberg", []string{"fractions-to-algebra"}))
	for _, concept := range must.Get(u.Catalog.Known()).Course("fractions-to-algebra").Concepts[:10] {
		must.Get(u.Corrections.Override(id, course.Key{Course: "fractions-to-algebra", Concept: concept.ID}, record.RuledMastered, "Known"))
	}
	var printed homework.Printed
	for b.Loop() {
		printed = must.Get(u.Homework.Issue(id, homework.Order{Questions: record.MostQuestions, Examples: true}, u.job()))
	}
	if pages := printed.Sheet.Pages + printed.Key.Pages; pages < 10 {
		b.Fatalf("it has only %d pages", pages)
	}
	b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(b.N), "ms/worksheet-and-key")
	b.ReportMetric(float64(printed.Sheet.Pages), "sheet-pages")
	b.ReportMetric(float64(printed.Key.Pages), "key-pages")
}
