package corrections

import (
	"cmp"
	"slices"

	"foothold/app/ledger"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// FollowMoves hands on what another laptop added to a learner's sessions without
// knowing that they were moved. It adds nothing the second time.
func (c Corrections) FollowMoves(from record.ID) error {
	known, err := c.Catalog.Known()
	if err != nil {
		return err
	}
	handovers, err := c.handoversOf(from)
	if err != nil {
		return err
	}
	for _, h := range handovers {
		to, here := c.Ledger.PresentID(h.To)
		if !here {
			continue
		}
		if _, err := c.Ledger.Update(to, func(d *ledger.Draft) error { return h.catchUp(d, known) }); err != nil {
			return err
		}
		if c.Ledger.Length(to) > len(h.held) { // and the session may have been moved on since
			if err := c.FollowMoves(to); err != nil {
				return err
			}
		}
	}
	return nil
}

// handoversOf gives each of a learner's moves the entries that it was the first to strike out.
func (c Corrections) handoversOf(id record.ID) (handovers []*handover, err error) {
	log, err := c.Ledger.Log(id)
	if err != nil {
		return nil, err
	}
	isHandover := func(e record.Entry) bool { return e.Move != nil && !e.Move.To.IsZero() }
	if !slices.ContainsFunc(log, isHandover) {
		return nil, nil
	}
	source, err := c.Ledger.State(id)
	if err != nil {
		return nil, err
	}
	var moves, unmoved []record.Entry
	for _, e := range log {
		if isHandover(e) {
			moves = append(moves, e)
		} else {
			unmoved = append(unmoved, e)
		}
	}
	slices.SortFunc(moves, record.ByRecorded)
	for _, e := range moves {
		handovers = append(handovers, &handover{Move: *e.Move, source: source, log: unmoved})
	}
	for _, e := range learner.Timeline(unmoved) {
		strikes := func(move record.Entry) bool { return move.Move.Session == e.Session.ID && e.Recorded <= move.Recorded }
		// A finish that the move itself wrote was no part of the session.
		if at := slices.IndexFunc(moves, strikes); at >= 0 && (e.Finish == nil || e.Recorded < moves[at].Recorded) {
			handovers[at].events = append(handovers[at].events, e)
		}
	}
	return handovers, nil
}

func (h *handover) catchUp(target *ledger.Draft, known course.Set) error {
	if err := h.into(target); err != nil {
		return err
	}
	for _, e := range h.held { // a move holds only for what was recorded by then
		if e.Move != nil && e.Move.Session == h.Copy(h.Session) {
			h.recorded = min(cmp.Or(h.recorded, e.Recorded), e.Recorded)
		}
	}
	h.copyTrials(known)
	h.copyAmendments()
	return h.copyBehaviours()
}

// copyAmendments corrects the copies that were made before their originals were corrected.
func (h *handover) copyAmendments() {
	amendments := map[record.ID][]record.Entry{}
	for _, e := range h.log {
		if e.Amendment != nil {
			amendments[e.Amendment.Of] = append(amendments[e.Amendment.Of], e)
		}
	}
	isCopied := func(e record.Entry) bool { return h.copyOf(e.ID) != nil }
	for _, e := range h.events {
		copied, made := h.copyOf(e.ID), amendments[e.ID]
		if copied == nil || len(made) == 0 {
			continue
		}
		latest := slices.MaxFunc(made, record.ByRecorded)
		a := record.Amendment{Of: copied.ID, Undone: !e.Stands()}
		if e.Trial != nil && copied.Trial != nil && e.Trial.Mark != copied.Trial.Mark {
			a.Mark = &e.Trial.Mark
		}
		if !isCopied(latest) && copied.Blank == nil && (a.Undone || a.Mark != nil || slices.ContainsFunc(made, isCopied)) {
			latest.ID, latest.Session.ID, latest.Amendment = h.Copy(latest.ID), h.Copy(h.Session), &a
			latest.Recorded = max(latest.Recorded, copied.Recorded)
			h.target.Append(latest)
		}
	}
}
