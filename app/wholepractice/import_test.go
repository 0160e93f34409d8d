package wholepractice

import (
	"fmt"
	"os"
	"slices"

	"foothold/app/sharing/transfer"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// importSheet reads a file that is sometimes named after its child.
func (l *laptop) importSheet() bool {
	return l.session("import", func(_ record.ID, p *part) []mark {
		marks, under := l.someMarks(), p.work.first
		rows := "learner,course,concept,outcome,date,instructor\n"
		for _, m := range marks {
			rows += fmt.Sprintf("%s,sums,count,%s,%s,%s\n", under.name, m, l.today(), p.teacher)
		}
		p.file = l.newFile(pick(l.practice, []string{".csv", " " + under.name + ".csv"}))
		must.Do(os.WriteFile(p.file, []byte(rows), 0o600))
		l.read(p)

		p.asFiled = newKnowledge()
		p.asFiled.children[under], p.asFiled.given[p] = true, fact[[]mark]{l.step, marks}
		p.asFiled.days[p.work], p.asFiled.holders[p.work] = l.knows.days[p.work], l.knows.holders[p.work]
		return marks
	})
}

func (l *laptop) read(p *part) transfer.Report {
	return must.Get(l.Imports.Run(task.Ctx, transfer.ImportOptions{Path: p.file}, nil))
}

// importAgain reads a file that any laptop has read, whether or not this one has its rows, or its child.
func (l *laptop) importAgain() bool {
	p := pick(l.practice, slices.DeleteFunc(slices.Clone(l.order), func(p *part) bool {
		// A laptop that has lost the rows in a restore cannot know that they were an erased child's.
		return p.file == "" || p.work.isErased && !p.work.first.isErased ||
			slices.ContainsFunc(p.work.movedTo, func(c *child) bool { return c.isErased })
	}))
	if p == nil {
		return false
	}
	l.say(p.teacher)
	under := p.work.first
	l.read(p)
	if under.isErased {
		return true
	}
	if !l.knows.children[under] {
		under.records++
		must.Do(l.People.Enrol(l.id(under), []string{"table"}))
	}
	l.knows.learn(p.asFiled)
	return true
}

func (l *laptop) undoImport() bool {
	imports := must.Get(l.Imports.List(task.Ctx, nil))
	if len(imports) == 0 {
		return false
	}
	before, chosen := l.picture(), pick(l.practice, imports)
	id := must.Get(record.ParseID(chosen.ID))
	l.say(chosen.File)
	must.Do(l.Imports.Undo(id))
	l.tick()
	must.Do(l.Imports.Restore(id))
	want.Equal(l.t, "after an import was undone and restored", l.picture(), before)
	return true
}
