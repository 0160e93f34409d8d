package template

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// text is a piece of a problem, with its formulas ready to be worked out.
type text struct {
	slots []slot
	end   string
}

// slot is a formula with the text that comes before it.
type slot struct {
	before  string
	source  string // with its << and >>
	formula formula
	inMaths bool
	raised  bool // a power follows it
}

var (
	power   = regexp.MustCompile(`^(?: ?\^|[²³])`)
	degrees = regexp.MustCompile(`^ ?\^\{?\\circ`)
	// looseBase matches a negative number or a fraction, of which a power would take only a part.
	looseBase = regexp.MustCompile(`^-[\d.,{}]+$|^-?[\d ]*(?:\d/-?\d+|\\frac\{.*\})$`)
)

func (c *compiler) text(source string) text {
	t := text{end: source}
	for {
		open := strings.Index(t.end, "<<")
		if open < 0 {
			t.findMaths()
			return t
		}
		for strings.HasPrefix(t.end[open+1:], "<<") { // as in x<<<a>>
			open++
		}
		inner, after, closed := strings.Cut(t.end[open+2:], ">>")
		if !closed {
			c.report(t.end[open:], errors.New("has no >> to end it. Inside […] or {…}, put quotes around a text that has a comma"))
			return t
		}
		f, err := parseFormula(inner, c.names)
		s := slot{before: t.end[:open], source: "<<" + inner + ">>", formula: f, raised: power.MatchString(after) && !degrees.MatchString(after)}
		c.report(s.source, err)
		t.slots, t.end = append(t.slots, s), after
	}
}

var blankEscapes = strings.NewReplacer(`\\`, "..", `\$`, "..")

// findMaths notes which slots lie within $…$, by the rules of the screen: maths
// does not start or end with a space, and a $ before a digit is money.
func (t text) findMaths() {
	if t.slots == nil {
		return
	}
	var outline strings.Builder
	at := make([]int, len(t.slots))
	for i, s := range t.slots {
		outline.WriteString(s.before)
		at[i] = outline.Len()
		outline.WriteByte('0')
	}
	shape := blankEscapes.Replace(outline.String() + t.end + " ")
	for from, next := 0, 0; next < len(at); {
		start, end := nextMaths(shape, from)
		for ; next < len(at) && at[next] < end; next++ {
			t.slots[next].inMaths = at[next] > start
		}
		from = end
	}
}

// nextMaths returns where the next maths starts and ends, or the length of shape twice.
func nextMaths(shape string, from int) (start, end int) {
	for {
		found := strings.IndexByte(shape[from:], '$')
		if found < 0 {
			return len(shape), len(shape)
		}
		start, from = from+found, from+found+1
		if shape[from] == '$' {
			if length := strings.Index(shape[from+1:], "$$"); length >= 0 {
				return start, from + length + 3
			}
			from++
			continue
		}
		end = from + strings.IndexByte(shape[from:], '$')
		if end > from && shape[from] != ' ' && shape[end-1] != ' ' && (shape[end+1] < '0' || shape[end+1] > '9') {
			return start, end + 1
		}
	}
}

// only returns t's slot, if t is nothing else.
func (t text) only() *slot {
	if len(t.slots) == 1 && t.slots[0].before == "" && t.end == "" {
		return &t.slots[0]
	}
	return nil
}

// writer writes the value of a slot.
type writer func(slot, value) string

func (t text) fill(s *scope, write writer) (string, error) {
	var filled []byte
	for _, slot := range t.slots {
		v, err := slot.formula(s)
		if err != nil {
			return "", &Fault{Source: slot.source, Err: err}
		}
		written := write(slot, v)
		filled = append(filled, slot.before...)
		if written == "" {
			filled = bytes.TrimRight(filled, " ") // a space before its $ would undo the maths
		}
		filled = append(filled, written...)
		s.steps += 1 + len(written)/8 + len(slot.before)/256
		if s.steps > maxSteps {
			return "", &Fault{Source: slot.source, Err: errTooMuchWork}
		}
	}
	s.steps += len(t.end) / 256
	return string(filled) + t.end, nil
}

func asMarkdown(n answer.Notation) writer {
	return func(s slot, v value) string {
		written := v.write(style{tex: s.inMaths, notation: n})
		if s.inMaths && (strings.HasSuffix(s.before, "^") || strings.HasSuffix(s.before, "_")) {
			return "{" + written + "}"
		}
		if s.raised && looseBase.MatchString(written) {
			return plain.bracket(written)
		}
		return written
	}
}

func asTyped(_ slot, v value) string { return v.write(plain) }

// asAlgebra brackets a number that would otherwise run into its neighbours.
func asAlgebra(_ slot, v value) string {
	if v.number != nil {
		return "(" + v.write(plain) + ")"
	}
	return v.write(plain)
}

// inForm writes a number as a problem asks for it, where that can be done.
func inForm(p *course.Problem) writer {
	return func(_ slot, v value) string {
		switch {
		case v.number == nil:
		case p.Form == course.Mixed:
			return writeMixed(plain, []value{v})
		case p.Form == course.StandardForm:
			if written, ends := answer.InStandardForm(v.number); ends {
				return written
			}
		case p.Form == course.Percent && p.Unit == "":
			v, _ = asPercent([]value{v})
		case p.Form == course.LowestTerms || p.Form == course.Fraction:
			v.decimal = false
		case p.Form == course.Decimal || p.Tolerance != "":
			v.decimal = true
		}
		return v.write(plain)
	}
}
