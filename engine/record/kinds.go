package record

import (
	"fmt"
	"reflect"
)

// row is a kind of any type.
type row interface {
	// traitsOf panics unless the row is of that field of Body.
	traitsOf(field reflect.StructField) *traits
}

// traits is a kind whose functions take the whole Body, and are never nil.
type traits = kind[Body]

var (
	// byField pairs the table with Body as the program starts, so that no field can go without a row.
	byField     = pair(table, reflect.TypeFor[Body]())
	asPrepared  = preparedLesson.traitsOf(fieldOf("Lesson"))
	saysNothing = kind[Blank]{order: asRecorded, owner: TheLearner}.traitsOf(fieldOf("Blank"))
)

func fieldOf(name string) reflect.StructField {
	field, _ := reflect.TypeFor[Body]().FieldByName(name)
	return field
}

func pair(rows []row, body reflect.Type) (all []*traits) {
	if len(rows) != body.NumField() {
		panic(fmt.Sprintf("record: Body has %d fields, and the table of traits %d rows", body.NumField(), len(rows)))
	}
	for i, row := range rows {
		all = append(all, row.traitsOf(body.Field(i)))
	}
	return all
}

func (k kind[T]) traitsOf(field reflect.StructField) *traits {
	if field.Type != reflect.TypeFor[*T]() || k.order == 0 || k.owner == 0 || (k.owner == ItsSubject) != (k.subject != nil) {
		panic("record: the table of traits has no complete row for Body." + field.Name)
	}
	of := func(b *Body) *T {
		said, _ := reflect.TypeAssert[*T](reflect.ValueOf(b).Elem().FieldByIndex(field.Index))
		return said
	}
	return &traits{
		order: k.order, owner: k.owner, opens: k.opens,
		subject: through(of, k.subject), versions: through(of, k.versions), validate: through(of, k.validate),
		decides: func(b *Body) (about Matter, choice any) {
			if k.decides != nil {
				about, choice = k.decides(of(b))
			}
			about.kind = field.Name
			return about, choice
		},
	}
}

// through applies a trait to a field. A kind that lacks the trait gives the zero value.
func through[T, R any](field func(*Body) *T, trait func(*T) R) func(*Body) R {
	return func(b *Body) (result R) {
		if trait != nil {
			result = trait(field(b))
		}
		return result
	}
}

func (b *Body) traits() *traits {
	switch {
	case b.Trial != nil: // as nearly all are
		return byField[0]
	case b.Lesson != nil && b.Lesson.Prepared:
		return asPrepared
	}
	fields := reflect.ValueOf(b).Elem()
	for i, traits := range byField {
		if !fields.Field(i).IsNil() {
			return traits
		}
	}
	return saysNothing
}

// OnTimeline reports whether b takes effect in the order of Position, as
// opposed to the order of ByRecorded.
func (b *Body) OnTimeline() bool { return b.traits().order == asItHappened }

// OpensSession reports whether b begins a session, unless its own is the one that is open.
func (b *Body) OpensSession() bool { return b.traits().opens }

// Owner returns whose b is.
func (b *Body) Owner() Owner { return b.traits().owner }

// Subject returns the entry or session that b remarks on, or zero.
func (b *Body) Subject() ID { return b.traits().subject(b) }

// Decides returns what b decides and how, or a nil choice if it is no such decision.
func (b *Body) Decides() (about Matter, choice any) { return b.traits().decides(b) }

// Versions returns the course versions without which b cannot be read.
func (b *Body) Versions() []string { return b.traits().versions(b) }
