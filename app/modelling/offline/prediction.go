// Package offline fits, applies and studies models that are kept in files: predictors on
// tables of trials, and misconception classifiers on tables of explanations. It opens no records.
package offline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"

	"foothold/app/formats/table"
	"foothold/app/storage/disk"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/modelling/deferral"
	"foothold/engine/modelling/predict"
)

// Fit trains a model on the table and saves it. If it fails, whatever was at out is still there.
func (t *Table) Fit(ctx context.Context, options predict.Options, out string) (*predict.Model, error) {
	if err := t.checkWritable(out); err != nil {
		return nil, err
	}
	model, err := predict.Fit(ctx, t.Learners, options)
	if err != nil {
		return nil, about(t.path, err)
	}
	file, err := model.WithoutWords(t.Learners).Encode()
	if err != nil {
		return nil, err
	}
	return model, disk.SaveBytes(out, file)
}

// checkWritable starts a save and abandons it, so that a bad path is found before the wait.
func (t *Table) checkWritable(out string) error {
	table, _ := os.Stat(t.path)
	if existing, _ := os.Stat(out); os.SameFile(table, existing) {
		return fault.New(fault.Invalid, "%s is the table itself; give the model a file of its own.", out)
	}
	if err := disk.Save(out, func(io.Writer) error { return context.Canceled }); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// Skills returns a model's BKT parameters under the names that the table
// gives them, with the course wherever that is needed to tell two apart.
func (t *Table) Skills(model *predict.Model) []predict.Skill {
	skills, namesakes := model.Skills(), map[string]int{}
	for _, s := range skills {
		namesakes[t.concepts[s.Skill].Concept]++
	}
	for i, s := range skills {
		key := t.concepts[s.Skill]
		skills[i].Skill = key.Concept
		if namesakes[key.Concept] > 1 {
			skills[i].Skill = key.String()
		}
	}
	return skills
}

// Load reads a model's file.
func Load(path string) (*predict.Model, error) {
	file, err := table.ReadModel(path)
	if err != nil {
		return nil, err
	}
	model, err := predict.Decode(file)
	return model, about(path, err)
}

// Row is the prediction for one row of a table.
type Row struct {
	deferral.Uncertainty
	Deferred    bool    `json:"deferred"`
	LikelyWrong *string `json:"likely_wrong"`

	// For people.
	Learner, Problem, Misconception string `json:"-"`
}

// Predict predicts every row, and yields them in file order.
func (t *Table) Predict(ctx context.Context, model *predict.Model, ask predict.Ask, progress task.Progress) (iter.Seq[Row], error) {
	predictions, err := model.WithWordsOf(t.Learners).Predict(ctx, t.Learners, ask, progress)
	if err != nil {
		return nil, err
	}
	return func(yield func(Row) bool) {
		for _, at := range t.rows {
			p, question := &predictions[at.learner][at.answer], t.Learners[at.learner].Answers[at.answer].Question
			row := Row{p.Uncertainty, p.Deferred, nil, t.names[at.learner], t.problems[question], p.Misconception}
			if p.LikelyWrong != "" {
				row.LikelyWrong = &p.LikelyWrong
			}
			if !yield(row) {
				return
			}
		}
	}, nil
}

// Report studies how well the model predicts the table.
func (t *Table) Report(ctx context.Context, model *predict.Model, ask predict.Ask, progress task.Progress) (predict.Report, error) {
	report, err := model.WithWordsOf(t.Learners).Report(ctx, t.Learners, ask, progress)
	return report, about(t.path, err)
}

// RowsOnUnseenSkills counts the rows on skills that the model never saw, which it can predict only from the learner's other rows.
func (t *Table) RowsOnUnseenSkills(model *predict.Model) (rows int) {
	for _, learner := range t.Learners {
		for _, answer := range learner.Answers {
			if !model.Knows(answer.Skill) {
				rows++
			}
		}
	}
	return rows
}

// about names the file that err is about.
func about(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", filepath.Base(path), err)
}
