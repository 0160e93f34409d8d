package synthetic

import (
	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Model is work that a made-up learner repeats: the trials of one course, with
// their answers, prompts and misconceptions.
type Model struct {
	Course     string
	InASession int
	Trials     []*record.Trial
}

// Models returns a model for each shipped course, from the sample practice.
func Models(sample *ledger.Ledger) ([]Model, error) {
	models := []Model{
		{Course: "fractions-to-algebra", InASession: 50},
		{Course: "early-learner", InASession: 200},
		{Course: "electrical-fundamentals", InASession: 50},
	}
	for _, row := range sample.Rows() {
		err := sample.Survey(row.ID, func(step learner.Step) {
			for i, m := range models {
				if t := step.Entry.Trial; t != nil && t.Course == m.Course && t.Kind != record.Placement && t.Source.IsZero() {
					models[i].Trials = append(models[i].Trials, t)
				}
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return models, nil
}

// Repeat adds learners, who take the models in turn, and returns their ids.
func Repeat(l *ledger.Ledger, courses *catalog.Catalog, models []Model, learners, trialsEach int) (ids []record.ID, err error) {
	for _, m := range models {
		if _, err := courses.Keep(courses.Shelf().Course(m.Course)); err != nil {
			return nil, err
		}
	}
	err = l.Write(func(tx *ledger.Tx) error {
		for n := range learners {
			m := models[n%len(models)]
			d, err := newLearner(tx, n, courses.Shelf().Course(m.Course))
			if err != nil {
				return err
			}
			addSessions(d, trialsEach, m.InASession, func(i int) *record.Trial { return m.Trials[(n+i)%len(m.Trials)] })
			if err := tx.Save(d); err != nil {
				return err
			}
			ids = append(ids, d.Learner)
		}
		return nil
	})
	return ids, err
}
