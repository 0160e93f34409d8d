package programs

import (
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/program"
)

// mapping is a YAML mapping that is built in order.
type mapping struct{ *yaml.Node }

func newMapping() mapping { return mapping{&yaml.Node{Kind: yaml.MappingNode}} }

func (m mapping) set(key string, value any) mapping {
	m.Content = append(m.Content, nodeOf(key), nodeOf(value))
	return m
}

// optional is set, unless the value is empty.
func (m mapping) optional(key string, value any) mapping {
	if v := reflect.ValueOf(value); v.IsZero() || v.Kind() == reflect.Map && v.Len() == 0 {
		return m
	}
	return m.set(key, value)
}

func nodeOf(value any) *yaml.Node {
	switch value := value.(type) {
	case *yaml.Node:
		return value
	case mapping:
		return value.Node
	case course.Stimulus:
		return stimulusNode(value)
	}
	node := &yaml.Node{}
	_ = node.Encode(value) // text, numbers and lists of them
	if node.Kind == yaml.SequenceNode {
		node.Style = yaml.FlowStyle
	}
	if node.Tag == "!!merge" { // yaml.v3 does not quote the text "<<"
		node.Tag, node.Style = "!!str", yaml.SingleQuotedStyle
	}
	return node
}

// stimulusNode writes a stimulus in short, where that reads back the same.
func stimulusNode(s course.Stimulus) *yaml.Node {
	switch s {
	case course.Stimulus{Picture: s.Picture}:
		return nodeOf(s.Picture)
	case course.Stimulus{Sound: s.Sound}:
		return nodeOf(s.Sound)
	case course.Stimulus{Text: s.Text}:
		if !coursefile.NamesFile(s.Text) {
			return nodeOf(s.Text)
		}
	}
	return newMapping().optional("picture", s.Picture).optional("text", s.Text).optional("sound", s.Sound).Node
}

// courseText writes a course that has these programs and nothing else.
func courseText(id, name string, programs ...Form) (string, error) {
	d, _ := parse("course:")
	replace(d.Content[0], "course", newMapping().set("id", id).set("name", name).Node)
	for _, f := range programs {
		d.change(Form{}, f)
	}
	return d.text()
}

// sectionNode spells out the settings, so that the file reads by itself and
// means the same if a default changes.
func sectionNode(f Form) *yaml.Node {
	s := f.Settings
	p := newMapping().set("procedure", f.Procedure).optional("task", f.Task).optional("instruction", f.Instruction)
	if f.Procedure != program.Matching {
		p.set("skill", s.Skill)
	}
	if f.Procedure == program.Chain {
		p.set("chaining", s.Chaining)
	}
	p.set("prompts", s.Prompts).set("strategy", s.Strategy).set("delay", s.Delay).set("delayStep", s.DelayStep).set("correction",
		s.Correction).
		set("trials", s.Trials).set("openTargets", s.OpenTargets).set("baselineTrials", s.BaselineTrials).
		set("generalisationTrials", s.GeneralisationTrials).set("maintenanceWeeks", s.MaintenanceWeeks).set("autoAdvance", s.AutoAdvance)
	if s.Skill == program.Selecting {
		p.set("comparisons", s.Comparisons)
	}
	if f.Procedure == program.Matching {
		p.set("maxComparisons", s.MaxComparisons).set("wait", s.Wait).set("tokens", s.Tokens)
	}
	p.optional("reward", f.Reward).set("criterion", newMapping().
		set("percent", s.Percent).set("sessions", s.Sessions).set("days", s.Days).set("minTrials", s.MinTrials).
		optional("twoInstructors", s.TwoInstructors).optional("firstTrial", s.FirstTrial).optional("allowedPrompt", s.AllowedPrompt))
	return newMapping().set("id", f.ID).set("name", f.Name).optional("description", f.Description).set("program", p).Node
}

func conceptNode(f Form, t Target) *yaml.Node {
	if f.Task == program.Spoken && t.Sample.Text == t.Name {
		t.Sample.Text = "" // which the reader takes to be the name
	}
	m := newMapping().set("id", t.ID).set("name", t.Name).set("section", f.ID).optional("sample", t.Sample)
	if len(t.Matches) > 0 {
		matches := &yaml.Node{Kind: yaml.SequenceNode}
		for _, match := range t.Matches {
			matches.Content = append(matches.Content, stimulusNode(match))
		}
		m.set("matches", matches)
	}
	if o := t.Original; o != nil {
		m.optional("prerequisites", f.prerequisitesOf(o)).optional("bkt", o.BKT).optional("mastery", o.Mastery)
	}
	return m.Node
}

// writtenAlike reports whether two forms would be written the same.
func writtenAlike(a, b Form) bool {
	return same(sectionNode(a), sectionNode(b)) &&
		slices.EqualFunc(a.Targets, b.Targets, func(s, t Target) bool {
			s.Original, t.Original = nil, nil // which a saved form does not have
			return same(conceptNode(a, s), conceptNode(b, t))
		})
}

func same(a, b *yaml.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, same)
}
