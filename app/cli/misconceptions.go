package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"foothold/app/modelling/offline"
	"foothold/engine/base/words"
	"foothold/engine/modelling/misconception"
)

type misconceptionCommands struct {
	Train    misconceptionTrain    `cmd:"" help:"Train a classifier on labelled explanations. Example: foothold misconceptions train labelled.csv --out maths.model"`
	Classify misconceptionClassify `cmd:"" help:"Give each explanation its three likeliest labels, or defer it. Example: foothold misconceptions classify maths.model new.csv"`
	Report   misconceptionReport   `cmd:"" help:"Measure what each part of the training adds. Example: foothold misconceptions report labelled.csv"`
	Export   misconceptionExport   `cmd:"" help:"Write the labels confirmed in your records. Example: foothold misconceptions export --out labelled.csv"`
}

// labelledTable is what train and report both take.
type labelledTable struct {
	File         string       `arg:"" help:"A CSV, TSV or xlsx table with the columns question, answer, explanation and label."`
	Teacher      string       `help:"builtin, none, the address of a llama.cpp or Ollama server on this machine, or a table of probabilities." default:"builtin" placeholder:"builtin|none|URL|FILE"`
	TeacherUse   *offline.Use `help:"What to ask the server for; embeddings unless told." enum:"embeddings,scores" placeholder:"embeddings|scores"`
	TeacherModel string       `help:"The server's name for its model, which Ollama needs." placeholder:"NAME"`
}

func (t labelledTable) choice() offline.TeacherChoice {
	return offline.TeacherChoice{Name: t.Teacher, Use: given(t.TeacherUse), Model: t.TeacherModel}
}

func (t labelledTable) Validate() error {
	if !t.choice().IsServer() && (t.TeacherUse != nil || t.TeacherModel != "") {
		return errors.New("--teacher-use and --teacher-model go with a --teacher that is an address")
	}
	return nil
}

func (t labelledTable) prepare(s *session) (*offline.Training, error) {
	training, err := offline.Prepare(s.ctx, t.File, t.choice())
	if err != nil {
		return nil, err
	}
	s.note(training.Notices)
	return training, nil
}

func (s *session) note(notices []string) {
	for _, notice := range notices {
		fmt.Fprintln(s.Stderr, "Note:", notice)
	}
}

type misconceptionTrain struct {
	labelledTable
	Out string `required:"" help:"The file to save the model in." placeholder:"MODEL"`
}

type trainSummary struct {
	Rows          int     `json:"rows"`
	Labels        int     `json:"labels"`
	SelectedShare float64 `json:"selected_share"`
	Seconds       float64 `json:"seconds"`
}

var stageNames = map[misconception.Stage]string{
	misconception.LabelsAlone: "labels alone", misconception.StageOne: "stage one", misconception.StageTwo: "stage two",
}

func (c misconceptionTrain) Run(s *session) error {
	const stopped = "The training was stopped, and no model was saved."
	start := time.Now()
	training, err := c.prepare(s)
	if err != nil {
		return ifStopped(err, stopped)
	}
	progress, done := s.progressBar("Training")
	summary, err := training.Train(s.ctx, given(s.flags.Seed), c.Out, progress)
	done()
	if err != nil {
		return ifStopped(err, stopped)
	}
	seconds := time.Since(start).Seconds()
	return s.print(trainSummary{summary.Rows, summary.Labels, summary.SelectedShare, seconds}, func(p *page) {
		p.line("Trained on %s with %s in %.1f s.", words.Count(summary.Rows, "row"), words.Count(summary.Labels, "label"), seconds)
		if training.Teacher != nil {
			p.line("Selected for stage two: %s. Best on validation rows, and saved: %s.", percent(summary.SelectedShare), stageNames[summary.Kept])
		}
		p.line("On validation rows: accuracy %s, MAP@3 %s.", decimal(summary.Validation.Accuracy), decimal(summary.Validation.MAP3))
	})
}

type deferShare struct {
	Defer float64 `help:"The share of familiar rows to defer, from 0 to 1. Unfamiliar ones always are." default:"0.2"`
}

func (d deferShare) Validate() error { return checkDefer(d.Defer) }

func checkDefer(share float64) error {
	if !(share >= 0 && share <= 1) {
		return errors.New("--defer is a share from 0 to 1, such as 0.2 for 20%")
	}
	return nil
}

type misconceptionClassify struct {
	Model string `arg:"" help:"A file from misconceptions train."`
	File  string `arg:"" help:"A CSV, TSV or xlsx table with the columns question, answer and explanation."`
	deferShare
}

type classifiedRow struct {
	Labels   []string  `json:"labels"`
	P        []float64 `json:"p"`
	Deferred bool      `json:"deferred"`
}

func (c misconceptionClassify) Run(s *session) error {
	progress, done := s.progressBar("Classifying")
	classified, notices, err := offline.Classify(s.ctx, c.Model, c.File, c.Defer, progress)
	done()
	if err != nil {
		return ifStopped(err, "The classifying was stopped.")
	}
	s.note(notices)
	rows := make([]classifiedRow, len(classified))
	for i, one := range classified {
		rows[i].Deferred = one.Deferred()
		for _, suggestion := range one.Suggestions {
			rows[i].Labels, rows[i].P = append(rows[i].Labels, suggestion.Label), append(rows[i].P, suggestion.Probability)
		}
	}
	return s.print(rows, func(p *page) { writeClassified(p, classified) })
}

func writeClassified(p *page, classified []offline.Classified) {
	rows := [][]string{{"No.", "Explanation", "Label", "Chance", "Words", "Deferred"}}
	for i, one := range classified {
		number := strconv.Itoa(i + 1)
		explanation := fmt.Sprintf("%.40s", one.Explanation)
		doubt := one.Doubt.Sentence()
		if explanation != one.Explanation {
			explanation += "…"
		}
		for _, s := range one.Suggestions {
			rows = append(rows,
				[]string{number, explanation, s.Label, percent(s.Probability), fmt.Sprintf("%.40s", strings.Join(s.Words, ", ")), doubt})
			number = ""
			explanation = ""
			doubt = ""
		}
	}
	p.table(rows)
}
