package models

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/base/task"
	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

const (
	// With less than this, a test on held-out learners would be mostly luck.
	leastLearners      = 4
	leastAnswers       = 200
	leastJudgedAnswers = 30

	// These bound the time and memory of a fit, however large the practice.
	mostAnswers       = 200_000
	mostAnswersOfEach = predict.Memory
)

// pupil is one learner's part of the training data.
type pupil struct {
	id      record.ID
	answers []predict.Answer
	cut     map[string]bool // the skills whose first answers were left out
}

type corpus []pupil

// gather reads the learners who were taught most recently, one log at a time.
func gather(ctx context.Context, l *ledger.Ledger, q *questions, progress task.Progress) (corpus, error) {
	rows := l.Rows()
	slices.SortStableFunc(rows, func(a, b ledger.Row) int { return cmp.Compare(b.LastDay, a.LastDay) })
	var all corpus
	for i, total := 0, 0; i < len(rows) && total < mostAnswers; i++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var h history
		if err := l.Survey(rows[i].ID, h.follow); err != nil {
			return nil, err
		}
		earlier, latest := h.split(mostAnswersOfEach)
		p := pupil{rows[i].ID, q.answers(latest), map[string]bool{}}
		for _, a := range earlier {
			p.cut[q.of(a).Skill] = true
		}
		total += len(latest)
		if len(latest) > 0 {
			all = append(all, p)
		}
		progress.Report(max(float64(i+1)/float64(len(rows)), min(float64(total)/mostAnswers, 1)))
	}
	return all, nil
}

func (c corpus) answers() (count int) {
	for _, p := range c {
		count += len(p.answers)
	}
	return count
}

// holdOut sets about a quarter aside as judges, from among those that the model
// in use was not trained on. It favours the same learners each time, so that
// there are still some to choose at the next fit.
func (c corpus) holdOut(trainedOn []record.ID) (train, judges corpus) {
	seen := make(map[record.ID]bool, len(trainedOn))
	for _, id := range trainedOn {
		seen[id] = true
	}
	shuffled := slices.SortedStableFunc(slices.Values(c), func(a, b pupil) int {
		const random = 6 // where an id's timestamp ends
		return bytes.Compare(a.id[random:], b.id[random:])
	})
	judged := 0
	for _, p := range shuffled {
		wanted := len(judges) < (len(c)+3)/4 || judged < leastJudgedAnswers && len(judges) < len(c)/2
		if wanted && !seen[p.id] {
			judges, judged = append(judges, p), judged+len(p.answers)
		} else {
			train = append(train, p)
		}
	}
	return train, judges
}

func (c corpus) ids() []record.ID {
	ids := make([]record.ID, len(c))
	for i, p := range c {
		ids[i] = p.id
	}
	return ids
}

func (c corpus) learners() []predict.Learner {
	learners := make([]predict.Learner, len(c))
	for i, p := range c {
		learners[i].Answers = p.answers
	}
	return learners
}

// fromTheStart leaves out each skill that a learner is joined in the middle of,
// since that would pass for a high prior.
func (c corpus) fromTheStart() []predict.Learner {
	learners := c.learners()
	for i, p := range c {
		if len(p.cut) > 0 {
			learners[i].Answers = slices.DeleteFunc(slices.Clone(p.answers), func(a predict.Answer) bool { return p.cut[a.Skill] })
		}
	}
	return learners
}

// census counts what the roster does, which takes no reading.
func census(rows []ledger.Row) (trials, learners int) {
	for _, row := range rows {
		if row.Trials > 0 {
			trials, learners = trials+row.Trials, learners+1
		}
	}
	return trials, learners
}
