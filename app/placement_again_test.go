package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// ladder returns a course of c0, c1 and so on, each built on the last if joined, and their ids.
func ladder(concepts int, joined bool) (text string, ids []string) {
	text = header
	for i := range concepts {
		id, before := fmt.Sprint("c", i), ""
		if i > 0 && joined {
			before = ids[i-1]
		}
		text += fmt.Sprintf("  - {id: %s, name: %[1]s, prerequisites: [%s], problems: %s}\n", id, before, problems(id+"x", 9))
		ids = append(ids, id)
	}
	return text, ids
}

func (u *tutor) keepMissing(concept string) {
	for range 3 {
		u.now = u.now.AddDate(0, 0, 1)
		u.start(concept)
		u.answer("--")
	}
}

func TestNothingIsMasteredOnGeneralAbilityAlone(t *testing.T) {
	text, ids := ladder(30, false)
	u := newTutor(t, text)
	u.startPlacement()
	screen := u.sitPlacement(strings.Join(ids, " "), 8)
	want.Equal(t, "over after eight right answers", screen.Question == nil, false)
	for _, f := range must.Get(u.Placements.Result(u.learner, screen.Test)).Findings {
		if len(f.Asked) == 0 && (f.Concept.Status == record.Mastered || !f.Uncertain) {
			t.Errorf("%s was never asked, but is %s at %d%%", f.Key, f.Concept.Status, f.Percent)
		}
	}
}

func TestASecondPlacementStoppedEarlyKeepsTheFirst(t *testing.T) {
	text, ids := ladder(12, true)
	u, knows := newTutor(t, text), strings.Join(ids[:8], " ")
	u.place(knows)
	u.now = u.now.Add(time.Hour)
	u.startPlacement()
	must.Get(u.Placements.Accept(u.learner, u.sitPlacement(knows, 1).Test))
	want.Equal(t, "frontier", u.frontier(), "c8")
}

func TestPlacementDoesNotReverseTheInstructorWithoutAsking(t *testing.T) {
	text, ids := ladder(12, true)
	u, all := newTutor(t, text), strings.Join(ids, " ")
	must.Get(u.Placements.Accept(u.learner, u.overruled(all, "c2", record.RuledNotMastered)))
	u.now = u.now.Add(time.Hour)
	u.place(strings.Replace(all, "c2 ", "", 1))
	want.Equal(t, "frontier", u.frontier(), "c2")
}

func TestPracticeCanRefuteAPlacement(t *testing.T) {
	text, ids := ladder(12, true)
	u := newTutor(t, text)
	u.place(strings.Join(ids, " "))
	u.keepMissing("c2")
	want.Equal(t, "frontier", u.frontier(), "c2")
}

func TestAcceptingLateLeavesNewerPracticeAlone(t *testing.T) {
	text, ids := ladder(12, true)
	u := newTutor(t, text)
	u.startPlacement()
	test := u.sitPlacement(strings.Join(ids, " "), 60).Test
	u.keepMissing("c2")
	must.Get(u.Placements.Accept(u.learner, test))
	want.Equal(t, "estimate", u.concept("c2").Concept.Percent, 11)
}
