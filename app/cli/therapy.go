package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/app"
	"foothold/app/therapy/charts"
	"foothold/engine/content/program"
	"foothold/engine/therapy/series"
)

// therapyCommands are the commands about therapy programs.
type progressCommand struct {
	Learner string `arg:"" help:"A name or an id."`
}

func (c progressCommand) Run(s *session) error {
	return s.reading().withRecords(func(r *app.Records) error {
		id, err := r.People.Find(c.Learner)
		if err != nil {
			return err
		}
		all, err := r.Charts.Progress(id)
		if err != nil {
			return err
		}
		return s.print(all, func(p *page) {
			if s.flags.Sample {
				p.line("The sample practice. Its learners and their answers are simulated.\n")
			}
			writeProgress(p, all)
		})
	})
}

func writeProgress(p *page, all []charts.Progress) {
	begun := slices.DeleteFunc(slices.Clone(all), func(c charts.Progress) bool { return c.Trials == 0 && c.Phase == program.Waiting })
	if len(begun) == 0 {
		p.line("Nothing to show yet. Run a session in the window, or import trials.")
		return
	}
	rows := [][]string{{"CONCEPT", "PHASE", "SESSIONS", "INDEPENDENT, LATEST LAST", "CRITERION"}}
	for _, c := range begun {
		rows = append(rows, []string{c.Name, series.PhaseName(c.Phase), strconv.Itoa(len(c.Sessions)), latest(c.Sessions), verdict(c)})
	}
	p.table(rows)
	if rest := len(all) - len(begun); rest > 0 {
		p.line("\nNot started: %d more.", rest)
	}
}

func latest(sessions []charts.Session) string {
	const shown = 3
	var figures []string
	for _, s := range sessions[max(len(sessions)-shown, 0):] {
		figures = append(figures, fmt.Sprintf("%g%% of %d", s.Independent, s.Trials))
	}
	return strings.Join(figures, ", ")
}

func verdict(c charts.Progress) string {
	if c.CriterionMet {
		return "Met" + label(c.WithPrompts, " with prompts") + "."
	}
	return cmp.Or(c.StillNeeded, "Mastered on other grounds.")
}
