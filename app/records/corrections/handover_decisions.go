package corrections

import (
	"slices"

	"foothold/engine/learner"
	"foothold/engine/record"
)

// groundsFor lets a judgement that one learner has mastered a target hold for another only if they have.
func (h *handover) groundsFor(had *record.Grounds) *record.Grounds {
	switch {
	case had == nil:
		return &record.Grounds{Mastered: true, JudgedOf: h.from}
	case had.JudgedOf == h.target.Learner || slices.Contains(h.target.State.Joined, had.JudgedOf):
		return nil
	}
	return had
}

// copyRulings copies those that rest on a moved exam, and so have lost their grounds in the source.
func (h *handover) copyRulings() {
	for _, e := range learner.Timeline(h.log) {
		if e.Override != nil && e.Stands() && e.Grounds() != nil && h.copyOf(e.Grounds().Exam) != nil {
			ruling := *e.Entry
			ruling.ID = h.idFor(e.ID)
			ruling.Session.ID = h.idFor(e.Session.ID)
			ruling.Recorded = 0
			ruling.Body = e.Referring(h.follow)
			h.add(ruling)
		}
	}
}
