// Package corrections is how an instructor overrules the record: rulings on a
// concept, and amendments to trials and sessions. Nothing is ever removed.
package corrections

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const maxReasonLength = 2000

// Corrections is the use cases that overrule or amend.
type Corrections struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	// Reconsider works out again the results that rest on a learner's corrected answers.
	Reconsider func(learner record.ID) error
	Programs   Programs
}

// Programs carries a learner's own therapy programs along with a session that is moved.
type Programs interface {
	// HandOver returns the course in which the target is to have the source's trials on one concept, or nil.
	HandOver(target *ledger.Draft, source *learner.State, key course.Key, session record.ID, known course.Set) (*course.Course, error)
	// NamesPassedOn returns, in pairs, the names of programs and targets that handing them over changes.
	NamesPassedOn(source *learner.State, to string) []string
	// OnlyHandedOver returns the entries of the programs that came with a move, and that none of some events is on.
	OnlyHandedOver(state *learner.State, log []record.Entry, events []learner.Event) []record.ID
}

// Override logs a ruling on a concept and returns its entry, by which it can be undone.
func (c Corrections) Override(id record.ID, key course.Key, ruling record.Ruling, reason string) (entry record.ID, err error) {
	_, err = c.Ledger.Update(id, func(d *ledger.Draft) error {
		entry, err = c.OverrideIn(d, key, ruling, reason)
		return err
	})
	return entry, err
}

// OverrideIn is Override as part of a larger write.
func (c Corrections) OverrideIn(d *ledger.Draft, key course.Key, ruling record.Ruling, reason string) (record.ID, error) {
	reason = strings.TrimSpace(reason)
	switch {
	case reason == "":
		return record.ID{}, fault.New(fault.Invalid, "Give a reason, so that the record explains itself later.")
	case utf8.RuneCountInString(reason) > maxReasonLength:
		return record.ID{}, fault.New(fault.Invalid, "A reason can have at most %d characters.", maxReasonLength)
	}
	within, concept, err := c.find(key, d.State)
	if err != nil {
		return record.ID{}, err
	}
	d.Enrol(within)
	d.UseCourse(within)
	return d.Add(record.Body{Override: &record.Override{Key: within.Key(concept.ID), Ruling: ruling, Reason: reason}}), nil
}

// Rejudge applies the present rules of a concept's course to all of the
// learner's earlier trials in that course.
func (c Corrections) Rejudge(id record.ID, key course.Key) error {
	_, err := c.Ledger.Update(id, func(d *ledger.Draft) error {
		within, _, err := c.find(key, d.State)
		if err == nil {
			rules := d.State.RulesOf(within)
			rules.Backward = true
			d.Add(record.Body{Rules: rules})
		}
		return err
	})
	return err
}

func (c Corrections) find(key course.Key, state *learner.State) (*course.Course, *course.Concept, error) {
	known, err := c.Catalog.Known()
	if err != nil {
		return nil, nil, err
	}
	return catalog.FindConcept(key, state, known)
}

// Change is one correction to an entry.
type Change string

const (
	Undo        Change = "undo"
	Restore     Change = "restore"
	Helped      Change = "helped"
	Independent Change = "independent"
	Right       Change = "right"
	Wrong       Change = "wrong"
)

// Amend corrects a trial, or undoes or restores a trial, tally or ruling.
func (c Corrections) Amend(id, entry record.ID, change Change) error {
	if _, err := c.Ledger.Update(id, func(d *ledger.Draft) error { return Amend(d, entry, change) }); err != nil {
		return err
	}
	return c.Reconsider(id)
}

// Amend adds to a draft the amendment that makes one change to an entry and
// keeps its earlier corrections.
func Amend(d *ledger.Draft, entry record.ID, change Change) error {
	log, err := d.Log()
	if err != nil {
		return err
	}
	original, amendment := findAmended(learner.CountedOnce(log), entry)
	if original == nil {
		return fault.New(fault.NotFound, "%s has no trial or ruling with the id %s.", d.State.Name, entry)
	}
	amendment.ByKey = false
	if change == Undo || change == Restore {
		amendment.Undone = change == Undo
	} else {
		amendment.Mark, err = remark(original, amendment.Mark, change)
	}
	if err != nil {
		return err
	}
	d.Add(record.Body{Amendment: &amendment})
	return nil
}

// Replace takes an entry off the timeline for good, since another takes its place.
func Replace(d *ledger.Draft, entry record.ID) {
	d.Add(record.Body{Amendment: &record.Amendment{Of: entry, Replaced: true}})
}

func findAmended(log []record.Entry, id record.ID) (*record.Entry, record.Amendment) {
	var original, latest *record.Entry
	for i := range log {
		e := &log[i]
		if e.ID == id && e.OnTimeline() {
			original = e
		}
		if e.Amendment != nil && e.Amendment.Of == id && (latest == nil || record.ByRecorded(*e, *latest) > 0) {
			latest = e
		}
	}
	if latest == nil {
		return original, record.Amendment{Of: id}
	}
	return original, *latest.Amendment
}

func remark(original *record.Entry, amended *record.Mark, change Change) (*record.Mark, error) {
	if original.Trial == nil || !slices.Contains([]Change{Helped, Independent, Right, Wrong}, change) {
		return nil, fault.New(fault.Invalid, "That entry cannot be marked as %q.", change)
	}
	mark := *cmp.Or(amended, &original.Trial.Mark)
	switch change {
	case Helped:
		mark.Prompt = cmp.Or(original.Trial.Prompt, record.Prompted)
	case Independent:
		mark.Prompt = ""
	case Right:
		mark.Outcome, mark.Misconception = record.Correct, ""
	case Wrong:
		mark.Outcome, mark.Misconception = record.Incorrect, original.Trial.Misconception
	case Undo, Restore:
	}
	return &mark, nil
}

// Possible lists the changes that would alter an entry as it now stands.
func Possible(step learner.Step) []Change {
	trial := step.Entry.Trial
	switch {
	case step.Reason == record.LostGrounds, step.Reason == record.SheetUndone:
		return []Change{}
	case step.Undone:
		return []Change{Restore}
	case trial == nil:
		return []Change{Undo}
	}
	changes := []Change{Helped, Right, Undo}
	if trial.Prompt != "" {
		changes[0] = Independent
	}
	if trial.Outcome == record.Correct {
		changes[1] = Wrong
	}
	return changes
}
