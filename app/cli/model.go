package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"foothold/app/modelling/offline"
	"foothold/engine/base/words"
	"foothold/engine/modelling/predict"
)

type modelCommands struct {
	Fit     modelFitCommand     `cmd:"" help:"Train a model that predicts the next answer. Example: foothold model fit trials.csv --kind auto --out class.model"`
	Predict modelPredictCommand `cmd:"" help:"Predict each row from that learner's earlier rows. Example: foothold model predict class.model new.csv"`
	Report  modelReportCommand  `cmd:"" help:"Study a model, and what deferring its unsure calls gains. Example: foothold model report class.model new.csv"`
}

type trialTable struct {
	File string `arg:"" help:"A CSV, TSV or xlsx table of trials."`
	tableAnswers
}

func (t trialTable) read(s *session) (*offline.Table, error) {
	// The heap will be mostly arrays of numbers, which cost the collector little, so it need not double between runs.
	debug.SetGCPercent(30)
	table, err := offline.ReadTable(s.ctx, t.File, offline.Answers{Dates: given(t.Dates), Sheet: t.Sheet})
	if err != nil {
		return nil, withFlag(err)
	}
	s.note(table.Notices)
	return table, nil
}

// ifStopped puts a sentence in place of the error that an interrupt causes.
func ifStopped(err error, sentence string) error {
	if errors.Is(err, context.Canceled) {
		return errors.New(sentence)
	}
	return err
}

type modelFitCommand struct {
	trialTable
	Kind   string `help:"One of ${enum}." enum:"auto,bkt,irt,logistic,dkt,sakt,akt" default:"auto"`
	Out    string `required:"" help:"The file to save the model in." placeholder:"MODEL"`
	Forget bool   `help:"With --kind bkt, fit forgetting too."`
}

type fitSummary struct {
	Kind    predict.Kind    `json:"kind"`
	Rows    int             `json:"rows"`
	Seconds float64         `json:"seconds"`
	Skills  []predict.Skill `json:"skills,omitempty"`
}

func (c modelFitCommand) Validate() error {
	if c.Forget && predict.Kind(c.Kind) != predict.BKT {
		return errors.New("--forget goes with --kind bkt")
	}
	return nil
}

func (c modelFitCommand) Run(s *session) error {
	const stopped = "The fit was stopped, and no model was saved."
	table, err := c.read(s)
	if err != nil {
		return ifStopped(err, stopped)
	}
	start, kind := time.Now(), predict.Kind(c.Kind)
	progress, done := s.progressBar("Fitting")
	model, err := table.Fit(s.ctx, predict.Options{Kind: kind, Seed: given(s.flags.Seed), Forgetting: c.Forget, Progress: progress}, c.Out)
	done()
	if err != nil {
		return ifStopped(err, stopped)
	}
	fit := fitSummary{Kind: kind, Rows: model.Summary().Answers, Seconds: time.Since(start).Seconds()}
	if kind == predict.BKT {
		fit.Skills = table.Skills(model)
	}
	return s.print(fit, func(p *page) { fit.write(p, model.Summary()) })
}

func (f fitSummary) write(p *page, summary predict.Summary) {
	p.line("Fitted to %s of %s in %.1f s.\n", words.Count(f.Rows, "independent answer"), words.Count(summary.Learners, "learner"), f.Seconds)
	rows := [][]string{{"Model", "AUC", "Log loss", "Accuracy"}}
	for _, c := range summary.Candidates {
		rows = append(rows, []string{string(c.Kind), decimal(c.Score.AUC), decimal(c.Score.LogLoss), percent(c.Score.Accuracy)})
	}
	p.table(rows)
	p.line("\nScored on %s. Saved: %s.", words.Count(summary.HeldOut, "held-out answer"), describe(summary))
	if len(f.Skills) == 0 {
		return
	}
	rows = [][]string{{"Skill", "Prior", "Learn", "Guess", "Slip", "Forget"}}
	for _, k := range f.Skills {
		rows = append(rows, []string{k.Skill, decimal(k.Prior), decimal(k.Learn), decimal(k.Guess), decimal(k.Slip), decimal(k.Forget)})
	}
	p.line("")
	p.table(rows)
}

func describe(summary predict.Summary) string {
	switch summary.Kind {
	case predict.NoHistory:
		return "the untrained model (BKT with its default parameters, " +
			"and each learner’s own record), since nothing fitted to these answers clearly did better"
	case predict.Blend:
		var terms []string
		for _, part := range summary.Parts {
			terms = append(terms, fmt.Sprintf("%.2f × %s", part.Weight, part.Kind))
		}
		return "a blend of " + strings.Join(terms, " + ")
	default:
		return string(summary.Kind)
	}
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
