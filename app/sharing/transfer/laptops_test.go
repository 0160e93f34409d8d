package transfer_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"foothold/app/records/corrections"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// Three laptops import the same few running sheets at random, correct them and merge.
// Each row has an answer of its own, by which it is counted.
func TestLaptopsThatImportAtRandomHoldEachRowOnce(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { importAtRandom(t, rand.New(rand.NewPCG(seed, 1))) })
	}
}

func importAtRandom(t *testing.T, dice *rand.Rand) {
	desks, now := []*desk{newDesk(t), newDesk(t), newDesk(t)}, time.Date(2026, 12, 1, 9, 0, 0, 0, time.UTC)
	children := []string{"Al", "Bo", "Cy"}
	for _, d := range desks {
		d.now = &now
		d.teach(sums)
		for _, child := range children {
			must.Get(d.People.Add(child, nil))
		}
	}
	sheets, total := make([]string, 3), 0
	mergeFrom := func(d, other *desk) {
		d.merge(other.pack())
		d.joinNamesakes()
	}
	for range 30 {
		now = now.Add(time.Minute)
		d := desks[dice.IntN(3)]
		child := children[dice.IntN(3)]
		n := dice.IntN(len(sheets))
		steps, imports := d.steps(child), d.imports()
		switch action := dice.IntN(10); {
		case action < 4:
			for range dice.IntN(3) {
				total++
				sheets[n] += fmt.Sprintf(" %s,Counting,%d,2026-11-%d,T%d,%d", children[dice.IntN(2)], dice.IntN(2), 10+total/6, n, total)
			}
			o := options{Course: []string{"", "", "sums"}[dice.IntN(3)]}
			must.Get(d.try(fmt.Sprintf("sheet%d.csv", n), "learner,concept,outcome,date,instructor,answer"+sheets[n], o))
		case action < 6:
			mergeFrom(d, desks[dice.IntN(3)])
		case action == 6 && len(steps) > 0:
			d.check(d.Corrections.Amend(d.id(child), steps[dice.IntN(len(steps))].Entry.ID, corrections.Helped))
		case action == 7 && len(steps) > 0 && child != "Cy":
			d.move(child, "Cy")
		case action == 8 && len(imports) > 0:
			d.check(d.Imports.SetCourse(must.Get(record.ParseID(imports[dice.IntN(len(imports))].ID)), "sums"))
		case action == 9 && len(imports) > 0:
			before, id := text(d.export("out.csv")), must.Get(record.ParseID(imports[dice.IntN(len(imports))].ID))
			d.check(d.Imports.Undo(id))
			d.check(d.Imports.Restore(id))
			want.Equal(t, "after an undo and its restore", text(d.export("out.csv")), before)
		}
	}
	for _, pair := range [][2]int{{0, 1}, {0, 2}, {1, 0}, {2, 0}} {
		mergeFrom(desks[pair[0]], desks[pair[1]])
	}
	var answers []string
	held := map[string]bool{}
	for _, child := range children {
		for _, step := range desks[0].steps(child) {
			answers, held[step.Entry.Trial.Answer] = append(answers, step.Entry.Trial.Answer), true
		}
	}
	want.Equal(t, "rows among "+strings.Join(answers, " "), [2]int{len(held), len(answers)}, [2]int{total, total})
	for _, d := range desks[1:] {
		want.Equal(t, "exports", text(d.export("out.csv")), text(desks[0].export("out.csv")))
	}
}
