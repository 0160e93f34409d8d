package prediction

import (
	"cmp"
	"context"
	"slices"
	"time"

	"foothold/app/exchange"
	"foothold/app/transfer"
	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/predict"
	"foothold/engine/record"
)

// Table is a trial table as histories, one for each learner.
type Table struct {
	Learners []predict.Learner
	Notices  []string

	path     string
	rows     []*exchange.TrialRow
	places   [][]int               // the row of each of each learner's answers
	concepts map[string]course.Key // each skill, as it was first written
}

// ReadTable reads a CSV, TSV or xlsx file of trials.
func ReadTable(ctx context.Context, path string, dates transfer.DateOrder) (*Table, error) {
	trials, err := exchange.ReadTrials(path, dates, func(float64) error { return ctx.Err() })
	if err != nil {
		return nil, err
	}
	t := &Table{Notices: trials.Notices, path: path, rows: trials.Rows, concepts: map[string]course.Key{}}
	if t.places, err = rowsByLearner(t.rows); err != nil {
		return nil, err
	}
	questions := map[*exchange.Topic]*predict.Question{}
	for _, places := range t.places {
		t.sortByTime(places)
		answers := make([]predict.Answer, len(places))
		for i, place := range places {
			row := t.rows[place]
			if questions[row.Topic] == nil {
				questions[row.Topic] = t.questionOf(row.Topic)
			}
			answers[i] = predict.Answer{
				Question: questions[row.Topic], Correct: row.Result.Outcome == record.Correct,
				Exempt: row.Result.IsTally() || row.Result.Exemption() != "",
				Given:  exchange.WithoutPoint(row.Answer), Misconception: row.Result.Misconception,
			}
		}
		t.Learners = append(t.Learners, predict.Learner{Answers: answers})
	}
	return t, nil
}

// questionOf spells skills and items so that two files agree on them.
func (t *Table) questionOf(topic *exchange.Topic) *predict.Question {
	concept := course.Key{Course: topic.Course, Concept: cmp.Or(topic.Concept, topic.Problem)}
	skill := course.Key{Course: exchange.Fold(concept.Course), Concept: transfer.BareKey(concept.Concept)}.String()
	if _, met := t.concepts[skill]; !met {
		t.concepts[skill] = concept
	}
	return &predict.Question{Skill: skill, Item: transfer.BareKey(topic.Problem), Form: bkt.Form{Choices: topic.Form.Choices}}
}

// rowsByLearner goes by id where there is one. A row with only a name goes to the one id that has it.
func rowsByLearner(rows []*exchange.TrialRow) ([][]int, error) {
	people, ids := map[*exchange.Person]exchange.Person{}, map[string][]string{}
	for _, row := range rows {
		if _, met := people[row.Person]; !met {
			p := exchange.Person{Name: exchange.Fold(row.Person.Name), ID: exchange.Fold(row.Person.ID)}
			if people[row.Person] = p; p.ID != "" && len(ids[p.Name]) < 2 && !slices.Contains(ids[p.Name], p.ID) {
				ids[p.Name] = append(ids[p.Name], p.ID)
			}
		}
	}
	var learners [][]int
	numbers := map[exchange.Person]int{}
	for place, row := range rows {
		who := people[row.Person]
		switch known := ids[who.Name]; {
		case who.ID != "":
			who.Name = ""
		case len(known) == 1:
			who = exchange.Person{ID: known[0]}
		case len(known) > 1:
			return nil, row.Refuse("several learners are called %q; say which in the learner_id column", row.Person.Name)
		}
		number, met := numbers[who]
		if !met {
			number, numbers[who], learners = len(learners), len(learners), append(learners, nil)
		}
		learners[number] = append(learners[number], place)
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

// sortByTime orders one learner's rows. One with no date, time of day or number
// where others have them follows the row above it.
func (t *Table) sortByTime(places []int) {
	moments, latest := make([]moment, len(places)), map[record.Day]moment{}
	var day record.Day
	for i, place := range places {
		row := t.rows[place]
		day = cmp.Or(row.Day, row.Time.Day, day)
		m := latest[day]
		m.day, m.at, m.place = day, cmp.Or(row.Time.In(time.UTC).At, m.at), place
		if row.Numbered {
			m.number = row.Order
		}
		moments[i], latest[day] = m, m
	}
	slices.SortFunc(moments, func(a, b moment) int {
		return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.at, b.at), cmp.Compare(a.number, b.number), a.place-b.place)
	})
	for i, m := range moments {
		places[i] = m.place
	}
}
