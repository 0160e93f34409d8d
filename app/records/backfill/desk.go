package backfill

import (
	"cmp"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Desk is what is needed to type in a learner's sheets.
type Desk struct {
	Learner    string      `json:"learner"`
	Groups     []Group     `json:"groups"`
	Behaviours []Behaviour `json:"behaviours"`
	Entered    []Entered   `json:"entered"` // the latest few, newest first
}

// Entered is a sheet that has been typed in, as since corrected.
type Entered struct {
	Session string `json:"session"`
	Sheet   Sheet  `json:"sheet"`
	Trials  int    `json:"trials"`
	Undone  bool   `json:"undone"`

	recorded record.Instant
}

// Desk returns a learner's targets and latest data sheets.
func (s Sheets) Desk(id record.ID) (Desk, error) { return s.desk(id, false) }

// SchoolDesk returns a learner's latest school work, and every concept that more
// could be on: those of their own courses, and then the rest of the library's.
func (s Sheets) SchoolDesk(id record.ID) (Desk, error) { return s.desk(id, true) }

func (s Sheets) desk(id record.ID, school bool) (Desk, error) {
	known, err := s.Catalog.Known()
	if err != nil {
		return Desk{}, err
	}
	typed := map[record.ID][]learner.Step{}
	state, err := s.Ledger.Replay(id, func(step learner.Step) {
		if session := step.Entry.Session.ID; step.Entry.File() == source(school) {
			typed[session] = append(typed[session], step)
		}
	})
	if err != nil {
		return Desk{}, err
	}
	desk := Desk{Learner: state.Name, Groups: []Group{}, Behaviours: []Behaviour{}, Entered: []Entered{}}
	if !school {
		log, err := s.Ledger.Log(id)
		if err != nil {
			return Desk{}, err
		}
		desk.Behaviours = behavioursOf(log)
		addWithdrawals(typed, log, state)
		for _, step := range totalsIn(log) {
			typed[step.Entry.Session.ID] = append(typed[step.Entry.Session.ID], step)
		}
	}
	enrolled := catalog.Enrolled(state, known)
	for _, within := range enrolled {
		desk.Groups = append(desk.Groups, groupsOf(state, within, true)...)
	}
	for _, within := range known.All() {
		if school && len(within.Programs) == 0 && !slices.Contains(enrolled, within) {
			desk.Groups = append(desk.Groups, groupsOf(state, within, false)...)
		}
	}
	for _, steps := range typed {
		desk.Entered = append(desk.Entered, enteredOf(steps))
	}
	const latest = 10
	slices.SortFunc(desk.Entered, func(a, b Entered) int { return cmp.Compare(b.recorded, a.recorded) })
	desk.Entered = desk.Entered[:min(latest, len(desk.Entered))]
	return desk, nil
}

func enteredOf(steps []learner.Step) Entered {
	first := steps[0].Entry
	entered := Entered{
		Session: first.Session.ID.String(), recorded: first.Recorded,
		Sheet: Sheet{
			School: first.File() == fromSchool, Day: first.Day.String(), Time: first.Clock(), Instructor: first.Instructor,
			Rows: []Row{}, Totals: []Total{},
		},
		Undone: !slices.ContainsFunc(steps, func(step learner.Step) bool { return !step.Undone }),
	}
	for _, step := range steps {
		switch {
		case step.Undone != entered.Undone:
		case step.Entry.Withdrawal != nil:
			entered.Sheet.addWithdrawal(step.Key)
		case isTotal(step.Entry):
			entered.Sheet.Totals = append(entered.Sheet.Totals, totalOf(step.Entry.BehaviourObservation))
		default:
			entered.Sheet.add(step.Key, step.Entry)
			entered.Trials += step.Entry.AsTally().Total
		}
	}
	return entered
}

func (s *Sheet) add(key course.Key, e *record.Entry) {
	t := e.AsTally()
	row := Row{Course: key.Course, Concept: key.Concept, Kind: t.Kind, Marks: []string{}, Written: e.Trial != nil && e.Trial.Typed}
	if e.Tally != nil {
		row.Correct = t.Correct
		row.Prompted = t.Prompted
		row.Total = t.Total
		row.Prompt = t.Prompt
		s.Rows = append(s.Rows, row)
		return
	}
	if n := len(s.Rows); n == 0 || !s.Rows[n-1].continues(row) {
		s.Rows = append(s.Rows, row)
	}
	last := &s.Rows[len(s.Rows)-1]
	last.Marks = append(last.Marks, writeMark(e.Trial.Mark))
}

func (r Row) continues(next Row) bool {
	return !r.isTally() && r.Course == next.Course && r.Concept == next.Concept && r.Kind == next.Kind && r.Written == next.Written
}
