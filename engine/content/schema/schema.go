// Package schema is the terms in which the keys of a course file are declared. The
// reader follows a declaration, and JSON writes the same one out for text editors.
package schema

import "math"

// Key is one key of a Mapping.
type Key struct {
	Name     string
	Required bool
	*Shape
}

// May declares a key that can be left out.
func May(name string, shape *Shape) Key { return Key{Name: name, Shape: shape} }

// Must declares a key that cannot.
func Must(name string, shape *Shape) Key { return Key{Name: name, Required: true, Shape: shape} }

// Mapping is a group of "key: value" lines.
type Mapping struct {
	Name string // for messages: "concept"
	Keys []Key  // in the order that messages list them; none if the author names them
	// Variants are further sets of keys, of which its type gives it one.
	Variants [][]Key
}

// Shape is the ways in which a value may be written. The zero Shape is a value that is ignored.
type Shape struct {
	Text, Flag  bool
	Words       []string
	Noun        string // what one of Words is called
	Number      string // "integer" or "number"
	Least, Most int
	Mapping     *Mapping
	Item        *Shape // of a list, for which a single item may stand
}

// Unbounded is the Most of a number that has no limit.
const Unbounded = math.MaxInt32

// The shapes that many keys have.
var (
	Text  = &Shape{Text: true}
	Texts = List(Text)
	Flag  = &Shape{Flag: true}
	Count = Whole(0, Unbounded)
	// OneOrMore is a Count that cannot be zero.
	OneOrMore = Whole(1, Unbounded)
)

// Truths are the words for a Flag, in lower case.
var Truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// Whole is a whole number within a range.
func Whole(least, most int) *Shape { return &Shape{Number: "integer", Least: least, Most: most} }

// Number is a number from 0 to most.
func Number(most int) *Shape { return &Shape{Number: "number", Most: most} }

// List is a list of things of one shape.
func List(item *Shape) *Shape { return &Shape{Item: item} }

// Group is a Mapping with no variants.
func Group(name string, keys ...Key) *Shape { return &Shape{Mapping: &Mapping{Name: name, Keys: keys}} }

// OneOf is one of some words.
func OneOf[Word ~string](noun string, words ...Word) *Shape {
	shape := &Shape{Noun: noun}
	for _, word := range words {
		shape.Words = append(shape.Words, string(word))
	}
	return shape
}
