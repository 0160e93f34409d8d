package models

import (
	"slices"
	"sync"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// attempt is an independent teaching response: the only kind that a model sees.
type attempt struct {
	key   course.Key // the concept's present key
	trial *record.Trial
}

// history is one learner's attempts, oldest first.
type history []attempt

func (h *history) follow(step learner.Step) {
	if step.Entry.Trial != nil && step.Reason == "" {
		*h = append(*h, attempt{step.Key, step.Entry.Trial})
	}
}

// split returns the latest attempts, and those before them.
func (h history) split(most int) (earlier, latest history) {
	at := max(len(h)-most, 0)
	return h[:at], h[at:]
}

// recentHistory holds the history asked for last, and carries it on as the log
// grows, so that an answer does not cost a fold of all those before it.
type recentHistory struct {
	mu      sync.Mutex
	learner record.ID
	length  int       // of the log that has been folded
	last    record.ID // its last entry
	state   *learner.State
	history history
}

func (r *recentHistory) of(id record.ID, log []record.Entry) history {
	if len(log) == 0 {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	carriesOn := r.learner == id && r.length > 0 && r.length <= len(log) && log[r.length-1].ID == r.last
	if !carriesOn || !r.state.Extend(log[r.length:], r.history.follow) {
		r.history = nil
		r.state = learner.Fold(log, r.history.follow)
	}
	r.learner = id
	r.length = len(log)
	r.last = log[len(log)-1].ID
	return slices.Clip(r.history)
}
