package transfer

import (
	"cmp"
	"slices"
	"strconv"

	"foothold/app/exchange"
	"foothold/app/ledger"
	"foothold/engine/course"
	"foothold/engine/record"
)

// content is what a row says, apart from its concept, in the form in which a
// stored trial still says it. The instructor and the form of the question are
// left out, since a stored trial does not tell whether its row gave them.
type content struct {
	session         record.ID
	time            exchange.Stamp
	result          *exchange.Result
	problem, answer string
	seconds         float64
}

// digest takes the time as the clock on the wall showed it, so that it is the
// same in every zone.
func (c content) digest(learner record.ID) record.ID {
	r := c.result
	if r.IsTally() { // which keeps none of these
		c.problem, c.answer, c.seconds = "", "", 0
	}
	return record.Derive(learner, string(c.session[:]), wallClock(c.time),
		r.String(), string(r.Kind), foldPrompt(r.Prompt), strconv.Itoa(r.Prompted),
		exchange.WithoutPoint(c.problem), c.answer, strconv.FormatFloat(c.seconds, 'g', -1, 64))
}

func foldPrompt(prompt string) string {
	if prompt == "" { // as nearly all are
		return ""
	}
	return exchange.Fold(prompt)
}

// wallClock is the same for a date and its midnight, which programs add to it.
func wallClock(s exchange.Stamp) string {
	return strconv.FormatInt(int64(s.Day)*1e9+int64(s.Clock), 10)
}

// likeness is equal for rows and stored trials that cannot be told apart.
type likeness struct {
	digest record.ID
	key    course.Key
}

// stored is an entry of a learner's log, as first recorded: a row whose trial
// was since undone, corrected or moved is still that trial.
type stored struct {
	*record.Entry
	likeness      // of a trial or tally
	claimed  bool // by a row of the file
	spot     spot
}

// history is a learner's log, indexed for finding a file's rows in it.
type history struct {
	own      *finder // made when first needed
	draft    *ledger.Draft
	ids      []record.ID // the learner's, and those of records joined to theirs
	timeline []*stored   // in the order of the fold
	byID     map[record.ID]*stored
	sessions map[record.ID][]*stored // each in order
	amended  map[record.ID][]record.Mark
	erased   bool // some entry is blank

	spellings map[course.Key]string // of the learner's concepts, by BareKey; made when needed
}

func readHistory(draft *ledger.Draft, known course.Set) (*history, error) {
	log, err := draft.Log()
	if err != nil {
		return nil, err
	}
	h := &history{
		draft: draft, ids: append([]record.ID{draft.Learner}, draft.State.Joined...), byID: make(map[record.ID]*stored, len(log)),
		sessions: map[record.ID][]*stored{}, amended: map[record.ID][]record.Mark{},
	}
	all := make([]stored, len(log))
	for i := range log {
		e, s := &log[i], &all[i]
		s.Entry, h.byID[e.ID] = e, s
		if e.IsObservation() {
			s.likeness = h.likenessOf(e, known)
		}
		h.erased = h.erased || e.Blank != nil
		if e.OnTimeline() {
			h.timeline = append(h.timeline, s)
		}
		if a := e.Amendment; a != nil && a.Mark != nil {
			h.amended[a.Of] = append(h.amended[a.Of], *a.Mark)
		}
	}
	slices.SortFunc(h.timeline, func(a, b *stored) int { return a.Position().Compare(b.Position()) })
	for _, s := range h.timeline {
		h.sessions[s.Session.ID] = append(h.sessions[s.Session.ID], s)
	}
	return h, nil
}

func (h *history) likenessOf(e *record.Entry, known course.Set) likeness {
	result := exchange.ResultOf(e.Body)
	c := content{session: e.Session.ID, time: exchange.StampOf(e.When), result: &result}
	if t := e.Trial; t != nil {
		c.problem, c.answer, c.seconds = t.Problem, t.Answer, t.Seconds
	}
	logged, _ := e.Concept()
	key, ok := known.Resolve(logged)
	if !ok {
		key, _ = known.Resolve(h.draft.State.Present(logged))
	}
	return likeness{c.digest(h.draft.Learner), key}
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
			folded := course.Key{Course: key.Course, Concept: BareKey(key.Concept)}
			h.spellings[folded] = max(h.spellings[folded], key.Concept) // any, but always the same
		}
	}
	spelling := h.spellings[course.Key{Course: t.key.Course, Concept: t.names[0]}]
	return course.Key{Course: t.key.Course, Concept: cmp.Or(spelling, t.key.Concept)}
}

// identified returns the id of a row that has one, and the entry that it names.
func (h *history) identified(row *exchange.TrialRow, t *target) (record.ID, *stored) {
	if id, own := exchange.OwnID(row.ID); own {
		return id, h.byID[id]
	}
	// Another program may number each day's or each concept's rows from 1.
	under := func(learner record.ID, name string) record.ID {
		return record.Derive(learner, row.ID, name, wallClock(row.Time))
	}
	for _, learner := range h.idsOf(row.Person) {
		for _, name := range t.names {
			if id := under(learner, name); h.byID[id] != nil {
				return id, h.byID[id]
			}
		}
	}
	return under(h.draft.Learner, t.names[0]), nil
}

// idsOf returns the ids under which a person's rows may have been imported
// before, the likeliest first. There are several if records have been joined.
func (h *history) idsOf(person *exchange.Person) []record.ID {
	if len(h.ids) > 1 {
		if likeliest := importedID(person); slices.Contains(h.ids, likeliest) {
			return append([]record.ID{likeliest}, h.ids...)
		}
	}
	return h.ids
}

// sessionOf returns the id of the session that a person's rows of one day and label belong to.
func (h *history) sessionOf(person *exchange.Person, day record.Day, label string) record.ID {
	under := func(learner record.ID) record.ID { return record.Derive(learner, "session", day.String(), label) }
	for _, learner := range h.idsOf(person) {
		if id := under(learner); h.sessions[id] != nil {
			return id
		}
	}
	return under(h.draft.Learner)
}

// agrees reports whether a row's result is, or once was, that of an entry.
func (h *history) agrees(s *stored, result *exchange.Result) bool {
	return s.IsObservation() && (exchange.ResultOf(s.Body) == *result || slices.Contains(h.amended[s.ID], result.Mark))
}
