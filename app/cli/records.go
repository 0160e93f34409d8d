package cli

import (
	"cmp"
	"strconv"

	"foothold/app"
	"foothold/app/records/progress"
	"foothold/engine/base/words"
	"foothold/engine/learner"
	"foothold/engine/record"
)

type learnersCommand struct{}

func (learnersCommand) Run(s *session) error {
	return s.reading().withRecords(func(r *app.Records) error {
		list := r.People.List()
		return s.print(list, func(p *page) {
			if len(list) == 0 {
				p.line("No learners yet. Add one in the window, or import trials.")
				return
			}
			rows := [][]string{{"NAME", "TRIALS", "ID", ""}}
			for _, person := range list {
				rows = append(rows, []string{person.Name, strconv.Itoa(person.Trials), person.ID, label(person.Archived, "archived")})
			}
			p.table(rows)
		})
	})
}

type masteryCommand struct {
	Learner string `arg:"" optional:"" help:"A name or an id. Without it, every learner."`
}

func (c masteryCommand) Run(s *session) error {
	return s.reading().withRecords(func(r *app.Records) error {
		var ids []record.ID
		if c.Learner != "" {
			id, err := r.People.Find(c.Learner)
			if err != nil {
				return err
			}
			ids = append(ids, id)
		}
		mastery, err := r.Progress.Mastery(ids...)
		if err != nil {
			return err
		}
		return s.print(mastery, func(p *page) {
			if s.flags.Sample {
				p.line("The sample practice. Its learners and their answers are simulated.\n")
			}
			writeMastery(p, mastery)
		})
	})
}

func writeMastery(p *page, mastery []progress.MasteryRow) {
	if len(mastery) == 0 {
		p.line("Nothing to show yet. Enrol a learner in the window, or import trials.")
		return
	}
	rows := [][]string{{"LEARNER", "COURSE", "CONCEPT", "LATEST RIGHT", "STATE", "FRONTIER"}}
	for _, row := range mastery {
		state := words.Spaced(row.Level) +
			label(row.Basis == learner.ByPlacement, " (by placement)") + label(row.Basis == learner.ByInstructor, " (by instructor)")
		recent := label(row.Recent.Total > 0, row.Recent.String())
		rows = append(rows, []string{row.Learner, row.Course, row.Name, recent, state, label(row.Frontier, "ready to learn")})
	}
	p.table(rows)
}

type verifyCommand struct{}

func (verifyCommand) Run(s *session) error {
	return s.reading().withRecords(func(r *app.Records) error {
		progress, done := s.progressBar("Checking")
		audit, err := r.Ledger.Verify(s.ctx, progress)
		done()
		if err != nil {
			return err
		}
		err = s.print(audit, func(p *page) {
			for _, problem := range audit.Problems {
				p.line("%s", problem)
			}
			p.line("Checked %s, %s and %s: %s.", words.Count(audit.Learners, "learner"), words.Count(audit.Trials, "trial"),
				words.Count(audit.Estimates, "estimate"), words.Count(len(audit.Problems), "problem"))
		})
		if err != nil || len(audit.Problems) == 0 {
			return err
		}
		if !r.IsSample() {
			return cmp.Or(s.remedy(r.Restorer), errReported)
		}
		return errReported
	})
}

func label(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}
