package coursefile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

const (
	maxVars = 100 // in one problem, and as many conditions
	// Proving that a template has no values takes a noticeable time.
	maxUndrawable = 3
)

func readTemplate(p *course.Problem, f *fields) {
	vars, where := f.get("vars").fields(), f.get("where")
	conditions := rejoin(where.texts())
	switch {
	case len(vars.entries) > maxVars || len(conditions) > maxVars:
		vars.errorf("This problem is past the limit of %d vars and %[1]d conditions.", maxVars)
	case len(vars.entries) > 0:
		for _, entry := range vars.entries {
			p.Vars = append(p.Vars, readVar(entry))
			entry.checkListedMaths(p.Vars[len(p.Vars)-1], p.Question)
		}
		p.Where = conditions
	case len(conditions) > 0 && !vars.broken:
		where.warnf(`"where" is ignored, because this problem has no "vars". Add them, or remove it.`)
	}
}

// rejoin mends [gcd(a, b) = 1], which YAML splits at its comma.
func rejoin(items []string) []string {
	var whole []string
	for open := 0; len(items) > 0; items = items[1:] {
		if open > 0 && len(whole[len(whole)-1]) < maxPathBytes {
			whole[len(whole)-1] += ", " + items[0]
		} else {
			whole, open = append(whole, items[0]), 0
		}
		open += strings.Count(items[0], "(") - strings.Count(items[0], ")")
	}
	return whole
}

func readVar(v value) course.Var {
	var read course.Var
	for name := range strings.SplitSeq(v.key, ",") {
		read.Names = append(read.Names, strings.TrimSpace(name))
	}
	switch {
	case v.blank() || v.is(yaml.SequenceNode) && len(v.filled()) == 0:
		v.errorf(`%s has no values. Give a range such as 2..9, a list such as [2, 3, 5] or a formula. `+
			`Inside {…}, put quotes around anything that has a comma.`, quote(v.key))
	case !v.is(yaml.SequenceNode) && len(read.Names) == 1:
		read.Formula = v.text()
	case len(read.Names) == 1:
		v.checkCommas()
		for _, item := range rejoin(v.texts()) {
			read.Rows = append(read.Rows, []string{item})
		}
	default:
		for _, row := range v.filled() {
			read.Rows = append(read.Rows, rejoin(row.texts()))
			if len(read.Rows[len(read.Rows)-1]) != len(read.Names) {
				row.errorf("Each row for %s must be a list of %d values, as in [[box, boxes], [loaf, loaves]].", quote(v.key), len(read.Names))
			}
		}
	}
	return read
}

// tryOut draws a template once, and marks a problem's own answers. Many draws
// would slow every save, so they are left to Review.
func (v value) tryOut(p *course.Problem) {
	if !p.IsTemplate() {
		for _, fault := range answer.Verify(p) {
			switch at := v.find(fault.Answer); {
			case fault.Clash:
				at.warnf("%v Change or remove it.", fault)
			case strings.Contains(fault.Answer, "<<"):
				at.errorf(`%s is worked out only in a problem that has "vars". Add them, or write the answer itself.`, quote(fault.Answer))
			default:
				at.errorf("%v", fault)
			}
		}
		return
	}
	t, faults := template.Compile(p)
	for _, fault := range faults {
		v.find(fault.Source).errorf("%v", fault)
	}
	if faults == nil && v.undrawable == maxUndrawable {
		v.undrawable++
		v.warnf("This template and those after it were not tried, because %d before it have no values. Mend those, and check again.",
			maxUndrawable)
	}
	if faults != nil || v.undrawable >= maxUndrawable {
		return
	}
	drawn, _, err := t.Draw(template.Proven())
	if err != nil {
		v.undrawable++
		v.blame(err).errorf("%v", err)
		return
	}
	if templatedPicture.MatchString(p.Question) {
		v.checkContents(drawn.Question, func(int) int { return v.line })
	}
}

var likeASlot = regexp.MustCompile(`<<\pL(?: ?[-+*/^][^<>]*)?>>`)

// checkSlots warns of a question that will not show the values that its author meant it to.
func (v value) checkSlots(p *course.Problem) {
	hasSlot := func(text string) bool { return strings.Contains(text, "<<") }
	switch {
	case !p.IsTemplate() && hasSlot(p.Question):
		if slot := likeASlot.FindString(p.Question); slot != "" {
			v.find(slot).warnf(`%s is shown as typed, because this problem has no "vars". Add them, as in "vars: {a: 2..9}".`, quote(slot))
		}
	case p.IsTemplate() && slices.ContainsFunc(p.Accepted, hasSlot) && !slices.ContainsFunc([]string{p.Question, p.Unit}, hasSlot):
		v.find(p.Question).warnf("The answer depends on the vars, but the question shows none of them. Write one in it as <<%s>>.",
			p.Vars[0].Names[0])
	}
}

var templatedPicture = regexp.MustCompile(`\]\([^)]*<<`)

// blame returns the line of the formula that err is about, or else v's own.
func (v value) blame(err error) spot {
	if fault, ok := errors.AsType[*template.Fault](err); ok {
		return v.find(fault.Source)
	}
	return v.spot
}

// find returns the line within v that is some text, or else one that holds it.
func (v value) find(text string) spot {
	for _, match := range []func(string, string) bool{strings.EqualFold, strings.Contains} {
		if node := findNode(v.node, func(n *yaml.Node) bool { return match(n.Value, text) }); node != nil {
			line := node.Line
			if before, _, _ := strings.Cut(node.Value, text); node.Style&yaml.LiteralStyle != 0 {
				line += 1 + strings.Count(before, "\n")
			}
			return v.onLine(line)
		}
	}
	return v.spot
}

func findNode(node *yaml.Node, match func(*yaml.Node) bool) (found *yaml.Node) {
	if node.Kind == yaml.ScalarNode && match(node) {
		return node
	}
	_ = slices.ContainsFunc(node.Content, func(child *yaml.Node) bool {
		found = findNode(child, match)
		return found != nil
	})
	return found
}
