package misconceptions

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/app/formats/table"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/base/words"
	"foothold/engine/modelling/misconception"
	"foothold/engine/record"
)

// mostImported bounds the time and memory of the training that follows each new label.
const mostImported = 5000

// imported is an explanation that was labelled elsewhere. It teaches the
// suggestions, and is in no learner's record.
type imported struct {
	Class       string `cbor:"Class"`
	Explanation string `cbor:"Explanation"`
}

func importedName(courseID string) string { return "examples:" + courseID }

func (t *Misconceptions) importedInto(courseID string) (kept []imported, err error) {
	_, err = t.Store.Kept(importedName(courseID), &kept)
	return kept, err
}

// ImportReport is what a table of labelled explanations adds to a course, or would add.
type ImportReport struct {
	Course         string   `json:"course"`
	Added          int      `json:"added"`
	AlreadyPresent int      `json:"alreadyPresent"`
	Labels         []string `json:"labels"` // the names of those that gain examples
	Notices        []string `json:"notices"`

	all []imported
}

// PreviewImport reports what Import would do. With no course, it takes the one that has the table's labels.
func (t *Misconceptions) PreviewImport(ctx context.Context, path, courseID string) (ImportReport, error) {
	table, notices, err := table.ReadExamples(path, task.Quietly(ctx))
	if err != nil {
		return ImportReport{}, err
	}
	view, err := t.survey()
	if err != nil {
		return ImportReport{}, err
	}
	if courseID == "" {
		courseID = view.courseWith(table.Labels())
	}
	if view.known.Course(courseID) == nil {
		return ImportReport{}, fault.New(fault.NotFound,
			"No course has a misconception that %s names. A label must be the id or the name of one, or \"sound\".", filepath.Base(path))
	}
	r := ImportReport{Course: courseID, Notices: append([]string{}, notices...)}
	r.all, err = t.importedInto(courseID)
	if err != nil {
		return r, err
	}
	r.add(table.Examples, view)
	if len(r.all) > mostImported {
		return r, fault.New(fault.Invalid, "With %s the course would have %d imported explanations, and the most is %d. Leave some out.",
			filepath.Base(path), len(r.all), mostImported)
	}
	return r, nil
}

// Import has a course's suggestions learn from explanations that were labelled elsewhere.
func (t *Misconceptions) Import(ctx context.Context, path, courseID string) (ImportReport, error) {
	r, err := t.PreviewImport(ctx, path, courseID)
	if err != nil || r.Added == 0 {
		return r, err
	}
	defer t.relearn(r.Course)
	return r, t.Store.Keep(importedName(r.Course), r.all)
}

func (t *Misconceptions) relearn(courseID string) {
	t.students.ask(courseID)
	t.Changed()
}

func (r *ImportReport) add(examples []misconception.Example, view survey) {
	material, _ := view.material(r.Course, r.all)
	have := map[imported]bool{}
	for _, e := range material.Examples {
		have[imported{e.Label, e.Explanation}] = true
	}
	labels := spellingsOf(view.labels(r.Course))
	gained := map[string]bool{}
	unknown := map[string]bool{}
	var unlabelled, unusable int
	for _, e := range examples {
		label, known := labels[spelling(e.Label)]
		switch one := (imported{label.class(), e.Explanation}); {
		case !known:
			unknown[e.Label], unlabelled = true, unlabelled+1
		case e.Explanation == "" || utf8.RuneCountInString(e.Explanation) > longestExplanation:
			unusable++
		case have[one]:
			r.AlreadyPresent++
		default:
			have[one], gained[label.Name] = true, true
			r.all, r.Added = append(r.all, one), r.Added+1
		}
	}
	r.Labels = append([]string{}, slices.Sorted(maps.Keys(gained))...)
	if unlabelled > 0 {
		r.Notices = append(r.Notices, fmt.Sprintf("Left out: %s with a label that this course lacks (%s).",
			words.Count(unlabelled, "row"), table.List(slices.Sorted(maps.Keys(unknown)))))
	}
	if unusable > 0 {
		r.Notices = append(r.Notices, fmt.Sprintf("Left out: %s with no explanation, or one of over %d characters.",
			words.Count(unusable, "row"), longestExplanation))
	}
}

// spellingsOf files labels under their names, and under what an export calls them.
func spellingsOf(labels []Label) map[string]Label {
	spelt := map[string]Label{}
	for _, label := range labels {
		spelt[spelling(label.Name)], spelt[string(label.Reasoning)] = label, label
	}
	delete(spelt, string(record.Mistaken)) // which names none
	for _, label := range labels {
		spelt[spelling(label.class())] = label
	}
	return spelt
}

func spelling(label string) string { return strings.TrimSuffix(table.Fold(label), ".") }

// courseWith returns the course that has the most of these among its misconceptions, or nothing.
func (v survey) courseWith(labels []string) (best string) {
	most := 0
	for _, c := range v.known.All() {
		spelt, count := spellingsOf(v.labels(c.ID)), 0
		for _, label := range labels {
			if spelt[spelling(label)].isMistaken() {
				count++
			}
		}
		if count > most {
			best, most = c.ID, count
		}
	}
	return best
}

// Imported is how many explanations have been imported into one course.
type Imported struct {
	Course string `json:"course"`
	Name   string `json:"name"`
	Count  int    `json:"count"`
}

// Imported lists the courses that have any.
func (t *Misconceptions) Imported() ([]Imported, error) {
	known, err := t.Catalog.Known()
	list := []Imported{}
	for _, c := range known.All() {
		kept, err := t.importedInto(c.ID)
		if err != nil {
			return nil, err
		}
		if len(kept) > 0 {
			list = append(list, Imported{c.ID, c.Name, len(kept)})
		}
	}
	return list, err
}

// RemoveImported has a course's suggestions unlearn all that was imported.
func (t *Misconceptions) RemoveImported(courseID string) error {
	defer t.relearn(courseID)
	return t.Store.Discard(importedName(courseID))
}
