package tex

import (
	"regexp"
	"slices"
	"strings"
)

// environment is what stands between \begin and \end.
type environment struct {
	left, columns, right string
	working              bool // its rows are lines of working, with full-size fractions
	displayedOnly        bool
}

// outermost stands for the formula itself, which can have several lines but no columns or rules.
var outermost = environment{}

var environments = map[string]environment{
	"array":    {},
	"matrix":   {columns: "c"},
	"pmatrix":  {left: "(", columns: "c", right: ")"},
	"bmatrix":  {left: "[", columns: "c", right: "]"},
	"Bmatrix":  {left: "{", columns: "c", right: "}"},
	"vmatrix":  {left: "|", columns: "c", right: "|"},
	"cases":    {left: "{", columns: "l"},
	"dcases":   {left: "{", columns: "l", working: true},
	"rcases":   {columns: "l", right: "}"},
	"aligned":  {columns: "rl", working: true},
	"align":    {columns: "rl", working: true, displayedOnly: true},
	"align*":   {columns: "rl", working: true, displayedOnly: true},
	"gathered": {columns: "c", working: true},
	"gather*":  {columns: "c", working: true, displayedOnly: true},
}

// Environments returns, in order, every name that can follow \begin.
func Environments() []string { return slices.Sorted(slices.Values(names(environments))) }

var columnsPattern = regexp.MustCompile(`^\|*[lcr][lcr|]*$`)

func (p *parser) environment(font Font) Node {
	name := p.enclosed("{", "}")
	kind, known := environments[name]
	switch {
	case !known:
		p.failf(`\begin{%.20s} %w`, name, ErrUnknown)
	case kind.displayedOnly && !p.displayed:
		p.failf(`\begin{%s} needs $$ at each end of the maths`, name)
	case name == "array":
		kind.columns = strings.ReplaceAll(p.enclosed("{", "}"), " ", "")
		if !columnsPattern.MatchString(kind.columns) {
			p.failf("the columns of an array are l, c and r, with | for a rule, and not {%.20s}", kind.columns)
		}
	}
	array := Array{Columns: kind.columns, Rows: p.rows(font, kind), Tight: kind.working && kind.columns == "rl"}
	p.expect(`\end`)
	if p.enclosed("{", "}") != name {
		p.failf(`\begin{%s} lacks its \end{%[1]s}`, name)
	}
	return Fenced{Left: kind.left, Right: kind.right, Inside: with(Display(kind.working), array)}
}

func (p *parser) rows(font Font, kind environment) (rows []Row) {
	for {
		var row Row
		for kind != outermost && p.accept(`\hline`) {
			row.Rules++
		}
		if len(rows) > 0 && (p.peek() == `\end` || p.peek() == "") { // the last row can end in \\ too
			return append(rows, row)
		}
		if kind == outermost && len(rows) > 0 { // an \over there would take in the lines before it
			row.Cells = []List{p.atoms(font, "")}
		} else {
			row.Cells = []List{p.list(font, "")}
		}
		for kind != outermost && p.accept("&") {
			row.Cells = append(row.Cells, p.list(font, ""))
		}
		if !p.accept(`\\`) {
			return append(rows, row)
		}
		if strings.HasPrefix(p.rest, "[") { // after a space, it starts the next row
			row.Gap = p.length("[", "]")
		}
		rows = append(rows, row)
	}
}
