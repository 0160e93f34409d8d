package laptoptest_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/merge"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

func TestLaptopsThatWorkAndMergeAtRandomEndAlike(t *testing.T) {
	for seed := range uint64(4) {
		rng, first := rand.New(rand.NewPCG(seed, 9)), newLaptop(t)
		must.Get(first.Practice.Start(first.pupil("Al", "+-"), counting)) // left open on all three
		first.pupil("Bea", "-")
		laptops := []*laptop{first, first.twin(), first.twin()}
		laptops[2].now = laptops[2].now.Add(-50 * time.Hour)
		for step := range 24 {
			l := laptops[rng.IntN(3)]
			rows := l.Ledger.Rows()
			id, other := rows[rng.IntN(len(rows))].ID, rows[rng.IntN(len(rows))].ID
			l.now = l.now.Add(time.Duration(rng.IntN(90)) * time.Minute)
			switch rng.IntN(8) {
			case 0:
				l.pupil(fmt.Sprint("New ", step), "+")
			case 1:
				must.Do(l.People.Rename(id, fmt.Sprint("Renamed ", step)))
			case 2:
				must.Get(l.Corrections.Override(id, counting, record.Rulings()[rng.IntN(3)], "Seen."))
			case 3:
				line := must.Get(l.Progress.Concept(id, counting, 1)).Lines[0]
				must.Do(l.Corrections.Amend(id, must.Get(record.ParseID(line.ID)), corrections.Undo))
			case 4:
				l.mergeFrom(laptops[rng.IntN(3)])
			case 5:
				if id != other {
					must.Get(l.Merger.Join(task, id, other))
					l.restart()
				}
			default:
				if _, err := l.Practice.Resume(id); err != nil {
					must.Get(l.Practice.Start(id, counting))
				}
				l.answer(id, "+-+"[rng.IntN(3):])
			}
		}
		for _, pair := range [][2]int{{0, 1}, {2, 1}, {0, 2}, {1, 0}, {2, 1}} {
			laptops[pair[0]].mergeFrom(laptops[pair[1]])
		}
		wantAlike(t, laptops[0], laptops[1])
		wantAlike(t, laptops[0], laptops[2])
		again := laptops[0].mergeFrom(laptops[2])
		want.Equal(t, "added by merging again", again.Added+again.Decisions+len(again.Conflicts), 0)
	}
}

func TestASessionCarriedOnInBothCopiesLosesNoAnswer(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "")
	must.Get(l.Practice.Start(id, counting))
	other := l.twin()
	l.answer(id, "+-")
	other.answer(id, "--")
	other.mergeFrom(l)
	l.mergeFrom(other)
	wantAlike(t, l, other)
	want.Equal(t, "trials", l.People.List()[0].Trials, 4)
}

func TestAnUndoStaysWithItsOwnLaptopsAnswer(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "")
	must.Get(l.Practice.Start(id, counting))
	other := l.twin()
	l.answer(id, "+")
	other.answer(id, "-")
	must.Get(other.Practice.Undo(id))
	before := l.trials()
	l.mergeFrom(other)
	other.mergeFrom(l)
	wantAlike(t, l, other)
	want.Equal(t, "trials", l.trials(), before)
}

func TestFittedValuesOnOneLaptopLeaveBothAlike(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+-")
	other := l.twin()
	fitted := catalog.Refit{Params: bkt.Params{Prior: 0.4, Learn: 0.3, Guess: 0.1, Slip: 0.2}, Beat: bkt.DefaultRule()}
	must.Do(l.Catalog.Accept("sums", catalog.Refits{"count": fitted}))
	for range 2 {
		l.teach(id, "-+")
		other.teach(id, "+-")
		l.mergeFrom(other)
		other.mergeFrom(l)
		wantAlike(t, l, other)
	}
	want.Equal(t, "the values are in use", len(must.Get(other.Ledger.State(id)).Rulebook["sums"]) > 1, true)
}

func TestARefusedMergeLeavesTheRecordsOpen(t *testing.T) {
	l := newLaptop(t)
	l.Watch()
	want.Equal(t, "refused", l.Rework(func() error {
		_, err := l.Merger.Merge(task, backup.Source{Path: l.path("settings.json")})
		return err
	}) != nil, true)
	l.pupil("Al", "+")
}

func TestConflictingDecisionsAreShown(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+")
	other := l.twin()
	must.Get(l.Corrections.Override(id, counting, record.RuledMastered, "Seen."))
	must.Get(other.Corrections.Override(id, counting, record.RuledNotMastered, "Not yet."))
	want.Equal(t, "conflicts", l.mergeFrom(other).Conflicts, []merge.Conflict{{
		Learner: id, Name: "Al", About: "Counting", Stands: "not mastered (Tutor, 2 Nov 2026, 09:01)", GivesWay: "mastered (Tutor, 2 Nov 2026, 09:00)",
	}})
	want.Equal(t, "state", must.Get(l.Progress.Mastery(id))[0].Status, record.InProgress)
	want.Equal(t, "backup", l.backups()[0].Occasion, "before-merge")
}

func TestPlansCallsGoalsAndBehavioursConflictToo(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+")
	other := l.twin()
	for i, laptop := range []*laptop{l, other} {
		must.Get(laptop.Ledger.Update(id, func(d *ledger.Draft) error {
			for _, body := range []record.Body{
				{Timing: &record.Timing{Off: i == 0}},
				{Lesson: &record.Lesson{Prepared: true, Minutes: 30 * i}},
				{Behaviour: &record.Behaviour{ID: id, Name: "Tapping", Measure: record.Measures()[0], Retired: i == 0}},
				{Topic: &record.Topic{Name: "Magnets", Removed: i == 0}},
				{Call: &record.Call{Key: counting, Verdict: record.Verdicts()[i]}},
				{Goal: &record.Goal{ID: id, Name: "Spring", Concepts: []course.Key{counting}, By: 2027_03_01, Closed: i == 0}},
				{Explanation: &record.Explanation{Of: id, Text: fmt.Sprint("Reason ", i)}},
			} {
				d.Add(body)
			}
			return nil
		}))
	}
	var matters []string
	for _, c := range l.mergeFrom(other).Conflicts {
		matters = append(matters, c.About)
	}
	want.Equal(t, "conflicts", matters, []string{
		"Response times", "The next lesson", "Behaviour Tapping", "School topic Magnets", "The call on Counting", "Goal Spring", "An entry",
	})
}

func TestABundleOfOneLearnerHoldsNothingOfAnother(t *testing.T) {
	l := newLaptop(t)
	al, bea := l.pupil("Al", "+-"), l.pupil("Wilhelmina", "+")
	ours, hers := l.showPhotos(al, "Family", 40), l.showPhotos(bea, "Pets", 50)
	plain := l.pack(backup.Packing{Learner: al})
	want.Equal(t, "her name", holding(plain, "Wilhelmina"), nil)
	want.Equal(t, "her photo", holding(plain, string(readAll(l.Editor.Kept(hers)))), nil)

	colleague := newLaptop(t)
	colleague.showPhotos(colleague.pupil("Al", "+"), "Toys", 60)
	bundle := l.pack(backup.Packing{Learner: al, Passphrase: passphrase})
	_, err := colleague.Merger.Merge(task, backup.Source{Path: bundle, Secret: "another guess"})
	want.Refusal(t, err, fault.Protected, "neither")
	merged := must.Get(colleague.Merger.Merge(task, backup.Source{Path: bundle, Secret: passphrase}))
	want.Equal(t, "added", [2]int{merged.NewLearners, merged.Added}, [2]int{1, 2})
	want.Equal(t, "notices", strings.Join(merged.Notices, " "), "Two records are called Al. If they are one person, join them from the learner's menu.")
	want.Equal(t, "his photo", colleague.hasPhoto(ours), true)
	want.Equal(t, "his programs", colleague.programs(al.String()), []string{"Family"})
}

func TestWorkOnARecordThatWasJoinedElsewhereFindsItsWayHome(t *testing.T) {
	l := newLaptop(t)
	first, second := l.pupil("Zoe", "+"), l.pupil("Zoë", "-+")
	other := l.twin()
	must.Get(l.Merger.Join(task, second, first))
	l.restart()
	other.teach(first, "-")
	other.teach(second, "-")
	l.mergeFrom(other)
	other.mergeFrom(l)
	wantAlike(t, l, other)
	want.Equal(t, "learners", other.names(), []string{"Zoë"})
	want.Equal(t, "trials", other.People.List()[0].Trials, 5)
}

func TestAChangedTemplateReachesTheOtherLaptopOnRequest(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	ref := programs.Ref{Course: catalog.TemplatesID, Program: must.Get(l.Editor.Save(l.photos(record.ID{}, "Family", 40))).ID}
	other := l.twin()
	family := func(l *laptop) programs.Form { return must.Get(l.Editor.Open(ref)) }
	f := family(l)
	f.Targets[0] = programs.Target{Name: "Aunt", Sample: l.photo(90)}
	must.Get(l.Editor.Save(f))

	file := backup.Source{Path: l.pack(backup.Packing{})}
	want.Equal(t, "shown beforehand", must.Get(other.Restorer.Look(file)).Differing, []string{"Family"})
	want.Equal(t, "unasked", other.mergeFile(file.Path).Notices, []string{"The file has another version of the template Family. Yours stays in use."})
	file.TheirPrograms = true
	want.Equal(t, "asked", must.Get(other.Merger.Merge(task, file)).Notices, []string{})
	want.Equal(t, "program", family(other), family(l))
	want.Equal(t, "its new photo", other.hasPhoto(f.Targets[0].Sample.Picture), true)
}
