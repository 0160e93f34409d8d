package transfer

import (
	"crypto/rand"
	"io"
	"slices"
	"strconv"

	"foothold/app/courses/catalog"
	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// mask gives one export its pseudonyms. They differ in every export, so two cannot be matched up by them.
type mask struct {
	salt    record.ID
	library course.Set
	given   map[string]map[string]string // by kind
}

func (e Exports) writeMasked(w io.Writer, format Format, only record.ID, progress table.Progress) error {
	m := mask{library: e.Catalog.Common(), given: map[string]map[string]string{}}
	_, _ = rand.Read(m.salt[:]) // it never fails
	rows := e.Ledger.Rows()
	slices.SortFunc(rows, func(a, b ledger.Row) int { return m.id(a.ID).Compare(m.id(b.ID)) })
	learners, err := e.learners(rows, only, progress)
	if err != nil {
		return err
	}
	return table.TrialOutput(func(yield func(table.Observation, error) bool) {
		for o, err := range e.observations(learners) {
			if err == nil {
				o = m.observation(o)
			}
			if !yield(o, err) {
				return
			}
		}
	}).Write(w, format)
}

// id hides ids too: an imported learner's is made from their name.
func (m mask) id(id record.ID) record.ID { return record.Derive(m.salt, string(id[:])) }

func (m mask) name(kind, text string) string {
	if m.given[kind] == nil {
		m.given[kind] = map[string]string{"": ""}
	}
	given := m.given[kind]
	if _, ok := given[text]; !ok {
		given[text] = kind + "-" + strconv.Itoa(len(given))
	}
	return given[text]
}

// observation lists what may stay, so that a field added later is left out.
func (m mask) observation(o table.Observation) table.Observation {
	e, concept := o.Entry, m.library.Concept(o.Key)
	masked := table.Observation{
		Person: &table.Person{Name: m.name("learner", o.Person.ID)}, Key: o.Key, Learned: o.Learned,
		Entry: &record.Entry{
			ID: m.id(e.ID), When: e.When, Instructor: m.name("instructor", e.Instructor), Place: e.Place,
			Session: record.Session{ID: m.id(e.Session.ID), Start: e.Session.Start},
		},
	}
	// Targets and topics that were typed in the app or imported may be people's names.
	if o.Key.Course == catalog.TemplatesID {
		concept = nil
	}
	if concept == nil {
		masked.Key = course.Key{Course: m.name("course", o.Key.Course), Concept: m.name("concept", o.Key.String())}
	}
	if t := e.Tally; t != nil {
		masked.Entry.Tally = &record.Tally{
			Kind: t.Kind, Correct: t.Correct, Prompted: t.Prompted, Total: t.Total, Prompt: m.prompt(t.Prompt, concept),
		}
		return masked
	}
	t := e.Trial
	trial := &record.Trial{
		Mark: record.Mark{Outcome: t.Outcome, Kind: t.Kind, Prompt: m.prompt(t.Prompt, concept)},
		Form: t.Form, Hints: t.Hints, Seconds: t.Seconds, LastOf: t.LastOf, Problem: t.Problem,
	}
	if concept == nil || concept.Problem(t.Problem) == nil {
		trial.Problem = m.name("problem", t.Problem)
	}
	if concept != nil && m.library.Course(o.Key.Course).Misconception(t.Misconception) != nil {
		trial.Misconception = t.Misconception
	}
	if len(t.Order) > 0 { // the numbers of the options picked
		trial.Answer = t.Answer
	}
	masked.Entry.Trial = trial
	return masked
}

func (m mask) prompt(level string, concept *course.Concept) string {
	if level == record.Prompted || concept != nil && concept.Program != nil && slices.Contains(concept.Program.Settings.Prompts, level) {
		return level
	}
	return m.name("prompt", level)
}
