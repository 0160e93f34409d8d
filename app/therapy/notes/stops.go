package notes

import (
	"fmt"
	"strings"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// stops returns the paragraph on a session's withdrawals of assent and halted targets, if it had any.
func stops(log []record.Entry, session record.ID, state *learner.State, known course.Set) []string {
	var lines strings.Builder
	for _, stop := range teaching.Stops(learner.Timeline(log)) {
		if stop.Session.ID == session {
			fmt.Fprintf(&lines, "\n• %s", stop.Sentence(catalog.NameOf(state.Present(stop.Key), known)))
		}
	}
	if lines.Len() == 0 {
		return nil
	}
	return []string{"For the supervisor" + lines.String()}
}
