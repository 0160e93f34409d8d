package typescript

import (
	"cmp"
	"encoding"
	"fmt"
	"go/ast"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
)

type generator struct {
	root      string
	modules   map[string]map[string]string // declarations, by Go package and name
	constants map[string][]*ast.ValueSpec  // by Go package
	failures  []error
}

// fail goes on, so that one run reports every fault.
func (g *generator) fail(format string, args ...any) string {
	g.failures = append(g.failures, fmt.Errorf(format, args...))
	return "never"
}

// inOrder keeps the output the same from one build to the next.
func inOrder(declarations map[string]string) string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(declarations)) {
		text.WriteString(declarations[name])
	}
	return text.String()
}

func (g *generator) nullable(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		return g.typeOf(t) + " | null"
	}
	return g.typeOf(t)
}

// typeOf returns the type of what encoding/json writes for t, and declares those that it names.
func (g *generator) typeOf(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return g.typeOf(t.Elem())
	case t.Implements(reflect.TypeFor[encoding.TextMarshaler]()), t == reflect.TypeFor[[]byte]():
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind >= reflect.Int && kind <= reflect.Float64:
		return "number"
	case kind == reflect.String:
		if members := g.members(t); members != "" {
			return g.declare(t, "enum", func() string { return members })
		}
		return "string"
	case kind == reflect.Slice, kind == reflect.Array:
		return g.typeOf(t.Elem()) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + g.typeOf(t.Elem()) + ">"
	case kind == reflect.Struct && t.Name() != "":
		return g.declare(t, "interface", func() string { return g.fields(t) })
	}
	return g.fail("%s cannot cross to the window", t)
}

func (g *generator) declare(t reflect.Type, keyword string, body func() string) string {
	if g.modules[t.PkgPath()] == nil {
		g.modules[t.PkgPath()] = map[string]string{}
	}
	module := g.modules[t.PkgPath()]
	if _, declared := module[t.Name()]; !declared {
		module[t.Name()] = "" // a type may hold itself
		module[t.Name()] = fmt.Sprintf("export %s %s {\n%s}\n", keyword, t.Name(), body())
	}
	return fmt.Sprintf("import('./%s').%s", path.Base(t.PkgPath()), t.Name())
}

func (g *generator) fields(t reflect.Type) string {
	var text strings.Builder
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !field.IsExported() || name == "-" || isFlattened(field) || !isPromoted(t, field) {
			continue
		}
		optional := ""
		if field.Type.Kind() == reflect.Pointer || strings.Contains(options, "omitempty") {
			optional = "?"
		}
		fmt.Fprintf(&text, "  %q%s: %s;\n", cmp.Or(name, field.Name), optional, g.typeOf(field.Type))
	}
	if text.Len() == 0 { // such as a use case that nothing supplies
		return g.fail("%s has no field that JSON holds", t)
	}
	return text.String()
}

// isFlattened reports whether JSON has an embedded struct's fields in its place.
func isFlattened(field reflect.StructField) bool {
	return field.Anonymous && field.Tag.Get("json") == ""
}

func isPromoted(t reflect.Type, field reflect.StructField) bool {
	for depth := 1; depth < len(field.Index); depth++ {
		if !isFlattened(t.FieldByIndex(field.Index[:depth])) {
			return false
		}
	}
	return true
}
