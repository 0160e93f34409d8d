package ledger

import (
	"cmp"
	"slices"
	"time"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Draft is what a Tx is about to add to one learner's log.
type Draft struct {
	Learner record.ID
	// State is as stored until the draft is saved, and then includes it.
	State *learner.State

	tx       *Tx
	exists   bool
	rebuilt  bool // there was no usable snapshot
	replaced bool // its entries take the place of the stored log
	recorded record.Instant
	entries  []record.Entry
	enrolled []string
	newRules map[string]*record.Rules
	tuned    *learner.State // State with this draft's tunings, if it has any
	own      *learner.Own   // likewise with its programs

	session record.Session // of what is added live; zero until needed
	day     record.Day
	place   int64
}

func (d *Draft) load() error {
	state, err := d.tx.ledger.store.Snapshot(d.Learner)
	if err == nil && state == nil {
		var log []record.Entry
		log, err = d.Log()
		state, d.rebuilt = learner.Fold(log, nil), true
	}
	d.State = state
	return err
}

// Exists reports whether the learner was stored before this write.
func (d *Draft) Exists() bool { return d.exists }

// Log returns the entries stored before this write. They must not be changed.
func (d *Draft) Log() ([]record.Entry, error) {
	if !d.exists || d.replaced {
		return nil, nil
	}
	return d.tx.ledger.Log(d.Learner)
}

// Now returns the moment of this write.
func (d *Draft) Now() record.When { return record.WhenOf(d.tx.now) }

// Today returns the day on which what is added now will count. Within a session
// it never goes back, whatever the clock does.
func (d *Draft) Today() record.Day {
	if d.session.ID.IsZero() && d.State.OpenSession != nil {
		return max(d.Now().Day, d.State.OpenSession.Day)
	}
	return max(d.Now().Day, d.day)
}

// Add logs something that is happening now, and returns its id. It joins the
// learner's open session, if there is one, so that it keeps its place among the
// trials.
func (d *Draft) Add(body record.Body) record.ID {
	id := d.tx.NewID()
	d.AddAs(id, body)
	return id
}

// AddAs is Add with an id of the caller's choosing.
func (d *Draft) AddAs(id record.ID, body record.Body) {
	switch {
	case !d.session.ID.IsZero():
	case body.IsRuling() && !d.CanResume():
		d.StartSession()
	default:
		d.JoinSession()
	}
	when := d.Now()
	when.Day = d.Today()
	if body.OnTimeline() && body.Finish == nil {
		d.day = when.Day
	}
	d.place++
	d.Append(record.Entry{ID: id, When: when, Session: d.session, Place: d.place, Body: body})
}

// CanResume reports whether the open session is still the latest thing to have
// happened today. If not, what comes next needs a new session to come after it.
func (d *Draft) CanResume() bool {
	open := d.State.OpenSession
	reached := d.State.Reached
	today := d.Now().Day
	return open != nil && open.Day == today && !d.IsLeftOver() && (reached.Day != today || reached.Session.ID == open.Session.ID)
}

// IsLeftOver reports whether the open session began on an earlier day, and too
// long ago to be one that is running past midnight.
func (d *Draft) IsLeftOver() bool {
	const longest = 6 * time.Hour
	began := d.State.OpenSession.Session.Start.Time().In(d.tx.now.Location())
	return record.DayOf(began) != d.Now().Day && d.tx.now.Sub(began) > longest
}

// JoinSession makes what is added from here on part of the open session, if there is one.
func (d *Draft) JoinSession() {
	if d.State.OpenSession == nil {
		d.StartSession()
		return
	}
	d.session = d.State.OpenSession.Session
	d.day = d.State.OpenSession.Day
	d.place = d.State.OpenSession.Place
}

// StartSession makes what is added from here on a new session, after all
// others of today.
func (d *Draft) StartSession() {
	now, reached := d.Now(), d.State.Reached
	d.session, d.day = record.Session{ID: d.tx.NewID(), Start: now.At}, now.Day
	if reached.Day == now.Day {
		d.session.Start = max(now.At, reached.Session.Start+1)
	}
}

// Append logs entries that already have their id, time and place. It fills in
// Recorded and Instructor where they are missing. The caller must leave out any
// entry whose id is in the log.
func (d *Draft) Append(entries ...record.Entry) {
	d.entries = slices.Grow(d.entries, len(entries))
	for _, e := range entries {
		e.Recorded, e.Instructor = cmp.Or(e.Recorded, d.recorded), cmp.Or(e.Instructor, d.tx.instructor)
		if e.Recorded > d.recorded { // from a clock that is ahead; what is added next must still come after it
			d.recorded = e.Recorded + 1
		}
		if e.Tuning != nil {
			d.tuned = cmp.Or(d.tuned, d.State).Tuned(e.Tuning)
		}
		if e.Program != nil {
			d.own = new(d.Own().With(*e.Program))
		}
		if e.Rules != nil {
			if d.newRules == nil {
				d.newRules = map[string]*record.Rules{}
			}
			d.newRules[e.Rules.Course] = e.Rules
		}
		d.entries = append(d.entries, e)
	}
}

// Own returns the learner's own programs, with any that this draft gives them.
func (d *Draft) Own() learner.Own { return *cmp.Or(d.own, &d.State.Own) }

// Replace puts a whole log in the place of the stored one. It is for a merge in
// which the other laptop's entry wins under an id that both have used.
func (d *Draft) Replace(log []record.Entry) {
	d.replaced, d.rebuilt = true, true
	d.tx.batch.Replace(d.Learner)
	d.tx.reshaped = true
	d.Append(log...)
}

// UseRules logs the rules by which this draft's entries are to be judged,
// unless they are the ones in force. A course with none gets the defaults.
func (d *Draft) UseRules(rules *record.Rules) {
	if !rules.Same(d.rules(rules.Course)) {
		d.Add(record.Body{Rules: rules})
	}
}

func (d *Draft) rules(courseID string) *record.Rules {
	return cmp.Or(d.newRules[courseID], d.State.Rulebook.Latest(courseID))
}

// Enrol puts the learner on a course, unless they are on it already.
func (d *Draft) Enrol(c *course.Course) {
	if !slices.Contains(d.State.Courses, c.ID) && !slices.Contains(d.enrolled, c.ID) {
		d.enrolled = append(d.enrolled, c.ID)
		d.Add(record.Body{Enrolment: &record.Enrolment{Course: c.ID}})
	}
}

// AddFinish closes the open session, on the day that it was last worked on: a
// session that was simply left does not stretch to the day it is noticed.
func (d *Draft) AddFinish() {
	d.Add(record.Body{Finish: &record.Finish{}})
	d.entries[len(d.entries)-1].Day = d.day
}

// UseCourse is UseRules with the rules that c sets for this learner, given any
// tuning in this draft.
func (d *Draft) UseCourse(c *course.Course) { d.UseRules(cmp.Or(d.tuned, d.State).RulesOf(c)) }
