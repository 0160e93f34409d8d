package importers

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"foothold/app/formats/styled"
	"foothold/app/formats/table"
)

// The columns of a table of questions. The last three are each the first of a numbered run.
const (
	questionColumn = iota
	answerColumn
	typeColumn
	conceptColumn
	sectionColumn
	prerequisitesColumn
	lessonColumn
	exampleColumn
	idColumn
	alternativesColumn
	toleranceColumn
	unitColumn
	formColumn
	explanationColumn
	difficultyColumn
	pictureColumn
	optionsColumn
	wrongsColumn
	eitherUnitColumn // of a course, or of measure
	numberColumn     // known so that it is not taken for the question
	timeLimitColumn  // which shows that the table is a quiz program's
	optionColumn
	wrongColumn = optionColumn + run
	hintColumn  = wrongColumn + run
	columns     = hintColumn + run

	run = 10
)

func tableSchema() table.Schema {
	known := make([][]string, columns)
	for column, list := range map[int]string{
		questionColumn: "question, questions, question text, prompt, stem, problem, front, term",
		answerColumn: "answer, correct answer, correct, right answer, correct option, " +
			"correct choice, answer key, key, answers, correct answers, back, definition",
		typeColumn:          "type, question type, kind, format",
		conceptColumn:       "concept, skill, subtopic, topic, objective, learning objective, category",
		sectionColumn:       "section, chapter, module, strand",
		prerequisitesColumn: "prerequisites, prerequisite, requires, builds on",
		lessonColumn:        "instruction, lesson text, teaching text",
		exampleColumn:       "worked example, example",
		idColumn:            "id, question id, problem id",
		alternativesColumn:  "also accept, alternatives, alternative answers, accepted answers",
		toleranceColumn:     "tolerance, margin",
		unitColumn:          "answer unit, units, unit of measure",
		formColumn:          "form, answer form",
		explanationColumn:   "explanation, answer explanation, feedback, solution, rationale, working",
		difficultyColumn:    "difficulty, level",
		pictureColumn:       "picture, image, figure, image link",
		optionsColumn:       "options, choices",
		eitherUnitColumn:    "unit",
		numberColumn:        "question number, question no, number, no",
		timeLimitColumn:     "time in seconds, time limit",
		wrongsColumn:        "wrong answers, incorrect answers, distractors",
	} {
		known[column] = strings.Split(list, ", ")
	}
	for i := range run {
		labels := []string{strconv.Itoa(i + 1), string(rune('A' + i))}
		for _, label := range labels {
			for first, stems := range map[int][]string{
				optionColumn: {"option", "choice", "answer"},
				wrongColumn:  {"wrong answer", "wrong", "incorrect answer", "incorrect", "distractor"},
				hintColumn:   {"hint"},
			} {
				for _, stem := range stems {
					known[first+i] = append(known[first+i], stem+" "+label)
				}
			}
		}
		known[optionColumn+i] = append(known[optionColumn+i], labels[1])
	}
	known[wrongColumn] = append(known[wrongColumn], "wrong answer", "incorrect answer", "distractor")
	known[hintColumn] = append(known[hintColumn], "hint", "hints")
	return table.Schema{
		Columns: known, Required: [][]int{{questionColumn}, {answerColumn}},
		AsShown: true, Anki: true, NoticePictures: true,
	}
}

// row is one row of the table, with its concept and section filled in from above.
type row struct {
	at    place
	sheet *table.Sheet
	cells map[int]string // those that are filled
}

func (b *Bank) readTable(path string) error {
	var rows []row
	fromQuizProgram := false
	notices, err := table.ReadTable(path, tableSchema(), func(float64) error { return nil }, func(source table.Row) error {
		fromQuizProgram = fromQuizProgram || source.Has(timeLimitColumn)
		switch r := b.rowOf(source); {
		case r.sheet.Anki:
			rows = append(rows, r.cards()...)
		case !strings.HasPrefix(r.cells[questionColumn], quizizzGuide):
			rows = append(rows, r)
		}
		return b.count()
	})
	if err != nil {
		return err
	}
	for _, notice := range notices {
		b.at("%s", b.source).note("%s", notice)
	}
	release, err := b.lookIn(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer release()
	return b.convertRows(rows, fromQuizProgram)
}

// quizizzGuide starts the row of instructions under the header of Quizizz's template.
const quizizzGuide = "Text of the question"

func (b *Bank) rowOf(source table.Row) row {
	r := row{b.at("%s", source.Where), source.Sheet, map[int]string{}}
	for column := range columns {
		text := strings.TrimSpace(printable(source.Text(column)))
		if !isProse(column) && !holdsAnswers(column) {
			text = styled.Linear(text)
		}
		if text != "" && column != numberColumn && column != timeLimitColumn {
			r.cells[column] = text
		}
	}
	return r
}

func isProse(column int) bool {
	return column >= hintColumn || slices.Contains([]int{questionColumn, lessonColumn, exampleColumn, explanationColumn}, column)
}

func holdsAnswers(column int) bool {
	inRun := optionColumn <= column && column < hintColumn
	return inRun || slices.Contains([]int{answerColumn, alternativesColumn, optionsColumn, wrongsColumn}, column)
}

func (b *Bank) convertRows(rows []row, fromQuizProgram bool) error {
	b.settleUnits(rows)
	if err := b.checkQuestions(rows); err != nil {
		return err
	}
	t := tableReader{course: b.newCourse(b.name), habit: habitOf(rows, fromQuizProgram)}
	for _, r := range rows {
		if err := b.proceed(); err != nil {
			return err
		}
		if err := t.read(r); err != nil {
			r.at.leaveOut(err)
		}
	}
	t.link()
	return nil
}

type tableReader struct {
	course *Course
	habit  habit
	wanted []prerequisite

	sheet         *table.Sheet
	section, name string // carried down, since a merged cell is filled only in its first row
}

type prerequisite struct {
	at    place
	of    *concept
	names string
}

func (t *tableReader) read(r row) error {
	if r.sheet != t.sheet || r.sheet.Anki { // each of Anki's notes names its own deck
		t.sheet = r.sheet
		t.section = ""
		t.name = r.sheet.Name
	}
	t.section, t.name = cmp.Or(r.cells[sectionColumn], t.section), cmp.Or(r.cells[conceptColumn], t.name)
	concept := func() *concept { return t.course.concept(t.section, cmp.Or(t.name, t.section)) }
	if r.cells[lessonColumn] != "" || r.cells[exampleColumn] != "" {
		extend(&concept().Instruction, t.markdown(r, lessonColumn))
		extend(&concept().WorkedExample, t.markdown(r, exampleColumn))
	}
	if listed := r.cells[prerequisitesColumn]; listed != "" {
		t.wanted = append(t.wanted, prerequisite{r.at, concept(), listed})
	}
	if r.cells[questionColumn] == "" && r.cells[pictureColumn] == "" {
		for column := range r.cells {
			if column < conceptColumn || column > exampleColumn {
				return errors.New("It has no question.")
			}
		}
		return nil // a heading, or a lesson
	}
	p, err := t.problem(r)
	if err == nil {
		t.course.add(concept(), p)
	}
	return err
}

// extend adds to a lesson, which a table may repeat in every row.
func extend(lesson *string, text string) {
	if !strings.Contains(*lesson, text) {
		*lesson = paragraphs(*lesson, text)
	}
}

// prose converts a cell, and says why if it no longer means the same.
func (t *tableReader) prose(r row, column int) (markdown string, loss error) {
	text := r.cells[column]
	if r.sheet.HTML && text != "" {
		return t.course.fromHTML(r.at, text)
	}
	return fromPlain(text, sheetMaths), checkColour(text)
}

// markdown converts a cell that its question can do without.
func (t *tableReader) markdown(r row, column int) string {
	markdown, loss := t.prose(r, column)
	if loss != nil {
		r.at.note("%v", loss)
	}
	return markdown
}

func (t *tableReader) problem(r row) (problem, error) {
	if err := r.spoiled(); err != nil {
		return problem{}, err
	}
	question, loss := t.prose(r, questionColumn)
	if loss != nil {
		return problem{}, loss
	}
	p := problem{ID: Slug(table.WithoutPoint(r.cells[idColumn])), Question: question, Explanation: t.markdown(r, explanationColumn)}
	if name := r.cells[pictureColumn]; name != "" {
		p.Question = paragraphs(p.Question, t.course.figure(r.at, name))
	}
	for i := range run {
		if hint := t.markdown(r, hintColumn+i); hint != "" {
			p.Hints = append(p.Hints, hint)
		}
	}
	if level := r.cells[difficultyColumn]; level != "" {
		p.Difficulty = difficulties[table.Fold(level)]
		if p.Difficulty == 0 {
			r.at.note("The difficulty %.60q is missing: use 1 to 5, or easy, medium or hard.", level)
		}
	}
	if err := t.answer(r, &p); err != nil {
		return p, err
	}
	fitToQuestion(r.at, &p)
	return p, vet(p)
}

var difficulties = map[string]int{"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "easy": 1, "medium": 3, "hard": 5}

// link gives the concepts their prerequisites, once all of them are known.
func (t *tableReader) link() {
	byName, byID := map[string]*concept{}, map[string]*concept{}
	for _, c := range slices.Backward(t.course.concepts) {
		byName[spelling(c.Name)], byID[c.ID] = c, c
	}
	for _, want := range t.wanted {
		listed := []string{want.names} // a name can hold a comma
		if byName[spelling(want.names)] == nil {
			listed = items(want.names, "\n", "|", ";", ",")
		}
		for _, name := range listed {
			if err := want.of.require(byName[spelling(name)], byID); err != nil {
				want.at.note("The prerequisite %.60q is missing: %v", name, err)
			}
		}
	}
}

func (c *concept) require(first *concept, byID map[string]*concept) error {
	switch {
	case first == nil:
		return errors.New("no concept has that name.")
	case slices.Contains(c.Prerequisites, first.ID):
	case first.leadsBackTo(c, byID, map[*concept]bool{}):
		return fmt.Errorf("it would make %q come before itself.", c.Name)
	default:
		c.Prerequisites = append(c.Prerequisites, first.ID)
	}
	return nil
}

func (c *concept) leadsBackTo(goal *concept, byID map[string]*concept, seen map[*concept]bool) bool {
	if c == goal || seen[c] {
		return c == goal
	}
	seen[c] = true
	return slices.ContainsFunc(c.Prerequisites, func(id string) bool { return byID[id].leadsBackTo(goal, byID, seen) })
}

// items splits a cell at the first of these separators that it holds outside its maths.
func items(cell string, separators ...string) []string {
	masked := sheetMaths.ReplaceAllStringFunc(cell, func(formula string) string { return strings.Repeat("_", len(formula)) })
	separator := separators[max(0, slices.IndexFunc(separators, func(s string) bool { return strings.Contains(masked, s) }))]
	var list []string
	start := 0
	for part := range strings.SplitSeq(masked, separator) {
		if item := strings.TrimSpace(cell[start : start+len(part)]); item != "" {
			list = append(list, item)
		}
		start += len(part) + len(separator)
	}
	return list
}
