package models_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/app/storage/store"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

const untrained = "The courses’ own values"

func TestOneLearnerAndTenTrialsAreTooFewToFit(t *testing.T) {
	o := newOffice(t)
	o.importRows("sums", strings.Repeat("Al,2026-01-05,count,,correct,\n", 9)+"Al,2026-01-05,count,,correct,prompted\n")
	want.Equal(t, "needs", fmt.Sprint(o.Models.Overview().Needs), "[{Learners with trials 1 4} {Trials 10 200}]")
	want.Mention(t, o.fit(), "too few answers")
	want.Mention(t, o.Models.Overview().Why, "found 9 answers from 1 learner.")
	want.Equal(t, "in use", o.Models.Overview().Name, untrained)
	want.Equal(t, "studies", len(o.Models.Report().Studies), 0)
	want.Equal(t, "courses with fitted values", len(must.Get(o.Models.Parameters()).Courses), 0)
}

func TestAModelThatDoesBetterOnHeldOutLearnersIsUsedAndKept(t *testing.T) {
	o := ableOffice(t)
	al := o.add("Al")
	var shares []float64
	want.Mention(t, must.Get(o.Models.Fit(t.Context(), func(share float64) { shares = append(shares, share) })), "now in use")
	if !slices.IsSorted(shares) || shares[len(shares)-1] < 0.99 {
		t.Errorf("progress went %.2f", shares)
	}
	o.restart()
	want.Mention(t, o.Models.Overview().Why, "learned from 18 learners, and then did best on 6")
	want.Equal(t, "learners in the report", o.Models.Report().Learners, 6)
	if got := o.forecast(al, "count")[0].Probability; got < 0.6 {
		t.Errorf("a newcomer's chance is %.2f, where most pupils know it already", got)
	}
}

func TestANewModelThatDoesNoBetterReplacesNothing(t *testing.T) {
	o := ableOffice(t)
	o.fit()
	want.Mention(t, o.fit(), "the one in use stays")
	selection := o.Models.Overview().Selection
	want.Equal(t, "entrants", len(selection), 3)
	want.Equal(t, "winner", selection[0].Note, "From an earlier fit")
}

func TestAModelIsReplacedOnceItNoLongerFitsThePractice(t *testing.T) {
	o := ableOffice(t)
	al := o.add("Al")
	o.fit()
	before := o.forecast(al, "count")[0].Probability
	o.importRows("sums", o.class(48, 0.02))
	if news := o.fit(); strings.Contains(news, "stays") {
		t.Error(news)
	}
	if after := o.forecast(al, "count")[0].Probability; after > before-0.15 {
		t.Errorf("a newcomer's chance went from %.2f to %.2f, after a class of beginners", before, after)
	}
}

func TestConceptsThatAreAllRightOrAllWrongGiveSensibleForecasts(t *testing.T) {
	o := newOffice(t)
	var rows string
	for i := range 8 {
		rows += strings.Repeat(fmt.Sprintf("P%d,2026-01-05,count,,correct,\nP%[1]d,2026-01-05,add,,incorrect,\n", i), 13)
	}
	o.importRows("sums", rows)
	o.fit()
	al := o.add("Al")
	if right, wrong := o.forecast(al, "count")[0].Probability, o.forecast(al, "add")[0].Probability; !(0 < wrong &&
		wrong < 0.3 && 0.7 < right && right < 1) {
		t.Errorf("the chances are %v and %v", right, wrong)
	}
}

func TestACancelledFitChangesNothing(t *testing.T) {
	o := ableOffice(t)
	for _, at := range []float64{0, 0.3, 0.99} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := o.Models.Fit(ctx, func(share float64) {
			if share >= at {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at %v: %v", at, err)
		}
		want.Equal(t, "last fit", o.Models.Overview().FittedOn, "")
	}
}

func TestADamagedModelFallsBackAndSaysSoUntilTheNextFit(t *testing.T) {
	o := ableOffice(t)
	al := o.add("Al")
	for _, damage := range []any{"not what was kept", map[int][]byte{1: []byte("not a model")}} {
		o.restart(func(s *store.Store) error { return s.Keep("model", damage) })
		want.Mention(t, o.Models.Overview().Problem, "The stored model cannot be read")
		want.Equal(t, "in use", o.Models.Overview().Name, untrained)
		want.Equal(t, "chance", probability(o.forecast(al, "count")), "0.34")
	}
	want.Mention(t, o.fit(), "now in use")
	want.Equal(t, "problem", o.Models.Overview().Problem, "")
}
