package record

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"foothold/engine/program"
)

// Validate says why e does not belong in a log, if it does not.
func (e *Entry) Validate() error {
	switch {
	case e.ID.IsZero():
		return errors.New("it has no id")
	case e.Session.ID.IsZero():
		return errors.New("it has no session")
	case e.Recorded == 0:
		return errors.New("it does not say when it was recorded")
	case e.Instructor == "":
		return errors.New("it names no instructor")
	case e.statements() != 1:
		return errors.New("it must hold exactly one observation or decision")
	}
	if key, ok := e.Concept(); ok && (key.Course == "" || key.Concept == "") {
		return errors.New("it names no course or no concept")
	}
	return e.validate()
}

func (b *Body) statements() int {
	count, fields := 0, reflect.ValueOf(b).Elem()
	for i := range fields.NumField() { //nolint:modernize // Fields allocates, and this runs for every entry
		if !fields.Field(i).IsNil() {
			count++
		}
	}
	return count
}

func (b *Body) validate() error {
	switch {
	case b.Trial != nil:
		return b.Trial.validate()
	case b.Tally != nil:
		return b.Tally.validate()
	case b.Override != nil:
		return oneOf("ruling", b.Override.Ruling, Rulings())
	case b.Focus != nil && b.Focus.Errand != "":
		return oneOf("errand", b.Focus.Errand, Errands())
	case b.Phase != nil:
		return oneOf("phase", b.Phase.Phase, program.Phases())
	case b.Placing != nil:
		return b.Placing.validate()
	case b.Placed != nil:
		return b.Placed.validate()
	case b.Overrule != nil:
		return b.Overrule.validate()
	case b.Behaviour != nil:
		return b.Behaviour.validate()
	case b.Sighting != nil:
		return b.Sighting.validate()
	case b.Note != nil:
		return b.Note.validate()
	case b.Lesson != nil:
		return b.Lesson.validate()
	case b.Exam != nil:
		return b.Exam.validate()
	case b.Explanation != nil:
		return b.Explanation.validate()
	case b.Label != nil:
		return b.Label.validate()
	case b.Topic != nil:
		return b.Topic.validate()
	case b.Goal != nil:
		return b.Goal.validate()
	case b.Worksheet != nil:
		return b.Worksheet.validate()
	case b.Call != nil:
		return b.Call.validate()
	case b.Name != nil && strings.TrimSpace(b.Name.Text) == "":
		return errors.New("its name is empty")
	case b.Enrolment != nil && b.Enrolment.Course == "":
		return errors.New("its enrolment names no course")
	case b.Move != nil && (b.Move.Day == 0) == b.Move.To.IsZero():
		return errors.New("a move names either a day or a learner")
	case b.Rules != nil:
		return b.Rules.validate()
	case b.Amendment != nil && b.Amendment.Mark != nil:
		return b.Amendment.Mark.validate()
	}
	return nil
}

func (t *Trial) validate() error {
	if t.Choices < 0 || t.LastOf < 0 || t.Seconds < 0 {
		return errors.New("its choices, seconds and last_of cannot be negative")
	}
	return t.Mark.validate()
}

func (m Mark) validate() error {
	return errors.Join(oneOf("outcome", m.Outcome, Outcomes()), oneOf("kind", m.Kind, Kinds()))
}

func (t *Tally) validate() error {
	if t.Total < 1 || t.Correct < 0 || t.Prompted < 0 || t.Correct > t.Total-t.Prompted {
		return fmt.Errorf("%d right and %d prompted out of %d is not a possible tally", t.Correct, t.Prompted, t.Total)
	}
	return oneOf("kind", t.Kind, Kinds())
}

func (r *Rules) validate() error {
	for _, rule := range r.Concepts {
		if err := rule.Validate(); err != nil {
			return err
		}
	}
	return r.Rule.Validate()
}

func oneOf[T ~string](what string, value T, known []T) error {
	if !slices.Contains(known, value) {
		return fmt.Errorf("its %s is %q, not one of %q", what, value, known)
	}
	return nil
}
