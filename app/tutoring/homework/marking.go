package homework

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// Grid is a worksheet ready to be marked.
type Grid struct {
	Code    string `json:"code"`
	Learner string `json:"learner"` // the id
	Name    string `json:"name"`
	Issued  string `json:"issued"`
	Done    string `json:"done"`    // the day that its marks count on; empty until it has some
	Changed bool   `json:"changed"` // its course has been edited since
	Rows    []Row  `json:"rows"`
}

// Row is one question of a Grid. Its texts are Markdown.
type Row struct {
	Course   string   `json:"course"`
	Question string   `json:"question"`
	Answer   string   `json:"answer"`
	Choices  []Choice `json:"choices"`
	Mark     Mark     `json:"mark"`
}

// Mark is how one question was answered.
type Mark struct {
	Outcome record.Outcome `json:"outcome,omitempty"` // empty if it is not marked
	Choice  string         `json:"choice"`            // the Key of what was given, if it is listed; it settles the outcome
	Helped  bool           `json:"helped"`
}

// Marks are all of a worksheet's.
type Marks struct {
	Day  string `json:"day"` // on which it was done; ignored once it has marks
	Rows []Mark `json:"rows"`
}

// Grid returns the worksheet that has a code, with its marks so far.
func (h Homework) Grid(code string) (Grid, error) {
	id, s, err := h.find(code)
	if err != nil {
		return Grid{}, err
	}
	view, err := h.Lessons.Progress.View(id)
	if err != nil {
		return Grid{}, err
	}
	questions, err := h.pose(s.Worksheet, view.State.Locale)
	grid := Grid{Code: s.Worksheet.Code, Learner: id.String(), Name: view.State.Name, Issued: s.Day.String()}
	if latest := s.latest(); latest != nil {
		grid.Done = latest.Day.String()
	}
	versions := map[*course.Course]bool{}
	for i, q := range questions {
		grid.Rows = append(grid.Rows, Row{q.Course, q.problem.Question, q.shownKey(), q.choices(), q.markOf(s.standing(i))})
		if !versions[q.course] {
			versions[q.course] = true
			grid.Changed = grid.Changed || q.present(view.Known).Source.Hash() != q.Version
		}
	}
	return grid, err
}

// present returns the question's course as it is now.
func (q posed) present(known course.Set) *course.Course {
	key, _ := known.Resolve(q.Key)
	return cmp.Or(known.Course(key.Course), q.course)
}

func (q posed) markOf(e *record.Entry) Mark {
	if e == nil {
		return Mark{}
	}
	mark := Mark{Outcome: e.Trial.Outcome, Helped: e.Trial.Prompt != ""}
	for _, choice := range q.choices() {
		if choice.given == e.Trial.Answer {
			mark.Choice = choice.Key
		}
	}
	return mark
}

// Mark makes a worksheet's trials agree with its marks. One that already agrees
// is left alone and one that differs is replaced, so nothing counts twice.
func (h Homework) Mark(code string, marks Marks) error {
	known, err := h.Catalog.Known()
	if err != nil {
		return err
	}
	return h.revise(code, func(d *ledger.Draft, s *sheet) error {
		questions, err := h.pose(s.Worksheet, d.State.Locale)
		if err != nil {
			return err
		}
		if len(marks.Rows) != len(questions) {
			return fault.New(fault.Invalid, "Worksheet %s has %d questions, not %d.", s.Worksheet.Code, len(questions), len(marks.Rows))
		}
		occasion, err := s.occasion(d, marks.Day)
		if err != nil {
			return err
		}
		for i, q := range questions {
			if marks.Rows[i] == q.markOf(s.standing(i)) {
				continue // even if it has been re-marked by another key than the one that was printed
			}
			trial, err := q.trial(marks.Rows[i])
			if err != nil {
				return fault.New(fault.Invalid, "Question %d %w.", i+1, err)
			}
			if s.replace(d, i, q, trial, occasion) && trial != nil {
				d.UseCourse(q.present(known))
			}
		}
		s.discard(d, false)
		return nil
	})
}

// occasion returns an entry with the day and the session in which the marks count.
func (s *sheet) occasion(d *ledger.Draft, typed string) (record.Entry, error) {
	if latest := s.latest(); latest != nil {
		return record.Entry{When: latest.When, Session: latest.Session}, nil
	}
	day, err := d.PastDay(typed)
	if err != nil {
		return record.Entry{}, err
	}
	if day < min(s.Day, d.Now().Day) {
		return record.Entry{}, fault.New(fault.Invalid, "The worksheet was printed on %s, so it cannot have been done on %s.", s.Day, day)
	}
	// Homework comes before a day's lesson, but after the one in which it was set.
	session := record.Session{ID: d.NewID()}
	if day == s.Day {
		session.Start = s.At
		if d.CanResume() {
			session.Start = min(s.At, d.State.OpenSession.Session.Start-1)
		}
	}
	return record.Entry{When: record.When{Day: day}, Session: session}, nil
}

// trial returns the trial that a mark makes, or nil for none.
func (q posed) trial(mark Mark) (*record.Trial, error) {
	turn := selector.Turn{Kind: q.Kind, Problem: q.problem, Vars: q.Vars, Order: q.Order, Helped: mark.Helped}
	t := question.TrialOf(q.Key, q.Version, turn)
	t.Outcome = mark.Outcome
	choices := q.choices()
	switch at := slices.IndexFunc(choices, func(c Choice) bool { return c.Key == mark.Choice }); {
	case at >= 0:
		t.Outcome = record.Incorrect
		t.Answer = choices[at].given
		t.Misconception = choices[at].misconception
		if choices[at].Right {
			t.Outcome = record.Correct
		}
	case mark.Choice != "":
		return nil, fmt.Errorf("has no answer %q", mark.Choice)
	case mark.Outcome == "":
		return nil, nil
	case !slices.Contains(record.Outcomes(), mark.Outcome):
		return nil, fmt.Errorf("cannot be marked %q", mark.Outcome)
	}
	return t, nil
}

// replace puts a trial, or none, in place of the one that stands. It reports whether they differed.
func (s *sheet) replace(d *ledger.Draft, place int, q posed, trial *record.Trial, occasion record.Entry) bool {
	e, earlier := occasion, s.answers[place]
	e.Trial = trial
	if old := s.standing(place); old == nil && trial == nil || old != nil && trial != nil && q.markOf(old) == q.markOf(&e) {
		return false
	}
	for _, old := range earlier {
		if trial != nil {
			corrections.Replace(d, old.ID)
		} else if old.Stands() {
			d.Add(record.Body{Amendment: &record.Amendment{Of: old.ID, Undone: true}})
		}
	}
	if trial == nil {
		return true
	}
	// As in practice, a fixed problem whose answer was shown that day shows nothing new.
	standing := d.State.Concepts[d.State.Present(q.Key)]
	switch {
	case len(earlier) > 0 && earlier[0].Trial.Kind == record.Correction,
		len(earlier) == 0 && len(q.Vars) == 0 && standing != nil && standing.Shown[q.Problem] == e.Day:
		trial.Kind = record.Correction
	case trial.Prompt != "" && trial.Outcome == record.Correct:
		// Help at home is given whether or not it is needed, so it fails no review.
		trial.Kind = record.Teaching
	}
	// The id is the same on every laptop, so that two markings merge as one.
	for try := 0; e.ID.IsZero() || s.taken[e.ID]; try++ {
		e.ID = record.Derive(s.ID, strconv.Itoa(place), strconv.Itoa(try))
	}
	e.Place, trial.Source = int64(place), s.ID
	d.Append(e)
	return true
}
