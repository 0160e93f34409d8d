package record

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"foothold/engine/content/program"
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
	return e.traits().validate(&e.Body)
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

func (o *Override) validate() error { return oneOf("ruling", o.Ruling, Rulings()) }

func (p *PhaseChange) validate() error { return oneOf("phase", p.Phase, program.Phases()) }

func (f *Focus) validate() error {
	if f.Errand == "" {
		return nil
	}
	return oneOf("errand", f.Errand, Errands())
}

func (n *Name) validate() error {
	if strings.TrimSpace(n.Text) == "" {
		return errors.New("its name is empty")
	}
	return nil
}

func (e *Enrolment) validate() error {
	if e.Course == "" {
		return errors.New("its enrolment names no course")
	}
	return nil
}

func (a *Amendment) validate() error {
	if a.Mark == nil {
		return nil
	}
	return a.Mark.validate()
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
