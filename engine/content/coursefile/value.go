package coursefile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// value is what a key holds, or one item of a list. Reading it as the wrong
// kind of thing reports an error and gives a harmless result, so that reading
// goes on and every finding is made in one run.
type value struct {
	spot
	node  *yaml.Node // never an alias; nil if the key is not there
	key   string
	shape *shape // nil unless a probe made it up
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
	if v.shape != nil {
		return v.is(yaml.MappingNode) && v.probe.word%2 == 0
	}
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
		v.shape.item = cmp.Or(v.shape.item, &shape{})
		return []value{v.invent(v.key, v.shape.item, v.shape.depth+1)}
	}
	if !v.is(yaml.SequenceNode) {
		v.checkDashes()
		return []value{v}
	}
	items := make([]value, len(v.node.Content))
	for i, item := range v.node.Content {
		items[i] = value{spot: v.onLine(item.Line), node: follow(item), key: v.key}
	}
	return items
}

// filled returns v's items without the empty ones that a stray dash makes.
func (v value) filled() []value { return slices.DeleteFunc(v.list(), value.blank) }

// text returns v as typed, without the space around it.
func (v value) text() string {
	v.note(func(s *shape) { s.text = true })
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

const unbounded = math.MaxInt32

// whole returns a whole number from least to most, or fallback if v is absent.
func (v value) whole(least, most, fallback int) int {
	v.note(func(s *shape) { s.number, s.least, s.most = "integer", least, most })
	if v.absent() {
		return fallback
	}
	n, ok := v.parseNumber()
	if !ok || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		v.errorf("%s must be a whole number %s. Change %s.", quote(v.key), span(least, most), v.shown())
		return fallback
	}
	return int(n)
}

// number returns a number from 0 to most, or fallback if v is absent.
func (v value) number(most int, fallback float64) float64 {
	v.note(func(s *shape) { s.number, s.most = "number", most })
	if v.absent() {
		return fallback
	}
	n, ok := v.parseNumber()
	if !ok || n < 0 || n > float64(most) {
		v.errorf("%s must be a number %s, written like 0.75. Change %s.", quote(v.key), span(0, most), v.shown())
		return fallback
	}
	return n
}

func (v value) parseNumber() (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(v.node.Value), 64)
	return n, err == nil && !math.IsNaN(n)
}

func span(least, most int) string {
	if most == unbounded {
		return "from " + strconv.Itoa(least) + " up"
	}
	return "from " + strconv.Itoa(least) + " to " + strconv.Itoa(most)
}

// flag returns a yes or no, or fallback if v is absent.
func (v value) flag(fallback bool) bool {
	v.note(func(s *shape) { s.flag = true })
	if v.absent() {
		return fallback
	}
	truth, ok := truths[strings.ToLower(v.node.Value)]
	if !ok {
		v.errorf("%s must be true or false. Change %s.", quote(v.key), v.shown())
		return fallback
	}
	return truth
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// shown names v in a message.
func (v value) shown() string {
	if v.is(yaml.ScalarNode) {
		return quote(v.node.Value)
	}
	return "this list or group"
}

// oneOf returns the word that v names, or "" if it is blank or not among them.
func oneOf[Word ~string](v value, what string, words ...Word) Word {
	if v.shape != nil {
		for _, word := range words {
			v.shape.words = with(v.shape.words, string(word))
		}
		v.probe.mostWords = max(v.probe.mostWords, len(words))
		return words[v.probe.word%len(words)]
	}
	typed := v.text()
	if typed == "" || slices.Contains(words, Word(typed)) {
		return Word(typed)
	}
	if i := slices.IndexFunc(words, func(word Word) bool { return sameName(typed, string(word)) }); i >= 0 {
		return words[i]
	}
	known := make([]string, len(words))
	for i, word := range words {
		known[i] = string(word)
	}
	v.errorf("%s is not a %s. %s", quote(typed), what, didYouMean(typed, known, "Use one of "+strings.Join(known, ", ")+"."))
	return ""
}
