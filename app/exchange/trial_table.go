package exchange

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/record"
)

// TrialTable is a file of trials, read and checked. It keeps each person's rows
// packed, in some 30 bytes each, so that only one learner's need be in full at once.
type TrialTable struct {
	Len     int        // rows
	People  []*Listing // in order of appearance
	Topics  []*Topic   // likewise
	Prompts []string   // the levels that it names
	// Faceless is set if some row has neither an id nor a date.
	Faceless bool
	Notices  []string

	values struct {
		sheets   []*Sheet
		topics   []*Topic
		results  []*Result
		sittings []*Sitting
		details  []*Details
		days     []record.Day
	}
}

// Listing is all the rows that name a learner in one way.
type Listing struct {
	Person
	First Where

	rows   int
	packed []byte
}

// TrialRow is one trial or tally. Rows that agree on a Person, Topic, Result,
// Sitting or Details point to the same one.
type TrialRow struct {
	Where
	Index   int // in the file, from 0
	Person  *Person
	Topic   *Topic
	Result  *Result
	Sitting *Sitting
	Details *Details

	ID      string
	Answer  string
	Seconds float64

	Time     Stamp
	Order    float64 // a bare number in the time column
	Numbered bool    // there is one

	// Only Foothold's exports have these.
	Placed bool
	Place  int64
	Day    record.Day // if it counts for another day than that of Time
	LastOf int32
}

// Person is a learner as a table names them. ID may be empty.
type Person struct{ Name, ID string }

// Topic is what a row was about. It has a Concept, a Problem or both.
type Topic struct {
	First       Where
	Course      string
	Concept     string // an id or a name
	ConceptName string // a second way to find it
	Problem     string
	Form        bkt.Form
	// Exported is set if the row has an id of Foothold's own.
	Exported bool
	// FormKnown is set if Form stands even where the problem has another.
	FormKnown bool
}

// Sitting is the session that a row names, and who ran it. Any part may be empty.
type Sitting struct {
	Label      string
	ID         record.ID // if the label is one of Foothold's own
	Start      record.Instant
	Instructor string
}

// places say where a row's shared parts are among the table's values.
type places struct{ sheet, topic, result, sitting, details, day int }

func (l *Listing) add(at places, r *TrialRow) {
	flags := bit(r.Time.HasClock) | bit(r.Time.Zoned)<<1 | bit(r.Numbered)<<2 | bit(r.Placed)<<3
	for _, n := range [...]int64{
		int64(at.sheet), int64(r.Row), int64(r.Index),
		int64(at.topic), int64(at.result), int64(at.sitting), int64(at.details),
		int64(at.day), int64(r.Time.Clock), int64(r.Time.Offset), flags,
		packFloat(r.Seconds), packFloat(r.Order), r.Place, int64(r.Day), int64(r.LastOf),
		int64(len(r.ID)), int64(len(r.Answer)),
	} {
		l.packed = binary.AppendVarint(l.packed, n)
	}
	l.packed, l.rows = append(append(l.packed, r.ID...), r.Answer...), l.rows+1
}

// RowsOf returns the rows of some people, in file order.
func (t *TrialTable) RowsOf(people ...*Listing) (rows []TrialRow) {
	for _, l := range people {
		rows = slices.Grow(rows, l.rows)
		for packed := unpacker(l.packed); len(packed) > 0; {
			rows = append(rows, t.unpack(&packed, &l.Person))
		}
	}
	if len(people) > 1 {
		slices.SortFunc(rows, func(a, b TrialRow) int { return a.Index - b.Index })
	}
	return rows
}

func (t *TrialTable) unpack(u *unpacker, person *Person) TrialRow {
	v, n := &t.values, u.number
	r := TrialRow{
		Person: person, Where: Where{v.sheets[n()], int(n())}, Index: int(n()),
		Topic: v.topics[n()], Result: v.results[n()], Sitting: v.sittings[n()], Details: v.details[n()],
		Time: Stamp{Day: v.days[n()], Clock: int32(n()), Offset: int32(n())},
	}
	flags := n()
	r.Time.HasClock, r.Time.Zoned, r.Numbered, r.Placed = flags&1 != 0, flags&2 != 0, flags&4 != 0, flags&8 != 0
	r.Seconds, r.Order, r.Place, r.Day, r.LastOf = unpackFloat(n()), unpackFloat(n()), n(), record.Day(n()), int32(n())
	id, answer := n(), n()
	r.ID, r.Answer = u.text(id), u.text(answer)
	return r
}

type unpacker []byte

func (u *unpacker) number() int64 {
	n, size := binary.Varint(*u)
	*u = (*u)[size:]
	return n
}

func (u *unpacker) text(size int64) (text string) {
	text, *u = string((*u)[:size]), (*u)[size:]
	return text
}

// packFloat puts the exponent last, which makes a round number small.
func packFloat(x float64) int64 { return int64(bits.ReverseBytes64(math.Float64bits(x))) }

func unpackFloat(n int64) float64 { return math.Float64frombits(bits.ReverseBytes64(uint64(n))) }

func bit(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

// pool makes one value of each key, since the cells of a table repeat.
type pool[K comparable, V any] struct {
	places map[K]int
	values []V
}

// place returns where a key's value is, after making it if need be.
func (p *pool[K, V]) place(key K, build func(K) (V, error)) (int, error) {
	if place, ok := p.places[key]; ok {
		return place, nil
	}
	value, err := build(key)
	if err != nil {
		return 0, err
	}
	if p.places == nil {
		p.places = map[K]int{}
	}
	p.places[key], p.values = len(p.values), append(p.values, value)
	return len(p.values) - 1, nil
}
