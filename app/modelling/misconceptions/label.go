package misconceptions

import (
	"cmp"
	"slices"
	"strings"

	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// addedPrefix starts the id of a misconception that an instructor has added. The
// rest is its name, so the same name is the same misconception on every laptop.
const addedPrefix = "added:"

// Label is one thing that can be said of the thinking behind an answer.
type Label struct {
	Reasoning     record.Reasoning `json:"reasoning"`
	Misconception string           `json:"misconception"`
	Name          string           `json:"name"`
	Description   string           `json:"description"` // Markdown
	Added         bool             `json:"added"`       // by an instructor, not by the course
}

func soundLabel() Label {
	return Label{Reasoning: record.Sound, Name: "Sound reasoning", Description: "The method is right, even if the answer slipped."}
}

func unclearLabel() Label {
	return Label{Reasoning: record.Unclear, Name: "Can’t tell from this", Description: "A guess, or words that show no method."}
}

// misconceptionLabel names one as c does now. The course may be nil, and added
// is the name that an instructor gave it, if one did.
func misconceptionLabel(c *course.Course, id, added string) Label {
	label := Label{Reasoning: record.Mistaken, Misconception: id, Name: cmp.Or(added, id), Added: added != ""}
	if m := describedBy(c, id); m != nil {
		label.Name, label.Description = m.Name, m.Description
	}
	return label
}

func describedBy(c *course.Course, id string) *course.Misconception {
	if c == nil {
		return nil
	}
	return c.Misconception(id)
}

func labelOf(c *course.Course, logged record.Label) Label {
	switch logged.Reasoning {
	case record.Sound:
		return soundLabel()
	case record.Unclear:
		return unclearLabel()
	case record.Mistaken:
	}
	return misconceptionLabel(c, logged.Misconception, logged.Name)
}

func (l Label) isMistaken() bool { return l.Reasoning == record.Mistaken }

// class is what the classifier and the exported table call a label.
func (l Label) class() string {
	if l.isMistaken() {
		return l.Misconception
	}
	return "(" + string(l.Reasoning) + ")" // the brackets keep it apart from the ids of a course
}

func (l Label) meaning() string {
	return strings.TrimSpace(strings.TrimSuffix(l.Name, ".") + ". " + l.Description)
}

// Labels returns all that can be given to a trial, the likelier misconceptions first.
func (t *Misconceptions) Labels(id, trial record.ID) ([]Label, error) {
	a, view, err := t.answerTo(id, trial)
	if err != nil {
		return nil, err
	}
	labels, p := view.labels(a.key.Course), plausibilityOf(a, view.known)
	misconceptions := labels[2:] // after sound and unclear
	slices.SortStableFunc(misconceptions, func(a, b Label) int { return cmp.Compare(p.of(b), p.of(a)) })
	return labels, nil
}

// labels returns sound, unclear, a course's misconceptions, and those that instructors have added.
func (v survey) labels(courseID string) []Label {
	labels, c := []Label{soundLabel(), unclearLabel()}, v.known.Course(courseID)
	if c != nil {
		for _, m := range c.Misconceptions {
			labels = append(labels, misconceptionLabel(c, m.ID, ""))
		}
	}
	var added []Label
	for _, d := range v.digests {
		for _, m := range d.misconceptions {
			if m.Course == courseID && m.Name != "" {
				added = append(added, misconceptionLabel(c, m.ID, m.Name))
			}
		}
	}
	slices.SortStableFunc(added, func(a, b Label) int { return names.Compare(a.Misconception, b.Misconception) })
	return append(labels, slices.CompactFunc(added, func(a, b Label) bool { return a.Misconception == b.Misconception })...)
}
