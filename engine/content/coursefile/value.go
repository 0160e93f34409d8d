package coursefile

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"foothold/engine/content/schema"

	"gopkg.in/yaml.v3"
)

// value is what a key holds, or one item of a list. Reading it as the wrong
// kind of thing reports an error and gives a harmless result, so that reading
// goes on and every finding is made in one run.
type value struct {
	spot
	node  *yaml.Node // never an alias; nil if the key is not there
	key   string
	shape *schema.Shape // as declared; nil within a value whose keys the author names
}

// absent reports whether an optional value was left out.
func (v value) absent() bool { return v.node == nil || isNull(v.node) }

// blank reports whether nothing was typed. The word null is something.
func (v value) blank() bool {
	return v.node == nil || v.is(yaml.ScalarNode) && !v.tagged() && strings.TrimSpace(v.node.Value) == ""
}

func (v value) is(kind yaml.Kind) bool { return v.node != nil && v.node.Kind == kind }

// has reports whether v is a mapping with this key, in any letter case.
func (v value) has(key string) bool {
	if v.is(yaml.MappingNode) {
		for pair := range slices.Chunk(v.node.Content, 2) {
			if strings.EqualFold(pair[0].Value, key) {
				return true
			}
		}
	}
	return false
}

// list returns v's items. A single thing is a list of one.
func (v value) list() []value {
	if v.absent() {
		return nil
	}
	if v.shape != nil {
		v.shape = v.shape.Item
	}
	if !v.is(yaml.SequenceNode) {
		v.checkDashes()
		return []value{v}
	}
	items := make([]value, len(v.node.Content))
	for i, item := range v.node.Content {
		items[i] = value{spot: v.onLine(item.Line), node: follow(item), key: v.key, shape: v.shape}
	}
	return items
}

// filled returns v's items without the empty ones that a stray dash makes.
func (v value) filled() []value { return slices.DeleteFunc(v.list(), value.blank) }

// text returns v as typed, without the space around it.
func (v value) text() string {
	switch {
	case v.node == nil:
		return ""
	case v.node.Kind != yaml.ScalarNode:
		v.errorf("%s needs plain text here, but a colon, dash or bracket makes this a list or group. If it is text, %s.", quote(v.key), quoteIt)
		return ""
	}
	v.checkTyping()
	return strings.TrimSpace(v.node.Value)
}

// optional is text for a key that tools write as null when they have none.
func (v value) optional() string {
	if v.absent() {
		return ""
	}
	return v.text()
}

func (v value) texts() []string {
	var texts []string
	for _, item := range v.filled() {
		texts = append(texts, item.text())
	}
	return texts
}

func (v value) id() string {
	id := v.text()
	if utf8.RuneCountInString(id) > maxIDLength || strings.ContainsFunc(id, unicode.IsControl) {
		v.errorf("%s cannot be an id. Use one line of at most %d characters.", quote(id), maxIDLength)
		return ""
	}
	return id
}

// whole returns a whole number in its declared range, or fallback if v is absent.
func (v value) whole(fallback int) int {
	if v.absent() {
		return fallback
	}
	n, ok := v.parseNumber()
	if !ok || n != math.Trunc(n) || !v.inRange(n) {
		v.errorf("%s must be a whole number %s. Change %s.", quote(v.key), v.span(), v.shown())
		return fallback
	}
	return int(n)
}

// number returns a number in its declared range, or fallback if v is absent.
func (v value) number(fallback float64) float64 {
	if v.absent() {
		return fallback
	}
	n, ok := v.parseNumber()
	if !ok || !v.inRange(n) {
		v.errorf("%s must be a number %s, written like 0.75. Change %s.", quote(v.key), v.span(), v.shown())
		return fallback
	}
	return n
}

func (v value) parseNumber() (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(v.node.Value), 64)
	return n, err == nil && !math.IsNaN(n)
}

func (v value) inRange(n float64) bool {
	return n >= float64(v.shape.Least) && n <= float64(v.shape.Most)
}

func (v value) span() string {
	if v.shape.Most == schema.Unbounded {
		return fmt.Sprintf("from %d up", v.shape.Least)
	}
	return fmt.Sprintf("from %d to %d", v.shape.Least, v.shape.Most)
}

// flag returns a yes or no, or fallback if v is absent.
func (v value) flag(fallback bool) bool {
	if v.absent() {
		return fallback
	}
	truth, ok := schema.Truths[strings.ToLower(v.node.Value)]
	if !ok {
		v.errorf("%s must be true or false. Change %s.", quote(v.key), v.shown())
		return fallback
	}
	return truth
}

// shown names v in a message.
func (v value) shown() string {
	if v.is(yaml.ScalarNode) {
		return quote(v.node.Value)
	}
	return "this list or group"
}

// oneOf returns the declared word that v names, or "" if it is blank or names none.
func oneOf[Word ~string](v value) Word {
	typed, known := v.text(), v.shape.Words
	if typed == "" || slices.Contains(known, typed) {
		return Word(typed)
	}
	if i := slices.IndexFunc(known, func(word string) bool { return sameName(typed, word) }); i >= 0 {
		return Word(known[i])
	}
	v.errorf("%s is not a %s. %s", quote(typed), v.shape.Noun, didYouMean(typed, known, "Use one of "+strings.Join(known, ", ")+"."))
	return ""
}
