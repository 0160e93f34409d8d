package app_test

import (
	"testing"

	"foothold/app/sample/synthetic"
	"foothold/engine/base/test/must"
)

// largePractice returns a tutor at the first of many made-up learners.
func largePractice(b *testing.B, learners, trialsEach int) *tutor {
	u := newTutor(b, sums())
	u.edit(synthetic.Course(300, 1000))
	u.check(synthetic.Practice(u.Ledger, u.Catalog, learners, trialsEach))
	u.learner = must.Get(u.People.Find("Learner 1"))
	return u
}
