package record

import (
	"reflect"
	"testing"
)

func TestEveryFieldOfBodyIsACompleteKind(t *testing.T) {
	for field := range reflect.TypeFor[Body]().Fields() {
		said, _ := reflect.TypeAssert[kind](reflect.New(field.Type.Elem()))
		_, hasSubject := said.(remark)
		_, decides := said.(decider)
		_, tells := said.(teller)
		switch is := said.traits(); {
		case is.order == 0 || is.owner == 0:
			t.Errorf("%s needs an order and an owner", field.Name)
		case hasSubject != (is.owner == ItsSubject):
			t.Errorf("%s must have a subject if, and only if, that owns it", field.Name)
		case decides != tells:
			t.Errorf("%s must have both decides and tell, or neither", field.Name)
		}
	}
}

func TestAnEmptyBodyIsBlank(t *testing.T) {
	if empty, blank := (&Body{}).field(), (&Body{Blank: &Blank{}}).field(); empty != blank {
		t.Errorf("Blank is field %d of Body, but must be the last, %d", blank, empty)
	}
}
