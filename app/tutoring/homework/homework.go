// Package homework draws worksheets from a learner's plan, and turns the marks
// on them into trials. A worksheet is logged with its values and the version of
// its course, so it is marked, and printed again, exactly as it was handed out.
package homework

import (
	"io"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/formats/pdf"
	"foothold/app/records/ledger"
	"foothold/app/tutoring/lessons"
	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Homework is the use cases on worksheets.
type Homework struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Lessons lessons.Lessons
	Press   pdf.Press
	Entropy io.Reader
}

// sheet is a worksheet with what has become of it.
type sheet struct {
	*record.Entry
	discarded bool
	// answers holds the trials of each question: at most one that stands, and any that have been taken back.
	answers [][]learner.Event
	taken   map[record.ID]bool // the ids of every sheet's trials, erased ones too
}

// sheetsOf returns a log's worksheets, newest first.
func sheetsOf(log []record.Entry) (sheets []*sheet) {
	var bearing []record.Entry
	taken := map[record.ID]bool{}
	for i := range log {
		if e := &log[i]; e.Blank != nil || e.Worksheet != nil || e.Amendment != nil ||
			e.Move != nil || e.Trial != nil && !e.Trial.Source.IsZero() {
			bearing, taken[e.ID] = append(bearing, *e), true
		}
	}
	slices.SortFunc(bearing, record.ByRecorded)
	byID := map[record.ID]*sheet{}
	for i := range bearing {
		switch e := &bearing[i]; {
		case e.Worksheet != nil:
			byID[e.ID] = &sheet{Entry: e, taken: taken, answers: make([][]learner.Event, len(e.Worksheet.Questions))}
			sheets = append(sheets, byID[e.ID])
		case e.Amendment != nil && byID[e.Amendment.Of] != nil:
			byID[e.Amendment.Of].discarded = e.Amendment.Undone
		}
	}
	for _, e := range learner.Timeline(bearing) {
		if s := byID[e.Trial.Source]; s != nil && e.Place >= 0 && e.Place < int64(len(s.answers)) {
			s.answers[e.Place] = append(s.answers[e.Place], e)
		}
	}
	slices.Reverse(sheets)
	return sheets
}

// standing returns the trial that answers a question, or nil.
func (s *sheet) standing(question int) *record.Entry {
	if at := slices.IndexFunc(s.answers[question], learner.Event.Stands); at >= 0 {
		return s.answers[question][at].Entry
	}
	return nil
}

// Summary is a worksheet's line in a list.
type Summary struct {
	Code      string   `json:"code"`
	Day       string   `json:"day"`
	Topics    []string `json:"topics"`
	Questions int      `json:"questions"`
	Marked    int      `json:"marked"`
	Right     int      `json:"right"` // with help or without
}

// List returns a learner's worksheets, newest first.
func (h Homework) List(id record.ID) ([]Summary, error) {
	known, err := h.Catalog.Known()
	if err != nil {
		return nil, err
	}
	log, err := h.Ledger.Log(id)
	list := []Summary{}
	for _, s := range sheetsOf(log) {
		if s.discarded {
			continue
		}
		summary := Summary{Code: s.Worksheet.Code, Day: s.Day.String(), Questions: len(s.answers)}
		for i, q := range s.Worksheet.Questions {
			summary.Topics = append(summary.Topics, catalog.NameOf(q.Key, known))
			if e := s.standing(i); e != nil {
				tally := e.AsTally()
				summary.Marked, summary.Right = summary.Marked+1, summary.Right+tally.Correct+tally.Prompted
			}
		}
		summary.Topics = slices.Compact(summary.Topics)
		list = append(list, summary)
	}
	return list, err
}

// Discard takes a worksheet that will not be marked off the list, or puts it back.
// Its code still finds it, and marking it puts it back.
func (h Homework) Discard(code string, discard bool) error {
	return h.revise(code, func(d *ledger.Draft, s *sheet) error {
		if discard && s.latest() != nil {
			return fault.New(fault.Invalid, "Worksheet %s has marks. Clear them first.", s.Worksheet.Code)
		}
		s.discard(d, discard)
		return nil
	})
}

func (s *sheet) discard(d *ledger.Draft, discard bool) {
	if s.discarded != discard {
		d.Add(record.Body{Amendment: &record.Amendment{Of: s.ID, Undone: discard}})
	}
}

// latest returns the last of the trials that stand, or nil.
func (s *sheet) latest() (last *record.Entry) {
	for i := range s.answers {
		if e := s.standing(i); e != nil {
			last = e
		}
	}
	return last
}

// revise changes a worksheet as it stands within the write.
func (h Homework) revise(code string, change func(*ledger.Draft, *sheet) error) error {
	id, found, err := h.find(code)
	if err != nil {
		return err
	}
	return h.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		return change(d, withCode(sheetsOf(log), found.Worksheet.Code))
	})
}
