package cli

import (
	"fmt"
	"strconv"

	"foothold/app/modelling/offline"
	"foothold/engine/base/words"
	"foothold/engine/modelling/predict"
)

// modelUse is what predict and report both take.
type modelUse struct {
	Model string `arg:"" help:"A file from model fit."`
	trialTable
	Passes int     `help:"Dropout passes, for a model with a network; 0 turns dropout off." default:"100"`
	Defer  float64 `help:"The share of calls to defer, from 0 to 1." default:"0.2"`
}

func (u modelUse) Validate() error {
	const mostPasses = 1000
	if u.Passes < 0 || u.Passes > mostPasses {
		return fmt.Errorf("--passes must be from 0 to %d", mostPasses)
	}
	return checkDefer(u.Defer)
}

func (u modelUse) ask() predict.Ask { return predict.Ask{Passes: u.Passes, Share: u.Defer} }

func (u modelUse) open(s *session) (*predict.Model, *offline.Table, error) {
	model, err := offline.Load(u.Model)
	if err != nil {
		return nil, nil, err
	}
	table, err := u.read(s)
	if err != nil {
		return nil, nil, ifStopped(err, "The reading was stopped.")
	}
	if n := table.RowsOnUnseenSkills(model); n > 0 {
		fmt.Fprintf(s.Stderr, "Note: The model never saw the concept of %s, and takes it for an average one.\n", words.Count(n, "row"))
	}
	return model, table, nil
}

type modelPredictCommand struct{ modelUse }

func (c modelPredictCommand) Run(s *session) error {
	model, table, err := c.open(s)
	if err != nil {
		return err
	}
	progress, done := s.progressBar("Predicting")
	predicted, err := table.Predict(s.ctx, model, c.ask(), progress)
	done()
	if err != nil {
		return ifStopped(err, "The predictions were stopped.")
	}
	heading := []string{"Learner", "Problem", "Chance", "Entropy", "Variance", "BALD", "Deferred", "Likely wrong", "Misconception"}
	return printEach(s, predicted, heading, func(r offline.Row) []string {
		return []string{
			r.Learner, r.Problem, decimal(r.P), decimal(r.Entropy),
			strconv.FormatFloat(r.Variance, 'f', 4, 64), strconv.FormatFloat(r.BALD, 'f', 4, 64),
			label(r.Deferred, "yes"), given(r.LikelyWrong), r.Misconception,
		}
	})
}
