package learner

import (
	"cmp"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/mastery/criterion"
	"foothold/engine/record"
)

// recentTrials is as far back as pacing looks.
const recentTrials = 12

// Target is what a Standing also holds for a therapy target.
type Target struct {
	Phase program.Phase `cbor:"1,keyasint"`
	Since record.Day    `cbor:"2,keyasint,omitempty"`
	Held  program.Phase `cbor:"3,keyasint,omitempty"` // the phase that a hold interrupted

	Tracker criterion.Tracker `cbor:"4,keyasint,omitzero"`
	// Unsettled names the session in which the criterion was met, until another
	// begins: errors later in that session can still spoil it.
	Unsettled record.ID `cbor:"5,keyasint,omitzero"`

	Checks []Check `cbor:"6,keyasint,omitempty"` // the probes or reviews of this phase, by session
	Recent []Brief `cbor:"7,keyasint,omitempty"` // teaching trials, oldest first

	PromptOverride *record.PromptOverride `cbor:"8,keyasint,omitempty"`
	ArrayOverride  *record.PromptOverride `cbor:"9,keyasint,omitempty"`

	Levels program.Levels `cbor:"70,keyasint,omitempty"` // that Recent and PromptOverride name
	Errors ErrorRow       `cbor:"71,keyasint,omitzero"`

	HaltedOn record.Day `cbor:"72,keyasint,omitempty"`
}

// IsPinned reports whether the instructor has fixed the target's prompt.
func (t Target) IsPinned() bool { return t.PromptOverride != nil && t.PromptOverride.Pinned }

// ErrorRow is the trials since a target's last right answer or halt that could have had help.
type ErrorRow struct {
	Count        int  `cbor:"1,keyasint,omitempty"`
	WithMostHelp bool `cbor:"2,keyasint,omitempty"` // at least one had the most that there is
}

// Check is one session's probes or reviews of a target.
type Check struct {
	_       struct{} `cbor:",toarray"`
	Session record.ID
	Day     record.Day
	Trials  int
	Right   int     // with no more help than the criterion allows
	Luck    float64 // of guessing them all; 0 if their form is unknown
}

// Brief is what pacing needs of a teaching trial.
type Brief struct {
	_       struct{} `cbor:",toarray"`
	Number  int      // among all of the learner's trials
	Planned record.Support
	Prompt  string // as given
	Right   bool
}

// Therapy returns the standing's target, which is waiting if nothing has happened.
func (s Standing) Therapy() Target {
	if s.Target == nil {
		return Target{Phase: program.Waiting}
	}
	return *s.Target
}

func (s *Standing) target() *Target {
	if s.Target == nil {
		s.Target = &Target{Phase: program.Waiting}
	}
	return s.Target
}

// track follows an observation that has already moved the estimate, and lets
// the session criterion decide mastery.
func (s *Standing) track(e *record.Entry, number int, c program.Criterion, threshold float64) {
	t, tally := s.target(), e.AsTally()
	if phase := tally.Kind.Announces(t.Phase); phase != t.Phase {
		t.Phase = phase
		t.Since = e.Day
		t.Checks = nil
	}
	t.check(e, tally, c.Allowed)
	t.countErrors(e.Trial)
	if brief, ok := t.brief(e, number); ok && tally.Kind == record.Teaching {
		t.remember(brief)
	}

	t.Tracker.Add(e, c)
	if t.Unsettled != e.Session.ID {
		t.Unsettled = record.ID{}
	}
	if tally.Kind != record.Teaching {
		return
	}
	if s.Status == record.Mastered && t.Unsettled.IsZero() {
		s.watchForSlip(c)
		return
	}
	if !t.Tracker.Met(s.HeldTo(c), s.Learned, threshold) {
		if s.Status == record.Mastered { // earlier in this session
			s.unmaster()
		}
		return
	}
	s.master(ByCriterion, e.Day)
	if t.Tracker.Standing(c).WithPrompts {
		s.Basis = WithPrompts
	}
	t.Unsettled = e.Session.ID
}

// watchForSlip withdraws mastery from a target that met its criterion, was left in
// teaching, and now fails. In a later phase that is for its checks to find.
func (s *Standing) watchForSlip(c program.Criterion) {
	latest, fellShortBefore := s.Target.Tracker.Latest, s.Target.Tracker.Row.Sessions == 0
	isFailing := fellShortBefore && latest.Trials >= c.MinTrials && 2*(latest.Right+latest.Allowed) < latest.Trials
	if isFailing && s.Evidence.IsAgainst() && s.Target.Phase == program.Teaching && s.Basis != ByInstructor {
		s.Withdrawn = true
		s.endRise()
		s.withdraw()
	}
}

// HeldTo returns the part of a criterion that still applies. Guessing is ruled
// out on the way to mastery, and is not asked about again.
func (s Standing) HeldTo(c program.Criterion) program.Criterion {
	c.BeyondChance = c.BeyondChance && s.Status != record.Mastered
	return c
}

// countErrors takes nil for a tally, whose errors have no order.
func (t *Target) countErrors(trial *record.Trial) {
	switch {
	case trial == nil, trial.Outcome == record.Correct, slices.Contains(trial.Halts, trial.Concept):
		t.Errors = ErrorRow{}
	case trial.Kind.IsTaught():
		t.Errors.Count++
		t.Errors.WithMostHelp = t.Errors.WithMostHelp || len(t.Levels) > 0 && trial.Planned().Prompt == t.Levels[0]
	}
}

func (t *Target) check(e *record.Entry, tally record.Tally, allowed []string) {
	wanted := map[program.Phase]record.Kind{
		program.Baseline: record.Probe, program.Generalisation: record.Probe, program.Maintenance: record.Maintenance,
	}
	if tally.Kind != wanted[t.Phase] || e.Trial != nil && e.Trial.Array.IsDerived() {
		return
	}
	if n := len(t.Checks); n == 0 || t.Checks[n-1].Session != e.Session.ID {
		t.Checks = append(t.Checks, Check{Session: e.Session.ID, Day: e.Day, Luck: 1})
	}
	check := &t.Checks[len(t.Checks)-1]
	check.Trials += tally.Total
	check.Right += tally.Correct
	if t.Phase != program.Baseline && slices.Contains(allowed, tally.Prompt) {
		check.Right += tally.Prompted
	}
	if e.Trial != nil && e.Trial.Choices >= 2 {
		check.Luck /= float64(e.Trial.Choices)
	} else {
		check.Luck = 0
	}
}

// brief returns what an observation says about the help that the learner needs, if anything.
func (t *Target) brief(e *record.Entry, number int) (Brief, bool) {
	if tally := e.Tally; tally != nil {
		if 2*tally.Correct > tally.Total {
			return Brief{Number: number, Right: true}, true
		}
		if named := tally.Prompt != "" && tally.Prompt != record.Prompted; named {
			return Brief{Number: number, Planned: record.Support{Prompt: tally.Prompt}, Prompt: tally.Prompt, Right: true}, true
		}
		mostlyErrors := 2*(tally.Correct+tally.Prompted) < tally.Total
		return Brief{Number: number, Planned: record.Support{Prompt: t.latestLevel()}}, mostlyErrors
	}
	trial := e.Trial
	brief := Brief{Number: number, Planned: trial.Planned(), Prompt: trial.Prompt, Right: trial.Outcome == record.Correct}
	// On paper, an error or a bare P does not say at which level it was.
	if unstated := trial.Prompt == record.Prompted || trial.Prompt == "" && !brief.Right; unstated && trial.HadNoPlan() {
		brief.Planned.Prompt = t.latestLevel()
		if brief.Right {
			brief.Prompt = cmp.Or(brief.Planned.Prompt, record.Prompted)
		}
	}
	return brief, true
}

func (t *Target) latestLevel() string {
	if len(t.Recent) == 0 {
		return record.Prompted
	}
	return t.Recent[len(t.Recent)-1].Planned.Prompt
}

func (t *Target) remember(brief Brief) {
	t.Recent = append(t.Recent[max(len(t.Recent)+1-recentTrials, 0):], brief)
	for _, override := range []**record.PromptOverride{&t.PromptOverride, &t.ArrayOverride} {
		if *override != nil && !(*override).Pinned {
			*override = nil
		}
	}
}

func (t *Target) override(override *record.PromptOverride) {
	if override.Support.Comparisons > 0 {
		t.ArrayOverride = override
	} else {
		t.PromptOverride = override
	}
}

func (s *Standing) changePhase(e *record.Entry) {
	t, to := s.target(), e.Phase.Phase
	switch {
	case to == t.Phase, e.Phase.Opens && t.Phase != program.Waiting:
		return
	case to == program.Hold:
		t.Held, t.Phase = t.Phase, to
		return
	case t.Phase == program.Hold && to == t.Held: // carries on as if there had been no hold
		t.Held, t.Phase = "", to
		return
	}

	t.Phase = to
	t.Held = ""
	t.Since = e.Day
	t.Checks = nil
	t.Unsettled = record.ID{}
	switch mastered := s.Status == record.Mastered; {
	case to == program.Known && !mastered:
		s.master(AtBaseline, e.Day)
	case to.IsMastered() && !mastered:
		s.master(ByInstructor, e.Day)
	case !to.IsMastered() && s.Clearance != "":
		s.reopen(e.Day)
		t.Phase = to
	}
}

// restart begins the session criterion again, and brings the target back to teaching.
func (t *Target) restart(day record.Day) {
	t.Tracker, t.Unsettled = criterion.Tracker{}, record.ID{}
	if t.Phase.IsMastered() || t.Held.IsMastered() {
		t.Phase = program.Teaching
		t.Held = ""
		t.Since = day
		t.Checks = nil
	}
}
