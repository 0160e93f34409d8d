package record

import (
	"reflect"
	"testing"
)

func TestEveryFieldOfBodyNeedsItsOwnCompleteRow(t *testing.T) {
	type body struct {
		Name   *Name
		Finish *Finish
	}
	name, finish := kind[Name]{order: asRecorded, owner: TheLearner}, kind[Finish]{order: asItHappened, owner: TheSession}
	pairs := func(rows []row, of reflect.Type) (ok bool) {
		defer func() { ok = recover() == nil }()
		return len(pair(rows, of)) > 0
	}
	if !pairs(table, reflect.TypeFor[Body]()) || !pairs([]row{name, finish}, reflect.TypeFor[body]()) {
		t.Error("a complete table was refused")
	}
	for lack, rows := range map[string][]row{
		"a row":       {name},
		"their order": {finish, name},
		"an order":    {name, kind[Finish]{owner: TheSession}},
		"an owner":    {name, kind[Finish]{order: asRecorded}},
		"a subject":   {name, kind[Finish]{order: asRecorded, owner: ItsSubject}},
	} {
		if pairs(rows, reflect.TypeFor[body]()) {
			t.Errorf("a table without %s was accepted", lack)
		}
	}
}
