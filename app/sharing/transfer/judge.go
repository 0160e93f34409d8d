package transfer

import (
	"fmt"
	"slices"

	"foothold/engine/record"
)

const (
	altered  remark = "A row says something else than the stored trial with its id, which stays as it is"
	relisted remark = "A row that is listed again with the same id counts once"
	dropped  remark = "A trial that this file brought before is no longer in it, and stays until it is undone"
	sameDay  remark = "A row with a date but no time was taken for an equal one from another file"
	ofErased remark = "A row was left out, since that day’s rows were those of a learner of this name who has been erased"
)

// judge settles which of the rows that equal stored ones are those rows again.
func (m *matching) judge() {
	erased := m.subject.erasedDays(m.fileName, m.items)
	doubtful := m.doubtfulEntries()
	for _, it := range m.items {
		e := it.stored
		isOpen := e != nil && !it.byID && (doubtful[e] || m.isElsewhere(it) || m.allNew && m.isAlike(it))
		switch {
		case !isOpen:
		case e.undone: // a mended file takes its place
			it.stored, e.claimed = nil, false
		case m.repeats == NewRepeats:
			it.stored = nil
			e.claimed = false
			e.declined = true
		default:
			it.doubtful = m.repeats == ""
		}
		it.reread = m.isReadAnew(it)
		it.erased = !it.present() && erased[it.when.Day]
	}
}

// doubtfulEntries returns those that a row may equal only by chance.
func (m *matching) doubtfulEntries() map[*stored]bool {
	doubtful, lacking := map[*stored]bool{}, m.lacking()
	hasNew := slices.ContainsFunc(m.items, func(it *item) bool { return !it.present() })
	// With one day's rows all there, a file of this name that lacks some of another's has been edited.
	isEdited := slices.ContainsFunc(m.runs, func(r *run) bool { return r.own && r.entries[0].claimed && r.isWhole() })
	for _, r := range m.runs {
		first, sure := r.entries[0], false
		switch {
		case first.Day == 0:
			sure = r.own
		case r.own:
			sure = isEdited && !first.undone || r.isWhole()
		case !first.swapped:
			sure = r.isWhole() && !r.reordered && !r.isOutgrown() && (!hasNew || !lacking[first.batch])
		}
		for _, e := range r.entries {
			if e.claimed && !sure && (e.At == 0 || e.swapped && !r.own) {
				doubtful[e] = true
			}
		}
	}
	return doubtful
}

// isOutgrown reports whether the file has further rows of the run's day and teacher.
func (r *run) isOutgrown() bool {
	first := r.entries[0]
	return slices.ContainsFunc(r.group.items, func(it *item) bool {
		isFurther := !it.present() || it.stored != nil && it.stored.undone && !first.undone
		return isFurther && first.mayBeBy(it.teacher)
	})
}

// isAlike reports whether only its day and its result make a row one from another file.
func (m *matching) isAlike(it *item) bool {
	e := it.stored
	return e != nil && !it.byID && e.Day != 0 && e.At == 0 && !e.isFrom(m.file)
}

// isElsewhere reports whether another file brought a row's equal to another course, on purpose.
func (m *matching) isElsewhere(it *item) bool {
	e := it.stored
	return m.syllabus.named(it.Topic) && e.key.Course != it.key.Course && !e.isFrom(m.file) && !record.IsNamedAfter(e.key.Course, e.File())
}

// isReadAnew reports whether a stored row is to give way to the file's reading of it.
func (m *matching) isReadAnew(it *item) bool {
	switch e := it.stored; {
	case e == nil || e.moved || !e.IsImported():
		return false
	case e.undone || e.swapped:
		return true
	case it.Topic.Exported:
		return false
	case e.key.Course != it.key.Course:
		return m.syllabus.named(it.Topic)
	default:
		return e.key != it.key && it.Topic.Program != ""
	}
}

// tell adds the learner's rows to the report.
func (m *matching) tell() {
	report := m.report
	for _, it := range m.items {
		if it.erased {
			report.leaveOut(m.subject.name, m.subject.name)
			report.remark(ofErased, "%s", it.Where)
			continue
		}
		isBack := it.reread && it.stored.undone
		report.count(observed{it.Index, m.subject.name, it.key, it.Result, it.when, it.present() && !isBack})
		switch e := it.stored; {
		case it.repeated:
			report.remark(relisted, "%s", it.Where)
		case e == nil || e.Blank != nil || isBack:
		case it.doubtful:
			m.doubts++
			if m.doubts == 1 {
				m.firstDoubt = fmt.Sprintf("row %d, like one from %s", it.Row, e.File())
			}
		case it.reread:
			report.Reread++
		case it.byID && (!m.agrees(e, it.Result) || e.key != it.key && e.key.Course == it.key.Course):
			report.remark(altered, "%s", it.Where)
		case m.isAlike(it):
			report.Alike++
			report.remark(sameDay, "%s", it.Where)
		}
	}
	m.tellDropped()
}

func (m *matching) tellDropped() {
	for _, r := range m.runs {
		if !slices.ContainsFunc(r.entries, func(e *stored) bool { return e.claimed }) {
			continue
		}
		for _, e := range r.entries {
			if r.own && e.Day != 0 && !e.claimed && !e.struck && !e.undone {
				m.report.remark(dropped, "%s, %s, %s", m.subject.name, e.key.Concept, e.When)
			}
		}
	}
}
