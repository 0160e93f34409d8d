package coursefile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"foothold/engine/content/course"
	"foothold/engine/content/markup"
	"foothold/engine/content/tex"
)

var (
	anyCommand = regexp.MustCompile(`\\[a-zA-Z]+`)
	anySlot    = regexp.MustCompile(`<<[^<].*?>>`)
	// formingSlot gives part of a command, a bracket or a setting, for which no number can stand in.
	formingSlot = regexp.MustCompile(`(?:\\|\\(?:left|right|middle|[bB]igg?[lr]?) ?|\\(?:\w*color|begin|end|begin\{array\})\{[^}]*)<<`)
)

// checkMaths warns of a formula that the screen or a PDF would not set, or that its dollar signs fail to mark.
func (s spot) checkMaths(node ast.Node, source []byte) {
	switch node := node.(type) {
	case *markup.Formula:
		s.checkFormula(node)
	case *ast.Text:
		command := string(anyCommand.Find(node.Value(source)))
		if _, known := slices.BinarySearch(tex.Commands(), command); known && !node.IsRaw() {
			s.warnf("%s is shown as typed. Put it between dollar signs, with no space just inside them and no digit after.", command)
		}
	}
}

func (s spot) checkFormula(formula *markup.Formula) {
	source := formula.TeX
	if strings.Contains(source, "<<") {
		if formingSlot.MatchString(strings.ReplaceAll(source, `\\`, " ")) {
			return
		}
		source = anySlot.ReplaceAllLiteralString(source, "0")
	}
	if _, err := tex.Parse(source, formula.Displayed); err != nil {
		s.warnOfMaths(formula.TeX, err)
	}
}

// checkListedMaths looks at the values of a var, which can be whole formulas or parts of the question's.
func (v value) checkListedMaths(listed course.Var, question string) {
	if v.trusted {
		return
	}
	for _, item := range slices.Concat(listed.Rows...) {
		switch {
		case strings.Contains(item, "$"):
			v.checkContents(item, func(int) int { return v.line })
		case strings.Contains(item, `\`) && strings.Contains(question, "$"):
			if _, err := tex.Parse(item, true); errors.Is(err, tex.ErrUnknown) {
				v.warnOfMaths(item, err)
			}
		}
	}
}

func (s spot) warnOfMaths(source string, err error) {
	s.warnf("The maths %s cannot be both shown and printed, because %v.", quote(source), err)
}
