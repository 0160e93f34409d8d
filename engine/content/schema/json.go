package schema

import (
	"encoding/json"
	"slices"
	"strings"
)

// node is the part of JSON Schema that is needed here.
type node struct {
	Dialect string `json:"$schema,omitempty"`
	Title   string `json:"title,omitempty"`
	Ref     string `json:"$ref,omitempty"`

	AnyOf   []*node  `json:"anyOf,omitempty"`
	Type    []string `json:"type,omitempty"`
	Enum    []string `json:"enum,omitempty"`
	Minimum *int     `json:"minimum,omitempty"`
	Maximum *int     `json:"maximum,omitempty"`
	Items   *node    `json:"items,omitempty"`

	Required    []string         `json:"required,omitempty"`
	Properties  map[string]*node `json:"properties,omitempty"`
	Patterns    map[string]*node `json:"patternProperties,omitempty"`
	Others      *bool            `json:"additionalProperties,omitempty"`
	Definitions definitions      `json:"definitions,omitempty"`
}

// definitions holds each Mapping that has been met, by name.
type definitions map[string]*node

// JSON returns the JSON Schema of a file that has any one of some shapes.
func JSON(title string, shapes ...*Shape) []byte {
	defined := definitions{"text": {Type: []string{"string", "number", "boolean", "null"}}} // since text stays as typed
	whole := anyOf(defined.ways(shapes))
	whole.Dialect = "http://json-schema.org/draft-07/schema#" // the latest that every YAML editor knows
	whole.Title, whole.Definitions = title, defined
	text, _ := json.MarshalIndent(whole, "", "  ") // it holds nothing that can fail
	return append(text, '\n')
}

func anyOf(ways []*node) *node {
	if len(ways) == 1 {
		return ways[0]
	}
	return &node{AnyOf: ways}
}

func refTo(name string) *node { return &node{Ref: "#/definitions/" + name} }

// ways lists how a value that has any of some shapes may be written.
func (d definitions) ways(shapes []*Shape) []*node {
	ways := scalarWays(shapes)
	refer := func(ref *node) {
		if !slices.ContainsFunc(ways, func(way *node) bool { return way.Ref == ref.Ref }) {
			ways = append(ways, ref)
		}
	}
	var items []*Shape
	for _, shape := range shapes {
		if shape.Mapping != nil {
			refer(d.define(shape.Mapping))
		}
		if shape.Item != nil {
			items = append(items, shape.Item)
		}
	}
	if items == nil {
		return ways
	}
	singles := d.ways(items)
	ways = append(ways, &node{Type: []string{"array"}, Items: anyOf(singles)})
	for _, single := range singles {
		if single.Ref != "" {
			refer(single)
		} else if single.Minimum != nil {
			ways = append(ways, single)
		}
	}
	return ways
}

func scalarWays(shapes []*Shape) (ways []*node) {
	var words []string
	for _, shape := range shapes {
		for _, word := range shape.Words {
			if !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
		if shape.Number != "" {
			number := &node{Type: []string{shape.Number, "null"}, Minimum: &shape.Least}
			if shape.Most != Unbounded {
				number.Maximum = &shape.Most
			}
			ways = append(ways, number)
		}
	}
	if words != nil {
		ways = append(ways, &node{Enum: words})
	}
	if slices.ContainsFunc(shapes, func(shape *Shape) bool { return shape.Text }) {
		ways = append(ways, refTo("text"))
	}
	if slices.ContainsFunc(shapes, func(shape *Shape) bool { return shape.Flag }) {
		ways = append(ways, &node{Type: []string{"boolean", "null"}}, &node{Enum: []string{"yes", "no", "on", "off"}})
	}
	return ways
}

// define returns a reference to m. It allows the keys of every variant at once.
func (d definitions) define(m *Mapping) *node {
	name := strings.NewReplacer(`"`, "", " ", "-").Replace(m.Name)
	object := &node{Type: []string{"object", "null"}, Properties: map[string]*node{}}
	d[name] = object
	for _, key := range m.Keys {
		if key.Required {
			object.Required = append(object.Required, key.Name)
		}
	}
	slices.Sort(object.Required)
	shapes := map[string][]*Shape{}
	for _, key := range slices.Concat(m.Keys, slices.Concat(m.Variants...)) {
		shapes[key.Name] = append(shapes[key.Name], key.Shape)
	}
	for key, ofKey := range shapes {
		object.Properties[key] = anyOf(d.ways(ofKey))
	}
	if m.Keys != nil {
		object.Patterns, object.Others = map[string]*node{"^(x-|<<$)": {}}, new(false)
	}
	return refTo(name)
}
