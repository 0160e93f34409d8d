package teaching

import (
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Workload says what a run's targets need from this session.
type Workload struct {
	settings *program.Settings
	targets  Targets
	visit    *visit
	checks   *Checks
	today    record.Day
}

// Work is what a target needs from this session.
type Work struct {
	Kind       record.Kind // empty if it needs nothing
	Done, Left int
}

// Of returns what a target needs from this session.
func (l Workload) Of(t *Target) Work {
	var w Work
	if t.Halted {
		return w
	}
	switch t.Phase {
	case program.Baseline:
		w = Work{Kind: record.Probe, Done: l.done(t, record.Probe)}
		w.Left, _ = l.checks.baseline(t)
	case program.Teaching:
		w = Work{Kind: record.Teaching, Done: l.done(t, record.Teaching)}
		w.Left = max(l.settings.Trials, l.checks.criterion().MinTrials) - w.Done
	case program.Generalisation, program.Maintenance:
		if due, ok := l.checks.Due(t); ok && due <= l.today {
			w.Kind, w.Left = l.checks.trialsIn(t.Phase)
			w.Done = l.done(t, w.Kind)
			w.Left = max(w.Left-w.Done, l.checks.toTell(t))
		}
	case program.Waiting, program.Maintained, program.Known, program.Hold:
	}
	w.Left = max(w.Left, 0)
	return w
}

func (l Workload) done(t *Target, kind record.Kind) (count int) {
	for _, attempt := range l.visit.attempts {
		if attempt.Key == t.Key && attempt.Mark.Kind == kind && !attempt.Array.IsDerived() {
			count++
		}
	}
	return count
}

// HasWork reports whether a visit today would have trials for the program.
func (l Workload) HasWork() bool {
	return len(l.targets.where(func(t *Target) bool { return l.Of(t).Kind != "" })) > 0
}

// ChecksDue returns the targets whose generalisation or maintenance check is due.
func (l Workload) ChecksDue(phase program.Phase) []*Target {
	return l.targets.where(func(t *Target) bool { return t.Phase == phase && l.Of(t).Left > 0 })
}
