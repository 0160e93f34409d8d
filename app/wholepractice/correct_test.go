package wholepractice

import (
	"slices"
	"strings"

	"foothold/app/records/corrections"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// canAmend leaves out what re-marking is to mend, and a sheet of which another laptop has a newer copy.
func (l *laptop) canAmend(p *part) bool {
	return p.work.kind != "misprint" && l.knows.given[p].step >= p.work.latestRetyping
}

func (l *laptop) change(w *work) {
	w.changes, l.knows.changes[l.step] = append(w.changes, l.step), fact[*work]{l.step, w}
}

// knowsEveryChange must hold for a retyping. Another laptop's amendment outlasts
// that only if its entry is kept, which the model cannot tell.
func (l *laptop) knowsEveryChange(w *work) bool {
	return !slices.ContainsFunc(w.changes, func(step int) bool { return l.knows.changes[step].value == nil })
}

func (l *laptop) amend() bool {
	p := l.somePart(l.canAmend)
	if p == nil {
		return false
	}
	id, trials := l.find(p)
	place := l.dice.IntN(len(trials))
	change, _, m := l.someChange(l.knows.marks(p)[place])
	l.say(p.teacher, place, change)
	must.Do(l.Corrections.Amend(id, trials[place].ID, change))
	l.knows.corrections[answer{p, place}] = fact[mark]{l.step, m}
	l.change(p.work)
	return true
}

func (p *practice) someChange(was mark) (change, back corrections.Change, now mark) {
	switch {
	case was.undone:
		return corrections.Restore, corrections.Undo, mark{right: was.right}
	case p.dice.IntN(2) == 0:
		return corrections.Undo, corrections.Restore, mark{right: was.right, undone: true}
	case was.right:
		return corrections.Wrong, corrections.Right, mark{}
	}
	return corrections.Right, corrections.Wrong, mark{right: true}
}

// retype corrects a typed-in sheet, or marks a worksheet again.
func (l *laptop) retype() bool {
	p := l.somePart(func(p *part) bool {
		return l.knowsEveryChange(p.work) && (p.work.kind == "sheet" || p.work.kind == "homework" && p.work.latestMove == 0 && l.stands(p))
	})
	if p == nil {
		return false
	}
	id, trials := l.find(p)
	marks := l.someMarks()
	if p.work.kind == "sheet" {
		sheet := l.sheetOf(p, l.knows.days[p.work].value, marks)
		sheet.Replaces = trials[0].Session.ID.String()
		must.Get(l.Sheets.Save(id, sheet))
	} else {
		marks = slices.Repeat(marks, len(trials))[:len(trials)]
		must.Do(l.home.SetInstructor(p.teacher))
		l.tickOff(p, marks)
	}
	l.say(p.teacher, marks)
	p.work.latestRetyping, l.knows.given[p] = l.step, fact[[]mark]{l.step, marks}
	if p.work.kind == "homework" {
		l.change(p.work)
	}
	return true
}

func (l *laptop) stands(p *part) bool {
	return slices.ContainsFunc(l.knows.marks(p), func(m mark) bool { return !m.undone })
}

func (l *laptop) remark() bool {
	l.writeCourse("misprinted", strings.Replace(misprinted, "n+2", "n+1", 1))
	l.home.Folders.Reload()
	l.isMended = true
	must.Get(l.Corrections.Remark(misprint, "n"))
	for p := range l.knows.given {
		if p.work.kind == "misprint" {
			l.knows.corrections[answer{p, 0}] = fact[mark]{l.step, mark{right: true}}
		}
	}
	return true
}

func (l *laptop) redate() bool {
	p := l.somePart(l.stands)
	if p == nil {
		return false
	}
	day := l.today().Plus(-l.dice.IntN(5))
	l.say(p.teacher, day)
	l.redateTo(p, day)
	return true
}

func (l *laptop) redateTo(p *part, day record.Day) {
	id, trials := l.find(p)
	l.tick()
	must.Do(l.Corrections.Redate(id, trials[0].Session.ID, day))
	l.knows.days[p.work] = fact[record.Day]{l.step, day}
}

// move gives a session to the child whose it was.
func (l *laptop) move() bool {
	p := l.somePart(func(p *part) bool {
		return l.stands(p) && l.knows.children[p.work.child] && l.knows.holder(p.work) != p.work.child
	})
	if p != nil {
		l.moveTo(p, p.work.child)
	}
	return p != nil
}

func (l *laptop) moveTo(p *part, to *child) {
	l.say(p.teacher, "to", to.name)
	id, trials := l.find(p)
	l.tick()
	must.Get(l.Corrections.Reassign(id, trials[0].Session.ID, l.id(to)))
	w := p.work
	w.isDisputed = w.isDisputed || l.knows.holders[w].step < w.latestMove
	w.latestMove, w.movedTo = l.step, append(w.movedTo, to)
	l.knows.holders[w] = fact[*child]{l.step, to}
}

func (l *laptop) doAndUndo() bool {
	p := l.somePart(func(p *part) bool { return l.stands(p) && l.canAmend(p) && l.knowsEveryChange(p.work) })
	if p == nil {
		return false
	}
	before, marks := l.picture(), l.knows.marks(p)
	id, trials := l.find(p)
	reaffirm := func(place int) { l.knows.corrections[answer{p, place}] = fact[mark]{l.step, marks[place]} }
	switch other, holder := l.someChild(), l.knows.holder(p.work); {
	case other != holder && l.dice.IntN(2) == 0:
		// The other tables show the session's ids, which are new. A course that is left and joined again is listed last.
		mastery := func() []string { return slices.Sorted(strings.Lines(l.table(transfer.Mastery))) }
		was := mastery()
		l.moveTo(p, other)
		l.moveTo(p, holder)
		want.Equal(l.t, "after a move and its undo", mastery(), was)
		return true
	case p.work.kind == "sheet":
		l.say(p.teacher, "whole")
		must.Do(l.Sheets.Undo(id, trials[0].Session.ID, true))
		l.tick()
		must.Do(l.Sheets.Undo(id, trials[0].Session.ID, false))
		p.work.latestRetyping = l.step
		l.knows.given[p] = fact[[]mark]{l.step, marks}
	default:
		change, back, _ := l.someChange(marks[0])
		l.say(p.teacher, change)
		must.Do(l.Corrections.Amend(id, trials[0].ID, change))
		l.tick()
		must.Do(l.Corrections.Amend(id, trials[0].ID, back))
		reaffirm(0)
	}
	l.change(p.work)
	want.Equal(l.t, "after an action and its undo", l.picture(), before)
	return true
}
