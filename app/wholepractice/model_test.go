package wholepractice

import (
	"fmt"
	"maps"
	"slices"

	"foothold/engine/record"
)

// child is a real child, who may have a record of their own on each laptop.
type child struct {
	name     string // which no other text holds
	secret   string // in the notes of their own programs, and in no other text
	records  int    // that have been made of them
	isErased bool
}

// work is a real session. It is sometimes recorded under the wrong child.
type work struct {
	word  string // in its note, and in no other text
	kind  string
	child *child
	first *child // under whom it was recorded
	parts []*part

	hasNote, isErased bool

	latestMove, latestRetyping int
	changes                    []int // the steps at which its answers were corrected
	// isDisputed is set once two laptops have moved it without knowing of each other.
	// It must then count once, but may count for either child and lack either's corrections.
	isDisputed bool
	movedTo    []*child
}

// part is what one person saw of a session. Their name is how it is found in the records.
type part struct {
	teacher string
	work    *work
	file    string    // that it can be imported from again
	code    string    // of its worksheet
	asFiled knowledge // what its file says
}

type mark struct{ right, undone bool }

func (m mark) String() string {
	text := map[bool]string{true: "+", false: "-"}[m.right]
	if m.undone {
		return "(" + text + ")"
	}
	return text
}

// fact is something that was said at a step. Of two about one matter, the later is true.
type fact[T any] struct {
	step  int
	value T
}

type facts[Matter comparable, T any] map[Matter]fact[T]

func (f facts[Matter, T]) learn(others facts[Matter, T]) {
	for matter, other := range others {
		if own, known := f[matter]; !known || other.step > own.step {
			f[matter] = other
		}
	}
}

type answer struct {
	part  *part
	place int
}

// knowledge is what a laptop, or a backup of it, has been told.
type knowledge struct {
	children    map[*child]bool
	given       facts[*part, []mark]
	corrections facts[answer, mark]
	days        facts[*work, record.Day]
	holders     facts[*work, *child]
	notes       facts[*work, bool]
	changes     facts[int, *work] // to its answers, by step
}

func newKnowledge() knowledge {
	return knowledge{
		map[*child]bool{},
		facts[*part, []mark]{},
		facts[answer, mark]{},
		facts[*work, record.Day]{},
		facts[*work, *child]{},
		facts[*work, bool]{},
		facts[int, *work]{},
	}
}

func (k knowledge) learn(other knowledge) {
	maps.Copy(k.children, other.children)
	k.given.learn(other.given)
	k.corrections.learn(other.corrections)
	k.days.learn(other.days)
	k.holders.learn(other.holders)
	k.notes.learn(other.notes)
	k.changes.learn(other.changes)
}

func (k knowledge) clone() knowledge {
	clone := newKnowledge()
	clone.learn(k)
	return clone
}

// forget drops a child, and with them the sessions that are theirs here.
func (k knowledge) forget(isGone func(*work) bool) {
	maps.DeleteFunc(k.children, func(c *child, _ bool) bool { return c.isErased })
	maps.DeleteFunc(k.given, func(p *part, _ fact[[]mark]) bool { return isGone(p.work) })
	maps.DeleteFunc(k.notes, func(w *work, _ fact[bool]) bool { return isGone(w) })
}

// only returns what a bundle of one child holds.
func (k knowledge) only(c *child) knowledge {
	own := k.clone()
	isOthers := func(w *work) bool { return k.holder(w) != c }
	own.children = map[*child]bool{c: true}
	own.forget(isOthers)
	maps.DeleteFunc(own.corrections, func(a answer, _ fact[mark]) bool { return isOthers(a.part.work) })
	maps.DeleteFunc(own.days, func(w *work, _ fact[record.Day]) bool { return isOthers(w) })
	maps.DeleteFunc(own.holders, func(w *work, _ fact[*child]) bool { return isOthers(w) })
	maps.DeleteFunc(own.changes, func(_ int, f fact[*work]) bool { return isOthers(f.value) })
	return own
}

func (k knowledge) holder(w *work) *child { return k.holders[w].value }

// marks returns a part's answers as corrected.
func (k knowledge) marks(p *part) []mark {
	given := k.given[p]
	marks := slices.Clone(given.value)
	for place := range marks {
		if corrected := k.corrections[answer{p, place}]; corrected.step > given.step {
			marks[place] = corrected.value
		}
	}
	return marks
}

// held says, by teacher, who holds each part and as what.
func (k knowledge) held() map[string]string {
	held := map[string]string{}
	for p := range k.given {
		held[p.teacher] = describe(p.work, k.holder(p.work), k.days[p.work].value, k.marks(p))
	}
	return held
}

func describe(w *work, holder *child, day record.Day, marks []mark) string {
	if w.isDisputed {
		return "once"
	}
	return fmt.Sprint(holder.name, " ", day, " ", marks)
}
