package learner_test

import (
	"strconv"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

var (
	ball = course.Key{Course: "c", Concept: "ball"}
	cup  = course.Key{Course: "c", Concept: "cup"}

	right  = record.Mark{Outcome: record.Correct, Kind: record.Teaching}
	wrong  = record.Mark{Outcome: record.Incorrect, Kind: record.Teaching}
	helped = record.Mark{Outcome: record.Correct, Kind: record.Teaching, Prompt: "gesture"}
	silent = record.Mark{Outcome: record.NoResponse, Kind: record.Teaching}

	typed = bkt.Form{Typed: true}
)

// log writes entries one after another, on the day that it is turned to.
type log struct {
	entries []record.Entry
	day     record.Day
}

func newLog() *log { return &log{day: 20261102} }

func (l *log) session() record.ID { return record.Derive(record.ID{}, l.day.String()) }

func (l *log) add(body record.Body) record.ID {
	n := len(l.entries) + 1
	id := record.Derive(record.ID{}, strconv.Itoa(n))
	l.entries = append(l.entries, record.Entry{
		ID: id, When: record.When{Day: l.day}, Recorded: record.Instant(n), Instructor: "Tutor",
		Session: record.Session{ID: l.session()}, Place: int64(n), Body: body,
	})
	return id
}

// trials adds typed answers on ball, and returns the id of the last.
func (l *log) trials(marks ...record.Mark) (id record.ID) {
	for _, mark := range marks {
		id = l.add(record.Body{Trial: &record.Trial{Key: ball, Mark: mark, Form: typed}})
	}
	return id
}

func (l *log) rule(ruling record.Ruling) record.ID {
	return l.add(record.Body{Override: &record.Override{Key: ball, Ruling: ruling, Reason: "seen"}})
}

func (l *log) ball() *learner.Standing { return learner.Fold(l.entries, nil).Concepts[ball] }

func after(marks ...record.Mark) *learner.Standing {
	l := newLog()
	l.trials(marks...)
	return l.ball()
}
