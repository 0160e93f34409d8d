package corrections

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// handover copies the sessions that a log has moved to one learner into theirs. It copies
// each entry as first recorded, and then its corrections. Its ids are derived and it
// skips what is there already, so it can be done again, and on any laptop.
type handover struct {
	programs Programs
	from, to record.ID
	source   *learner.State
	log      []record.Entry // the source's

	moves   map[record.ID]*record.Move // by session
	taken   []*record.Entry            // what they took from the timeline, in order
	remarks []*record.Entry            // on those, or on their sessions

	target *ledger.Draft
	held   map[record.ID]*record.Entry // the target's log, and what has been copied
	copies map[record.ID]record.ID     // the target's id for each of the source's
	added  []*record.Entry
}

func (c Corrections) newHandover(from record.ID, source *learner.State, log []record.Entry, to record.ID) *handover {
	log = learner.CountedOnce(log)
	h := &handover{programs: c.Programs, from: from, to: to, source: source, log: log, moves: map[record.ID]*record.Move{}}
	strays := learner.Strays(log)
	for i := range log {
		e, move := &log[i], strays[log[i].ID]
		switch {
		case move == nil || move.To != to || !move.As.IsZero() || e.Blank != nil:
		case !e.OnTimeline():
			h.remarks = append(h.remarks, e)
		case move.Whole || e.IsObservation() || e.BehaviourObservation != nil:
			h.moves[move.Session], h.taken = move, append(h.taken, e)
		}
	}
	slices.SortFunc(h.taken, func(a, b *record.Entry) int { return a.Position().Compare(b.Position()) })
	return h
}

// into adds whatever the target lacks.
func (h *handover) into(target *ledger.Draft, known course.Set) error {
	log, err := target.Log()
	if err != nil {
		return err
	}
	h.target, h.held = target, make(map[record.ID]*record.Entry, len(log))
	for i := range log {
		h.held[log[i].ID] = &log[i]
	}
	h.name()
	h.nameTrials()
	theirs := h.counterparts(log)
	if err := h.enrol(known); err != nil {
		return err
	}
	onward := learner.HandoversOf(log)
	for _, e := range h.taken {
		if h.copyOf(e.ID) == nil {
			h.copyEvent(*e, theirs, onward)
		}
	}
	for _, e := range h.remarks {
		h.copyRemark(*e)
	}
	h.copyDays()
	return nil
}

func (h *handover) name() {
	h.copies = map[record.ID]record.ID{}
	for session, move := range h.moves {
		h.copies[session] = move.Copy(session)
		h.copies[record.SessionNote(session)] = record.SessionNote(move.Copy(session))
	}
	for _, e := range slices.Concat(h.taken, h.remarks) {
		h.copies[e.ID] = h.idFor(e.ID)
	}
}

func (h *handover) idFor(id record.ID) record.ID { return record.Move{To: h.to}.Copy(id) }

// nameTrials knows a live trial by when it was answered. Its own id will not do: if
// two laptops answered one turn, their merge gives one of the answers a new one.
func (h *handover) nameTrials() {
	moment := func(session record.ID, e *record.Entry) record.ID {
		return record.Derive(session, e.At.TimeOfDay().String(), strconv.FormatInt(e.Place, 10))
	}
	copied := map[record.ID]record.ID{} // as format 1 named them
	for id, e := range h.held {
		if e.IsLive() {
			copied[moment(e.Session.ID, e)] = id
		}
	}
	for _, e := range h.taken {
		switch id := moment(h.copies[e.Session.ID], e); {
		case !e.IsLive():
		case !copied[id].IsZero():
			h.copies[e.ID] = copied[id]
		case h.moves[e.Session.ID].Whole || h.copyOf(e.ID) != nil:
			h.copies[e.ID] = id
		}
	}
}

func (h *handover) follow(id record.ID) record.ID { return cmp.Or(h.copies[id], id) }

// copyOf returns the target's copy of an entry, or nil.
func (h *handover) copyOf(id record.ID) *record.Entry { return h.held[h.copies[id]] }

func (h *handover) add(e record.Entry) {
	if h.held[e.ID] == nil {
		h.held[e.ID], h.added = &e, append(h.added, &e)
		h.target.Append(e)
	}
}

// decide adds a decision that a copied session needs.
func (h *handover) decide(id, session record.ID, body record.Body) {
	h.add(record.Entry{ID: id, When: h.target.Now(), Session: record.Session{ID: session}, Body: body})
}

func enrolmentID(session record.ID, courseID string) record.ID {
	return record.Derive(session, "enrolment", courseID)
}

// enrol puts the target on the courses of what is still to be copied.
func (h *handover) enrol(known course.Set) error {
	met, joined := map[course.Key]bool{}, map[string]bool{}
	for _, e := range h.taken {
		key, _ := e.Concept()
		if e.Withdrawal != nil {
			key = e.Withdrawal.Key
		}
		// Each of a learner's own programs is handed over by itself.
		if met[key] || joined[key.Course] && key.Course != record.OwnCourse || h.copyOf(e.ID) != nil {
			continue
		}
		session := h.copies[e.Session.ID]
		within, err := h.programs.HandOver(h.target, h.source, key, session, known)
		if err != nil {
			return err
		}
		met[key] = true
		if within == nil {
			continue
		}
		if !joined[key.Course] && !slices.Contains(h.target.State.Courses, within.ID) {
			h.decide(enrolmentID(session, within.ID), session, record.Body{Enrolment: &record.Enrolment{Course: within.ID}})
		}
		joined[key.Course] = true
		h.target.UseCourse(within)
	}
	return nil
}

func (h *handover) copyEvent(e record.Entry, behaviours counterparts, onward learner.Handovers) {
	e.Body = e.Referring(h.follow)
	e.ID = h.copies[e.ID]
	e.Session.ID = h.copies[e.Session.ID]
	switch moves := onward[e.Session.ID]; {
	case e.OpensSession(): // it must not close one that the target has opened since
	case len(moves) > 0 && !moves[0].Move.Whole: // which took only what had been recorded by then
		e.Recorded = moves[0].Recorded
	default: // now, so that the target's present rules judge it
		e.Recorded = 0
	}
	if e.Phase != nil && e.Phase.Phase.IsMastered() {
		e.Phase.Grounds = h.groundsFor(e.Phase.Grounds)
	}
	h.hideFile(&e)
	if e.BehaviourObservation == nil || behaviours.translate(e.BehaviourObservation) {
		h.add(e)
	}
}

// refuseMarkedSheets keeps a worksheet from having two sets of marks.
func (h *handover) refuseMarkedSheets() error {
	log, err := h.target.Log()
	for _, own := range learner.Timeline(log) {
		isOnTheSameSheet := func(e *record.Entry) bool { return e.Trial != nil && e.Trial.Source == own.Trial.Source }
		if own.Trial != nil && own.Stands() && !own.Trial.Source.IsZero() && slices.ContainsFunc(h.added, isOnTheSameSheet) {
			return fault.New(fault.Invalid, "%s has other marks on that worksheet by now. Clear them first.", h.target.State.Name)
		}
	}
	return err
}

// copyRemark keeps when it was recorded, so the last word on either laptop is the one that stands.
func (h *handover) copyRemark(e record.Entry) {
	session := h.copies[e.Subject()]
	if subject := h.copyOf(e.Subject()); subject != nil {
		session = subject.Session.ID
	} else if h.moves[e.Subject()] == nil {
		return
	}
	e.Body = e.Referring(h.follow)
	e.ID = h.copies[e.ID]
	e.Session.ID = session
	if e.Note != nil {
		e.Note.Text = h.readdress(e.Note.Text)
	}
	h.add(e)
}

// copyDays copies the moves to another day.
func (h *handover) copyDays() {
	for _, e := range h.log {
		if e.Move != nil && !e.Move.IsHandover() && h.moves[e.Move.Session] != nil {
			session := h.copies[e.Move.Session]
			e.ID = h.idFor(e.ID)
			e.Session.ID = session
			e.Move = &record.Move{Session: session, Day: e.Move.Day, Start: e.Move.Start, Whole: true}
			h.add(e)
		}
	}
}

// finish closes each copied session or observation, or the target's next work would carry it on.
func (h *handover) finish() {
	last, isOpen := map[record.ID]record.Entry{}, map[record.ID]bool{}
	for _, e := range h.added {
		switch {
		case e.Finish != nil:
			isOpen[e.Session.ID] = false
		case e.OpensSession(), e.BehaviourObservation != nil && e.BehaviourObservation.Event == record.Watching:
			isOpen[e.Session.ID] = true
		}
		if e.OnTimeline() {
			last[e.Session.ID] = *e
		}
	}
	for _, e := range slices.SortedFunc(maps.Values(last), record.ByRecorded) {
		if isOpen[e.Session.ID] {
			e.ID, e.Body = record.Derive(e.ID, "finish"), record.Body{Finish: &record.Finish{}}
			e.Place++
			h.add(e)
		}
	}
}
