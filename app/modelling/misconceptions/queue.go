package misconceptions

import (
	"cmp"
	"slices"
)

// Queued is an explanation in Review.
type Queued struct {
	Answer Answer `json:"answer"`
	Name   string `json:"name"` // the learner's
}

func (q Queued) worth() float64 {
	if q.Answer.Opinion == nil {
		return 0
	}
	return q.Answer.Opinion.worth
}

// List is the start of a list of explanations.
type List struct {
	First []Queued `json:"first"`
	Total int      `json:"total"`
}

// Queue is the explanations of every learner who is not archived.
type Queue struct {
	Waiting  List   `json:"waiting"`  // the most useful first
	Labelled List   `json:"labelled"` // the latest first
	Trouble  string `json:"trouble"`  // why the suggestions are missing or out of date, if they are
}

// Queue returns up to limit explanations of each kind. With none, it only counts them.
func (t *Misconceptions) Queue(limit int) (Queue, error) {
	view, err := t.survey()
	if err != nil {
		return Queue{}, err
	}
	waiting := []Queued{}
	labelled := []Queued{}
	readers := map[string]reader{}
	for _, d := range slices.DeleteFunc(slices.Clone(view.digests), func(d *digest) bool { return d.Archived }) {
		for _, a := range slices.Backward(d.explained) {
			queued := Queued{Answer: a.shown(d.ID, view.known), Name: d.Name}
			if _, ok := readers[a.key.Course]; !ok { // even with none waiting, so that it learns from the last label
				readers[a.key.Course] = t.readerOf(a.key.Course, view)
			}
			if !a.AwaitsLabel() {
				labelled = append(labelled, queued)
				continue
			}
			if limit > 0 {
				queued.Answer.Opinion = new(readers[a.key.Course].read(a))
			}
			waiting = append(waiting, queued)
		}
	}
	return Queue{listOf(waiting, limit), listOf(labelled, limit), t.students.trouble()}, nil
}

func listOf(all []Queued, limit int) List {
	slices.SortStableFunc(all, func(a, b Queued) int {
		return cmp.Or(cmp.Compare(b.worth(), a.worth()), cmp.Compare(b.Answer.Day, a.Answer.Day))
	})
	return List{all[:min(max(limit, 0), len(all))], len(all)}
}
