package corrections

import (
	"cmp"
	"slices"

	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Remarking is what a problem's present key makes of the past answers to it.
type Remarking struct {
	Answers  int `json:"answers"`  // all that were looked at
	NowRight int `json:"nowRight"` // were wrong
	NowWrong int `json:"nowWrong"` // were right
	Retagged int `json:"retagged"` // still wrong, but with another misconception
	Learners int `json:"learners"` // who have any of those three
	// Kept is how many are left alone: an instructor has ruled on them, or the
	// problem has changed too much for the answer to be read against it.
	Kept int `json:"kept"`
	// ByHand are the marks made on paper by a key that has since changed. No answer is stored
	// for them, so they are for the instructor to look at again.
	ByHand []HandMark `json:"byHand,omitempty"`
}

// HandMark is a tick or a cross on a worksheet.
type HandMark struct {
	Learner  string `json:"learner"`
	Day      string `json:"day"`
	Code     string `json:"code"`     // empty if the sheet was set for another learner
	Question int    `json:"question"` // from 1
	Right    bool   `json:"right"`
}

// PreviewRemark says what Remark would change, and changes nothing.
func (c Corrections) PreviewRemark(key course.Key, problem string) (Remarking, error) {
	return c.remark(key, problem, false)
}

// Remark marks every learner's past answers to a problem by its present key, and
// logs each difference as an amendment. Doing it twice changes nothing more.
func (c Corrections) Remark(key course.Key, problem string) (Remarking, error) {
	return c.remark(key, problem, true)
}

func (c Corrections) remark(key course.Key, problem string, apply bool) (Remarking, error) {
	known, err := c.Catalog.Known()
	if err != nil {
		return Remarking{}, err
	}
	key, _ = known.Resolve(key)
	r := remarker{Corrections: c, key: key}
	if concept := known.Concept(key); concept != nil {
		r.problem = concept.Problem(problem)
	}
	if r.problem == nil {
		return Remarking{}, fault.New(fault.NotFound, "There is no problem %q in %s.", problem, key)
	}
	err = c.Ledger.Write(func(tx *ledger.Tx) error {
		for _, row := range c.Ledger.Rows() {
			d, err := tx.Open(row.ID)
			if err == nil && d.State.Concepts[key] != nil {
				err = r.amend(d)
				if err == nil && apply {
					err = tx.Save(d)
				}
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if apply {
		for _, id := range r.changed {
			err = cmp.Or(err, c.Reconsider(id))
		}
	}
	return r.Remarking, err
}

type remarker struct {
	Corrections
	Remarking
	key     course.Key
	problem *course.Problem
	changed []record.ID // learners
}

func (r *remarker) amend(d *ledger.Draft) error {
	log, err := d.Log()
	if err != nil {
		return err
	}
	histories, changed := historiesOf(log), false
	learner.Fold(log, func(step learner.Step) {
		t := step.Entry.Trial
		if t == nil || step.Undone || step.Key != r.key || t.Problem != r.problem.ID || t.Outcome == record.NoResponse {
			return
		}
		r.Answers++
		h := histories[step.Entry.ID]
		switch mark, ok := r.mark(t, h.locale); {
		case r.isHandMark(step.Entry, h):
			r.listHandMark(step.Entry, d.State.Name, log)
		case !ok || h.ruledOn:
			r.Kept++
		case r.count(t.Mark, mark):
			d.AddAs(h.nextByKey(mark), record.Body{Amendment: &record.Amendment{Of: step.Entry.ID, Mark: &mark, ByKey: true}})
			changed = true
		}
	})
	if changed {
		r.Learners++
		r.changed = append(r.changed, d.Learner)
	}
	return nil
}

// count notes how a mark changes, and reports whether it does.
func (r *Remarking) count(was, now record.Mark) bool {
	switch {
	case was == now:
		return false
	case was.Outcome == now.Outcome:
		r.Retagged++
	case now.Outcome == record.Correct:
		r.NowRight++
	default:
		r.NowWrong++
	}
	return true
}

func (r *remarker) mark(t *record.Trial, locale string) (record.Mark, bool) {
	seen := r.Catalog.Problem(t)
	now, err := template.Fill(r.problem, t.Vars)
	if err != nil || t.Answer == "" || seen == nil || !asksTheSame(seen, now) {
		return record.Mark{}, false
	}
	mark := t.Mark
	result := answer.Mark(now, carryOver(t.Answer, seen, now), locale)
	mark.Outcome, mark.Misconception = question.OutcomeOf(result), result.Misconception
	return mark, mark.Outcome != ""
}

// carryOver follows the options that were picked to where they are now. It is
// empty if one has gone.
func carryOver(given string, seen, now *course.Problem) string {
	if answer.TypeOf(now.Type).Typed() && answer.TypeOf(seen.Type).Typed() {
		return given
	}
	if !slices.Equal(seen.Lefts, now.Lefts) {
		return ""
	}
	picks, err := answer.Picks(seen, given)
	if err != nil {
		return ""
	}
	for i, pick := range picks {
		if pick >= len(now.Options) || now.Options[pick] != seen.Options[pick] {
			picks[i] = slices.Index(now.Options, seen.Options[pick])
		}
	}
	if slices.Contains(picks, -1) {
		return ""
	}
	return answer.Join(picks)
}

// history is how a trial came by its mark.
type history struct {
	wasTick bool      // it was first marked right
	locale  string    // the learner's, when they answered
	latest  record.ID // the trial, or its latest amendment
	outcome record.Outcome
	ruledOn bool // an instructor has changed the outcome
}

// nextByKey is the id of an amendment that Remark makes, so that it counts once if two
// laptops make it. In format 1 nothing else tells it from an instructor's own.
func (h history) nextByKey(mark record.Mark) record.ID {
	return record.Derive(h.latest, "remark", string(mark.Outcome), mark.Misconception)
}

func historiesOf(log []record.Entry) map[record.ID]history {
	log = slices.SortedFunc(slices.Values(log), record.ByRecorded)
	histories, locale := map[record.ID]history{}, ""
	for _, e := range log {
		switch {
		case e.Locale != nil:
			locale = e.Locale.Tag
		case e.Trial != nil:
			histories[e.ID] = history{wasTick: e.Trial.Outcome == record.Correct, locale: locale, latest: e.ID, outcome: e.Trial.Outcome}
		}
	}
	for _, e := range log { // afterwards, since a moved trial is recorded later than its amendments
		if a := e.Amendment; a != nil {
			h := histories[a.Of]
			if a.Mark != nil && a.Mark.Outcome != h.outcome {
				h.ruledOn, h.outcome = !a.ByKey && e.ID != h.nextByKey(*a.Mark), a.Mark.Outcome
			}
			h.latest = e.ID
			histories[a.Of] = h
		}
	}
	return histories
}
