package coursefile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// fields is a YAML mapping. The keys that are asked for are the known ones, so
// a key is added to the format by reading it.
type fields struct {
	spot
	what    string // for messages: "concept"
	entries []value
	index   map[string]int
	known   []string
	broken  bool   // not a mapping at all, which has been reported
	probed  *shape // nil unless a probe made it up
	needed  []string
}

// fields reads v as a mapping, which may be absent. The caller ends with done.
func (v value) fields(what string) *fields {
	f := &fields{spot: v.spot, what: what, index: map[string]int{}}
	v.note(func(s *shape) { f.probed, s.objects = s, with(s.objects, what); v.probe.object(what) })
	switch {
	case v.absent():
	case v.node.Kind != yaml.MappingNode:
		f.broken = true
		v.errorf(`The %s should be made of "key: value" lines, indented alike. Check for a missing colon, a missing space after one, or a stray dash.`, what)
	default:
		f.collect(v.node)
	}
	return f
}

// collect adds a mapping's entries, then those that it merges with "<<". An
// entry that is already there stays.
func (f *fields) collect(mapping *yaml.Node) {
	var merged []value
	lines := make(map[string]int, len(mapping.Content)/2)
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
		if _, overridden := f.index[entry.key]; !overridden {
			f.index[entry.key] = len(f.entries)
			f.entries = append(f.entries, entry)
		}
	}
	for _, source := range merged {
		if source.node.Kind != yaml.MappingNode {
			source.errorf(`"<<" copies keys from a group that is marked with &. Give that mark, as in "<<: *defaults".`)
			continue
		}
		f.collect(source.node)
	}
}

// get returns a key's value, which may be absent.
func (f *fields) get(key string) value {
	f.known = append(f.known, key)
	if f.probed != nil {
		return f.invent(key, f.probe.object(f.what).key(key), f.probed.depth+1)
	}
	if i, ok := f.index[key]; ok {
		return f.entries[i]
	}
	return value{spot: f.spot, key: key}
}

// need is get for a key that must be there.
func (f *fields) need(key string) value {
	v := f.get(key)
	v.note(func(*shape) { f.needed = with(f.needed, key) })
	if v.blank() && !f.broken {
		v.errorf(`This %s has no %s. Add one after "%s:".`, f.what, quote(key), key)
	}
	return v
}

// done warns of the keys that nobody asked for. Those that start with "x-" are
// the author's own.
func (f *fields) done() {
	if f.probed != nil {
		f.probe.object(f.what).finish(f.needed)
	}
	for _, entry := range f.entries {
		if !slices.Contains(f.known, entry.key) && !strings.HasPrefix(entry.key, "x-") {
			advice := didYouMean(entry.key, f.known, "Remove it, or check its indentation. The keys here are "+strings.Join(f.known, ", ")+".")
			entry.warnf("%s is not a key of this %s, so it is ignored. %s", quote(entry.key), f.what, advice)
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
