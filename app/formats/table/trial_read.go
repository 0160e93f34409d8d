package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/bkt"
	"foothold/engine/record"
)

// Answers settle what a file of trials may leave open. Either may be empty.
type Answers struct {
	Dates DateOrder
	Sheet string // the only one to read
}

// ReadTrials reads a trial table. It stops at the first row that it cannot use.
func ReadTrials(path string, answers Answers, progress Progress) (*TrialTable, error) {
	schema := trialSchema
	schema.Sheet = answers.Sheet
	r := &trialReader{table: &TrialTable{}, times: newTimeReader(answers.Dates)}
	notices, err := ReadTable(path, schema, progress, func(row Row) error {
		if err := r.read(row); err != nil {
			return r.refuse(row, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	aboutTimes, err := r.times.finish()
	err = cmp.Or(r.marking.settle(), r.refuseCopies(), err)
	if err != nil {
		return nil, err
	}
	t, v := r.table, &r.table.values
	v.topics = r.topics.values
	v.results = r.results.values
	v.sessions = r.sessions.values
	v.details = r.details.values
	v.days = r.times.calendar.days()
	v.orders, t.Dates = r.times.calendar.orders()
	v.dayNumbers = r.times.areDayNumbers()
	t.Faceless = t.Faceless || r.onlyNumbered && !v.dayNumbers
	t.HasPrograms = slices.ContainsFunc(t.Topics, func(topic *Topic) bool { return topic.Program != "" })
	t.Notices = slices.Concat(notices, aboutTimes)
	for _, result := range v.results {
		if result.Prompt != "" {
			t.Prompts = append(t.Prompts, result.Prompt)
		}
	}
	slices.Sort(t.Prompts)
	t.Prompts = slices.Compact(t.Prompts)
	return t, nil
}

type trialReader struct {
	table        *TrialTable
	times        *timeReader
	marking      marking
	openings     [][]opening // of each sheet
	onlyNumbered bool        // some row has no id, and a bare number for its time

	people   pool[Person, *Listing]
	topics   pool[topicCells, *Topic]
	results  pool[resultCells, *Result]
	sessions pool[sessionCells, *RowSession]
	details  pool[detailCells, *Details]
}

func (r *trialReader) read(row Row) error {
	t := TrialRow{Where: row.Where, Index: r.table.Len, ID: WithoutPoint(row.Text(colID)), Answer: row.Text(colAnswer)}
	_, exported := OwnID(t.ID)
	if !exported {
		if err := checkCells(row); err != nil {
			return err
		}
	}
	var at places
	person, err := r.people.place(personIn(row), parsePerson)
	if err != nil {
		return err
	}
	at.topic, err = r.topics.place(topicIn(row, exported), parseTopic)
	if err != nil {
		return err
	}
	at.result, err = r.readResult(row, exported)
	if err != nil {
		return err
	}
	if !exported && r.results.values[at.result].IsTally() && isTotal(row.Text(colConcept)) {
		return errAside
	}
	session := sessionCells{row.Text(colSession), row.Text(colSessionStart), row.Text(colInstructor)}
	at.session, err = r.sessions.place(session, parseSession)
	if err != nil {
		return err
	}
	at.details, err = r.details.place(detailsIn(row), parseDetails)
	if err != nil {
		return err
	}
	t.Seconds, err = parseSeconds("seconds", row.Text(colSeconds))
	if err != nil {
		return err
	}
	at.day, err = r.times.read(row, &t)
	if err != nil {
		return err
	}
	// Outside one of Foothold's own sessions, a place may well be a room.
	if !r.sessions.values[at.session].ID.IsZero() {
		err = t.readPosition(row)
	}
	if err == nil {
		r.add(r.people.values[person], at, &t)
	}
	return err
}

func (r *trialReader) readResult(row Row, exported bool) (int, error) {
	cells := resultCells{
		row.Text(colOutcome), row.Text(colKind), row.Text(colPrompt), row.Text(colPrompted), row.Text(colMisconception), exported,
	}
	return r.results.place(cells, func(cells resultCells) (*Result, error) {
		r.marking.note(row.Where, cells.outcome)
		return parseResult(cells)
	})
}

func (r *trialReader) add(person *Listing, at places, row *TrialRow) {
	t, sheets := r.table, &r.table.values.sheets
	if person.rows == 0 {
		person.First, t.People = row.Where, append(t.People, person)
	}
	if topic := r.topics.values[at.topic]; topic.First.Sheet == nil {
		topic.First, t.Topics = row.Where, append(t.Topics, topic)
	}
	if t.Len == 0 || (*sheets)[len(*sheets)-1] != row.Sheet {
		*sheets, r.openings = append(*sheets, row.Sheet), append(r.openings, nil)
	}
	sheet := len(*sheets) - 1
	if first := &r.openings[sheet]; len(*first) < openingRows && at.day != undated {
		*first = append(*first, opening{person, at, row.Time.Clock, row.ID})
	}
	at.sheet = sheet
	person.add(at, row)
	t.Len++
	if row.ID == "" && at.day == undated {
		r.onlyNumbered = r.onlyNumbered || row.Numbered
		t.Faceless = t.Faceless || !row.Numbered
	}
}

// refuse does not take a date for a mere title, if the rows under it have no other.
func (r *trialReader) refuse(row Row, cause error) error {
	if filled := row.filled(); len(filled) == 1 && !row.Has(colDate) && !row.Has(colTime) {
		if _, err := parseDate(filled[0]); err == nil {
			return row.Refuse("it holds nothing but %q; give each row its date in a column named date", filled[0])
		}
	}
	return row.refuseUnlessAside(cause, isOutcome(row.Text(colOutcome)))
}

// opening is one of the first dated rows of a sheet.
type opening struct {
	person *Listing
	places
	clock int32
	id    string
}

const openingRows = 5

// refuseCopies keeps a sheet's duplicate from counting every trial twice.
func (r *trialReader) refuseCopies() error {
	sheets, first := r.table.values.sheets, map[[openingRows]opening]*Sheet{}
	for i, rows := range r.openings {
		if len(rows) < openingRows {
			continue
		}
		if original := first[[openingRows]opening(rows)]; original != nil {
			return fault.New(fault.Sheet, "%s: sheet %q starts with the same trials as %q, so it may be a copy. Choose one sheet at a time.",
				original.File, sheets[i].Name, original.Name)
		}
		first[[openingRows]opening(rows)] = sheets[i]
	}
	return nil
}

// errorCell is what a spreadsheet shows for a formula that failed.
var errorCell = regexp.MustCompile(`^#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|NAME\?)$`)

// checkCells finds what would otherwise pass for a name.
func checkCells(row Row) error {
	for _, column := range [...]int{
		colLearner, colUserID, colLearnerID, colConcept, colProblem, colPrompt, colSession, colCourse, colProgram, colID,
	} {
		switch text := row.Text(column); {
		case strings.HasPrefix(text, "#") && errorCell.MatchString(text):
			return fmt.Errorf("the %s is %s, a spreadsheet's error", trialSchema.Columns[column][0], text)
		case text == `"` || text == "〃" || text == "”":
			return fmt.Errorf("the %s is a ditto mark; write it out", trialSchema.Columns[column][0])
		}
	}
	return nil
}

// readPosition reads the columns that only Foothold's exports have.
func (t *TrialRow) readPosition(row Row) error {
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
	if text == "" { // as in most tables
		return record.ID{}, false
	}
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

func parsePerson(cells Person) (*Listing, error) {
	person := Person{names.Tidy(cells.Name), WithoutPoint(names.Tidy(cells.ID))}
	switch _, own := OwnID(person.ID); {
	case person.Name == "":
		return nil, errors.New("the learner is empty; every row needs one, so fill the name down if it is the one above")
	case utf8.RuneCountInString(person.Name) > names.MaxLength:
		return nil, fmt.Errorf("the learner's name has more than %d characters", names.MaxLength)
	case !own && isTotal(person.Name):
		return nil, errAside
	}
	return &Listing{Person: person}, nil
}

type topicCells struct {
	course, program, concept, conceptName, problem, choices, typed string
	exported, hasTyped                                             bool
}

func topicIn(row Row, exported bool) topicCells {
	return topicCells{
		row.Text(colCourse), row.Text(colProgram), row.Text(colConcept), row.Text(colConceptName), row.Text(colProblem),
		row.Text(colChoices), row.Text(colTyped), exported, row.Has(colTyped),
	}
}

func parseTopic(cells topicCells) (topic *Topic, err error) {
	topic = &Topic{
		Course:      names.Tidy(cells.course),
		Program:     names.Tidy(cells.program),
		Concept:     names.Tidy(cmp.Or(cells.concept, cells.conceptName)),
		ConceptName: names.Tidy(cells.conceptName),
		Problem:     names.Tidy(cells.problem),
		Exported:    cells.exported,
	}
	if topic.Concept == "" && topic.Problem == "" {
		return nil, errors.New("the concept is empty; every row needs a concept or a problem, so fill it down if it is the one above")
	}
	topic.Form.Choices, err = parseCount("choices", cells.choices)
	if err != nil {
		return nil, err
	}
	topic.Form.Typed, err = parseYes("typed", cells.typed)
	topic.FormKnown = topic.Form != bkt.Form{} || cells.exported && cells.hasTyped
	return topic, err
}

type sessionCells struct{ label, start, instructor string }

func parseSession(cells sessionCells) (*RowSession, error) {
	session := &RowSession{Label: Fold(cells.label), Instructor: names.Tidy(cells.instructor)}
	if id, own := OwnID(cells.label); own {
		session.ID, session.Start = id, parseInstant(cells.start)
	}
	return session, nil
}
