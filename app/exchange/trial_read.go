package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	"foothold/engine/bkt"
	"foothold/engine/names"
	"foothold/engine/record"
)

// The columns of the trial table. Those up to colMisconception are exported, in this order.
const (
	colLearner = iota
	colLearnerID
	colConcept
	colOutcome
	colPrompt
	colKind
	colTime
	colSession
	colProblem
	colAnswer
	colCourse
	colChoices
	colSeconds
	colInstructor
	colID
	colTyped
	colPrompted
	colLastOf
	colDay
	colSessionStart
	colPlace
	colLearned
	colPlannedPrompt
	colPromptDelay
	colComparisons
	colRelation
	colHints
	colMisconception
	// These say what one of the above says, and add to it where both are there.
	colUserID
	colConceptName
	colDate
)

var trialSchema = Schema{
	Columns: [][]string{
		colLearner:       {"learner", "student", "client", "learner_name", "student_name", "client_name"},
		colLearnerID:     {"learner_id"},
		colConcept:       {"concept", "skill_id", "skill", "target"},
		colOutcome:       {"outcome", "correct", "IsCorrect", "result"},
		colPrompt:        {"prompt", "prompt_level"},
		colKind:          {"kind"},
		colTime:          {"time", "timestamp", "datetime"},
		colSession:       {"session"},
		colProblem:       {"problem", "item_id", "QuestionId", "problem_id"},
		colAnswer:        {"answer", "AnswerValue"},
		colCourse:        {"course"},
		colChoices:       {"choices"},
		colSeconds:       {"seconds"},
		colInstructor:    {"instructor"},
		colID:            {"id"},
		colTyped:         {"typed"},
		colPrompted:      {"prompted"},
		colLastOf:        {"last_of"},
		colDay:           {"day"},
		colSessionStart:  {"session_start"},
		colPlace:         {"place"},
		colLearned:       {"p_learned"},
		colPlannedPrompt: {"planned_prompt"},
		colPromptDelay:   {"prompt_delay"},
		colComparisons:   {"comparisons"},
		colRelation:      {"relation"},
		colHints:         {"hints"},
		colMisconception: {"misconception"},
		colUserID:        {"user_id", "student_id", "client_id"},
		colConceptName:   {"skill_name", "concept_name"},
		colDate:          {"date"},
	},
	Required: [][]int{{colLearner, colUserID}, {colConcept, colConceptName, colProblem}, {colOutcome}},
}

// TrialTable is a file of trials, read and checked.
type TrialTable struct {
	Rows    []*TrialRow // in file order
	Notices []string
}

// TrialRow is one trial or tally. Rows that agree on a Person, Topic, Result,
// Sitting or Details point to the same one, which keeps millions of them small.
type TrialRow struct {
	Where
	Person  *Person
	Topic   *Topic
	Result  *Result
	Sitting *Sitting
	Details *Details

	ID      string
	Answer  string
	Seconds float64

	Time     Stamp
	Order    float64 // a bare number in the time column
	Numbered bool    // there is one

	// Only Foothold's exports have these.
	Placed bool
	Place  int64
	Day    record.Day // if it counts for another day than that of Time
	LastOf int32
}

// Person is a learner as a table names them. ID may be empty.
type Person struct{ Name, ID string }

// Topic is what a row was about. It has a Concept, a Problem or both.
type Topic struct {
	Course      string
	Concept     string // an id or a name
	ConceptName string // a second way to find it
	Problem     string
	Form        bkt.Form
	// Exported is set if the row has an id of Foothold's own.
	Exported bool
	// FormKnown is set if Form stands even where the problem has another.
	FormKnown bool
}

// Sitting is the session that a row names, and who ran it. Any part may be empty.
type Sitting struct {
	Label      string
	ID         record.ID // if the label is one of Foothold's own
	Start      record.Instant
	Instructor string
}

// ReadTrials reads a trial table. It stops at the first row that it cannot use.
func ReadTrials(path string, order DateOrder, progress Progress) (*TrialTable, error) {
	reader := &trialReader{
		times:    newTimeReader(order),
		people:   memo[Person, *Person]{},
		topics:   memo[topicCells, *Topic]{},
		results:  memo[resultCells, *Result]{},
		sittings: memo[sittingCells, *Sitting]{},
		details:  memo[detailCells, *Details]{},
	}
	trials := &TrialTable{}
	notices, err := ReadTable(path, trialSchema, progress, func(row Row) error {
		trial, err := reader.read(row)
		if err != nil {
			return row.refuseBecause(err)
		}
		trials.Rows = append(trials.Rows, trial)
		return nil
	})
	if err != nil {
		return nil, err
	}
	aboutTimes, err := reader.times.finish()
	trials.Notices = slices.Concat(notices, aboutTimes)
	return trials, err
}

type trialReader struct {
	times    *timeReader
	people   memo[Person, *Person]
	topics   memo[topicCells, *Topic]
	results  memo[resultCells, *Result]
	sittings memo[sittingCells, *Sitting]
	details  memo[detailCells, *Details]
}

func (r *trialReader) read(row Row) (t *TrialRow, err error) {
	t = &TrialRow{Where: row.Where, ID: WithoutPoint(row.Text(colID)), Answer: row.Text(colAnswer)}
	_, exported := OwnID(t.ID)
	if t.Person, err = r.people.get(personIn(row), parsePerson); err != nil {
		return nil, err
	}
	if t.Topic, err = r.topics.get(topicIn(row, exported), parseTopic); err != nil {
		return nil, err
	}
	result := resultCells{row.Text(colOutcome), row.Text(colKind), row.Text(colPrompt), row.Text(colPrompted), row.Text(colMisconception), exported}
	if t.Result, err = r.results.get(result, parseResult); err != nil {
		return nil, err
	}
	sitting := sittingCells{row.Text(colSession), row.Text(colSessionStart), row.Text(colInstructor)}
	if t.Sitting, err = r.sittings.get(sitting, parseSitting); err != nil {
		return nil, err
	}
	if t.Details, err = r.details.get(detailsIn(row), parseDetails); err != nil {
		return nil, err
	}
	if t.Seconds, err = parseSeconds("seconds", row.Text(colSeconds)); err != nil {
		return nil, err
	}
	if err := r.times.read(row, t); err != nil {
		return nil, err
	}
	err = t.readPosition(row)
	return t, err
}

// readPosition reads the columns that mean something only in one of Foothold's
// own sessions. Elsewhere a place may well be a room.
func (t *TrialRow) readPosition(row Row) error {
	if t.Sitting.ID.IsZero() {
		return nil
	}
	// A spreadsheet may have rounded it to 1.79E+12; the time then serves.
	if place, err := strconv.ParseInt(row.Text(colPlace), 10, 64); err == nil {
		t.Place, t.Placed = place, true
	}
	if text := row.Text(colDay); text != "" {
		if day, err := record.ParseDay(text); err == nil {
			t.Day = day
		}
	}
	lastOf, err := parseCount("last_of", row.Text(colLastOf))
	t.LastOf = int32(lastOf)
	return err
}

// OwnID returns the id in text, if it is written as Foothold writes them.
func OwnID(text string) (record.ID, bool) {
	id, err := record.ParseID(text)
	return id, err == nil && !id.IsZero()
}

// personIn takes a user_id for the name, or for the id if there is a name too.
func personIn(row Row) Person {
	if !row.Has(colLearner) {
		return Person{row.Text(colUserID), row.Text(colLearnerID)}
	}
	return Person{row.Text(colLearner), cmp.Or(row.Text(colLearnerID), row.Text(colUserID))}
}

// errorCell is what a spreadsheet shows for a formula that failed.
var errorCell = regexp.MustCompile(`^#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!|NAME\?)$`)

func parsePerson(cells Person) (*Person, error) {
	person := &Person{names.Tidy(cells.Name), WithoutPoint(names.Tidy(cells.ID))}
	switch _, own := OwnID(person.ID); {
	case person.Name == "":
		return nil, errors.New("the learner is empty; every row needs one")
	case utf8.RuneCountInString(person.Name) > names.MaxLength:
		return nil, fmt.Errorf("the learner's name has more than %d characters", names.MaxLength)
	case !own && errorCell.MatchString(person.Name):
		return nil, fmt.Errorf("the learner is %s, a spreadsheet's error", person.Name)
	}
	return person, nil
}

type topicCells struct {
	course, concept, conceptName, problem, choices, typed string
	exported, hasTyped                                    bool
}

func topicIn(row Row, exported bool) topicCells {
	return topicCells{
		row.Text(colCourse), row.Text(colConcept), row.Text(colConceptName), row.Text(colProblem),
		row.Text(colChoices), row.Text(colTyped), exported, row.Has(colTyped),
	}
}

func parseTopic(cells topicCells) (topic *Topic, err error) {
	topic = &Topic{
		Course:      names.Tidy(cells.course),
		Concept:     names.Tidy(cmp.Or(cells.concept, cells.conceptName)),
		ConceptName: names.Tidy(cells.conceptName),
		Problem:     names.Tidy(cells.problem),
		Exported:    cells.exported,
	}
	switch {
	case topic.Concept == "" && topic.Problem == "":
		return nil, errors.New("the concept is empty; every row needs a concept or a problem")
	case !topic.Exported && errorCell.MatchString(topic.Concept):
		return nil, fmt.Errorf("the concept is %s, a spreadsheet's error", topic.Concept)
	}
	if topic.Form.Choices, err = parseCount("choices", cells.choices); err != nil {
		return nil, err
	}
	topic.Form.Typed, err = parseYes("typed", cells.typed)
	topic.FormKnown = topic.Form != bkt.Form{} || cells.exported && cells.hasTyped
	return topic, err
}

type sittingCells struct{ label, start, instructor string }

func parseSitting(cells sittingCells) (*Sitting, error) {
	sitting := &Sitting{Label: Fold(cells.label), Instructor: names.Tidy(cells.instructor)}
	if id, own := OwnID(cells.label); own {
		sitting.ID, sitting.Start = id, parseInstant(cells.start)
	}
	return sitting, nil
}
