package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// lintStyle holds Go code to one thought a line, for which golangci-lint has no rule.
func (p *project) lintStyle(packages ...string) step {
	return step{"one thought to a line", func() error {
		list := append([]string{"list", "-e", "-tags=window", "-f={{.Dir}}"}, packages...)
		folders, err := output(p.command("go", list...))
		problems := []error{err}
		for folder := range strings.Lines(folders) {
			problems = append(problems, denseLinesIn(strings.TrimSpace(folder))...)
		}
		return errors.Join(problems...)
	}}
}

func denseLinesIn(folder string) (problems []error) {
	names, _ := fs.Glob(os.DirFS(folder), "*.go") // fails only on a bad pattern
	for _, name := range names {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, filepath.Join(folder, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return append(problems, err)
		}
		for node := range ast.Preorder(file) {
			if why := whyDense(node); why != "" {
				problems = append(problems, fmt.Errorf("%s: %s", positions.Position(node.Pos()), why))
			}
		}
	}
	return problems
}

func whyDense(node ast.Node) string {
	var header ast.Stmt
	switch node := node.(type) {
	case *ast.AssignStmt:
		if len(node.Rhs) > 2 {
			return "give each of these values a line of its own"
		}
	case *ast.IfStmt:
		header = node.Init
	case *ast.SwitchStmt:
		header = node.Init
	}
	if assign, ok := header.(*ast.AssignStmt); header == nil || ok && assign.Tok == token.DEFINE {
		return ""
	}
	return "a header may only declare variables; move this statement to the line above"
}
