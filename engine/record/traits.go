package record

import (
	"reflect"

	"foothold/engine/content/course"
)

// order is when an entry takes effect.
type order int

const (
	asItHappened order = iota + 1 // by Position
	asRecorded                    // by ByRecorded
)

// Owner says whose an entry is. That decides what a move takes to another learner,
// and so what erasing that learner takes from the log that it was first put in.
type Owner int

const (
	// TheLearner keeps it, whatever becomes of the session in which it was recorded.
	TheLearner Owner = iota + 1
	// WhoeverWasSeen owns what was observed in a session, and what followed from that.
	WhoeverWasSeen
	// TheSession owns how it was run.
	TheSession
	// ItsSubject is another entry or a session, which it remarks on and goes with.
	ItsSubject
)

// Matter is what a decision is about. A later decision on the same matter overrules
// it, so two laptops that decide one matter differently are in conflict.
type Matter struct {
	field int // of Body
	key   course.Key
	id    ID
}

// kind is a field of Body. What else is true of it, it says by having the methods below.
// The ids by which it refers to other entries need no listing, since Referring finds them.
type kind interface{ traits() traits }

type traits struct {
	order  order
	owner  Owner
	opens  bool // a session
	ruling bool // it is the instructor's word on a concept, which can be given outside a session
}

type (
	validator interface{ validate() error }
	// remark is a kind that ItsSubject owns.
	remark interface{ subject() ID }
	// versioned cannot be read without some versions of courses.
	versioned interface{ versions() []string }
	// decider can conflict with another of its kind. A nil choice decides nothing.
	decider interface {
		decides() (about Matter, choice any)
	}
	// teller is a decider in words, for when it does.
	teller interface {
		tell(Namer) (about, choice string)
	}
)

// Namer gives the names by which people know what an entry refers to.
type Namer interface {
	Concept(course.Key) string
	Program(courseID, id string) string
	Entry(ID) string
}

// usual holds the traits of each field of Body, so the program does not start if one has none.
var usual = func() (all []traits) {
	for field := range reflect.TypeFor[Body]().Fields() {
		said, ok := reflect.TypeAssert[kind](reflect.New(field.Type.Elem()))
		if !ok {
			panic("record: Body." + field.Name + " has no traits method")
		}
		all = append(all, said.traits())
	}
	return all
}()

// field returns the place of the field that is set. For an empty Body it is the last, Blank.
func (b *Body) field() int {
	if b.Trial != nil { // as nearly all are
		return 0
	}
	at, fields := 0, reflect.ValueOf(b).Elem()
	for at < len(usual)-1 && fields.Field(at).IsNil() {
		at++
	}
	return at
}

// traits does without as, which would move every entry that is asked to the heap.
func (b *Body) traits() traits {
	if b.Lesson != nil { // the one kind whose traits depend on what it says
		return b.Lesson.traits()
	}
	return usual[b.field()]
}

// as returns the field that is set, if it has some methods.
func as[Methods any](b *Body) (Methods, bool) {
	return reflect.TypeAssert[Methods](reflect.ValueOf(b).Elem().Field(b.field()))
}

// OnTimeline reports whether b takes effect in the order of Position, as
// opposed to the order of ByRecorded.
func (b *Body) OnTimeline() bool { return b.traits().order == asItHappened }

// OpensSession reports whether b begins a session, unless its own is the one that is open.
func (b *Body) OpensSession() bool { return b.traits().opens }

// IsRuling reports whether b is the instructor's word on a concept.
func (b *Body) IsRuling() bool { return b.traits().ruling }

// Owner returns whose b is.
func (b *Body) Owner() Owner { return b.traits().owner }

// Subject returns the entry or session that b remarks on, or zero.
func (b *Body) Subject() ID {
	if said, ok := as[remark](b); ok {
		return said.subject()
	}
	return ID{}
}

// Versions returns the course versions without which b cannot be read.
func (b *Body) Versions() []string {
	if said, ok := as[versioned](b); ok {
		return said.versions()
	}
	return nil
}

// Decides returns what b decides and how, or a nil choice if it is no such decision.
func (b *Body) Decides() (about Matter, choice any) {
	if said, ok := as[decider](b); ok {
		about, choice = said.decides()
	}
	about.field = b.field()
	return about, choice
}

// Tell is Decides in words, or false for a kind that decides nothing.
func (b *Body) Tell(names Namer) (about, choice string, ok bool) {
	said, ok := as[teller](b)
	if ok {
		about, choice = said.tell(names)
	}
	return about, choice, ok
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
