package app_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"foothold/app/records/backfill"
	"foothold/app/sharing/transfer"
	"foothold/app/therapy/behaviours"
	"foothold/app/therapy/observers"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// observer is a tutor who takes data on one behaviour.
type observer struct {
	*tutor
	behaviour record.ID
	pad       behaviours.Pad
}

func newObserver(t testing.TB, measure record.Measure) *observer {
	u := newTutor(t, sums())
	definition := behaviours.Definition{Name: "Shouting", Measure: measure, Interval: 10, Antecedents: []string{"Demand", " demand", "", "Alone"}}
	return &observer{tutor: u, behaviour: must.Get(u.Behaviours.Define(u.learner, definition))}
}

func (o *observer) begin() { o.pad = must.Get(o.Behaviours.Watch(o.learner, true)) }
func (o *observer) tap()   { o.pad = must.Get(o.Behaviours.Tap(o.learner, o.behaviour)) }
func (o *observer) end()   { o.check(o.Behaviours.Leave(o.learner)) }

// watch lets seconds pass, with a pulse whenever the pad asks for one.
func (o *observer) watch(seconds float64) {
	for seconds > 0 {
		step := min(seconds, o.pad.PulseIn)
		o.now, seconds = o.now.Add(time.Duration(step*float64(time.Second))), seconds-step
		o.pad = must.Get(o.Behaviours.Pulse(o.learner))
	}
}

func (o *observer) chart() behaviours.Chart { return must.Get(o.Behaviours.Charts(o.learner))[0] }

// table writes each session's time observed, amount and rate.
func (o *observer) table() string {
	var rows []string
	for _, row := range o.chart().Graph.Rows {
		rows = append(rows, strings.Join(row.Cells[1:], ", "))
	}
	return strings.Join(rows, "; ")
}

func (o *observer) enter(day string, amount int) record.ID {
	sheet := paperSheet(day)
	sheet.Totals = []backfill.Total{{Behaviour: o.behaviour, Minutes: 60, Amount: amount}}
	return must.Get(o.Sheets.Save(o.learner, sheet))
}

func TestACountIsARateOverTheTimeObserved(t *testing.T) {
	o := newObserver(t, record.Count)
	o.begin()
	for range 4 {
		o.watch(300)
		o.tap()
	}
	o.pad = must.Get(o.Behaviours.Undo(o.learner))
	want.Equal(t, "count", o.pad.Counters[0].Amount, 3)

	must.Get(o.Behaviours.Pause(o.learner))
	o.watch(600)
	o.begin()
	o.watch(600)
	o.end()
	want.Equal(t, "table", o.table(), "30 min, 3 times, 6")

	var csv strings.Builder
	o.check(o.Exports.Write(context.Background(), &csv, transfer.ExportOptions{Data: transfer.Behaviours}, nil))
	if !strings.Contains(csv.String(), "\nAl,Shouting,count,2026-11-02T09:00:00Z,Baseline,30,3,0.1,6,,,,,,") {
		t.Error(csv.String())
	}
}

func TestASleepingLaptopAddsNothingToATimerOrTheTimeObserved(t *testing.T) {
	for name, jump := range map[string]time.Duration{"sleep": time.Hour, "a clock set back": -time.Hour} {
		o := newObserver(t, record.Duration)
		o.begin()
		o.watch(70)
		o.tap()
		o.watch(20)
		o.now = o.now.Add(jump)
		o.pad = must.Get(o.Behaviours.Pulse(o.learner))
		o.watch(10)
		o.tap()
		o.watch(20)
		want.Equal(t, name, o.table(), "2 min, 30 s, 25")
	}
}

func TestARunningTimerSurvivesARestart(t *testing.T) {
	o := newObserver(t, record.Duration)
	o.begin()
	o.tap()
	o.watch(15)
	o.now = o.now.Add(10 * time.Minute)
	o.restart()
	o.begin()
	want.Equal(t, "running", o.pad.Counters[0].Running, true)
	o.watch(5)
	o.tap()
	want.Equal(t, "table", o.table(), "20 s, 20 s, 100")

	o.pad = must.Get(o.Behaviours.Undo(o.learner))
	want.Equal(t, "running after its stop is undone", o.pad.Counters[0].Running, true)
}

func TestAnIntervalIsMarkedOnceAndCountsWhenItHasEnded(t *testing.T) {
	for measure, marks := range map[record.Measure]string{
		record.PartialInterval: "[0 1 0 1]", record.WholeInterval: "[1 0 1 1]", record.Momentary: "[1 0 1 1]",
	} {
		o := newObserver(t, measure)
		o.begin()
		for _, seconds := range []float64{11, 2, 18, 10} {
			o.watch(seconds)
			o.tap()
		}
		want.Equal(t, "seconds to the next cue", o.pad.PulseIn, 9)
		o.end()
		session := must.Get(record.ParseID(o.chart().Graph.Rows[0].Session))
		want.Equal(t, string(measure), fmt.Sprint(must.Get(o.Observers.Counts(o.learner, session, o.behaviour, observers.AsStored)).Firsts), marks)
	}
}

func TestAMomentCannotBeMarkedBeforeTheFirstCue(t *testing.T) {
	o := newObserver(t, record.Momentary)
	o.begin()
	_, err := o.Behaviours.Tap(o.learner, o.behaviour)
	want.Equal(t, "code", fault.CodeOf(err), fault.Invalid)
}

func TestThePadJoinsTheOpenSessionAndLeavesItOpen(t *testing.T) {
	o := newObserver(t, record.Count)
	o.start("count")
	o.answer("+")
	o.pad = must.Get(o.Behaviours.Watch(o.learner, false))
	o.tap()
	o.answer("+")
	o.watch(59)
	o.end()
	o.answer("+")
	o.check(o.Practice.Finish(o.learner))
	o.end()

	history := must.Get(o.Progress.History(o.learner, 10))
	want.Equal(t, "sessions", history.Total, 1)
	want.Equal(t, "session", o.chart().Graph.Rows[0].Session, history.Sessions[0].ID)
	want.Equal(t, "table", o.table(), "1 min, 1 time, 60")
	_, err := o.Behaviours.Tap(o.learner, o.behaviour)
	want.Equal(t, "a tap after the end", fault.CodeOf(err), fault.Stale)
}

func TestAnObservationDoesNotJoinASessionLeftOpenYesterday(t *testing.T) {
	o := newObserver(t, record.Count)
	o.start("count")
	o.answer("+")
	o.now = o.now.AddDate(0, 0, 1)
	o.begin()
	o.watch(60)
	o.tap()
	o.end()
	want.Equal(t, "day", o.chart().Graph.Rows[0].Day, "2026-11-03")
	want.Equal(t, "yesterday's is still open", must.Get(o.Ledger.State(o.learner)).OpenSession != nil, true)
}

func TestAPadOpenedInPassingIsNoZero(t *testing.T) {
	o := newObserver(t, record.Count)
	for _, seconds := range []float64{5, 60} {
		o.begin()
		o.watch(seconds)
		o.end()
	}
	want.Equal(t, "table", o.table(), "1 min, 0 times, 0")
}

func TestWhatCameBeforeIsCountedAndGoesWithAnUndoneTap(t *testing.T) {
	o := newObserver(t, record.Count)
	o.begin()
	for _, antecedent := range []string{"Alone", "Demand", "Demand", "Alone"} {
		o.tap()
		must.Get(o.Behaviours.Explain(o.learner, o.behaviour, must.Get(record.ParseID(o.pad.Latest.ID)), antecedent, ""))
	}
	must.Get(o.Behaviours.Undo(o.learner))
	want.Equal(t, "choices", fmt.Sprint(o.pad.Latest.Antecedents), "[Demand Alone]")
	want.Equal(t, "antecedents", fmt.Sprint(o.chart().Antecedents), "[{Demand 2} {Alone 1}]")
}

func TestAPhaseLineBreaksThePathAndIsComparedAcross(t *testing.T) {
	o := newObserver(t, record.Count)
	var last record.ID
	for i, amount := range []int{12, 14, 9, 10, 10, 6, 4, 5, 3, 4, 99} {
		last = o.enter(fmt.Sprintf("2026-10-%02d", i+1), amount)
	}
	o.enter("2026-10-01", 12) // saved twice
	o.check(o.Behaviours.Discard(o.learner, last, o.behaviour, true))
	definition := o.chart().Definition
	definition.Phases = []behaviours.PhaseLine{{Day: "2026-10-05", Label: "Plan started"}}
	must.Get(o.Behaviours.Define(o.learner, definition))

	graph := o.chart().Graph
	want.Equal(t, "phases", fmt.Sprint(graph.Phases), "[{0 Baseline} {4 Plan started}]")
	want.Equal(t, "paths", fmt.Sprint(graph.Series[0].Paths), "[{0 [12 14 9 10]} {4 [10 6 4 5 3 4]}]")
	want.Equal(t, "ticks", fmt.Sprint(graph.Ticks), "[0 5 10 15]")
	want.Equal(t, "non-overlap", graph.Overlaps[0].Value, 0.9375)

	o.check(o.Behaviours.Discard(o.learner, last, o.behaviour, false))
	want.Equal(t, "brought back", o.chart().Graph.Series[0].Paths[1].Values[6], 99)
}

func TestASessionInWhichABehaviourWasNotWatchedIsAGap(t *testing.T) {
	o := newObserver(t, record.Count)
	o.enter("2026-11-01", 3)
	o.start("count")
	o.answer("+")
	o.now = o.now.AddDate(0, 0, 1)
	o.enter("2026-11-03", 0)
	want.Equal(t, "paths", fmt.Sprint(o.chart().Graph.Series[0].Paths), "[{0 [3]} {2 [0]}]")
}

func TestADefinitionThatCannotWorkIsRefused(t *testing.T) {
	o := newObserver(t, record.Count)
	o.enter("2026-11-01", 3)
	for cause, change := range map[string]func(*behaviours.Definition){
		"needs a name":        func(d *behaviours.Definition) { d.Name = " " },
		"already a behaviour": func(d *behaviours.Definition) { d.ID, d.Name = "", "SHOUTING" },
		"already has data":    func(d *behaviours.Definition) { d.Measure = record.Duration },
		"An interval must":    func(d *behaviours.Definition) { d.Measure = record.Momentary },
		"has not come yet":    func(d *behaviours.Definition) { d.Phases = []behaviours.PhaseLine{{Day: "2027-01-01", Label: "x"}} },
		"Check the year":      func(d *behaviours.Definition) { d.Phases = []behaviours.PhaseLine{{Day: "0026-01-01", Label: "x"}} },
	} {
		definition := o.chart().Definition
		change(&definition)
		if _, err := o.Behaviours.Define(o.learner, definition); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func (o *observer) agreement(session record.ID) string {
	var percents []string
	for _, figure := range must.Get(o.Observers.Counts(o.learner, session, o.behaviour, observers.AsStored)).Figures {
		percents = append(percents, figure.Percent)
	}
	return strings.Join(percents, " ")
}

func TestTheLastSecondOf61IsNotAWholeInterval(t *testing.T) {
	for measure, c := range map[record.Measure]struct {
		second, lengths []int
		agreement       string
	}{
		record.Count:           {[]int{0, 0}, []int{60, 1}, "0% 1.6% 1.6% 1.6% 0% 1.6%"},
		record.Duration:        {[]int{55, 0}, []int{60, 1}, "98.2% 98.4% 98.4% 98.4% 98.4% 0%"},
		record.PartialInterval: {[]int{1, 0, 0, 0, 0, 1}, []int{10, 10, 10, 10, 10, 10}, "50% 83.3% 83.3% 83.3% 50% 80%"},
	} {
		o := newObserver(t, measure)
		o.begin()
		o.watch(5)
		o.tap()
		o.watch(56)
		o.end()
		session := must.Get(record.ParseID(o.chart().Graph.Rows[0].Session))
		o.check(o.Observers.SaveCounts(o.learner, session, o.behaviour, "Bo", 60, c.second))
		want.Equal(t, string(measure), must.Get(o.Observers.Counts(o.learner, session, o.behaviour, 60)).Lengths, c.lengths)
		want.Equal(t, string(measure), o.agreement(session), c.agreement)
	}
}

func TestASecondObserversCountsGiveTheWorkedAgreement(t *testing.T) {
	o := newObserver(t, record.Count)
	o.begin()
	for _, taps := range []int{2, 0, 1, 3, 0} {
		o.watch(30)
		for range taps {
			o.tap()
		}
		o.watch(30)
	}
	o.end()
	session := must.Get(record.ParseID(o.chart().Graph.Rows[0].Session))
	want.Equal(t, "too few counts", fault.CodeOf(o.Observers.SaveCounts(o.learner, session, o.behaviour, "Bo", 60, []int{1})), fault.Invalid)
	o.check(o.Observers.SaveCounts(o.learner, session, o.behaviour, "Bo", 60, []int{1, 0, 1, 3, 1}))

	want.Equal(t, "agreement", o.agreement(session), "100% 60% 70% 80% 75% 50%")
	want.Equal(t, "the first observer's figures", o.table(), "5 min, 6 times, 72")
}

func TestAnEpisodeIsSpreadOverTheIntervalsThatItSpans(t *testing.T) {
	o := newObserver(t, record.Duration)
	o.begin()
	o.watch(50)
	o.tap()
	o.watch(80)
	o.tap()
	session := must.Get(record.ParseID(o.chart().Graph.Rows[0].Session))
	want.Equal(t, "seconds", fmt.Sprint(must.Get(o.Observers.Counts(o.learner, session, o.behaviour, 60)).Firsts), "[10 60 10]")
}

func TestTrialsAreComparedWhereBothObserversSawThem(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("+-h+")
	session := must.Get(u.Ledger.State(u.learner)).OpenSession.Session.ID
	trials := must.Get(u.Observers.Trials(u.learner, session)).Trials
	trials[0].Second = "+"
	trials[1].Second = "-"
	trials[2].Second = "+"
	u.check(u.Observers.SaveTrials(u.learner, session, "Bo", trials))
	u.answer("+")
	want.Equal(t, "agreement", must.Get(u.Observers.Trials(u.learner, session)).Figures[0].Percent, "66.7%")
}

func BenchmarkBehaviourTapWith50000Entries(b *testing.B) {
	o := newObserver(b, record.Count)
	for day := range 50 {
		sheet := paperSheet(o.now.AddDate(0, 0, -day-1).Format(time.DateOnly), paperRow("count", record.Teaching, strings.Repeat("+ - ", 500)))
		must.Get(o.Sheets.Save(o.learner, sheet))
	}
	o.begin()
	for b.Loop() {
		o.tap()
	}
}
