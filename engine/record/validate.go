package record

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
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
	if said, ok := as[validator](&e.Body); ok {
		return said.validate()
	}
	return nil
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

func oneOf[T ~string](what string, value T, known []T) error {
	if !slices.Contains(known, value) {
		return fmt.Errorf("its %s is %q, not one of %q", what, value, known)
	}
	return nil
}
