package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"foothold/app/tutoring/placement"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
)

type placeCommand struct {
	Course    string `arg:"" help:"A course file or folder, or the id of a course in the library."`
	Sheets    string `required:"" help:"A table with a learner column, and a column of 1 and 0 for each problem id." placeholder:"FILE"`
	Questions *int   `help:"Ask exactly this many, in place of the course's stopping rules." placeholder:"N"`
	Method    string `help:"How to infer: joint or propagate." enum:"joint,propagate" default:"joint"`
	LearnFrom string `help:"The sheets of earlier learners." placeholder:"FILE"`
}

func (c placeCommand) Validate() error {
	if c.Questions != nil && *c.Questions < 0 {
		return errors.New("--questions cannot be negative")
	}
	return nil
}

func (c placeCommand) Run(s *session) error {
	courses, err := s.coursesNamed(c.Course)
	if err != nil {
		return err
	}
	replay := placement.Replay{Sheets: c.Sheets, LearnFrom: c.LearnFrom, Method: adaptive.Method(c.Method), Questions: c.Questions}
	if s.flags.Seed != nil {
		replay.Seed = *s.flags.Seed
	}
	placed, notices, err := replay.Run(s.ctx, courses)
	if err != nil {
		return err
	}
	s.note(notices)
	return s.print(placed, func(p *page) {
		rows := [][]string{{"Learner", "Asked", "Mastered", "Uncertain", "Frontier"}}
		for _, one := range placed {
			rows = append(rows, placedRow(one))
		}
		p.table(rows)
	})
}

func placedRow(placed placement.Replayed) []string {
	var mastered, uncertain int
	var frontier []string
	for _, c := range placed.Concepts {
		if c.Status == record.Mastered {
			mastered++
		}
		if c.Uncertain {
			uncertain++
		}
		if c.Frontier {
			frontier = append(frontier, c.Concept)
		}
	}
	return []string{
		placed.Learner, strconv.Itoa(len(placed.Asked)), fmt.Sprintf("%d of %d", mastered, len(placed.Concepts)),
		strconv.Itoa(uncertain), strings.Join(frontier, ", "),
	}
}
