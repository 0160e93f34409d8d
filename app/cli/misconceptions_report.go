package cli

import (
	"cmp"
	"errors"
	"fmt"

	"foothold/app/modelling/offline"
	"foothold/engine/base/words"
	"foothold/engine/modelling/misconception"
)

type misconceptionReport struct {
	labelledTable
	deferShare
}

func (c misconceptionReport) Validate() error {
	if c.Teacher == offline.NoTeacher {
		return errors.New("a report measures what a teacher adds, so it needs one")
	}
	return cmp.Or(c.labelledTable.Validate(), c.deferShare.Validate())
}

func (c misconceptionReport) Run(s *session) error {
	const stopped = "The report was stopped."
	training, err := c.prepare(s)
	if err != nil {
		return ifStopped(err, stopped)
	}
	progress, done := s.progressBar("Training five times")
	study := misconception.Study{Teacher: training.Teacher, Seed: given(s.flags.Seed), Defer: c.Defer, Progress: progress}
	report, err := study.Run(s.ctx, training.Material)
	done()
	if err != nil {
		return ifStopped(err, stopped)
	}
	return s.print(report, func(p *page) {
		writeAblation(p, report)
		writeSelection(p, report)
	})
}

var methodNames = map[misconception.Method]string{
	misconception.LabelsAloneMethod: "Labels alone",
	misconception.TeacherMethod:     "The teacher",
	misconception.StageOneMethod:    "Stage one",
	misconception.SelectedMethod:    "Stage two, selected rows",
	misconception.UngroupedMethod:   "Stage two, selected rows, one loss",
	misconception.RandomMethod:      "Stage two, random rows",
	misconception.EntropyMethod:     "Stage two, highest-entropy rows",
	misconception.TrainedMethod:     "As train saves it",
}

func writeAblation(p *page, r misconception.Report) {
	p.line("%s, %s. Mean ± standard deviation of %d seeds, each tested on another fifth.\n",
		words.Count(r.Rows, "row"), words.Count(r.Labels, "label"), r.Seeds)
	rows := [][]string{{"Method", "Accuracy", "MAP@3", "Macro-F1"}}
	for _, result := range r.Methods {
		rows = append(rows, scoresRow(result.Scores, methodNames[result.Method]))
	}
	if r.Unseen != nil {
		rows = append(rows, scoresRow(*r.Unseen, "Labels alone, on unseen questions"))
	}
	p.table(rows)
	if r.Unseen == nil {
		p.line("\nThere are too few different questions to test on unseen ones.")
	}
	p.line("\nBest on validation rows: labels alone for %s, stage one for %d, stage two for %d.",
		words.Count(r.Kept[misconception.LabelsAlone], "seed"), r.Kept[misconception.StageOne], r.Kept[misconception.StageTwo])
	p.line("Asked to defer %s, it deferred %s, and its accuracy on the rest was %s.\n",
		percent(r.Deferral.Asked), percent(r.Deferral.Share.Mean), spread(r.Deferral.Accuracy))
}

func writeSelection(p *page, r misconception.Report) {
	rows := [][]string{{"Margin", "Share selected", "Accuracy", "MAP@3", "Macro-F1"}}
	for _, m := range r.Margins {
		rows = append(rows, scoresRow(m.Scores, fmt.Sprintf("%.2f", m.Margin), spread(m.SelectedShare)))
	}
	p.table(rows)
	p.line("\n%s\n%s", verdictOn("random rows", r.OverRandom), verdictOn("highest-entropy rows", r.OverEntropy))
}

func verdictOn(control string, lead misconception.Lead) string {
	verb := "did not beat"
	if lead.Beats {
		verb = "beat"
	}
	return fmt.Sprintf("Selection %s %s: MAP@3 %+.4f ± %.4f.", verb, control, lead.Mean, lead.SD)
}

func scoresRow(s misconception.Scores, first ...string) []string {
	return append(first, spread(s.Accuracy), spread(s.MAP3), spread(s.MacroF1))
}

func spread(s misconception.Spread) string { return decimal(s.Mean) + " ± " + decimal(s.SD) }
