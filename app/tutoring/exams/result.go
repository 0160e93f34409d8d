package exams

import (
	"fmt"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/exam"
)

// Result is how an exam went, for the instructor.
type Result struct {
	Learner  string    `json:"learner"`
	Attempt  Brief     `json:"attempt"`
	Needed   int       `json:"needed"` // right answers, to pass
	Seconds  int       `json:"seconds"`
	TimeIsUp bool      `json:"timeIsUp"`
	Findings []Finding `json:"findings"`
	Answers  []Answer  `json:"answers"`
}

// Finding is what an exam showed of one concept.
type Finding struct {
	Concept progress.Concept `json:"concept"` // as it stands now
	Count   exam.Count       `json:"count"`
	Advice  Advice           `json:"advice"`

	ruling record.ID // that reopens it, which is the same however often it is asked for
}

// Advice is what to do about a concept after an exam.
type Advice string

const (
	Sound      Advice = "sound"
	NotReached Advice = "not_reached"
	Reopen     Advice = "reopen"   // the learner has moved on from it, and the exam says that they should not have
	Reopened   Advice = "reopened" // after this exam
	Teach      Advice = "teach"    // it is weak, and is being taught anyway
	Regained   Advice = "regained" // it was weak, and has been learned since
)

// Answer is one question with what was given.
type Answer struct {
	Place int            `json:"place"` // on the paper, from 0
	Given question.Given `json:"given"`
}

// Result returns an exam that has been handed in.
func (e *Exams) Result(id, examID record.ID) (Result, error) {
	state, err := e.Ledger.State(id)
	if err != nil {
		return Result{}, err
	}
	log, err := e.Ledger.Log(id)
	if err != nil {
		return Result{}, err
	}
	m, err := e.mark(state, examID, log)
	if err != nil {
		return Result{}, err
	}
	r := Result{
		Learner: state.Name, Attempt: briefOf(m.Exam), Needed: exam.Needed(m.Paper.PassMark, len(m.Answers)),
		Seconds: int(m.Seconds), TimeIsUp: m.IsLate(0), Findings: m.findings(),
	}
	r.Answers, err = m.answers()
	return r, err
}

// Reopen reopens each concept that an exam's result advises, but for some that
// are spared, and returns the rulings, by which it can be undone.
func (e *Exams) Reopen(id, examID record.ID, spared []course.Key) (rulings []string, err error) {
	rulings = []string{}
	err = e.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		m, err := e.mark(d.State, examID, log)
		if err != nil {
			return err
		}
		for _, f := range m.findings() {
			if f.Advice == Reopen && !slices.Contains(spared, f.Concept.Key()) && err == nil {
				rulings, err = append(rulings, f.ruling.String()), m.reopen(d, f)
			}
		}
		return err
	})
	return rulings, err
}

// marked is an attempt that is over, with all that has happened since.
type marked struct {
	attempt
	view  progress.View
	steps map[record.ID]learner.Step // its trials, and all rulings
}

func (e *Exams) mark(state *learner.State, examID record.ID, log []record.Entry) (marked, error) {
	a, err := e.open(state, state.Exam(examID))
	if err != nil {
		return marked{}, err
	}
	if !a.HandedIn {
		return marked{}, fault.New(fault.Invalid, "The exam on %s has not been handed in.", a.Paper.Title)
	}
	known, err := e.Catalog.Known()
	m := marked{a, progress.NewView(state, known), map[record.ID]learner.Step{}}
	learner.Fold(log, func(step learner.Step) {
		if e := step.Entry; e.Override != nil || e.Trial != nil && e.Trial.Source == examID {
			m.steps[e.ID] = step
		}
	})
	return m, err
}

func (m marked) reopen(d *ledger.Draft, f Finding) error {
	if _, wasUndone := m.steps[f.ruling]; wasUndone {
		return corrections.Amend(d, f.ruling, corrections.Restore)
	}
	reason := fmt.Sprintf("%d of %d right in the exam on %s.", f.Count.Right, f.Count.Answered, m.Paper.Title)
	d.AddAs(f.ruling, record.Body{Override: &record.Override{
		Key: f.Concept.Key(), Ruling: record.RuledReopened, Reason: reason,
		Grounds: &record.Grounds{Exam: m.ID, Misses: f.Count.Answered - f.Count.Right},
	}})
	return nil
}

// rulingOn passes over any that has lost its grounds.
func (m marked) rulingOn(concept string) record.ID {
	id := record.Derive(m.ID, "reopen", concept)
	for m.steps[id].Reason == record.LostGrounds {
		id = record.Derive(id, "again")
	}
	return id
}

// findings leaves out a concept that the course no longer has.
func (m marked) findings() []Finding {
	score, findings := exam.ScoreOf(m.Exam), []Finding{}
	for _, asked := range m.course.Concepts {
		count := score.Concepts[asked.ID]
		c, concept, err := catalog.FindConcept(m.course.Key(asked.ID), m.state, m.view.Known)
		if count.Asked == 0 || err != nil {
			continue
		}
		f := Finding{Concept: m.view.Concept(c, concept), Count: count, ruling: m.rulingOn(asked.ID)}
		f.Advice = m.advise(f, score.IsWeak(asked.ID), m.state.Standing(c, concept))
		findings = append(findings, f)
	}
	return findings
}

func (m marked) advise(f Finding, weak bool, standing learner.Standing) Advice {
	ruling, ruled := m.steps[f.ruling]
	reopened, movedOn := ruled && !ruling.Undone, standing.MayMoveOn()
	switch {
	case f.Count.Answered == 0:
		return NotReached
	case !weak:
		return Sound
	case movedOn && (reopened || max(standing.MovedOn, standing.MasteredOn) > m.Day):
		return Regained
	case movedOn:
		return Reopen
	case reopened:
		return Reopened
	}
	return Teach
}

func (m marked) answers() ([]Answer, error) {
	answers := []Answer{}
	for at, logged := range m.Answers {
		step, answered := m.steps[logged.Entry]
		if !answered {
			continue
		}
		problem, err := m.problem(at)
		if err != nil {
			return nil, err
		}
		given := question.GivenOf(step.Entry.ID, step.Entry.Trial, problem, m.course, m.state.Locale)
		answers = append(answers, Answer{at, given})
	}
	return answers, nil
}
