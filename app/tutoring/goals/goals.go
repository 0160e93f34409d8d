// Package goals sets a learner's goals, and says how each is likely to turn out.
package goals

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/forecast"
)

// Goals is the use cases on goals.
type Goals struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	// Memo spares Today the reading of every log, each time that it is shown.
	Memo *progress.Memo[[]Outlook]
}

// Form is a goal as the instructor gives it.
type Form struct {
	// ID is that of the goal to change. A new goal has a Token instead: the
	// caller's own name for it, so that saving twice sets one goal.
	ID    string `json:"id"`
	Token string `json:"token"`

	Name     string       `json:"name"` // if empty, it is named after its concepts
	By       string       `json:"by"`
	Concepts []course.Key `json:"concepts"`
}

// Set logs a new goal or a change to one, and returns its id.
func (g Goals) Set(id record.ID, form Form) (record.ID, error) {
	known, err := g.Catalog.Known()
	if err != nil {
		return record.ID{}, err
	}
	var goal record.Goal
	_, err = g.Ledger.Update(id, func(d *ledger.Draft) error {
		goal, err = form.read(id, d.State, coursesOf(d.State, known), d.Now().Day)
		if err == nil {
			d.Add(record.Body{Goal: &goal})
		}
		return err
	})
	return goal.ID, err
}

// Close puts a goal away, so that lessons no longer work toward it, or brings it back.
func (g Goals) Close(id, goalID record.ID, closed bool) error {
	_, err := g.Ledger.Update(id, func(d *ledger.Draft) error {
		goal := d.State.Goal(goalID)
		if goal == nil {
			return errNoGoal(d.State)
		}
		changed := goal.Goal
		changed.Closed = closed
		d.Add(record.Body{Goal: &changed})
		return nil
	})
	return err
}

func (f Form) read(id record.ID, state *learner.State, courses course.Set, today record.Day) (goal record.Goal, err error) {
	goal.ID = record.Derive(id, "goal", f.Token)
	if f.ID != "" {
		goal.ID, err = record.ParseID(f.ID)
		if err != nil || state.Goal(goal.ID) == nil {
			return goal, errNoGoal(state)
		}
	}
	goal.Concepts = present(f.Concepts, state, courses)
	if len(goal.Concepts) == 0 {
		return goal, fault.New(fault.Invalid, "Choose at least one concept.")
	}
	goal.By, err = f.day(state.Goal(goal.ID), today)
	if err != nil {
		return goal, err
	}
	goal.Name = names.Tidy(f.Name)
	if utf8.RuneCountInString(goal.Name) > names.MaxLength {
		return goal, fault.New(fault.Invalid, "A goal’s name can have at most %d characters.", names.MaxLength)
	}
	goal.Name = cmp.Or(goal.Name, nameAfter(goal.Concepts, courses))
	return goal, nil
}

// day lets a goal that is overdue keep its date while something else is changed.
func (f Form) day(was *learner.Goal, today record.Day) (record.Day, error) {
	by, err := record.ParseDay(f.By)
	switch {
	case err != nil:
		return 0, fault.New(fault.Invalid, "Give the date in full: day, month and year.")
	case was != nil && was.By == by:
	case by < today:
		return 0, fault.New(fault.Invalid, "%s has passed. Choose today or a later day.", by.Medium())
	case by > today.Plus(forecast.Horizon):
		return 0, fault.New(fault.Invalid, "%s is more than three years away. Check the year.", by.Medium())
	}
	return by, nil
}

// coursesOf adds a learner's bare courses to those known.
func coursesOf(state *learner.State, known course.Set) course.Set {
	return course.NewSet(slices.Concat(known.All(), catalog.Enrolled(state, known)))
}

// present returns the keys that some concepts have now, each once, leaving out any that is gone.
func present(keys []course.Key, state *learner.State, courses course.Set) (found []course.Key) {
	seen := map[course.Key]bool{}
	for _, key := range keys {
		if key, ok := courses.Resolve(state.Present(key)); ok && !seen[key] {
			seen[key], found = true, append(found, key)
		}
	}
	return found
}

// nameAfter names the course or section that some concepts make up, or else the last of them.
func nameAfter(keys []course.Key, courses course.Set) string {
	last := keys[len(keys)-1]
	c, concept := courses.Course(last.Course), courses.Concept(last)
	if len(keys) == 1 {
		return concept.Name
	}
	var whole, section []course.Key
	for _, other := range c.Concepts {
		whole = append(whole, c.Key(other.ID))
		if other.Section == concept.Section {
			section = append(section, c.Key(other.ID))
		}
	}
	at := slices.IndexFunc(c.Sections, func(s course.Section) bool { return s.ID == concept.Section })
	switch {
	case slices.Equal(keys, whole):
		return c.Name
	case at >= 0 && slices.Equal(keys, section):
		return c.Sections[at].Name
	}
	return words.AndOthers(concept.Name, len(keys)-1)
}

func errNoGoal(state *learner.State) error {
	return fault.New(fault.NotFound, "%s has no such goal.", state.Name)
}
