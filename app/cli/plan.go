package cli

import (
	"slices"
	"strconv"

	"foothold/app"
	"foothold/app/tutoring/lessons"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/record"
)

type planCommand struct {
	Learner string `arg:"" help:"A name or an id."`
	Minutes *int   `placeholder:"45" help:"How long the lesson is, from 5 to 240. By default, as in Settings."`
	On      string `placeholder:"DATE" help:"The day of the lesson, as in 2027-03-01. By default, today."`

	minutes int
	day     record.Day
}

// Validate makes a wrong length or date a matter of usage.
func (c *planCommand) Validate() (err error) {
	if c.On != "" {
		c.day, err = record.ParseDay(c.On)
		if err != nil {
			return fault.New(fault.Invalid, "--on needs a date such as 2027-03-01, not %q.", c.On)
		}
	}
	if c.Minutes == nil {
		return nil
	}
	c.minutes = *c.Minutes
	return lessons.CheckLength(c.minutes)
}

type printedPlan struct {
	Minutes int           `json:"minutes"`
	Steps   []printedStep `json:"steps"`
	Then    []printedStep `json:"then"`
}

type printedStep struct {
	Kind    record.Activity `json:"kind"`
	Concept string          `json:"concept"`
	Minutes int             `json:"minutes"`
	Why     string          `json:"why"`
}

func (c *planCommand) Run(s *session) error {
	return s.withRecords(func(r *app.Records) error {
		id, err := r.People.Find(c.Learner)
		if err != nil {
			return err
		}
		plan, err := r.Lessons.Plan(id, c.minutes, c.day)
		if err != nil {
			return err
		}
		printed, rows := printedPlan{plan.Minutes, []printedStep{}, []printedStep{}}, [][]string{{"MINUTES", "KIND", "CONCEPT", "WHY"}}
		for _, step := range slices.Concat(plan.Steps, plan.Visit) {
			printed.Steps = append(printed.Steps, printedStep{step.Kind, step.Concept, step.Minutes, step.Why})
			rows = append(rows, []string{strconv.Itoa(step.Minutes), string(step.Kind), step.Name, step.Why})
		}
		for _, step := range plan.Later {
			printed.Then = append(printed.Then, printedStep{step.Kind, step.Concept, step.Minutes, step.Why})
			rows = append(rows, []string{strconv.Itoa(step.Minutes), "then", step.Name, step.Why})
		}
		return s.print(printed, func(p *page) {
			if s.flags.Sample {
				p.line("The sample practice. Its learners and their answers are simulated.\n")
			}
			if len(printed.Steps) > 0 {
				p.table(rows)
			}
			for _, note := range plan.Notes {
				p.line("%s", names.Tidy(note))
			}
		})
	})
}
