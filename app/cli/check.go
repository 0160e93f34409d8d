package cli

import (
	"foothold/app/courses/catalog"
	"foothold/engine/base/words"
	"foothold/engine/content/coursefile"
)

type checkCommand struct {
	Path string `arg:"" help:"A course file, an academy file, or a folder of them."`
}

type checkReport struct {
	Courses  []checkedCourse      `json:"courses"`
	Findings []coursefile.Finding `json:"findings"`
}

type checkedCourse struct {
	ID       string `json:"id"`
	Concepts int    `json:"concepts"`
	Problems int    `json:"problems"`
}

func (c checkCommand) Run(s *session) error {
	result, err := catalog.Check(c.Path)
	if err != nil {
		return err
	}
	report := checkReport{Courses: []checkedCourse{}, Findings: append([]coursefile.Finding{}, result.Findings...)}
	for _, checked := range result.Courses {
		report.Courses = append(report.Courses, checkedCourse{checked.ID, len(checked.Concepts), checked.ProblemCount()})
	}
	if err := s.print(report, report.write); err != nil || !result.Failed() {
		return err
	}
	return errReported
}

func (r checkReport) write(p *page) {
	counts := map[coursefile.Severity]int{}
	for _, f := range r.Findings {
		p.line("%s:%d: %s: %s", f.File, f.Line, f.Severity, f.Message)
		counts[f.Severity]++
	}
	for _, c := range r.Courses {
		p.line("%s: %s, %s", c.ID, words.Count(c.Concepts, "concept"), words.Count(c.Problems, "problem"))
	}
	p.line("%s, %s", words.Count(counts[coursefile.Error], "error"), words.Count(counts[coursefile.Warning], "warning"))
}

type schemaCommand struct{}

func (schemaCommand) Run(s *session) error {
	_, err := s.Stdout.Write(coursefile.Schema())
	return err
}
