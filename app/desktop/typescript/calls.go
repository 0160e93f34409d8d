// Package typescript writes the frontend's side of the window's calls: a function
// for each call, and a module of types for each Go package that they draw on.
package typescript

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"foothold/app"
	"foothold/engine/record"
)

// Call is a call as the frontend sees it.
type Call struct {
	Group, Name string
	Kind        string // the function of the bridge that makes it
	Arguments   []reflect.Type
	Result      reflect.Type // nil if there is none
	DependsOn   []app.Topic
	OfLearner   bool
}

const header = "// Generated from app/desktop/calls.go at each build. Do not edit.\n"

// Write replaces the folder dir with the calls, their types and the types of events. root is the Go module's folder.
func Write(root, dir string, calls []Call, events ...reflect.Type) error {
	g := &generator{root: root, modules: map[string]map[string]string{}, constants: map[string][]*ast.ValueSpec{}}
	files := map[string]string{"index": g.functions(calls)}
	for _, event := range events {
		g.typeOf(event)
	}
	for goPackage, declarations := range g.modules {
		name := path.Base(goPackage)
		if _, taken := files[name]; taken {
			g.fail("%s shares its name with another package whose types reach the window", goPackage)
		}
		files[name] = inOrder(declarations)
	}
	if err := errors.Join(g.failures...); err != nil {
		return err
	}
	err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o755))
	for name, text := range files {
		err = cmp.Or(err, os.WriteFile(filepath.Join(dir, name+".ts"), []byte(header+text), 0o644))
	}
	return err
}

func (g *generator) functions(calls []Call) string {
	members := map[string][]string{}
	for _, c := range calls {
		members[c.Group] = append(members[c.Group], g.function(c))
	}
	groups := map[string]string{}
	for name, functions := range members {
		slices.Sort(functions)
		groups[name] = fmt.Sprintf("export const %s = {\n%s};\n", name, strings.Join(functions, ""))
	}
	return "import * as bridge from '../bridge';\n" + inOrder(groups)
}

// function names each argument, so that one too many, such as a click's event, is not sent.
func (g *generator) function(c Call) string {
	var parameters, arguments, dependsOn []string
	for i, t := range c.Arguments {
		arguments = append(arguments, fmt.Sprint("arg", i+1))
		parameters = append(parameters, arguments[i]+": "+g.nullable(t))
	}
	for _, topic := range c.DependsOn {
		dependsOn = append(dependsOn, fmt.Sprintf("%q", topic))
	}
	if c.OfLearner {
		dependsOn = append(dependsOn, g.learnersOf(c))
	}
	passed := fmt.Sprintf(`"%s.%s", [%s]`, c.Group, c.Name, strings.Join(arguments, ", "))
	if dependsOn != nil {
		passed += ", [" + strings.Join(dependsOn, ", ") + "]"
	}
	result := "void"
	if c.Result != nil {
		result = g.nullable(c.Result)
	}
	return fmt.Sprintf("  %s: (%s) => bridge.%s<%s>(%s),\n", c.Name, strings.Join(parameters, ", "), c.Kind, result, passed)
}

// learnersOf returns the expression for the ids in a call's first argument.
func (g *generator) learnersOf(c Call) string {
	id := reflect.TypeFor[record.ID]()
	switch {
	case len(c.Arguments) == 0:
	case c.Arguments[0] == id:
		return "arg1"
	case c.Arguments[0] == reflect.SliceOf(id):
		return "...arg1"
	case c.Arguments[0].Kind() == reflect.Struct:
		return `arg1.learner ?? ""` // which TypeScript refuses if there is no such field
	}
	return g.fail("%s.%s reads a learner, but its first argument names none", c.Group, c.Name)
}
