package programs

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// document is a course file as YAML nodes. It is changed only where a form was,
// so that comments and keys that the editor does not know stay.
type document struct{ *yaml.Node }

// parse takes text in which the reader has found a course.
func parse(text string) (document, error) {
	d := document{&yaml.Node{}}
	return d, yaml.Unmarshal([]byte(text), d.Node)
}

func (d document) text() (string, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(d.Node); err != nil {
		return "", err
	}
	err := encoder.Close()
	return text.String(), err
}

// list returns the sections or the concepts, adding the key if need be.
func (d document) list(key string) *yaml.Node {
	list := lookup(d.Content[0], key)
	if list == nil || list.Kind != yaml.SequenceNode {
		fresh := &yaml.Node{Kind: yaml.SequenceNode}
		if list != nil && list.Kind == yaml.MappingNode { // a single thing is a list of one
			fresh.Content = append(fresh.Content, list)
		}
		list = fresh
		replace(d.Content[0], key, list)
	}
	if len(list.Content) == 0 {
		list.Style = 0 // not the [] of when it was empty
	}
	return list
}

// change turns one form of a program into another. With no targets, before is a
// program that is not there yet, and after is one that is removed.
func (d document) change(before, after Form) {
	sections := d.list("sections")
	switch i := slices.IndexFunc(sections.Content, hasID(before.ID)); {
	case i < 0:
		sections.Content = append(sections.Content, sectionNode(after))
	case len(after.Targets) == 0:
		sections.Content = slices.Delete(sections.Content, i, i+1)
	default:
		if before.Settings.Skill != after.Settings.Skill || before.Settings.AllowedPrompt != after.Settings.AllowedPrompt {
			before.Settings.Prompts = nil // so they are written: left out, they would follow those two
		}
		patch(sections.Content[i], sectionNode(before), sectionNode(after))
	}

	concepts, was := d.list("concepts"), map[string]Target{}
	for _, t := range before.Targets {
		was[t.ID] = t
	}
	var others []*yaml.Node
	own, place := map[string]*yaml.Node{}, -1
	for _, node := range concepts.Content {
		if _, ok := was[idOf(node)]; !ok {
			others = append(others, node)
			continue
		}
		own[idOf(node)] = node
		if place < 0 {
			place = len(others)
		}
	}
	if place < 0 {
		place = len(others)
	}
	targets := make([]*yaml.Node, len(after.Targets))
	for i, t := range after.Targets {
		targets[i] = conceptNode(after, t)
		if node := own[t.ID]; node != nil {
			patch(node, conceptNode(before, was[t.ID]), targets[i])
			targets[i] = node
		}
	}
	concepts.Content = slices.Insert(others, place, targets...)
	for _, t := range after.Targets {
		delete(was, t.ID)
	}
	for _, node := range targets {
		dropPrerequisites(node, was)
	}
}

// dropPrerequisites lets a target be removed though the next one needs it, which the form does not show.
func dropPrerequisites(concept *yaml.Node, removed map[string]Target) {
	i := keyIndex(concept, "prerequisites")
	if i < 0 {
		return
	}
	isRemoved := func(node *yaml.Node) bool { return removed[node.Value].ID != "" }
	list := concept.Content[i+1]
	list.Content = slices.DeleteFunc(list.Content, isRemoved)
	if isRemoved(list) { // a single thing is a list of one
		concept.Content = slices.Delete(concept.Content, i, i+2)
	}
}

// patch makes in a mapping the changes that lead from before to after.
func patch(m, before, after *yaml.Node) {
	for pair := range slices.Chunk(before.Content, 2) {
		if i := keyIndex(m, pair[0].Value); i >= 0 && lookup(after, pair[0].Value) == nil {
			m.Content = slices.Delete(m.Content, i, i+2)
		}
	}
	for pair := range slices.Chunk(after.Content, 2) {
		key, wanted := pair[0].Value, pair[1]
		switch was, written := lookup(before, key), lookup(m, key); {
		case same(was, wanted):
		case isMapping(was) && isMapping(wanted) && isMapping(written):
			patch(written, was, wanted)
		default:
			replace(m, key, wanted)
		}
	}
}

// replace sets a key, keeping the comments around its value.
func replace(m *yaml.Node, key string, value *yaml.Node) {
	i := keyIndex(m, key)
	if i < 0 {
		m.Content = append(m.Content, nodeOf(key), value)
		return
	}
	old := m.Content[i+1]
	value.HeadComment = old.HeadComment
	value.LineComment = old.LineComment
	value.FootComment = old.FootComment
	m.Content[i+1] = value
}

func isMapping(node *yaml.Node) bool { return node != nil && node.Kind == yaml.MappingNode }

func keyIndex(m *yaml.Node, key string) int {
	for i := 0; isMapping(m) && i < len(m.Content); i += 2 {
		if m.Content[i].Value == key {
			return i
		}
	}
	return -1
}

func lookup(m *yaml.Node, key string) *yaml.Node {
	if i := keyIndex(m, key); i >= 0 {
		return m.Content[i+1]
	}
	return nil
}

func idOf(m *yaml.Node) string {
	if id := lookup(m, "id"); id != nil {
		return strings.TrimSpace(id.Value)
	}
	return ""
}

func hasID(id string) func(*yaml.Node) bool {
	return func(m *yaml.Node) bool { return id != "" && idOf(m) == id }
}

var comment = regexp.MustCompile(`#.*\S`)

// keepsComments reports whether text has every comment that is at or below node.
func keepsComments(node *yaml.Node, text string) bool {
	for _, line := range comment.FindAllString(node.HeadComment+"\n"+node.LineComment+"\n"+node.FootComment, -1) {
		if !strings.Contains(text, line) {
			return false
		}
	}
	return !slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return !keepsComments(child, text) })
}
