package wholepractice

import (
	"slices"
	"strconv"

	"foothold/app/formats/pdf"
	"foothold/app/records/backfill"
	"foothold/app/sample"
	"foothold/app/therapy/behaviours"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/homework"
	"foothold/app/tutoring/placement"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// addChild adds a new one, or one whom another laptop has added too.
func (l *laptop) addChild() bool {
	const most = 4
	c := pick(l.practice, l.children)
	if living := slices.DeleteFunc(slices.Clone(l.children), func(c *child) bool {
		return c.isErased
	}); len(living) < most && l.dice.IntN(2) == 0 || c == nil {
		c = &child{name: l.newWord("Child"), secret: l.newWord("Secret")}
		l.children = append(l.children, c)
	}
	if c.isErased || l.knows.children[c] {
		return false
	}
	l.say(c.name)
	must.Get(l.People.Add(c.name, []string{"sums", "table"}))
	l.knows.children[c] = true
	c.records++
	return true
}

// session has give record some answers under a child, who one time in three is not the one who gave them.
func (l *laptop) session(kind string, give func(record.ID, *part) []mark) bool {
	under := l.someChild()
	if under == nil {
		return false
	}
	w := &work{word: l.newWord("Word"), kind: kind, child: under, first: under}
	if l.dice.IntN(3) == 0 {
		w.child = l.someChild()
	}
	l.knows.holders[w], l.knows.days[w] = fact[*child]{value: under}, fact[record.Day]{value: l.today()}
	l.record(w, give)
	return true
}

func (l *laptop) record(w *work, give func(record.ID, *part) []mark) {
	p := &part{teacher: l.newWord("Teacher"), work: w}
	l.say(p.teacher, "of", w.word, "under", l.knows.holder(w).name)
	l.parts[p.teacher] = p
	must.Do(l.home.SetInstructor(p.teacher))
	if marks := give(l.id(l.knows.holder(w)), p); len(marks) > 0 {
		l.order, w.parts = append(l.order, p), append(w.parts, p)
		l.knows.given[p] = fact[[]mark]{l.step, marks}
	}
}

// answer gives up when the session has nothing more to ask.
func (l *laptop) answer(id record.ID) (given []mark) {
	for _, m := range l.someMarks() {
		l.tick()
		_, turn, err := l.Practice.Peek(id)
		must.Do(err)
		if turn.Stage != selector.Ask {
			break
		}
		must.Get(l.Practice.Answer(id, sample.Respond(turn, m.right)))
		given = append(given, m)
	}
	return given
}

// practise leaves its session open, so that any laptop can carry it on.
func (l *laptop) practise() bool {
	return l.session("practice", func(id record.ID, _ *part) []mark {
		must.Get(l.Practice.Start(id, counting))
		return l.answer(id)
	})
}

func (l *laptop) carryOn() bool {
	p := l.somePart(func(p *part) bool {
		if p.work.kind != "practice" || l.knows.days[p.work].value != l.today() {
			return false
		}
		_, trials := l.find(p)
		state := l.state(l.knows.holder(p.work))
		return state.OpenSession != nil && state.OpenSession.Session.ID == trials[0].Session.ID
	})
	if p != nil {
		l.record(p.work, func(id record.ID, _ *part) []mark {
			must.Get(l.Practice.CarryOn(id, false))
			return l.answer(id)
		})
	}
	return p != nil
}

func (l *laptop) takeLesson() bool {
	return l.session("lesson", func(id record.ID, _ *part) []mark {
		steps := must.Get(l.Lessons.Plan(id, 0, 0)).Steps
		if len(steps) == 0 || steps[0].Course != "sums" || must.Get(l.Ledger.State(id)).OpenSession != nil {
			return nil
		}
		must.Get(l.Lessons.Start(id))
		defer func() { must.Do(l.Practice.Finish(id)) }()
		return l.answer(id)
	})
}

func (l *laptop) place() bool {
	return l.session("placement", func(id record.ID, _ *part) (given []mark) {
		screen := must.Get(l.Placements.Start(id, placement.Scope{Course: "sums"}, false))
		for _, m := range l.someMarks() {
			l.tick()
			if screen.Question == nil {
				break
			}
			_, turn, err := l.Placements.Peek(id)
			must.Do(err)
			screen, given = must.Get(l.Placements.Answer(id, sample.Respond(turn, m.right))), append(given, m)
		}
		if _, err := l.Placements.Accept(id, screen.Test); err != nil { // it found nothing that was not known
			must.Do(l.Placements.Discard(id))
		}
		return given
	})
}

func (l *laptop) examine() bool {
	return l.session("exam", func(id record.ID, _ *part) []mark {
		exam := must.Get(record.ParseID(must.Get(l.Exams.Start(id, "sums", "first", false)).Exam))
		marks := l.someMarks()
		marks = marks[:min(len(marks), 2)]
		for _, m := range marks {
			l.tick()
			_, turn, err := l.Exams.Peek(id)
			must.Do(err)
			must.Get(l.Exams.Answer(id, sample.Respond(turn, m.right), 0))
		}
		must.Do(l.Exams.HandIn(id, exam))
		must.Get(l.Exams.Reopen(id, exam, nil))
		return marks
	})
}

// makeProgram makes one that is named after its child, with a note on their health.
func (l *laptop) makeProgram() bool {
	c := l.someChild()
	if c == nil {
		return false
	}
	l.say(c.name)
	f := programs.Start(program.Tabletop, "")
	f.Learner = l.id(c)
	f.Name = c.name + " " + l.newWord("waves")
	f.Description = c.secret
	f.Targets = []programs.Target{{Name: "Wave"}, {Name: "Nod"}}
	must.Get(l.Editor.Save(f))
	return true
}

// visit counts a behaviour too, and sometimes ends on a withdrawal of assent.
func (l *laptop) visit() bool {
	return l.session("visit", func(id record.ID, _ *part) (given []mark) {
		chosen := pick(l.practice, must.Get(l.Visits.Programs(id)))
		pad := must.Get(l.Visits.Start(id, []visit.ProgramKey{chosen.Key}))
		for _, m := range l.someMarks() {
			l.tick()
			if pad.Turn == nil {
				break
			}
			if !pad.Turn.Easy {
				given = append(given, m)
			}
			response := map[bool]visit.Response{true: visit.Independent, false: visit.Error}[m.right]
			pad = must.Get(l.Visits.Score(id, visit.Score{Turn: pad.Turn.ID, Response: response}))
		}
		shouting := must.Get(l.Behaviours.Define(id, behaviours.Definition{Name: l.newWord("Shouting"), Measure: record.Count}))
		must.Get(l.Behaviours.Watch(id, false))
		l.tick()
		must.Get(l.Behaviours.Tap(id, shouting))
		if l.dice.IntN(3) == 0 {
			must.Get(l.Visits.Withdraw(id, nil))
		}
		must.Do(l.Visits.Finish(id))
		return given
	})
}

func (l *laptop) markHomework() bool {
	return l.session("homework", func(id record.ID, p *part) []mark {
		marks := l.someMarks()
		order := homework.Order{Questions: len(marks), Topics: []course.Key{counting}}
		p.code = must.Get(l.Homework.Issue(id, order, pdf.Job{Path: l.newFile(".pdf")})).Code
		l.tickOff(p, marks)
		return marks
	})
}

func (l *laptop) tickOff(p *part, marks []mark) {
	grid := homework.Marks{Day: l.today().String()}
	for _, m := range marks {
		grid.Rows = append(grid.Rows, homework.Mark{Outcome: map[bool]record.Outcome{true: record.Correct, false: record.Incorrect}[m.right]})
	}
	must.Do(l.Homework.Mark(p.code, grid))
}

func (l *laptop) typeIn() bool {
	return l.session("sheet", func(id record.ID, p *part) []mark {
		marks := l.someMarks()
		must.Get(l.Sheets.Save(id, l.sheetOf(p, l.today(), marks)))
		return marks
	})
}

func (l *laptop) sheetOf(p *part, day record.Day, marks []mark) backfill.Sheet {
	row := backfill.Row{Course: "table", Concept: "clap"}
	for _, m := range marks {
		row.Marks = append(row.Marks, m.String())
	}
	return backfill.Sheet{Token: l.newWord("sheet"), Day: day.String(), Instructor: p.teacher, Rows: []backfill.Row{row}}
}

// practiseMisprint has the child answer rightly, whatever the key says.
func (l *laptop) practiseMisprint() bool {
	return l.session("misprint", func(id record.ID, _ *part) []mark {
		must.Get(l.Practice.Start(id, misprint))
		_, turn, err := l.Practice.Peek(id)
		must.Do(err)
		response := sample.Respond(turn, true)
		response.Text = strconv.Itoa(must.Get(strconv.Atoi(turn.Vars["n"])) + 1)
		must.Get(l.Practice.Answer(id, response))
		must.Do(l.Practice.Finish(id))
		return []mark{{right: l.isMended}}
	})
}

func (l *laptop) writeNote() bool {
	p := l.somePart(func(p *part) bool { return !p.work.hasNote })
	if p == nil {
		return false
	}
	l.say(p.work.word)
	id, trials := l.find(p)
	must.Do(l.Notes.Sign(id, notes.Writing{Session: trials[0].Session.ID.String(), Text: p.work.word, By: "Bo"}))
	p.work.hasNote, l.knows.notes[p.work] = true, fact[bool]{l.step, true}
	return true
}
