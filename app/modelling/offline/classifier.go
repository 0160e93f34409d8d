package offline

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"foothold/app/formats/table"
	"foothold/app/storage/disk"
	"foothold/engine/base/task"
	"foothold/engine/modelling/misconception"
)

// Training is a table of labelled explanations, with its teacher.
type Training struct {
	Material misconception.Material
	Teacher  misconception.Teacher // nil for none
	Notices  []string

	inputs []string // the files that a model must not replace
}

// Prepare reads a table, and the teacher's if it has one.
func Prepare(ctx context.Context, path string, choice TeacherChoice) (*Training, error) {
	material, notices, err := table.ReadExamples(path, task.Quietly(ctx))
	if err != nil {
		return nil, err
	}
	if err := material.Check(); err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	t := &Training{Material: material, Notices: append(notices, table.Lookalikes(material.Labels())...), inputs: []string{path}}
	if rare := material.Rare(); len(rare) > 0 {
		t.Notices = append(t.Notices, fmt.Sprintf("These labels have too few examples to be trusted: %s. Give each at least two.",
			table.List(rare)))
	}
	if err := t.engage(ctx, choice); err != nil {
		return nil, err
	}
	return t, nil
}

// Train makes a model and saves it. If it fails, whatever was at out is still there.
func (t *Training) Train(ctx context.Context, seed uint64, out string, progress task.Progress) (summary misconception.Summary, err error) {
	if err := refuseToReplace(out, t.inputs); err != nil {
		return summary, err
	}
	// Training inside the save finds a path that cannot be written before the wait, and not after.
	err = disk.Save(out, func(w io.Writer) error {
		var model *misconception.Model
		model, summary, err = misconception.Train(ctx, t.Material, misconception.Options{Teacher: t.Teacher, Seed: seed, Progress: progress})
		if err != nil {
			return err
		}
		file, err := model.Encode()
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	})
	return summary, err
}

// Classified is the verdict on one row.
type Classified struct {
	misconception.Case
	misconception.Verdict
}

// Classify applies the model in one file to each row of another, in order.
func Classify(
	ctx context.Context, modelPath, path string, share float64, progress task.Progress,
) (rows []Classified, notices []string, err error) {
	file, err := table.ReadModel(modelPath)
	if err != nil {
		return nil, nil, err
	}
	model, err := misconception.Decode(file)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", filepath.Base(modelPath), err)
	}
	cases, notices, err := table.ReadCases(path, task.Quietly(ctx))
	if err != nil {
		return nil, nil, err
	}
	verdicts, err := model.ClassifyAll(ctx, cases, misconception.Asking{Defer: share}, progress)
	for i, verdict := range verdicts {
		rows = append(rows, Classified{cases[i], verdict})
	}
	return rows, notices, err
}
