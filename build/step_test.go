package main

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// trace makes steps that note their names as they run.
type trace []string

func (ran *trace) step(name string, result error) step {
	return step{name, func() error {
		*ran = append(*ran, name)
		return result
	}}
}

var errBroken = errors.New("broken")

func TestPreparationStopsAtTheFirstFailure(t *testing.T) {
	var ran trace
	p := project{log: t.Output()}
	err := p.prepare(ran.step("a", nil), ran.step("b", errBroken), ran.step("c", nil))
	if err == nil || err.Error() != "Failed: b" || !slices.Equal(ran, trace{"a", "b"}) {
		t.Errorf("ran %v and returned %v", ran, err)
	}
}

func TestChecksAllRunAndEveryFailureIsNamed(t *testing.T) {
	var ran trace
	p := project{log: t.Output()}
	err := p.check(ran.step("a", errBroken), ran.step("b", nil), ran.step("c", errBroken))
	if err == nil || err.Error() != "Failed: a, c" || len(ran) != 3 {
		t.Errorf("ran %v and returned %v", ran, err)
	}
}

func TestASkippedStepSaysWhyAndIsNoFailure(t *testing.T) {
	var ran trace
	var log strings.Builder
	p := project{log: &log}
	err := p.check(ran.step("a", skippedError("up to date")))
	if err != nil || !strings.Contains(log.String(), "skip a: up to date") {
		t.Errorf("logged %q and returned %v", &log, err)
	}
}

func TestChecksInTheBackgroundReportAfterTheOthers(t *testing.T) {
	var ran trace
	var log strings.Builder
	p := project{log: &log}
	began := make(chan bool)
	wait := p.checkInBackground(func(*project) []step {
		return []step{{"behind", func() error { close(began); return errBroken }}}
	})
	<-began
	p.perform(ran.step("ahead", nil))
	if failed := wait(); !slices.Equal(failed, []string{"behind"}) ||
		!regexp.MustCompile(`^==== ahead\n.*\n==== behind\nFAIL`).MatchString(log.String()) {
		t.Errorf("%q failed, and the log is %q", failed, &log)
	}
}
