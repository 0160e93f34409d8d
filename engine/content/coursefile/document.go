package coursefile

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// parse returns the top of a YAML file. If it is true, following every alias
// below that ends, and soon.
func (r *reader) parse(name, text string) (value, bool) {
	top := r.top(name)
	switch {
	case strings.HasPrefix(text, richText):
		top.errorf("This file was saved as rich text. Save it as plain text: in TextEdit, choose Format and then Make Plain Text.")
		return value{}, false
	case marks(text) > maxMarks:
		top.errorf("This file is past the limit of a million keys, list items and commas. Split it into several courses.")
		return value{}, false
	}
	roots, err := decode(text)
	if err != nil {
		line, problem := err.locate(text)
		line, advice := explain(problem, text, line)
		top.onLine(line).errorf("%s", advice)
		return value{}, false
	}
	if len(roots) == 0 {
		top.errorf(`This file is empty. A course starts with the line "course:", followed by its id and name.`)
		return value{}, false
	}
	if len(roots) > 1 {
		top.onLine(roots[1].Line).errorf(`A second document starts here. Remove the "---" above it, or give it a file of its own.`)
	}
	aliases := expansion{room: maxFileBytes - len(text), sizes: map[*yaml.Node]int{}, repeated: map[*yaml.Node]bool{}}
	aliases.measure(roots[0])
	if aliases.culprit != nil {
		top.onLine(aliases.culprit.Line).errorf(
			"Repeating %s here expands the file past the limit of 16 MB. Use fewer YAML aliases, and none inside the thing that it repeats.",
			quote("*"+aliases.culprit.Value))
		return value{}, false
	}
	for _, node := range aliases.texts {
		if !aliases.repeated[node] {
			top.onLine(node.Line).warnf("%s is read as a mark for repeating, and left out of the text. To keep it, %s.",
				quote("&"+node.Anchor), quoteIt)
		}
	}
	r.spent += aliases.added
	return value{spot: top.onLine(roots[0].Line), node: roots[0], key: "the file"}, true
}

// marks counts the signs that can start a value, without the parser, which takes
// some 300 bytes for each value however short it is.
func marks(text string) (count int) {
	for _, mark := range []string{",", ":", "[", "{", "?", "- ", "-\t", "-\n", "-\u0085", "-\u2028", "-\u2029"} {
		count += strings.Count(text, mark)
	}
	return count
}

// expansion measures what a document's aliases add to it, without expanding them.
type expansion struct {
	room     int
	added    int
	sizes    map[*yaml.Node]int // of the anchored nodes that have ended
	texts    []*yaml.Node       // those of them that are scalars
	repeated map[*yaml.Node]bool
	culprit  *yaml.Node // the alias that used up the room
}

// nodeBytes is about what a value takes, with its indentation, in a real course.
// Counting less would let tiny values multiply into more work than any file makes.
const nodeBytes = 32

func (e *expansion) measure(node *yaml.Node) int {
	if e.culprit != nil {
		return 0
	}
	if node.Kind == yaml.AliasNode {
		size, ended := e.sizes[node.Alias]
		e.repeated[node.Alias] = true
		e.added += size
		if !ended || e.added > e.room {
			e.culprit = node
		}
		return size
	}
	size := nodeBytes + len(node.Value)
	for _, child := range node.Content {
		size += e.measure(child)
	}
	if node.Anchor != "" {
		e.sizes[node] = size
		if node.Kind == yaml.ScalarNode {
			e.texts = append(e.texts, node)
		}
	}
	return size
}

func follow(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }
