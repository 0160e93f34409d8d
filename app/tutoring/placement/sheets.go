package placement

import (
	"context"
	"fmt"
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
)

// Replay says how to place learners from their full answer sheets.
type Replay struct {
	Sheets    string // a table's path
	LearnFrom string // that of earlier learners' sheets, or empty
	Method    adaptive.Method
	Questions *int // in place of the course's stopping rules
	Seed      uint64
}

// Replayed is one learner's placement.
type Replayed struct {
	Learner  string            `json:"learner"`
	Asked    []string          `json:"asked"`
	Concepts []ReplayedConcept `json:"concepts"`
}

// ReplayedConcept is what it concluded of one concept.
type ReplayedConcept struct {
	Concept   string        `json:"concept"`
	Learned   float64       `json:"p_learned"`
	Status    record.Status `json:"state"`
	Frontier  bool          `json:"frontier"`
	Velocity  float64       `json:"learning_velocity"`
	Uncertain bool          `json:"uncertain"`
	Course    string        `json:"course"`
}

// Run places each learner as if they had sat the test, looking only at their
// answers to the problems that it picks. It stores nothing.
func (r Replay) Run(ctx context.Context, courses []*course.Course) (placed []Replayed, notices []string, err error) {
	if len(courses) == 0 {
		return nil, nil, fault.New(fault.NotFound, "There is no course there.")
	}
	syllabus := adaptive.NewSyllabus(courses, "")
	sheets, notices, err := readSheets(ctx, r.Sheets, syllabus)
	if err != nil {
		return nil, nil, err
	}
	var earlier [][]adaptive.Answer
	if r.LearnFrom != "" {
		learned, remarks, err := readSheets(ctx, r.LearnFrom, syllabus)
		if err != nil {
			return nil, nil, err
		}
		for _, s := range learned {
			earlier = append(earlier, s.answers)
		}
		notices = append(notices, remarks...)
	}

	model := adaptive.NewModel(syllabus, r.Method, earlier, r.Seed)
	placed, err = r.placeAll(ctx, model, courses, sheets)
	if err != nil {
		return nil, nil, err
	}
	return placed, append(notices, r.remarks(courses, placed)...), nil
}

// placeAll replays equal sheets once. On a short test most have their equal.
func (r Replay) placeAll(ctx context.Context, model *adaptive.Model, courses []*course.Course, sheets []sheet) ([]Replayed, error) {
	var distinct []sheet
	places, like := map[string]int{}, make([]int, len(sheets))
	for i, s := range sheets {
		answers := fmt.Sprintf("%#v", s.answers)
		if _, met := places[answers]; !met {
			places[answers], distinct = len(distinct), append(distinct, s)
		}
		like[i] = places[answers]
	}
	replayed, placed := make([]Replayed, len(distinct)), make([]Replayed, len(sheets))
	err := task.Each(ctx, 0, len(distinct), func(i int) error {
		replayed[i] = r.place(model, courses, distinct[i])
		return nil
	})
	for i, s := range sheets {
		placed[i] = replayed[like[i]]
		placed[i].Learner = s.learner
	}
	return placed, err
}

func (r Replay) remarks(courses []*course.Course, placed []Replayed) (remarks []string) {
	if r.Questions == nil && !rulesOf(courses).Enabled {
		remarks = append(remarks, "The course has switched placement off, so everyone starts at the beginning. Give --questions to ask anyway.")
	}
	if r.Questions != nil {
		short := slices.DeleteFunc(slices.Clone(placed), func(p Replayed) bool { return len(p.Asked) == *r.Questions })
		if len(short) > 0 {
			remarks = append(remarks, fmt.Sprintf("%s had fewer than %d answers to ask for.", words.Count(len(short), "sheet"), *r.Questions))
		}
	}
	if r.LearnFrom != "" && r.Method == adaptive.Propagate {
		remarks = append(remarks, "The propagate method does not learn from earlier learners.")
	}
	return remarks
}

func (r Replay) place(model *adaptive.Model, courses []*course.Course, s sheet) Replayed {
	test := model.Start(adaptive.Learner{CanAnswer: s.has})
	replayed, rules := Replayed{Learner: s.learner, Asked: []string{}, Concepts: []ReplayedConcept{}}, rulesOf(courses)
	goesOn := func() bool {
		if r.Questions != nil {
			return len(replayed.Asked) < *r.Questions
		}
		return rules.Enabled && test.Ending(rules) == ""
	}
	for goesOn() {
		item, ok := test.Next()
		if !ok {
			break
		}
		test.Record(s.answers[s.places[item.Problem]])
		replayed.Asked = append(replayed.Asked, item.Problem.ID)
	}

	findings := test.Findings()
	decision := &record.Placed{}
	state := learner.New()
	all := course.NewSet(courses)
	for _, f := range findings {
		decision.Concepts = append(decision.Concepts, placedConcept(f))
	}
	state.Suppose(decision)
	frontier := state.Frontier(all)
	for _, f := range findings {
		ready := frontier.Holds(all.Course(f.Course), all.Concept(f.Key))
		replayed.Concepts = append(replayed.Concepts, ReplayedConcept{f.Concept, f.Learned, f.Status, ready, f.Velocity, f.Uncertain, f.Course})
	}
	return replayed
}

// sheet is one learner's answers.
type sheet struct {
	learner string
	answers []adaptive.Answer
	places  map[*course.Problem]int // in answers
}

func (s sheet) has(item adaptive.Item) bool {
	_, ok := s.places[item.Problem]
	return ok
}

// readSheets knows a column by its problem's id or, where courses share an id, as course:problem.
func readSheets(ctx context.Context, path string, syllabus *adaptive.Syllabus) (sheets []sheet, notices []string, err error) {
	items, uses := syllabus.Items(), map[string]int{}
	for _, item := range items {
		uses[item.Problem.ID]++
	}
	columns := make([][]string, len(items))
	for i, item := range items {
		columns[i] = []string{item.Course + ":" + item.Problem.ID}
		if uses[item.Problem.ID] == 1 {
			columns[i] = slices.Insert(columns[i], 0, item.Problem.ID)
		}
	}
	rows, notices, err := table.ReadAnswerSheets(path, columns, task.Quietly(ctx))
	for _, row := range rows {
		s := sheet{learner: row.Learner, places: map[*course.Problem]int{}}
		for _, mark := range row.Marks {
			item := items[mark.Problem]
			s.places[item.Problem] = len(s.answers)
			s.answers = append(s.answers, adaptive.Answer{Key: item.Key, Problem: item.Problem.ID, Outcome: mark.Outcome})
		}
		sheets = append(sheets, s)
	}
	return sheets, notices, err
}
