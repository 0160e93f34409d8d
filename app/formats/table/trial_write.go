package table

import (
	"iter"
	"math"
	"time"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Observation is a trial or tally to be exported.
type Observation struct {
	Person  *Person
	Entry   *record.Entry
	Key     course.Key // the concept's present key
	Learned float64    // the estimate after it
}

var trialWidths = map[int]float64{
	colLearner: 20, colLearnerID: 30, colConcept: 26, colOutcome: 12, colPrompt: 12, colKind: 13, colTime: 29,
	colSession: 30, colProblem: 18, colAnswer: 16, colCourse: 22, colInstructor: 18, colID: 30, colDay: 12,
	colSessionStart: 25, colPlace: 16, colComparisons: 26, colMisconception: 22,
}

// TrialOutput returns the table that ReadTrials reads back.
func TrialOutput(observations iter.Seq2[Observation, error]) Output {
	output := Output{Title: "Trials"}
	for column, names := range trialSchema.Columns[:colMisconception+1] {
		output.Headings = append(output.Headings, Heading{names[0], trialWidths[column]})
	}
	output.Rows = rowsOf(observations, len(output.Headings), Observation.fill)
	return output
}

func (o Observation) fill(row []Cell) {
	e, result := o.Entry, ResultOf(o.Entry.Body)
	row[colLearner], row[colLearnerID] = Text(o.Person.Name), Text(o.Person.ID)
	row[colCourse], row[colConcept] = Text(o.Key.Course), Text(o.Key.Concept)
	row[colOutcome], row[colPrompted] = Text(result.String()), unlessZero(result.Prompted)
	row[colPrompt], row[colKind] = Text(result.Prompt), Text(string(result.Kind))
	if result.IsTally() && result.Prompt != "" {
		row[colPrompted] = Number(float64(result.Prompted)) // even 0: with no count, all would be read as prompted
	}
	when := e.When
	row[colTime] = Text(when.String())
	row[colInstructor] = Text(e.Instructor)
	row[colID] = Text(e.ID.String())
	row[colSession], row[colPlace] = Text(e.Session.ID.String()), Number(float64(e.Place))
	row[colLearned] = probability(o.Learned)
	if e.Session.Start != 0 {
		row[colSessionStart] = Text(e.Session.Start.Time().Format(time.RFC3339Nano))
	}
	if StampOf(when).Day != when.Day {
		row[colDay] = Text(when.Day.String())
	}
	if t := e.Trial; t != nil {
		row[colProblem], row[colAnswer] = Text(t.Problem), Text(t.Answer)
		row[colChoices] = unlessZero(t.Choices)
		row[colSeconds] = unlessZero(t.Seconds)
		row[colLastOf] = unlessZero(t.LastOf)
		row[colTyped] = yesIf(t.Typed)
		fillDetails(row, t)
	}
}

// probability returns a cell with p to six places.
func probability(p float64) Cell { return Number(math.Round(p*1e6) / 1e6) }

func yesIf(holds bool) Cell {
	if holds {
		return Text("yes")
	}
	return Cell{}
}

func unlessZero[N int | float64](number N) Cell {
	if number == 0 {
		return Cell{}
	}
	return Number(float64(number))
}
