package offline

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"foothold/app/formats/table"
	"foothold/app/modelling/llm"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/modelling/misconception"
)

// The teachers that have a name, and not an address or a file.
const (
	BuiltIn   = "builtin"
	NoTeacher = "none"
)

// Use is what a pretrained model is asked for.
type Use string

const (
	Embeddings  Use = "embeddings"
	LabelScores Use = "scores"
)

// TeacherChoice says which teacher to learn from.
type TeacherChoice struct {
	Name  string // BuiltIn, NoTeacher, a server's address or a table's path
	Use   Use
	Model string // the server's name for its model
}

// IsServer reports whether the choice is a pretrained model's server.
func (c TeacherChoice) IsServer() bool { return strings.Contains(c.Name, "://") }

func (t *Training) engage(ctx context.Context, choice TeacherChoice) error {
	switch {
	case choice.Name == NoTeacher:
	case choice.Name == BuiltIn:
		t.Teacher = misconception.Ensemble{}
	case choice.IsServer():
		server, err := llm.New(choice.Name, choice.Model)
		if err != nil {
			return err
		}
		t.Teacher = (&misconception.Embeddings{Embed: server.Embed})
		if choice.Use == LabelScores {
			t.Teacher = &misconception.LabelScores{Next: server.Next}
		}
	default:
		return t.readTeacher(ctx, choice.Name)
	}
	return nil
}

func (t *Training) readTeacher(ctx context.Context, path string) error {
	table, notices, err := table.ReadProbabilities(path, t.Material.Labels(), task.Quietly(ctx))
	switch {
	case fault.CodeOf(err) == fault.NotFound:
		return fault.New(fault.NotFound, "%w A teacher is %s, %s, an address such as http://127.0.0.1:8080, or a table of probabilities.",
			err, BuiltIn, NoTeacher)
	case err != nil:
		return err
	}
	if err := table.Check(t.Material); err != nil {
		return fault.New(fault.Invalid, "%s: %w", filepath.Base(path), err)
	}
	t.Teacher = table
	t.Notices = append(t.Notices, notices...)
	t.inputs = append(t.inputs, path)
	return nil
}

func refuseToReplace(out string, inputs []string) error {
	existing, _ := os.Stat(out)
	for _, path := range inputs {
		if input, _ := os.Stat(path); os.SameFile(input, existing) {
			return fault.New(fault.Invalid, "%s is a table that is being read; give the model a file of its own.", out)
		}
	}
	return nil
}
