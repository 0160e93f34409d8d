package cli

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/engine/base/words"
	"foothold/engine/modelling/deferral"
	"foothold/engine/modelling/predict"
)

type modelReportCommand struct{ modelUse }

func (c modelReportCommand) Run(s *session) error {
	model, table, err := c.open(s)
	if err != nil {
		return err
	}
	progress, done := s.progressBar("Studying")
	report, err := table.Report(s.ctx, model, c.ask(), progress)
	done()
	if err != nil {
		return ifStopped(err, "The report was stopped.")
	}
	return s.print(report, func(p *page) {
		own := report.Models[0]
		p.line("%s of %s, predicted by %s.",
			words.Count(own.Score.Answers, "independent answer"), words.Count(report.Learners, "learner"), describe(model.Summary()))
		writeScores(p, report)
		writeDeferral(p, report)
		writeCurves(p, own.Signals)
		writeCalibration(p, own.Calibration)
		if w := report.LikelyWrong; w.Answers > 0 {
			p.line("\nOf %s, it foresaw %s; each problem's commonest would get %s.",
				words.Count(w.Answers, "wrong answer"), percent(w.Model), percent(w.Commonest))
		}
	})
}

func writeScores(p *page, report predict.Report) {
	rows := [][]string{{"Model", "AUC", "Log loss", "Accuracy", "F1", "Entropy: right, wrong", "BALD explained: linear, forest"}}
	for _, m := range report.Models {
		explained := "no dropout"
		if m.Explained != nil {
			explained = listed(percent, m.Explained.Linear, m.Explained.Forest)
		}
		rows = append(rows, []string{
			string(m.Kind), decimal(m.Score.AUC), decimal(m.Score.LogLoss), percent(m.Score.Accuracy), decimal(m.Score.F1),
			listed(decimal, m.Entropy.Right, m.Entropy.Wrong), explained,
		})
	}
	p.line("")
	p.table(rows)
}

func writeDeferral(p *page, report predict.Report) {
	points := func(gain float64) string { return fmt.Sprintf("%+.1f", 100*gain) }
	times := func(ratio float64) string { return fmt.Sprintf("%.2f", ratio) }
	row := func(kind predict.Kind, signal string, o deferral.Outcome) []string {
		return []string{
			string(kind), signal, percent(o.Deferred), points(o.AccuracyGain), points(o.AUCGain), times(o.ErrorRatio),
			listed(times, o.ErrorRatioByDifficulty[:]...), listed(percent, o.DeferredByAbility[:]...),
		}
	}
	rows := [][]string{
		{"Model", "Signal", "Deferred", "Accuracy", "AUC", "Error ratio", "Easy to hard questions", "Deferred, weak to strong learners"},
		row(report.Kind, "as in use", report.InUse),
	}
	for _, m := range report.Models {
		for _, s := range m.Signals {
			rows = append(rows, row(m.Kind, string(s.Signal), s.Outcome))
		}
	}
	p.line("\nDeferring %s. Gains are in points; the error ratio is deferred calls over kept ones.", percent(report.Share))
	p.table(rows)
}

func writeCurves(p *page, signals []deferral.SignalStudy) {
	interval := func(i deferral.Interval) string { return fmt.Sprintf("%.3f (%.3f to %.3f)", i.Value, i.Low, i.High) }
	rows := [][]string{{"Signal", "Kept", "Accuracy", "AUC", "F1"}}
	for _, s := range signals {
		for _, point := range s.Curve {
			rows = append(rows,
				[]string{string(s.Signal), percent(point.Coverage), interval(point.Accuracy), interval(point.AUC), interval(point.F1)})
		}
	}
	p.line("\nThe calls that are kept, with 95%% intervals over learners.")
	p.table(rows)
}

func writeCalibration(p *page, bins []deferral.Calibration) {
	rows := [][]string{{"Predicted", "Right", "Answers"}}
	for _, bin := range bins {
		rows = append(rows, []string{percent(bin.Predicted), percent(bin.Observed), strconv.Itoa(bin.Answers)})
	}
	p.line("\nCalibration.")
	p.table(rows)
}

func listed(write func(float64) string, figures ...float64) string {
	texts := make([]string, len(figures))
	for i, figure := range figures {
		texts[i] = write(figure)
	}
	return strings.Join(texts, ", ")
}
