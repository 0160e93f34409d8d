package models

import (
	"slices"
	"sync"

	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// question is a problem as it stands for one learner, before they answer.
type question struct {
	key     course.Key
	problem string
	form    bkt.Form
	learned float64 // BKT's estimate
	// placed is set if that estimate is a placement's, with no answer since.
	placed bool
}

// attempt is an independent teaching response: the only kind that a model sees.
type attempt struct {
	question
	right bool
	wrong mistake
}

// history is one learner's attempts, oldest first.
type history struct {
	attempts []attempt
	placed   map[course.Key]bool // of each concept so far, as in question
}

func newHistory() *history { return &history{placed: map[course.Key]bool{}} }

func (h *history) follow(step learner.Step) {
	t := step.Entry.Trial
	if _, begun := h.placed[step.Key]; step.Placed != nil && !step.Undone && !begun {
		h.placed[step.Key] = true
	}
	if t == nil || step.Reason != "" {
		return
	}
	h.attempts = append(h.attempts, attempt{
		question: question{key: step.Key, problem: t.Problem, form: t.Form, learned: step.Before, placed: h.placed[step.Key]},
		right:    t.Outcome == record.Correct, wrong: mistakeIn(t),
	})
	h.placed[step.Key] = false
}

// recentHistory holds the history asked for last, and carries it on as the log
// grows, so that an answer does not cost a fold of all those before it.
type recentHistory struct {
	mu      sync.Mutex
	learner record.ID
	length  int       // of the log that has been folded
	last    record.ID // its last entry
	state   *learner.State
	history *history
}

func (r *recentHistory) of(id record.ID, log []record.Entry) []attempt {
	if len(log) == 0 {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	carriesOn := r.learner == id && r.length > 0 && r.length <= len(log) && log[r.length-1].ID == r.last
	if !carriesOn || !r.state.Extend(log[r.length:], r.history.follow) {
		r.history = newHistory()
		r.state = learner.Fold(log, r.history.follow)
	}
	r.learner, r.length, r.last = id, len(log), log[len(log)-1].ID
	return slices.Clip(r.history.attempts)
}

func latest[T any](all []T, most int) []T { return all[max(len(all)-most, 0):] }
