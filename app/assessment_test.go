package app_test

import (
	"testing"

	"foothold/app/records/ledger"
	"foothold/app/tutoring/assessment"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// nameTest is a test that knows only the name that its learner had when it was read.
type nameTest string

func (nameTest) Turn() (course.Key, selector.Turn, error) { return course.Key{}, selector.Turn{}, nil }

func (n nameTest) Screen() (string, error) { return string(n), nil }

func TestAnAssessmentIsReadAgainIfAnotherWriteComesFirst(t *testing.T) {
	u := newTutor(t, examined())
	runner := assessment.Runner[nameTest, string]{Ledger: u.Ledger}
	runner.Pending = func(id record.ID, state *learner.State) (_ nameTest, err error) {
		if state.Name != "Renamed" {
			_, err = u.Ledger.Update(id, func(d *ledger.Draft) error {
				d.Add(record.Body{Name: &record.Name{Text: "Renamed"}})
				return nil
			})
		}
		return nameTest(state.Name), err
	}
	var changed []nameTest
	_, err := runner.UpdatePending(u.learner, func(_ *ledger.Draft, test nameTest) error {
		changed = append(changed, test)
		return nil
	})
	u.check(err)
	want.Equal(t, "the tests that were changed", changed, []nameTest{"Renamed"})
}
