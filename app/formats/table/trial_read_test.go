package table

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func rowsIn(t *TrialTable) []TrialRow { return t.RowsOf(t.People...) }

func readTrials(t *testing.T, file string) *TrialTable {
	t.Helper()
	table, err := ReadTrials(save(t, "trials.csv", file), Answers{}, carryOn)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// readTimes reads a table with these cells under these columns, in Berlin.
func readTimes(t *testing.T, order DateOrder, columns string, cells ...string) ([]string, error) {
	file := "learner;concept;outcome;" + columns + "\nAl;ball;1;" + strings.Join(cells, "\nAl;ball;1;")
	table, err := ReadTrials(save(t, "trials.csv", file), Answers{Dates: order}, carryOn)
	if err != nil {
		return nil, err
	}
	berlin, err := time.LoadLocation("Europe/Berlin")
	var times []string
	for _, row := range rowsIn(table) {
		times = append(times, row.Time.In(berlin).String())
	}
	return times, err
}

func TestDatesAreReadAsPeopleSpellThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2026-11-23": {
			"2026-11-23", "2026/11/23", "23/11/2026", "11/23/26", "23.11.2026", "23-Nov-26", "Nov 23, 2026", "2026 Nov 23",
			"Monday, 23rd of November 2026", "23. November 2026", "23 de noviembre de 2026", "2026年11月23日", "２０２６－１１－２３",
			"46349", "Mo, 23.11.2026", "lundi 23 novembre 2026", "23 de novembro de 2026",
		},
		"2026-11-23T14:05:00+01:00": {
			"2026-11-23 14:05", "2026-11-23T14:05:00", "11/23/2026 2:05 PM", "11/23/2026 2:05:00\u202fpm",
			"23 Nov 2026 at 2:05 p.m.", "23.11.2026, 14:05 Uhr", "2026-11-23 14:05:00+01", "2026-11-23T14:05+0100",
			"23/11/2026 14.05", "23 nov. 2026 à 14h05", "23/11/26 2.05pm",
			"2026/11/23 2:05:00 PM GMT+1", "2026/11/23 2:05:00 p. m. UTC+1", "2026/11/23 2:05:00 PM CET", "2026/11/23 14:05 IST",
			"Mon Nov 23 2026 14:05:00 GMT+0100 (Central European Standard Time)", "46349.586805556",
		},
		"2026-11-23T14:00:00+01:00": {"Nov 23, 2026 2 PM", "23.11.2026 14 Uhr", "23/11/2026 14h"},
		"2026-03-23":                {"23. Mrz 26", "23-mrt-26", "23 marzo 2026", "23 3.26"},
		"2026-11-23T14:05:06.789Z":  {"2026-11-23T14:05:06.789123Z", "2026-11-23 14:05:06,789 UTC"},
		"2026-11-23T23:30:00-05:30": {
			"2026-11-23T23:30:00-05:30", "Mon Nov 23 2026 23:30:00 GMT-0530", "2026/11/23 11:30:00 PM GMT-5:30", "2026-11-23 23:30 GMT-530",
		},
		"2026-11-23T23:30:00-05:00": {"2026/11/23 11:30:00 PM EST", "2026-11-23 23:30 GMT-5"},
		"2026-10-25T23:28:00+01:00": {"2026-10-25 23:28"}, // the day the clocks go back
		"2026-03-29T02:30:00+02:00": {"2026-03-29 02:30"}, // a time that they skipped
		"2026-04-04":                {"04/04/2026"},
		"":                          {"", "NA", "17", "1.5e3"},
	} {
		for _, spelling := range spellings {
			if got, err := readTimes(t, "", "time", spelling); err != nil || got[0] != want {
				t.Errorf("%q gave %q, %v; want %q", spelling, got, err, want)
			}
		}
	}
}

func TestADateAndATimeMayHaveAColumnEach(t *testing.T) {
	got, err := readTimes(t, "", "Day;Date;Time",
		"Mon;23/11/2026;9:05", "Tue;24/11/2026;", "3;25/11/2026;2026-11-25 10:00", "2026-11-26;;11:00 am")
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, got, []string{"2026-11-23T09:05:00+01:00", "2026-11-24", "2026-11-25T10:00:00+01:00", "2026-11-26T11:00:00+01:00"})
}

func TestTheWholeFileOrTheUserSettlesTheOrderOfDayAndMonth(t *testing.T) {
	for _, c := range []struct {
		order       DateOrder
		other, want string
	}{
		{"", "13/04/2026", "2026-04-03"},
		{"", "04/13/2026", "2026-03-04"},
		{DayFirst, "05/05/2026", "2026-04-03"},
		{MonthFirst, "2026-05-13", "2026-03-04"},
	} {
		if got, err := readTimes(t, c.order, "date", "03/04/2026", c.other); err != nil || got[0] != c.want {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestADateThatNothingSettlesIsNotGuessed(t *testing.T) {
	_, err := readTimes(t, "", "date", "2026-05-13", "03/04/2026")
	want.Refusal(t, err, fault.DateOrder, "row 3", `"03/04/2026"`, "3 April 2026 or 4 March 2026")
}

func TestTimesThatCannotBeRightAreRefused(t *testing.T) {
	for _, c := range []struct {
		order DateOrder
		cells []string
		want  string
	}{
		{"", []string{"13/04/2026", "04/13/2026"}, `row 3: "04/13/2026" has the month first, but "13/04/2026" in row 2`},
		{MonthFirst, []string{"13/04/2026"}, "cannot have the month first"},
		{DayFirst, []string{"04/13/2026"}, "cannot have the day first"},
		{"", []string{"2026-02-30"}, `"2026-02-30" is not a date`},
		{"", []string{"0226-11-23"}, "is not a date"},
		{"", []string{"23 Nov"}, "with the year"},
		{"", []string{"2026-11-23 25:00"}, "is not a date or time"},
		{"", []string{"2026-11-23 10:00 XYZ"}, "is not a date or time"},
		{"", []string{"999", "1,200"}, "could mark thousands or decimals"},
		{"", []string{"9:05"}, "a time of day with no date"},
		{"", []string{"2026-11-23", "17"}, `row 3: the time "17" is a bare number, but row 2 has the date`},
	} {
		_, err := readTimes(t, c.order, "time", c.cells...)
		want.Refusal(t, err, fault.Invalid, c.want)
	}
}

func TestOutcomesPromptsAndKindsAreReadInAnySpelling(t *testing.T) {
	mark := func(outcome record.Outcome, prompt string, kind record.Kind) Result {
		return Result{Mark: record.Mark{Outcome: outcome, Kind: kind, Prompt: prompt}}
	}
	for want, spellings := range map[Result][]string{
		mark(record.Correct, "", record.Teaching): {
			"correct", "Correct.", "1", "1.0", "1E+00", "WAHR", "√", "+,unprompted", "+,0.0", "+", "TRUE", "✔️", "+,none", "+,Independent,,no",
		},
		mark(record.Incorrect, "", record.Teaching): {
			"incorrect", "0", "0E+00", `"0,00"`, "FAUX", "❌", "-", "–", "false", "0,,Teaching",
		},
		mark(record.NoResponse, "", record.Teaching):                       {"no-response", "No response", "NR"},
		mark(record.Correct, "prompted", record.Teaching):                  {"P", "prompted", "1,,,yes"},
		mark(record.Correct, "Gesture", record.Probe):                      {"P,Gesture,probe", "1,Gesture,baseline"},
		{record.Mark{Kind: record.Teaching}, 7, 0, 10}:                     {"7/10", "7 / 10", "7.00 / 10", `"7,00 / 10"`, "7 of 10"},
		{record.Mark{Kind: record.Teaching, Prompt: "gesture"}, 0, 10, 10}: {"10/10,gesture", "10 of 10,gesture,,-", "0/10,gesture,,10"},
		{record.Mark{Kind: record.Teaching, Prompt: "gesture"}, 7, 0, 10}:  {"7/10,gesture,,0"},
		{record.Mark{Kind: record.Teaching, Prompt: "gesture"}, 7, 2, 10}:  {"7/10,gesture,,2"},
		{record.Mark{Kind: record.Guided}, 7, 2, 10}:                       {"7 out of 10,,guided,2"},
	} {
		for _, spelling := range spellings {
			got := rowsIn(readTrials(t, "learner,concept,outcome,prompt,kind,prompted\nAl,ball,"+spelling))[0].Result
			if *got != want {
				t.Errorf("%q gave %#v, want %#v", spelling, *got, want)
			}
		}
	}
}

func TestABadCellNamesItsRowAndWhatWouldDo(t *testing.T) {
	for row, message := range map[string]string{
		";ball;1":                       "the learner is empty",
		"#REF!;ball;1":                  "a spreadsheet's error",
		strings.Repeat("a", 201) + ";b": "more than 200 characters",
		"23 Nov 2026;;":                 `it holds nothing but "23 Nov 2026"`,
		";;1":                           "the learner is empty",
		"〃;ball;1":                      "the learner is a ditto mark",
		"Al;mean;perhaps":               `"perhaps" is not one of`,
		"Al;ball;70%":                   "does not say how many trials",
		"Al;;1":                         "the concept is empty",
		"Al;#N/A;1":                     "a spreadsheet's error",
		"Al;ball;":                      "the outcome is empty",
		"Al;ball;x":                     `"x" could mean right or wrong`,
		"Al;ball;0.7":                   `"0.7" is not one of`,
		"Al;ball;11/10":                 "11 right out of 10 is not a possible tally",
		"Al;ball;7.50 / 10":             "has part marks",
		"Al;ball;0/0":                   "not a possible tally",
		"Al;ball;7/10;;;;4":             "7 right and 4 prompted are more than the 10",
		"Al;ball;7-Oct":                 "a tally that a spreadsheet turned into a date",
		"Al;ball;07. Okt":               "a tally that a spreadsheet turned into a date",
		"Al;ball;7/10/2026":             "a tally that a spreadsheet turned into a date",
		"Al;ball;1;test":                `the kind "test" is not one of teaching`,
		"Al;ball;1;;-2":                 `seconds is "-2"`,
		"Al;ball;1;;Inf":                `seconds is "Inf"`,
		"Al;ball;1;;;2.5":               `choices is "2.5"`,
		"Al;ball;1;;;;maybe":            `prompted is "maybe"`,
	} {
		_, err := ReadTrials(save(t, "trials.csv", "learner;concept;outcome;kind;seconds;choices;prompted\n\n"+row), Answers{}, carryOn)
		want.Refusal(t, err, fault.Invalid, "trials.csv, row 3: ", message)
	}
}

func TestSecondsMayHaveADecimalCommaOrAUnit(t *testing.T) {
	for text, want := range map[string]float64{
		"4,5": 4.5, "4.5": 4.5, "4.5 s": 4.5, "４": 4, "n/a": 0, "1,500.5": 1500.5, "1.500,5": 1500.5, "1\u00a0500": 1500,
	} {
		wantEqual(t, rowsIn(readTrials(t, "learner;concept;outcome;seconds\nAl;ball;1;"+text))[0].Seconds, want)
	}
}

func TestOtherToolsColumnsAreUnderstood(t *testing.T) {
	for file, want := range map[string]string{
		"user_id,item_id,timestamp,correct,skill_id\n5,16,0,1,41":      "{5 } 41//16 ",
		"QuestionId,UserId,IsCorrect,AnswerValue\n487,12,0,4":          "{12 } //487 4",
		"Name,Target,Result\nAl,ball,+":                                "{Al } ball// ",
		"Student ID,Name,skill,correct\n6,Al,41,1":                     "{Al 6} 41// ",
		"Client,Target,Result\nAl  B,ball,+":                           "{Al B } ball// ",
		"user_id,student,skill_name,skill_id,correct\n7,Al,Sums,41,1":  "{Al 7} 41/Sums/ ",
		"student,skill_name,skill_id,correct,answer\nAl,Ratios,,1,3:4": "{Al } Ratios/Ratios/ 3:4",
	} {
		row := rowsIn(readTrials(t, file))[0]
		wantEqual(t, fmt.Sprintf("%v %s/%s/%s %s", *row.Person, row.Topic.Concept, row.Topic.ConceptName, row.Topic.Problem, row.Answer), want)
	}
}

func TestPlaceMeansNothingOutsideFootholdsOwnSessions(t *testing.T) {
	own := record.Derive(record.ID{}, "session").String()
	rows := rowsIn(readTrials(t, "learner,concept,outcome,session,place\nAl,ball,1,am,2\nAl,ball,1,"+own+",2\nAl,ball,1,"+own+",1.79E+12"))
	wantEqual(t, []bool{rows[0].Placed, rows[1].Placed, rows[2].Placed}, []bool{false, true, false})
}

func TestRowsLeftWithoutADateAreRemarkedOn(t *testing.T) {
	for times, want := range map[string]string{
		"46349\nAl,ball,1,46350": "day numbers: that one is 2026-11-23",
		"2026-11-23\nAl,ball,1,": "the first at trials.csv, row 3",
	} {
		if got := readTrials(t, "learner,concept,outcome,time\nAl,ball,1,"+times).Notices; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want a notice with %q", got, want)
		}
	}
}

func TestAnXIsWrongOnlyAmongTicks(t *testing.T) {
	const header = "learner,concept,outcome\nAl,ball,x\nAl,ball,"
	wantEqual(t, rowsIn(readTrials(t, header+"✓"))[0].Result.Outcome, record.Incorrect)
	for _, others := range []string{"-", "1", "✓\nAl,ball,-"} {
		_, err := ReadTrials(save(t, "trials.csv", header+others), Answers{}, carryOn)
		want.Refusal(t, err, fault.Invalid, `row 2: "x" could mean right or wrong`)
	}
}

func TestTitlesNotesAndTotalsAmongTheRowsAreLeftOutAndCounted(t *testing.T) {
	table := readTrials(t, `learner,concept,outcome
Week 1
Sum,mean,1
Al Total,,1
Al,Total,57%
Al,Total,4/7
Total,all,7/10
Average,,0.5
Checked by: Ms K, on Monday
---
`)
	wantEqual(t, []any{table.Len, len(table.People), len(table.Topics)}, []any{1, 1, 1})
	wantEqual(t, table.Notices, []string{`8 titles, notes or totals were left out, starting with "Week 1" (trials.csv, row 2).`})
}

func TestAFailedFormulaIsNotTakenForAPrompt(t *testing.T) {
	_, err := ReadTrials(save(t, "trials.csv", "learner,concept,outcome,prompt\nAl,ball,1,#N/A"), Answers{}, carryOn)
	want.Refusal(t, err, fault.Invalid, "row 2: the prompt is #N/A")
}

func TestASpreadsheetsDayNumbersAreDates(t *testing.T) {
	for _, c := range []struct {
		columns     string
		cells, want []string
	}{
		{"date", []string{"46349", "2026-11-24", "46351,5"}, []string{"2026-11-23", "2026-11-24", "2026-11-25T12:00:00+01:00"}},
		{"date;time", []string{"46349;14:05", "46349;0.75"}, []string{"2026-11-23T14:05:00+01:00", "2026-11-23T18:00:00+01:00"}},
		{"timestamp", []string{"46349", "2026-11-24"}, []string{"2026-11-23", "2026-11-24"}},
		{"timestamp", []string{"0", "46349"}, []string{"", ""}}, // seconds since the first
	} {
		got, err := readTimes(t, "", c.columns, c.cells...)
		want.Equal(t, "error", err, nil)
		wantEqual(t, got, c.want)
	}
}
