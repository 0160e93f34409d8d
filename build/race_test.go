package main

import (
	"slices"
	"testing"
)

func TestOnlyPackagesWithOneGoroutineEscapeTheRaceDetector(t *testing.T) {
	p := project{root: ".."}
	racy, calm, err := p.sortByRisk([]string{
		"foothold", "foothold/app/records/ledger", "foothold/engine/modelling/predict", "foothold/engine/bkt",
	})
	if err != nil || !slices.Equal(racy, []string{".", "./app/records/ledger", "./engine/modelling/predict"}) ||
		!slices.Equal(calm, []string{"./engine/bkt"}) {
		t.Errorf("with it %q, without it %q, and %v", racy, calm, err)
	}
}
