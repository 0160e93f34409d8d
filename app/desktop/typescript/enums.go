package typescript

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"foothold/engine/base/words"
)

var word = regexp.MustCompile(`[a-zA-Z0-9]+`)

// members returns the body of the enum for a string type, if its package has constants
// of that type. Each is named after its text: "in_progress" is InProgress.
func (g *generator) members(t reflect.Type) string {
	var text strings.Builder
	for _, constant := range g.constantsIn(t.PkgPath()) {
		if declared, named := constant.Type.(*ast.Ident); !named || declared.Name != t.Name() {
			continue
		}
		for i, value := range constant.Values {
			literal, plain := value.(*ast.BasicLit)
			if !plain {
				return g.fail("%s, a %s, must be written as plain text", constant.Names[i], t)
			}
			parts := word.FindAllString(literal.Value, -1)
			for i := range parts {
				parts[i] = words.Capital(parts[i])
			}
			fmt.Fprintf(&text, "  %s = %s,\n", cmp.Or(strings.Join(parts, ""), constant.Names[i].Name), literal.Value)
		}
	}
	return text.String()
}

// constantsIn reads a package's source, since reflection cannot see constants.
func (g *generator) constantsIn(goPackage string) []*ast.ValueSpec {
	folder, ours := strings.CutPrefix(goPackage, "foothold/")
	if constants, read := g.constants[goPackage]; read || !ours {
		return constants
	}
	paths, _ := filepath.Glob(filepath.Join(g.root, folder, "*.go")) // fails only on a malformed pattern
	var constants []*ast.ValueSpec
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			g.fail("%w", err)
			continue
		}
		constants = append(constants, constantsOf(file)...)
	}
	g.constants[goPackage] = constants
	return constants
}

func constantsOf(file *ast.File) (constants []*ast.ValueSpec) {
	for _, declaration := range file.Decls {
		if block, ok := declaration.(*ast.GenDecl); ok && block.Tok == token.CONST {
			for _, spec := range block.Specs {
				constant, _ := spec.(*ast.ValueSpec) // as all in such a block are
				constants = append(constants, constant)
			}
		}
	}
	return constants
}
