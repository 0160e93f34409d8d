package adaptive

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

const (
	// prerequisiteWeight is what a plain prerequisite is worth as an encompassing edge.
	prerequisiteWeight = 0.3
	// needsWeight is the weight from which an encompassed concept is as good as a prerequisite.
	needsWeight = 0.5
)

// Syllabus is what a test is about: the concepts of some courses, numbered so
// that each comes after those it rests on. It never changes.
type Syllabus struct {
	topics []topic
	placed []int // the topics under test, in file order; the rest are context
	index  map[course.Key]int
}

type topic struct {
	key     course.Key
	concept *course.Concept
	items   []Item

	down, up   []edge // to what it rests on, and to what rests on it
	needs      []int  // what it can hardly be known without
	neededBy   []int
	beneath    big.Int           // a bit for every topic that it rests on, at any distance
	difficulty [rankings]float64 // in standard deviations of the syllabus
}

// ranking is a way to tell how hard a concept is.
type ranking int

const (
	byDepth  ranking = iota // how many concepts it rests on
	byRating                // that, with what the author says
	byOrder                 // how late the course has it
	rankings
)

type edge struct {
	to     int
	weight float64
}

// Item is a problem that a test can ask.
type Item struct {
	course.Key
	Problem *course.Problem

	topic int
	form  bkt.Form
	rule  bkt.Rule
}

// NewSyllabus covers the courses given or, if section is not empty, that section
// of them. Therapy targets are left out: they have a baseline of their own.
func NewSyllabus(courses []*course.Course, section string) *Syllabus {
	s, all := &Syllabus{index: map[course.Key]int{}}, course.NewSet(courses)
	met := map[course.Key]bool{}
	for _, c := range courses {
		for _, concept := range c.Concepts {
			key := c.Key(concept.ID)
			s.add(key, all, met)
			if at, ok := s.index[key]; ok && (section == "" || concept.Section == section) {
				s.placed = append(s.placed, at)
				s.topics[at].items = itemsOf(key, concept, at)
			}
		}
	}
	s.rate()
	return s
}

// add numbers a concept after what it rests on. An edge that would close a
// cycle, as an encompassing one can, is dropped.
func (s *Syllabus) add(key course.Key, all course.Set, met map[course.Key]bool) {
	concept := all.Concept(key)
	if met[key] || concept == nil || concept.Program != nil {
		return
	}
	met[key] = true
	t, parts := topic{key: key, concept: concept}, partsOf(concept)
	for _, part := range parts {
		s.add(part.Key, all, met)
	}
	at := len(s.topics)
	for _, part := range parts {
		to, ok := s.index[part.Key]
		if !ok {
			continue
		}
		below := &s.topics[to]
		t.down, below.up = append(t.down, edge{to, part.Weight}), append(below.up, edge{at, part.Weight})
		t.beneath.Or(&t.beneath, &below.beneath).SetBit(&t.beneath, to, 1)
		if part.Weight >= needsWeight || slices.Contains(concept.Prerequisites, part.Key) {
			t.needs, below.neededBy = append(t.needs, to), append(below.neededBy, at)
		}
	}
	s.index[key], s.topics = at, append(s.topics, t)
}

func partsOf(concept *course.Concept) []course.Encompassed {
	parts := slices.Clone(concept.Encompassing)
	for _, key := range concept.Prerequisites {
		if !slices.ContainsFunc(parts, func(part course.Encompassed) bool { return part.Key == key }) {
			parts = append(parts, course.Encompassed{Key: key, Weight: prerequisiteWeight})
		}
	}
	return parts
}

func itemsOf(key course.Key, concept *course.Concept, topic int) []Item {
	var items []Item
	for p := range concept.Problems() {
		if !answer.TypeOf(p.Type).ByInstructor {
			items = append(items, Item{Key: key, Problem: p, topic: topic, form: answer.FormOf(p), rule: concept.Rule})
		}
	}
	return items
}

func (s *Syllabus) rate() {
	depth := make([]float64, len(s.topics))
	rating := make([]float64, len(s.topics))
	order := make([]float64, len(s.topics))
	for i := range s.topics {
		count := 0
		for _, word := range s.topics[i].beneath.Bits() {
			count += bits.OnesCount(uint(word))
		}
		depth[i] = math.Sqrt(float64(count))
		rating[i] = math.NaN()
		order[i] = float64(i)
		if stated := s.topics[i].concept.Difficulty; stated > 0 {
			rating[i] = float64(stated)
		}
	}
	standardise(depth)
	standardise(order)
	standardise(rating)
	standardise(floats.AddScaledTo(rating, depth, 0.5, rating))
	for i := range s.topics {
		s.topics[i].difficulty = [rankings]float64{byDepth: depth[i], byRating: rating[i], byOrder: order[i]}
	}
}

// standardise turns values into z-scores. One that is NaN becomes average.
func standardise(values []float64) {
	mean, deviation := stat.PopMeanStdDev(slices.DeleteFunc(slices.Clone(values), math.IsNaN), nil)
	for i, value := range values {
		values[i] = 0
		if deviation > 1e-9 && !math.IsNaN(value) {
			values[i] = (value - mean) / deviation
		}
	}
}

// Len returns the number of concepts under test.
func (s *Syllabus) Len() int { return len(s.placed) }

// Items returns every problem that could be asked, in file order.
func (s *Syllabus) Items() []Item {
	var items []Item
	for _, at := range s.placed {
		items = append(items, s.topics[at].items...)
	}
	return items
}

// item finds what an answer answered.
func (s *Syllabus) item(a Answer) (Item, bool) {
	if at, ok := s.index[a.Key]; ok {
		for _, item := range s.topics[at].items {
			if item.Problem.ID == a.Problem {
				return item, true
			}
		}
	}
	return Item{}, false
}

// restsOn reports whether b is a itself or one of its foundations.
func (s *Syllabus) restsOn(a, b int) bool { return a == b || s.topics[a].beneath.Bit(b) == 1 }

func (s *Syllabus) related(a, b int) bool { return s.restsOn(a, b) || s.restsOn(b, a) }
