package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/app/formats/typeset"
	"foothold/engine/record"
)

// DataSheet is a blank form for one therapy session.
type DataSheet struct {
	Learner    string
	Day        record.Day // on which its phases and prompts held
	Programs   []Program
	Behaviours []Behaviour
}

// Program is one table of a data sheet.
type Program struct {
	Name        string
	Instruction string
	Levels      []string // of prompt, most help first
	Targets     []Target
}

// Target is one row of a data sheet. One with no name is filled in by hand.
type Target struct {
	Name   string
	Detail string // its phase and prompt
	Trials int
}

// Behaviour is something to count or time.
type Behaviour struct {
	Name, Description string
	How               string // what to write
	Boxes             int    // for intervals; with none there is an open space
}

const (
	boxesAcross = 10
	nameWidth   = 160
	totalWidth  = 64
	boxHeight   = 27
)

const marksKey = "+  independent      P  prompted, with its level if you like: P1      −  error" +
	"      NR  no response      W  withdrew assent"

// PDF prints the form.
func (d DataSheet) PDF(setup Setup) (PDF, error) {
	l := newLayout(setup, "Data sheet", d.Learner)
	l.masthead("Phases and prompts as of "+d.Day.Long(), typeset.Box{})
	between := typeset.Space(14, 0)
	blanks := typeset.Row(l.field("Date", 130), between, l.field("Time", 100), between, l.field("Instructor", l.Measure()-258))
	l.Add(slices.Concat(
		typeset.Column{typeset.Space(0, 12), blanks},
		typeset.Gap(8), l.Text(marksKey, small, l.Measure()),
	))
	for _, p := range d.Programs {
		l.program(p)
	}
	for i, b := range d.Behaviours {
		var lead typeset.Column
		if i == 0 {
			lead = l.section("Behaviour")
		}
		l.Keep(lead, l.behaviour(b))
	}
	if lines := min(6, int((l.Room()-44)/24)); lines > 0 {
		l.Add(slices.Concat(l.section("Notes"), slices.Repeat(typeset.Column{typeset.Space(0, 7), blank(l.Measure())}, lines)))
	}
	return l.finish("Data sheet")
}

func (l *layout) program(p Program) {
	var levels []string
	for i, level := range p.Levels {
		levels = append(levels, fmt.Sprintf("P%d\u00a0%s", i+1, typeset.Isolate(level)))
	}
	about := slices.Concat(l.Text(p.Instruction, small.Inked(ink), l.Measure()), l.Text(strings.Join(levels, "     "), small, l.Measure()))
	var rows []typeset.Column
	for _, t := range p.Targets {
		label := slices.Concat(l.Text(t.Name, body.In(typeset.Bold), nameWidth-10), l.Text(t.Detail, tiny, nameWidth-10))
		rows = append(rows, typeset.Column{l.formRow(label, t.Trials)})
	}
	l.table(slices.Concat(l.section(p.Name), about, typeset.Gap(2)), l.trialNumbers(), rows)
}

func (l *layout) trialNumbers() typeset.Column {
	width := (l.Measure() - nameWidth - totalWidth) / boxesAcross
	cells := []typeset.Box{l.Line("Target", tiny, nameWidth).Moved(5, 0).Aligned(nameWidth, typeset.Left)}
	for i := range boxesAcross {
		cells = append(cells, l.Line(strconv.Itoa(i+1), tiny, width).Aligned(width, typeset.Centre))
	}
	return typeset.Column{
		typeset.Row(append(cells, l.Line("Independent", tiny, totalWidth).Aligned(totalWidth, typeset.Centre))...).Padded(0, 2),
	}
}

// formRow is a label, so many boxes to mark, and room for their total. Boxes past the number are shaded.
func (l *layout) formRow(label typeset.Column, boxes int) typeset.Box {
	lines := max(1, (boxes+boxesAcross-1)/boxesAcross)
	width := l.Measure()
	height := max(float64(lines)*boxHeight, label.Height()+6)
	across, down := (width-nameWidth-totalWidth)/boxesAcross, height/float64(lines)
	return typeset.Box{Width: width, Down: height, Paint: func(p typeset.Pen) {
		for i := range min(boxes, 1) * lines * boxesAcross {
			x, y := nameWidth+float64(i%boxesAcross)*across, float64(i/boxesAcross)*down
			if i >= boxes {
				p.Fill(wash, x, y, across, down, 0)
			}
			p.Frame(toFill, x, y, across, down, 0)
		}
		p.Frame(toFill, nameWidth, 0, width-nameWidth-totalWidth, height, 0)
		p.Frame(inkLine, 0, 0, width, height, 0)
		p.Put(5, 3, label.Box().Hung())
	}}
}

func (l *layout) behaviour(b Behaviour) typeset.Column {
	const room = nameWidth - 10
	label := slices.Concat(l.Text(b.Name, body.In(typeset.Bold), room),
		l.Text(b.Description, tiny, room), l.Text(b.How, tiny.Inked(ink), room))
	return typeset.Column{l.formRow(append(label, typeset.Space(0, 8)), b.Boxes)}
}

// table keeps a short table on one page, and repeats the head of a long one on each.
func (l *layout) table(lead, head typeset.Column, rows []typeset.Column) {
	all := slices.Concat(rows...)
	if len(rows) == 0 || all.Height() < l.Depth()/4 {
		l.Keep(lead, head, all)
		return
	}
	l.Keep(lead, head, rows[0])
	for _, row := range rows[1:] {
		if row.Height() > l.Room() {
			l.Keep(head, row)
		} else {
			l.Add(row)
		}
	}
}
