package cli

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"

	"foothold/app"
	"foothold/app/courses/catalog"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

type gradeCommand struct {
	Course  string            `arg:"" help:"A course file or folder, or the id of a course in the library."`
	Problem string            `arg:"" help:"The problem's id."`
	Answer  string            `arg:"" help:"As a learner would type it, or option numbers from 0. Put -- before one that starts with a minus."`
	Locale  string            `help:"How the answer's numbers are written, such as de. By default, as in the course's language." placeholder:"TAG"`
	Vars    map[string]string `help:"A template's values, such as a=2,b=3. Otherwise they are drawn: see --seed." mapsep:"," placeholder:"NAME=VALUE"`
}

func (c gradeCommand) Run(s *session) error {
	courses, err := s.coursesNamed(c.Course)
	if err != nil {
		return err
	}
	seed := rand.Uint64()
	if s.flags.Seed != nil {
		seed = *s.flags.Seed
	}
	graded, err := question.Grade(courses,
		question.Submission{Problem: c.Problem, Answer: c.Answer, Locale: c.Locale, Vars: c.Vars, Seed: seed})
	if err != nil {
		return err
	}
	return s.print(graded, func(p *page) {
		if graded.Vars != nil {
			p.line("%s", names.Tidy(graded.Question))
		}
		if graded.Misconception != "" {
			p.line("%s (%s)", answer.Incorrect, graded.Misconception)
		} else {
			p.line("%s", graded.Verdict)
		}
		if graded.Feedback != "" {
			p.line("%s", names.Tidy(graded.Feedback))
		}
	})
}

// coursesNamed reads a path or, if there is none, looks in the library. It does
// not open the records, so it works while the window does.
func (s *session) coursesNamed(name string) ([]*course.Course, error) {
	if _, err := os.Stat(name); !errors.Is(err, os.ErrNotExist) {
		result, err := catalog.Read(name)
		if i := slices.IndexFunc(result.Findings, coursefile.Finding.IsError); i >= 0 {
			f := result.Findings[i]
			err = fault.New(fault.Invalid, "%s:%d: %s", f.File, f.Line, f.Message)
		}
		return result.Courses, err
	}
	home, err := app.Open(s.config())
	if err != nil {
		return nil, err
	}
	if c := home.Folders.Shelf().Course(name); c != nil {
		return []*course.Course{c}, nil
	}
	return nil, fault.New(fault.NotFound, "%q is not a file, a folder or the id of a course in the library.", name)
}
