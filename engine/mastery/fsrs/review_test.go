package fsrs_test

import (
	"math"
	"testing"

	"foothold/engine/mastery/fsrs"
	"foothold/engine/record"
)

const monday record.Day = 20261102

func TestTheWorkedValuesOfFSRS6(t *testing.T) {
	var s fsrs.Schedule
	day := monday
	for i, c := range []struct {
		days                  int
		grade                 fsrs.Grade
		stability, difficulty float64
	}{
		{0, 3, 2.3065, 2.1181},
		{2, 3, 10.9643, 2.1112},
		{11, 3, 46.2802, 2.1043},
		{40, 1, 2.8880, 7.3900},
		{0, 3, 2.8880, 7.3778},
		{3, 2, 5.8065, 8.2445},
		{5, 4, 16.6096, 7.6431},
	} {
		day = day.Plus(c.days)
		s = s.Reviewed(day, c.grade)
		if math.Abs(s.Stability-c.stability) > 5e-5 || math.Abs(s.Difficulty-c.difficulty) > 5e-5 {
			t.Errorf("review %d: got %+v, want %+v", i+1, s.Memory, c)
		}
	}
}

func TestAReviewFallsDueWhenRecallFallsToNineInTen(t *testing.T) {
	s := fsrs.Begin(monday, fsrs.Good).Reviewed(monday.Plus(2), fsrs.Good)
	if recall := s.Recall(s.Stability); math.Abs(recall-0.9) > 1e-12 {
		t.Errorf("recall after one stability is %v", recall)
	}
	if got, want := s.Due(), monday.Plus(2+11); got != want {
		t.Errorf("due on %v, want %v", got, want)
	}
	if got, want := s.Reviewed(monday.Plus(2), fsrs.Again).Reviewed(monday.Plus(2), fsrs.Again).Due(), monday.Plus(3); got != want {
		t.Errorf("after two failures it is due on %v, want %v", got, want)
	}
}

func TestCreditIsItsShareOfOneReviewAndNeverMore(t *testing.T) {
	begun, day := fsrs.Begin(monday, fsrs.Good), monday.Plus(2)
	half := begun.Credited(day, 0.5)
	// Halfway from 2.3 days to 11.0, and one of its two days of age is left.
	if got, want := half.Due(), day.Plus(6); got != want {
		t.Errorf("with half a review it is due on %v, want %v", got, want)
	}
	whole := begun.Reviewed(day, fsrs.Good)
	if got := half.Credited(day, 0.5).Credited(day, 0.9).Due(); got != whole.Due() {
		t.Errorf("with credit to spare it is due on %v, want %v", got, whole.Due())
	}
	if got := half.Reviewed(day, fsrs.Good); got != whole {
		t.Errorf("credit and a review on one day give %+v, want %+v", got, whole)
	}
}

func TestAClockThatGoesBackMakesNoMemoryYounger(t *testing.T) {
	s := fsrs.Begin(monday, fsrs.Good)
	if got := s.RecallOn(monday.Plus(-400)); got != 1 {
		t.Errorf("recall is %v", got)
	}
	if got, want := s.Reviewed(monday.Plus(-400), fsrs.Good), s.Reviewed(monday, fsrs.Good); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyALearnerWhoRemembersWellLetsReviewsWait(t *testing.T) {
	after := func(results string) (f fsrs.Fading) {
		for _, result := range results {
			f = f.After(0.8, result == '+', 0.1, 0.1)
		}
		return f
	}
	for results, want := range map[string]bool{"": false, "++-++-++": false, "++++++++": true, "++++++++-+-+-": false} {
		if got := after(results).CanWait(0.8); got != want {
			t.Errorf("after %q: got %t", results, got)
		}
	}
	if after("++++++++++++++++").CanWait(0.3) {
		t.Error("a review can wait for ever")
	}
}
