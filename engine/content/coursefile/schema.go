package coursefile

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// schema is the part of JSON Schema that is needed here.
type schema struct {
	Dialect string `json:"$schema,omitempty"`
	Title   string `json:"title,omitempty"`
	Ref     string `json:"$ref,omitempty"`

	AnyOf   []*schema `json:"anyOf,omitempty"`
	Type    []string  `json:"type,omitempty"`
	Enum    []string  `json:"enum,omitempty"`
	Minimum *int      `json:"minimum,omitempty"`
	Maximum *int      `json:"maximum,omitempty"`
	Items   *schema   `json:"items,omitempty"`

	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Patterns    map[string]*schema `json:"patternProperties,omitempty"`
	Others      *bool              `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

// Schema returns a JSON Schema of course and academy files, for completion in
// editors. It is made by watching the reader, so a key that is read is in it.
func Schema() []byte {
	p, root := probeReader()
	whole := root.schema()
	// Draft 7 is the latest that every YAML editor knows.
	whole.Dialect, whole.Title = "http://json-schema.org/draft-07/schema#", "Foothold course or academy"
	whole.Definitions = map[string]*schema{
		"text": {Type: []string{"string", "number", "boolean", "null"}}, // since text stays as typed
	}
	for what, o := range p.objects {
		whole.Definitions[definitionName(what)] = o.schema()
	}
	text, _ := json.MarshalIndent(whole, "", "  ") // it holds nothing that can fail
	return append(text, '\n')
}

func definitionName(what string) string { return strings.NewReplacer(`"`, "", " ", "-").Replace(what) }

func defined(what string) *schema { return &schema{Ref: "#/definitions/" + definitionName(what)} }

func (o *object) schema() *schema {
	s := &schema{Type: []string{"object", "null"}, Properties: map[string]*schema{}}
	for _, key := range slices.Sorted(maps.Keys(o.keys)) {
		if s.Properties[key] = o.keys[key].schema(); o.readings > 0 && o.needs[key] >= o.readings {
			s.Required = append(s.Required, key)
		}
	}
	if o.readings > 0 {
		s.Patterns, s.Others = map[string]*schema{"^(x-|<<$)": {}}, new(false)
	}
	return s
}

func (s *shape) schema() *schema {
	ways := s.ways()
	if len(ways) == 1 {
		return ways[0]
	}
	return &schema{AnyOf: ways}
}

func (s *shape) ways() []*schema {
	var ways []*schema
	switch {
	case s.words != nil:
		ways = append(ways, &schema{Enum: s.words})
	case s.text:
		ways = append(ways, defined("text"))
	case s.flag:
		ways = append(ways, &schema{Type: []string{"boolean", "null"}}, &schema{Enum: []string{"yes", "no", "on", "off"}})
	case s.number != "":
		ways = append(ways, &schema{Type: []string{s.number, "null"}, Minimum: &s.least})
		if s.most != unbounded {
			ways[0].Maximum = &s.most
		}
	}
	for _, what := range s.objects {
		ways = append(ways, defined(what))
	}
	if s.item != nil {
		ways = append(ways, &schema{Type: []string{"array"}, Items: s.item.schema()})
		for _, single := range s.item.ways() { // a single thing is a list of one
			if single.Ref != "" && !slices.ContainsFunc(ways, func(way *schema) bool { return way.Ref == single.Ref }) || single.Minimum != nil {
				ways = append(ways, single)
			}
		}
	}
	return ways
}
