package transfer

import (
	"cmp"
	"slices"

	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// stored is an entry of a learner's log, as first recorded: a row whose trial
// was since undone, corrected or moved is still that trial. Of a row's copies
// it is the one that counts.
type stored struct {
	*record.Entry
	teacher
	digest record.ID // of an imported row's content
	key    course.Key
	copies []*record.Entry
	batch  record.ID // its import
	former bool      // 0.1.0 imported it
	undone bool      // with that import
	moved  bool      // to another learner
	struck bool      // undone by itself

	undoneAt record.Instant

	claimed  bool // by a row of the file
	declined bool // a row equals it, and is said to be new
	swapped  bool // it is taken to have its day and month the wrong way round
	spot     spot
}

func isFormer(e *record.Entry) bool { return e.IsImported() && e.Imported().Import.IsZero() }

func (s *stored) isFrom(file string) bool {
	return slices.ContainsFunc(s.copies, func(e *record.Entry) bool { return e.File() == file })
}

// history is a learner's log, indexed for finding a file's rows in it.
type history struct {
	own      *finder // made when first needed
	draft    *ledger.Draft
	ids      []record.ID // the learner's, and those of records joined to theirs
	timeline []*stored   // in the order of the fold
	entries  map[record.ID]*stored
	sessions map[record.ID][]*stored   // each in order
	byStem   map[sessionStem][]*stored // the imported rows, likewise
	amended  map[record.ID][]record.Mark

	imported, blanked  map[record.Day][]record.ID // the sessions that have rows, and blanks
	movedAway, redated map[record.ID]bool         // sessions
	lastRuling         map[record.Day]record.Position

	spellings map[course.Key]string // of the learner's concepts, by BareKey; made when needed
}

func readHistory(draft *ledger.Draft, known course.Set) (*history, error) {
	log, err := draft.Log()
	if err != nil {
		return nil, err
	}
	h := &history{
		draft: draft, ids: append([]record.ID{draft.Learner}, draft.State.Joined...), entries: make(map[record.ID]*stored, len(log)),
		sessions: map[record.ID][]*stored{}, byStem: map[sessionStem][]*stored{}, amended: map[record.ID][]record.Mark{},
		imported: map[record.Day][]record.ID{}, blanked: map[record.Day][]record.ID{},
		movedAway: map[record.ID]bool{}, redated: map[record.ID]bool{}, lastRuling: map[record.Day]record.Position{},
	}
	h.readEntries(log, known)
	slices.SortFunc(h.timeline, func(a, b *stored) int { return a.Position().Compare(b.Position()) })
	for _, s := range h.timeline {
		h.sessions[s.Session.ID] = append(h.sessions[s.Session.ID], s)
		switch {
		case s.IsImported() && s.IsObservation():
			h.byStem[stemOf(s.Session.ID)] = append(h.byStem[stemOf(s.Session.ID)], s)
		case s.Placed != nil || s.Override != nil || s.Phase != nil || s.Call != nil:
			h.lastRuling[s.Day] = s.Position()
		}
	}
	return h, nil
}

func (h *history) readEntries(log []record.Entry, known course.Set) {
	rows := learner.RowsOf(log)
	strays := learner.Strays(log)
	staff := staffOf(log)
	all := make([]stored, len(log))
	for i := range log {
		e, s := &log[i], &all[i]
		h.noteSession(e)
		copies := rows.Copies(e)
		// If erasure has blanked the copy that counts, another still says what the row was.
		if face := slices.IndexFunc(copies, func(c *record.Entry) bool { return c.Blank == nil }); copies[max(face, 0)] != e {
			continue
		}
		*s = stored{Entry: e, copies: copies, undone: rows.IsUndone(e), undoneAt: rows.UndoneAt(e)}
		s.moved = copies[0].Blank != nil || strays[copies[0].ID] != nil
		for _, c := range copies {
			h.entries[c.ID] = s
		}
		if e.IsObservation() {
			s.key, s.teacher = h.presentKey(e, known), staff.teacherOf(e)
		}
		if e.IsObservation() && e.IsImported() {
			s.digest, s.batch = contentOf(e).digest(), e.ImportID()
			if at := slices.IndexFunc(copies, isFormer); at >= 0 {
				s.former, s.unsure = true, s.unsure || staff.teacherOf(copies[at]).unsure
			}
		}
		if e.OnTimeline() {
			h.timeline = append(h.timeline, s)
		}
	}
	h.readAmendments(log)
}

func (h *history) noteSession(e *record.Entry) {
	note := func(sessions map[record.Day][]record.ID) {
		if !slices.Contains(sessions[e.Day], e.Session.ID) {
			sessions[e.Day] = append(sessions[e.Day], e.Session.ID)
		}
	}
	switch {
	case e.Move != nil && e.Move.To.IsZero():
		h.redated[e.Move.Session] = true
	case e.Move != nil:
		h.movedAway[e.Move.Session] = true
	case e.Blank != nil:
		note(h.blanked)
		note(h.imported)
	case e.IsImported():
		note(h.imported)
	}
}

func (h *history) readAmendments(log []record.Entry) {
	var amendments []record.Entry
	for i := range log {
		if a := log[i].Amendment; a != nil && h.entries[a.Of] != nil {
			amendments = append(amendments, log[i])
		}
	}
	slices.SortFunc(amendments, record.ByRecorded)
	for i := range amendments {
		a := amendments[i].Amendment
		s := h.entries[a.Of]
		s.struck = a.Undone
		if a.Mark != nil {
			h.amended[s.ID] = append(h.amended[s.ID], *a.Mark)
		}
	}
}

func (h *history) presentKey(e *record.Entry, known course.Set) course.Key {
	logged, _ := e.Concept()
	key, ok := known.Resolve(logged)
	if !ok {
		key, _ = known.Resolve(h.draft.State.Present(logged))
	}
	return key
}

// spell returns a target's key, spelt as this learner's record has it.
func (h *history) spell(t *target) course.Key {
	if t.key.Course == record.OwnCourse {
		return h.ownKey(t)
	}
	concepts := h.draft.State.Concepts
	if !t.loose || len(concepts) == 0 || concepts[t.key] != nil {
		return t.key
	}
	if h.spellings == nil {
		h.spellings = map[course.Key]string{}
		for key := range concepts {
			folded := course.Key{Course: key.Course, Concept: table.BareKey(key.Concept)}
			h.spellings[folded] = max(h.spellings[folded], key.Concept) // any, but always the same
		}
	}
	spelling := h.spellings[course.Key{Course: t.key.Course, Concept: t.names[0]}]
	return course.Key{Course: t.key.Course, Concept: cmp.Or(spelling, t.key.Concept)}
}

// rowsOn returns the imported rows of one day and label, under any id that the learner has had.
func (h *history) rowsOn(day record.Day, label string) (rows []*stored) {
	if len(h.byStem) == 0 {
		return nil
	}
	for _, id := range h.ids {
		rows = append(rows, h.byStem[stemFor(id, day, label)]...)
	}
	return rows
}

// agrees reports whether a row's result is, or once was, that of an entry.
func (h *history) agrees(s *stored, result *table.Result) bool {
	return s.IsObservation() && (table.ResultOf(s.Body) == *result || slices.Contains(h.amended[s.ID], result.Mark))
}
