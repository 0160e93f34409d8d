package offline

import (
	"cmp"
	"context"
	"slices"
	"time"

	"foothold/app/formats/table"
	"foothold/engine/base/task"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

// Table is a trial table as histories, one for each learner.
type Table struct {
	Learners []predict.Learner
	Notices  []string

	path     string
	rows     []place
	names    []string                     // of each learner
	problems map[*predict.Question]string // as they were written
	concepts map[string]course.Key        // each skill, likewise
}

// place is where a row of the file is among the histories.
type place struct{ learner, answer int32 }

// Answers settle what a table may leave open.
type Answers = table.Answers

// ReadTable reads a CSV, TSV or xlsx file of trials.
func ReadTable(ctx context.Context, path string, answers Answers) (*Table, error) {
	trials, err := table.ReadTrials(path, answers, task.Quietly(ctx))
	if err != nil {
		return nil, err
	}
	learners, err := byLearner(trials.People)
	if err != nil {
		return nil, err
	}
	t := &Table{
		Notices: trials.Notices, path: path, rows: make([]place, trials.Len),
		problems: map[*predict.Question]string{}, concepts: map[string]course.Key{},
	}
	questions := map[*table.Topic]*predict.Question{}
	for _, topic := range trials.Topics {
		questions[topic] = t.questionOf(topic)
		t.problems[questions[topic]] = cmp.Or(topic.Problem, topic.Concept)
	}
	for learner, listings := range learners {
		rows := trials.RowsOf(listings...)
		history := make([]predict.Answer, len(rows))
		for i, m := range byTime(rows) {
			row := &rows[m.place]
			t.rows[row.Index] = place{int32(learner), int32(i)}
			history[i] = predict.Answer{
				Question: questions[row.Topic], Correct: row.Result.Outcome == record.Correct,
				Exempt: row.Result.IsTally() || row.Result.Exemption() != "",
				Given:  table.WithoutPoint(row.Answer), Misconception: row.Result.Misconception,
			}
		}
		t.Learners, t.names = append(t.Learners, predict.Learner{Answers: history}), append(t.names, listings[0].Name)
	}
	return t, nil
}

// questionOf spells skills and items so that two files agree on them.
func (t *Table) questionOf(topic *table.Topic) *predict.Question {
	concept := course.Key{Course: topic.Course, Concept: cmp.Or(topic.Concept, topic.Problem)}
	skill := course.Key{Course: table.Fold(concept.Course), Concept: table.BareKey(concept.Concept)}.String()
	if _, met := t.concepts[skill]; !met {
		t.concepts[skill] = concept
	}
	return &predict.Question{Skill: skill, Item: table.BareKey(topic.Problem), Form: bkt.Form{Choices: topic.Form.Choices}}
}

// byLearner goes by id where there is one. A name alone goes to the one id that has it.
func byLearner(people []*table.Listing) (learners [][]*table.Listing, err error) {
	folded, ids := make([]table.Person, len(people)), map[string][]string{}
	for i, person := range people {
		p := table.Person{Name: table.Fold(person.Name), ID: table.Fold(person.ID)}
		folded[i] = p
		if p.ID != "" && len(ids[p.Name]) < 2 && !slices.Contains(ids[p.Name], p.ID) {
			ids[p.Name] = append(ids[p.Name], p.ID)
		}
	}
	numbers := map[table.Person]int{}
	for i, who := range folded {
		switch known := ids[who.Name]; {
		case who.ID != "":
			who.Name = ""
		case len(known) == 1:
			who = table.Person{ID: known[0]}
		case len(known) > 1:
			return nil, people[i].First.Refuse("several learners are called %q; say which in the learner_id column", people[i].Name)
		}
		number, met := numbers[who]
		if !met {
			number = len(learners)
			numbers[who] = len(learners)
			learners = append(learners, nil)
		}
		learners[number] = append(learners[number], people[i])
	}
	return learners, nil
}

// moment is when a row happened, as far as its order goes.
type moment struct {
	day    record.Day
	at     record.Instant
	number float64
	place  int
}

// byTime orders one learner's rows. One with no date, time of day or number
// where others have them follows the row above it.
func byTime(rows []table.TrialRow) []moment {
	moments, latest := make([]moment, len(rows)), map[record.Day]moment{}
	var day record.Day
	for i := range rows {
		row := &rows[i]
		day = cmp.Or(row.Day, row.Time.Day, day)
		m := latest[day]
		m.day = day
		m.at = cmp.Or(row.Time.In(time.UTC).At, m.at)
		m.place = i
		if row.Numbered {
			m.number = row.Order
		}
		moments[i], latest[day] = m, m
	}
	slices.SortFunc(moments, func(a, b moment) int {
		return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.at, b.at), cmp.Compare(a.number, b.number), a.place-b.place)
	})
	return moments
}
