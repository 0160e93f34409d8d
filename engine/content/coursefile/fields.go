package coursefile

import (
	"slices"
	"strings"
	"unicode"

	"foothold/engine/content/schema"

	"gopkg.in/yaml.v3"
)

// fields is a YAML mapping.
type fields struct {
	spot
	what     string // for messages: "concept"
	declared [][]schema.Key
	entries  []value
	taken    []bool // for each entry, whether it has been asked for
	broken   bool   // not a mapping at all, which has been reported
}

// fields reads v as the mapping that it is declared to be, which may be absent. The caller ends with done.
func (v value) fields() *fields {
	f := &fields{spot: v.spot, what: v.shape.Mapping.Name}
	f.allow(v.shape.Mapping.Keys)
	switch {
	case v.absent():
	case v.node.Kind != yaml.MappingNode:
		f.broken = true
		v.errorf(`The %s should be made of "key: value" lines, indented alike. `+
			`Check for a missing colon, a missing space after one, or a stray dash.`, f.what)
	default:
		f.entries = make([]value, 0, len(v.node.Content)/2)
		f.collect(v.node, map[string]bool{})
		f.taken = make([]bool, len(f.entries))
	}
	return f
}

// collect adds a mapping's entries, then those that it merges with "<<". An
// entry that is already there stays.
func (f *fields) collect(mapping *yaml.Node, held map[string]bool) {
	var merged []value
	lines := map[string]int{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		key := follow(pair[0])
		entry := value{spot: f.onLine(pair[0].Line), node: follow(pair[1]), key: key.Value}
		if key.Tag == "!!merge" {
			merged = append(merged, entry.list()...)
			continue
		}
		if first, repeated := lines[entry.key]; repeated {
			entry.errorf("%s is already given on line %d. Remove one of them, or start a new item with a dash.", quote(entry.key), first)
			continue
		}
		lines[entry.key] = entry.line
		if strings.HasPrefix(entry.key, "\u00a0") { // so it is not indented as it seems to be
			entry.errorf("%s", noBreakAdvice)
		}
		if !held[entry.key] {
			held[entry.key], f.entries = true, append(f.entries, entry)
		}
	}
	for _, source := range merged {
		if source.node.Kind != yaml.MappingNode {
			source.errorf(`"<<" copies keys from a group that is marked with &. Give that mark, as in "<<: *defaults".`)
			continue
		}
		f.collect(source.node, held)
	}
}

// allow adds the keys of a variant, once its type is known.
func (f *fields) allow(keys []schema.Key) { f.declared = append(f.declared, keys) }

// known returns the names of the keys that f may have.
func (f *fields) known() (names []string) {
	for _, key := range slices.Concat(f.declared...) {
		names = append(names, key.Name)
	}
	return names
}

func (f *fields) declaration(name string) schema.Key {
	for _, keys := range f.declared {
		if i := slices.IndexFunc(keys, func(key schema.Key) bool { return key.Name == name }); i >= 0 {
			return keys[i]
		}
	}
	panic("coursefile: no key " + name + " is declared for a " + f.what)
}

// get returns a key's value, which may be absent. If it is required, that is reported.
func (f *fields) get(name string) value {
	key, v := f.declaration(name), f.take(name)
	v.shape = key.Shape
	switch {
	case !key.Required:
	case v.lostSign():
		v.errorf("A > or | alone starts a text on the lines below, and there is none. For the sign itself, %s.", quoteIt)
	case v.blank() && !f.broken:
		v.errorf(`This %s has no %s. Add one after "%s:".`, f.what, quote(name), name)
	}
	return v
}

func (f *fields) take(key string) value {
	i := slices.IndexFunc(f.entries, func(entry value) bool { return entry.key == key })
	if i < 0 {
		i = slices.IndexFunc(f.entries, func(entry value) bool { return sameName(entry.key, key) })
	}
	if i < 0 {
		return value{spot: f.spot, key: key}
	}
	f.taken[i] = true
	return f.entries[i]
}

// sameName reports whether typed is one of the format's names, which are ASCII,
// whatever its capitals and whatever stands between its words.
func sameName(typed, name string) bool {
	const between = "-_ \u00a0\u200b"
	for _, c := range typed {
		name = strings.TrimLeft(name, "-_")
		switch {
		case name != "" && unicode.ToLower(c) == unicode.ToLower(rune(name[0])):
			name = name[1:]
		case unicode.IsLetter(c) || !strings.ContainsRune(between, c):
			return false
		}
	}
	return name == ""
}

// done reports the keys that nobody asked for. Those that start with "x-" are
// the author's own.
func (f *fields) done() {
	for i, entry := range f.entries {
		if !f.taken[i] && !strings.HasPrefix(entry.key, "x-") {
			f.reportUnknownKey(entry)
		}
	}
}

// ids notices an id that is used twice.
type ids map[string]Place

// claim reads an id, and reports an error if it is taken.
func (taken ids) claim(v value, what string) string {
	id := v.id()
	if first, repeated := taken[id]; repeated {
		v.errorf("The id %s is already used by the %s on %s. Give each %[2]s its own.", quote(id), what, v.refer(first))
	} else if id != "" {
		taken[id] = v.place()
	}
	return id
}
