package visit

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/therapy/teaching"
)

// Stop is a withdrawal of assent or a halted target, for the supervisor.
type Stop struct {
	Entry     string `json:"entry"`
	Day       string `json:"day"`
	Text      string `json:"text"`
	Withdrawn bool   `json:"withdrawn"` // it is an entry of its own, and can be undone
	Recent    bool   `json:"recent"`
}

// stopsOf returns a program's stops, newest first. A withdrawal with no target
// in hand is of every program that has begun.
func (v Visits) stopsOf(r *teaching.Run, state *learner.State, all []teaching.Stop) []Stop {
	const recentDays = 14
	stops := []Stop{}
	for _, stop := range slices.Backward(all) {
		name := ""
		if t := r.Target(state.Present(stop.Key)); t != nil {
			name = t.Concept.Name
		} else if stop.Key != (course.Key{}) || !r.IsBegun() {
			continue
		}
		stops = append(stops, Stop{
			Entry: stop.ID.String(), Day: stop.Day.Medium(), Text: stop.Sentence(name),
			Withdrawn: stop.Withdrawal != nil, Recent: v.Ledger.Today().Since(stop.Day) <= recentDays,
		})
	}
	return stops
}
