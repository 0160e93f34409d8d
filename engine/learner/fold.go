package learner

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
)

// Step is what one trial, tally, override, phase change or placement did to its concept.
type Step struct {
	Entry  *record.Entry         // as amended; not to be changed
	Key    course.Key            // the concept's present key
	Placed *record.PlacedConcept // what an accepted placement says of it
	Undone bool                  // or without its grounds
	Reason record.Reason         // why the estimate was left alone

	Before, After float64
	Status        record.Status
	MovedOn       bool     // this entry let the learner move on
	Mastered      bool     // or brought mastery
	Withdrawn     bool     // or ended it
	Review        Reviewed // what it did, if it was a review

	// Standing is the fold's own, so later steps change it.
	Standing *Standing
}

// conclude fills in what became of a standing that was some way before the entry.
func (step *Step) conclude(was, now *Standing) {
	step.Before, step.After = was.Learned, now.Learned
	step.Status, step.Standing = now.Status, now
	step.MovedOn = !was.MayMoveOn() && now.MayMoveOn()
	step.Mastered = was.Status != record.Mastered && now.Status == record.Mastered
	step.Withdrawn = was.Status == record.Mastered && now.Status != record.Mastered
	switch t := step.Entry.Trial; {
	case step.Mastered && step.Review == Kept:
		step.Review = Confirmed
	case was.IsScheduled() && !now.MayMoveOn() && t != nil && t.Kind == record.Maintenance:
		step.Review = Forgotten
	}
	if step.MovedOn {
		now.Judged = max(now.Judged, step.Entry.Recorded)
	}
}

// Fold returns the state that a log leads to, whatever order its entries are
// in. It calls visit, if not nil, with each step in the order of the timeline.
func Fold(log []record.Entry, visit func(Step)) *State {
	s := New()
	s.fold(log, visit)
	return s
}

// Extend carries the fold on over entries newly added to the log. If any of
// them reaches into the past it does nothing and returns false: Fold the whole
// log instead.
func (s *State) Extend(entries []record.Entry, visit func(Step)) bool {
	for i := range entries {
		if s.isPast(&entries[i]) {
			return false
		}
	}
	s.fold(entries, visit)
	return true
}

func (s *State) isPast(e *record.Entry) bool {
	switch {
	case e.Recorded <= s.Recorded, s.reachesBack(e), s.Opening.reopens(e), s.recounts(e):
		return true
	case e.OnTimeline():
		return e.Position().Compare(s.Reached) <= 0 || slices.Contains(s.Revised, e.Session.ID)
	}
	return e.Amendment != nil || e.Move != nil || e.Revision != nil || e.Renames != nil || e.Rules != nil && e.Rules.Backward
}

func (s *State) fold(entries []record.Entry, visit func(Step)) {
	for i := range entries {
		s.Recorded = max(s.Recorded, entries[i].Recorded)
	}
	s.Recounted = s.Recounted || hasWordOnRows(entries)
	entries = CountedOnce(entries)
	decisions := withoutGivenAway(decisionsOf(entries))
	events := timeline(entries, decisions)
	s.open(events)
	for i := range decisions {
		s.decide(&decisions[i])
		s.decideThinking(&decisions[i])
		s.decideAims(&decisions[i])
		s.decideAgenda(&decisions[i])
	}
	for _, e := range events {
		s.Reached = e.Position()
		s.reconsider(&e)
		s.followLevels(e)
		step := s.step(e)
		s.sit(e, step)
		s.follow(e, visit)
		s.followHalts(e)
		s.followStops(e)
		s.followCalls(e, step)
		s.followThinking(e, step)
		s.followAgenda(e, step)
		s.followAims(e, step)
		if visit != nil && step.Entry != nil {
			visit(step)
		}
	}
}

func (s *State) decide(e *record.Entry) {
	switch {
	case e.Name != nil:
		s.rename(e.Name.Text)
	case e.Archive != nil:
		s.Archived = e.Archive.Archived
	case e.Joined != nil && !slices.Contains(s.Joined, e.Joined.Other):
		s.Joined = append(s.Joined, e.Joined.Other)
	case e.Move != nil:
		s.noteRevised(e.Move.Session)
	case e.Revision != nil:
		s.noteRevised(e.Revision.Session)
	case e.Locale != nil:
		s.Locale = e.Locale.Tag
	case e.Timing != nil:
		s.Untimed = e.Timing.Off
	case e.Enrolment != nil:
		s.enrol(e.Enrolment)
	case e.Tuning != nil:
		s.tune(e.Tuning)
	case e.Program != nil:
		s.Own = s.Own.With(*e.Program)
	case e.Rules != nil:
		s.Rulebook.add(e.Rules, e.Recorded)
	case e.Renames != nil:
		clear(s.Renamed)
		for _, rename := range e.Renames.Concepts {
			s.Renamed[rename.From] = rename.To
		}
	}
}

func (s *State) noteRevised(session record.ID) {
	if !slices.Contains(s.Revised, session) {
		s.Revised = append(s.Revised, session)
	}
}

// step returns the zero Step for an entry that is no evidence or ruling on a concept.
func (s *State) step(e Event) Step {
	if e.PromptOverride != nil && e.Stands() {
		s.standingFor(e.PromptOverride.Key, e.Recorded).target().override(e.PromptOverride)
	}
	if e.Aid != nil && e.Stands() {
		standing := s.standingFor(e.Aid.Key, e.Recorded)
		standing.Aid, standing.AidedOn = e.Aid, e.Day
	}
	logged, ok := e.Concept()
	if !ok {
		return Step{}
	}
	standing := s.standingFor(logged, e.Recorded)
	step := Step{Entry: e.Entry, Key: s.Present(logged), Undone: !e.Stands(), Reason: e.void}
	was := *standing

	if e.Trial != nil {
		// An undo cannot take back what the learner has seen.
		standing.show(e.Trial, e.Day)
	}
	switch {
	case step.Undone:
	case e.Override != nil:
		standing.overrule(e.Entry)
	case e.Phase != nil:
		standing.changePhase(e.Entry)
	default:
		step.Reason = s.observe(e.Entry, logged, standing)
		step.Review = s.retain(e.Entry, logged, standing)
	}

	step.conclude(&was, standing)
	return step
}

func (s *State) standingFor(logged course.Key, recorded record.Instant) *Standing {
	key := s.Present(logged)
	if s.Concepts[key] == nil {
		rule, _ := s.Rulebook.rule(logged, key, recorded)
		s.Concepts[key] = newStanding(rule)
	}
	return s.Concepts[key]
}

// observe takes a trial or tally, and returns why it left the estimate alone, if it did.
func (s *State) observe(e *record.Entry, logged course.Key, standing *Standing) record.Reason {
	rule, sessions := s.Rulebook.rule(logged, s.Present(logged), e.Recorded)
	s.Trials++
	s.LastDay = e.Day
	standing.count(e.AsTally().Kind, e.Day)

	if e.Trial != nil && e.Trial.Exemption() == "" {
		standing.Judged = max(standing.Judged, e.Recorded)
	}
	longer := e.Trial != nil && standing.observe(e.Trial, rule)
	observation, isEvidence := evidence.Observe(e, sessions)
	if isEvidence {
		standing.weigh(observation)
	}
	if sessions != nil {
		standing.track(e, s.Trials, *sessions, rule.Threshold)
	} else if isEvidence {
		if longer {
			standing.judgeRun(e.Trial, e.Day, rule)
		}
		standing.judgeEvidence(e.Day, rule.Threshold)
	}
	if e.Trial == nil {
		return record.WasTally
	}
	return e.Trial.Exemption()
}
