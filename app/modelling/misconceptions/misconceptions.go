// Package misconceptions is about how learners got their answers. It takes their
// explanations and the instructor's labels, suggests labels with a classifier
// that it keeps trained, and shows who holds which misconception.
package misconceptions

import (
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/record"
)

const (
	longestExplanation = 2000 // characters
	longestName        = 100
)

// Config is what the use cases are built on.
type Config struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Store   *store.Store
	Prefs   func() settings.Teaching
	// Changed is called when there are new suggestions to show.
	Changed func()
}

// Misconceptions is the use cases on explanations and misconceptions. It is safe for
// concurrent use.
type Misconceptions struct {
	Config
	roster   roster
	students *students
}

// New returns the use cases. They suggest nothing until Watch or Learn has run.
func New(config Config) *Misconceptions {
	return &Misconceptions{Config: config, students: newStudents()}
}

// Explain logs how a learner got an answer, in place of any earlier words.
// Blank text takes those back.
func (t *Misconceptions) Explain(id, trial record.ID, text string) error {
	text = strings.TrimSpace(text)
	if utf8.RuneCountInString(text) > longestExplanation {
		return fault.New(fault.Invalid, "An explanation can have at most %d characters. A sentence or two is plenty.", longestExplanation)
	}
	return t.remark(id, trial, record.Body{Explanation: &record.Explanation{Of: trial, Text: text}})
}

// Label logs the instructor's word on a trial. A misconception with a name and
// no id is added, unless the course has one of that name. The zero Label takes
// the word back.
func (t *Misconceptions) Label(id, trial record.ID, label Label) error {
	a, view, err := t.answerTo(id, trial)
	if err != nil {
		return err
	}
	defer t.students.ask(a.key.Course) // so that it learns from this, whichever screen comes next
	entry := &record.Label{Of: trial, Reasoning: label.Reasoning}
	if label.isMistaken() {
		label, err = choose(view.labels(a.key.Course), label, a.trial.Misconception)
		if err != nil {
			return err
		}
		entry.Misconception = label.Misconception
		if label.Added {
			entry.Name = label.Name
		}
	}
	return t.remark(id, trial, record.Body{Label: entry})
}

// choose finds the misconception that the instructor means. The one that the
// answer itself points to will do even if the course has since dropped it.
func choose(offered []Label, wanted Label, pointedTo string) (Label, error) {
	name := names.Tidy(wanted.Name)
	at := slices.IndexFunc(offered, func(l Label) bool {
		if wanted.Misconception != "" {
			return l.Misconception == wanted.Misconception
		}
		return l.isMistaken() && names.Key(l.Name) == names.Key(name)
	})
	switch {
	case at >= 0:
		return offered[at], nil
	case wanted.Misconception != "" && (wanted.Added || wanted.Misconception == pointedTo):
		return wanted, nil
	case wanted.Misconception != "":
		return Label{}, fault.New(fault.NotFound, "The course no longer has the misconception %q. Choose another.", wanted.Misconception)
	case name == "" || utf8.RuneCountInString(name) > longestName:
		return Label{}, fault.New(fault.Invalid, "Name the misconception in a few words, up to %d characters.", longestName)
	}
	return Label{Reasoning: record.Mistaken, Misconception: addedPrefix + names.Key(name), Name: name, Added: true}, nil
}

func (t *Misconceptions) remark(id, trial record.ID, body record.Body) error {
	return t.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		if !slices.ContainsFunc(log, func(e record.Entry) bool { return e.ID == trial && e.Trial != nil }) {
			return errNoAnswer(d.State)
		}
		d.Add(body)
		return nil
	})
}
