package table

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/record"
)

// TrialTable is a file of trials, read and checked. It keeps each person's rows
// packed, in some 20 bytes each, so that only one learner's need be in full at once.
type TrialTable struct {
	Len     int        // rows
	People  []*Listing // in order of appearance
	Topics  []*Topic   // likewise
	Prompts []string   // the levels that it names
	// Faceless is set if some row has neither an id nor a date.
	Faceless    bool
	HasPrograms bool
	// Dates is the order of day and month, if some date could be read either way.
	Dates   DateOrder
	Notices []string

	values struct {
		sheets   []*Sheet
		topics   []*Topic
		results  []*Result
		sessions []*RowSession
		details  []*Details
		days     []record.Day
		orders   []DateOrder // of each day

		dayNumbers bool // the bare numbers are dates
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
// Session or Details point to the same one.
type TrialRow struct {
	Where
	Index   int // in the file, from 0
	Person  *Person
	Topic   *Topic
	Result  *Result
	Session *RowSession
	Details *Details

	ID      string
	Answer  string
	Seconds float64

	Time     Stamp
	Dates    DateOrder // in which its date was read, if the other would give another day
	Order    float64   // a bare number in the time column
	Numbered bool      // there is one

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
	Program     string // which tells apart targets of one name
	Concept     string // an id or a name
	ConceptName string // a second way to find it
	Problem     string
	Form        bkt.Form
	// Exported is set if the row has an id of Foothold's own.
	Exported bool
	// FormKnown is set if Form stands even where the problem has another.
	FormKnown bool
}

// RowSession is the session that a row names, and who ran it. Any part may be empty.
type RowSession struct {
	Label      string
	ID         record.ID // if the label is one of Foothold's own
	Start      record.Instant
	Instructor string
}

// places say where a row's shared parts are among the table's values.
type places struct{ sheet, topic, result, session, details, day int }

// numbers are all of a row but its texts. Most are zero, and take a bit each.
type numbers [21]int64

func (l *Listing) add(at places, r *TrialRow) {
	all := numbers{
		int64(r.Index), int64(at.sheet), int64(r.Row - r.Index),
		int64(at.topic), int64(at.result), int64(at.session), int64(at.details),
		int64(at.day), int64(r.Time.Clock), int64(r.Time.Offset), bit(r.Time.HasClock), bit(r.Time.Zoned),
		bit(r.Numbered), packFloat(r.Order), packFloat(r.Seconds), int64(len(r.Answer)),
		int64(len(r.ID)), bit(r.Placed), r.Place, int64(r.Day), int64(r.LastOf),
	}
	var present int64
	for i, n := range all {
		present |= bit(n != 0) << i
	}
	l.packed = binary.AppendVarint(l.packed, present)
	for _, n := range all {
		if n != 0 {
			l.packed = binary.AppendVarint(l.packed, n)
		}
	}
	l.packed, l.rows = append(append(l.packed, r.Answer...), r.ID...), l.rows+1
}

// Drop frees the rows, which are not to be asked for again.
func (l *Listing) Drop() { l.packed = nil }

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
	var n numbers
	for present := uint64(u.number()); present != 0; present &= present - 1 {
		n[bits.TrailingZeros64(present)] = u.number()
	}
	v := &t.values
	row := TrialRow{
		Person: person, Index: int(n[0]), Where: Where{v.sheets[n[1]], int(n[0] + n[2])},
		Topic: v.topics[n[3]], Result: v.results[n[4]], Session: v.sessions[n[5]], Details: v.details[n[6]],
		Time:  Stamp{Day: v.days[n[7]], Clock: int32(n[8]), Offset: int32(n[9]), HasClock: n[10] != 0, Zoned: n[11] != 0},
		Dates: v.orders[n[7]], Numbered: n[12] != 0, Order: unpackFloat(n[13]), Seconds: unpackFloat(n[14]), Answer: u.text(n[15]),
		ID: u.text(n[16]), Placed: n[17] != 0, Place: n[18], Day: record.Day(n[19]), LastOf: int32(n[20]),
	}
	if row.Numbered && v.dayNumbers {
		row.Time = row.Sheet.stampOfDay(row.Order)
		row.Order, row.Numbered = 0, false
	}
	return row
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
