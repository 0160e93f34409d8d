package coursefile

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// A probe stands in for a file, to find out what the reader would accept. It
// makes up a value for every key that is asked for, and notes in a shape how
// that value is then read.
type probe struct {
	objects map[string]*object // by what the reader calls them

	// What is made up in this run: mappings, but for one kind of node at one
	// depth; and which of the words that are allowed, where the reader branches.
	depth, word int
	kind        yaml.Kind

	deepest, mostWords int // met so far, which says how many runs are needed
}

// shape is every way in which the value at one place is read.
type shape struct {
	depth       int
	text, flag  bool
	words       []string
	number      string // "integer" or "number"
	least, most int
	objects     []string
	item        *shape
}

// object is a kind of mapping.
type object struct {
	keys     map[string]*shape
	needs    map[string]int // in how many of its readings each key was required
	readings int            // that ended with done, and so allow no other keys
}

// probeReader runs the reader on every kind of node at every depth, down each branch.
func probeReader() (p *probe, root *shape) {
	p, root = &probe{objects: map[string]*object{}}, &shape{}
	for p.depth = 1; p.depth <= p.deepest+1; p.depth++ {
		for p.word = 0; p.word <= p.mostWords; p.word++ {
			for _, p.kind = range []yaml.Kind{yaml.ScalarNode, yaml.SequenceNode} {
				r := newReader(keptFolder{}, "probe", true)
				r.probe, r.source.Files["probe"] = p, "course: {}"
				readCourse(r.top("probe").invent("", root, 0))
				readAcademy(r.top("probe").invent("", root, 0))
			}
		}
	}
	return p, root
}

func (s spot) invent(key string, of *shape, depth int) value {
	node := &yaml.Node{Kind: yaml.MappingNode}
	if depth == s.probe.depth {
		node = &yaml.Node{Kind: s.probe.kind, Value: "1"}
	}
	of.depth, s.probe.deepest = depth, max(s.probe.deepest, depth)
	return value{spot: s, node: node, key: key, shape: of}
}

// note records how v is being read, if it was made up by a probe.
func (v value) note(record func(*shape)) {
	if v.shape != nil {
		record(v.shape)
	}
}

func (p *probe) object(what string) *object {
	if p.objects[what] == nil {
		p.objects[what] = &object{keys: map[string]*shape{}, needs: map[string]int{}}
	}
	return p.objects[what]
}

func (o *object) key(name string) *shape {
	if o.keys[name] == nil {
		o.keys[name] = &shape{}
	}
	return o.keys[name]
}

func with(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}

func (o *object) finish(needed []string) {
	o.readings++
	for _, key := range needed {
		o.needs[key]++
	}
}
