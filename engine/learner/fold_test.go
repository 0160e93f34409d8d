package learner_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/engine/bkt"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/record/anylog"
)

func TestTheLatestAmendmentWins(t *testing.T) {
	l := newLog()
	id := l.trials(right, right)
	for _, c := range []struct {
		amendment record.Amendment
		want      *learner.Standing
	}{
		{record.Amendment{Of: id, Undone: true}, after(right)},
		{record.Amendment{Of: id, Mark: &wrong}, after(right, wrong)},
		{record.Amendment{Of: id}, after(right, right)},
	} {
		l.add(record.Body{Amendment: &c.amendment})
		if diff := cmp.Diff(c.want, l.ball()); diff != "" {
			t.Errorf("after %+v:\n%s", c.amendment, diff)
		}
	}
}

func TestASheetCountsOnItsOwnDay(t *testing.T) {
	l := newLog()
	l.trials(right, right)
	l.day--
	l.trials(wrong)
	if got, want := l.ball().Learned, after(wrong, right, right).Learned; got != want {
		t.Errorf("back-dated: %v, want %v", got, want)
	}
	l.add(record.Body{Move: &record.Move{Session: l.session(), Day: l.day + 2}})
	if got, want := l.ball().Learned, after(right, right, wrong).Learned; got != want {
		t.Errorf("moved to a later day: %v, want %v", got, want)
	}
}

func TestASessionGivenToAnotherLearnerStaysGiven(t *testing.T) {
	l := newLog()
	l.trials(wrong, wrong)
	l.add(record.Body{Move: &record.Move{Session: l.session(), To: record.ID{1}}})
	l.trials(right) // later rows of the same day are this learner's
	l.add(record.Body{Move: &record.Move{Session: l.session(), Day: l.day - 1}})
	if got, want := l.ball().Learned, after(right).Learned; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNewRulesApplyForwardUnlessToldOtherwise(t *testing.T) {
	slow := bkt.DefaultRule()
	slow.Learn = 0.01
	l := newLog()
	l.add(record.Body{Rules: &record.Rules{Course: "c", Rule: bkt.DefaultRule()}})
	l.trials(right)
	l.add(record.Body{Rules: &record.Rules{Course: "c", Rule: slow}})
	l.trials(wrong)
	if got, want := l.ball().Learned, slow.Update(after(right).Learned, false); got != want {
		t.Errorf("forward: %v, want %v", got, want)
	}
	if !learner.Fold(l.entries, nil).Rulebook.Departs(ball, &record.Rules{Rule: slow}) {
		t.Error("the first trial's older rule went unnoticed")
	}

	l.add(record.Body{Rules: &record.Rules{Course: "c", Rule: slow, Backward: true}})
	if got, want := l.ball().Learned, slow.Update(slow.Update(0.2, true), false); got != want {
		t.Errorf("backward: %v, want %v", got, want)
	}
	if learner.Fold(l.entries, nil).Rulebook.Departs(ball, &record.Rules{Rule: slow}) {
		t.Error("the older rule is still said to apply")
	}
}

func diffStates(want, got *learner.State) string {
	return cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.Exporter(func(reflect.Type) bool { return true }), cmpopts.EquateApprox(1e-4, 1e-9))
}

func TestTheOrderOfStorageDoesNotMatter(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		entries := anylog.New(rng, 80)
		want := learner.Fold(entries, nil)
		rng.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
		if diff := diffStates(want, learner.Fold(entries, nil)); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
}

func TestExtendingAgreesWithFoldingAfresh(t *testing.T) {
	extended := 0
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 1))
		entries := anylog.New(rng, 80)
		state := learner.New()
		done := 0
		for batch := range slices.Chunk(entries, 1+rng.IntN(3)) {
			done += len(batch)
			afresh := learner.Fold(entries[:done], nil)
			if !state.Extend(batch, nil) {
				state = afresh
				continue
			}
			extended++
			if diff := diffStates(afresh, state); diff != "" {
				t.Fatalf("seed %d, after %d entries:\n%s", seed, done, diff)
			}
		}
	}
	if extended < 500 {
		t.Errorf("only %d batches took the quick way", extended)
	}
}
