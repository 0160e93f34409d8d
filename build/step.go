package main

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"
)

// A step is one named piece of a task.
type step struct {
	name string
	do   func() error
}

// skippedError is returned by a step that had nothing to do, and says why.
type skippedError string

func (e skippedError) Error() string { return string(e) }

// prepare performs steps that each depend on the last, and stops at the first failure.
func (p *project) prepare(steps ...step) error {
	for _, s := range steps {
		if !p.perform(s) {
			return failureOf([]string{s.name})
		}
	}
	return nil
}

// check performs every step, so that one run shows all that is wrong.
func (p *project) check(steps ...step) error { return failureOf(p.failures(steps)) }

// checkInBackground starts on the steps that plan makes, and holds back what
// they print until wait is called.
func (p *project) checkInBackground(plan func(*project) []step) (wait func() (failed []string)) {
	var printed bytes.Buffer
	quiet := *p
	quiet.out, quiet.log = &printed, &printed
	ended := make(chan []string, 1)
	go func() { ended <- quiet.failures(plan(&quiet)) }()
	return func() []string {
		failed := <-ended
		fmt.Fprint(p.log, &printed)
		return failed
	}
}

// failures performs every step, and names those that failed.
func (p *project) failures(steps []step) (failed []string) {
	for _, s := range steps {
		if !p.perform(s) {
			failed = append(failed, s.name)
		}
	}
	return failed
}

func failureOf(failed []string) error {
	if len(failed) == 0 {
		return nil
	}
	return fmt.Errorf("Failed: %s", strings.Join(failed, ", "))
}

func (p *project) perform(s step) (ok bool) {
	fmt.Fprintf(p.log, "==== %s\n", s.name)
	began := time.Now()
	err := s.do()
	seconds := time.Since(began).Seconds()
	switch _, skipped := errors.AsType[skippedError](err); {
	case skipped:
		fmt.Fprintf(p.log, "skip %s: %v\n", s.name, err)
	case err != nil:
		fmt.Fprintf(p.log, "FAIL %s (%.1fs): %v\n", s.name, seconds, err)
		return false
	default:
		fmt.Fprintf(p.log, "ok   %s (%.1fs)\n", s.name, seconds)
	}
	return true
}
