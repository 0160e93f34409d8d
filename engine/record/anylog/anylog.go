// Package anylog makes random valid logs for property tests. It fills record.Body by
// reflection, so a new kind of entry or a new field is in them from the day it is added.
package anylog

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"

	"foothold/engine/bkt"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// New returns a log in the order recorded. Its entries share few concepts, days and
// sessions, and name one another, so that they often meet.
func New(dice *rand.Rand, length int) []record.Entry {
	m := maker{dice: dice}
	kinds := reflect.TypeFor[record.Body]().NumField()
	for n := range length {
		if n == 0 || dice.IntN(8) == 0 {
			m.session, m.day = record.Session{ID: m.newID(), Start: record.Instant(dice.IntN(3))}, m.someDay()
			m.ids = append(m.ids, m.session.ID)
		}
		kind := max(dice.IntN(3*kinds/2)-kinds/2, 0) // the first is a trial, as most entries are
		e := m.entry(kind, n+1)
		m.log, m.ids = append(m.log, e), append(m.ids, e.ID)
	}
	return m.log
}

// Kind returns the name of the field of Body that an entry has.
func Kind(e *record.Entry) string {
	for field, value := range reflect.ValueOf(e.Body).Fields() {
		if !value.IsNil() {
			return field.Name
		}
	}
	return ""
}

type maker struct {
	dice    *rand.Rand
	log     []record.Entry
	ids     []record.ID // of entries and sessions
	session record.Session
	day     record.Day
}

func (m *maker) newID() record.ID {
	return record.Derive(record.ID{}, strconv.FormatUint(m.dice.Uint64(), 10))
}

func (m *maker) someDay() record.Day { return record.Day(2026_11_01).Plus(m.dice.IntN(9)) }

func (m *maker) entry(kind, n int) record.Entry {
	const tries = 100_000
	e := record.Entry{
		ID: m.newID(), When: record.When{At: record.Instant(1e12 + 1000*n), Day: m.day}, Recorded: record.Instant(n),
		Instructor: "Tutor", Session: m.session, Place: int64(n),
	}
	var err error
	for range tries {
		m.fill(reflect.ValueOf(&e.Body).Elem().Field(kind), "")
		err = e.Validate()
		if err == nil {
			return e
		}
	}
	panic("anylog: no valid " + Kind(&e) + " came up, so teach choices its values: " + err.Error())
}

func (m *maker) fill(v reflect.Value, name string) {
	if choices := reflect.ValueOf(m.choices(v, name)); choices.IsValid() {
		v.Set(choices.Index(m.dice.IntN(choices.Len())).Convert(v.Type()))
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		m.fill(v.Elem(), name)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1+m.dice.IntN(2), 2))
		for i := range v.Len() {
			m.fill(v.Index(i), name)
		}
	case reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		m.fill(key, "Concept")
		m.fill(value, name)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if isOptional := strings.Contains(field.Tag.Get("json"), ",omit"); field.IsExported() && (!isOptional || m.dice.IntN(3) == 0) {
				m.fill(value, field.Name)
			}
		}
	default:
		panic("anylog: nothing is known of " + v.Type().String())
	}
}

// choices returns a slice of the values that a field may have, or nil if it is to be filled part by part.
func (m *maker) choices(v reflect.Value, name string) any {
	switch v.Interface().(type) {
	case record.ID:
		return m.ids[max(len(m.ids)-20, 0):]
	case record.Day:
		return []record.Day{m.someDay()}
	case record.Outcome:
		return append(record.Outcomes(), record.Correct, record.Correct, record.Correct)
	case record.Kind:
		return append(record.Kinds(), record.Teaching, record.Teaching, record.Teaching, record.Teaching)
	case record.Ruling:
		return record.Rulings()
	case record.Errand:
		return record.Errands()
	case record.Verdict:
		return record.Verdicts()
	case record.Measure:
		return record.Measures()
	case record.Score:
		return record.Scores()
	case record.Reasoning:
		return record.Reasonings()
	case record.Activity:
		return record.Activities()
	case record.Status:
		return []record.Status{record.Unstarted, record.InProgress, record.Mastered}
	case record.Event:
		return []record.Event{
			record.Watching, record.Occurred, record.Started, record.Stopped, record.Explained, record.Totalled, record.Seconded,
		}
	case program.Phase:
		return program.Phases()
	case program.Criterion:
		return []program.Criterion{program.DefaultCriterion(), {Percent: 50, Sessions: 1, Days: 1, MinTrials: 1}}
	case bkt.Rule:
		slow := bkt.DefaultRule()
		slow.Learn = 0.01
		return []bkt.Rule{bkt.DefaultRule(), slow}
	}
	return plainChoices(v.Kind(), name)
}

func plainChoices(kind reflect.Kind, name string) any {
	switch {
	case kind == reflect.Bool:
		return []bool{false, true}
	case kind == reflect.Float64:
		return []float64{0.3, 0.9, 1}
	case kind >= reflect.Int && kind <= reflect.Int64:
		return []int{1, 2, 5, 10}
	case kind != reflect.String:
		return nil
	case name == "Course" || name == "Courses":
		return []string{"c"}
	case name == "Concept":
		return []string{"ball", "cup"}
	}
	return []string{"model", "gesture"}
}
