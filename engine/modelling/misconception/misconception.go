// Package misconception names the faulty idea behind an answer, from the
// question, the answer and the learner's explanation.
//
// A small network, the student, is trained in two stages from labelled examples
// and from a teacher's opinion of them (Liu et al., arXiv 2605.14752). It then
// needs no teacher, and defers when it is unsure or the input is unfamiliar.
package misconception

import (
	"maps"
	"slices"
	"unicode/utf8"

	"foothold/engine/base/fault"
	"foothold/engine/modelling/misconception/cue"
)

// The limits of what can be trained on.
const (
	MaxExamples = 200_000
	MaxLabels   = 1_000

	longestLabel = 500 // characters
)

// Case is what is known of one answer.
type Case = cue.Case

// Example is a case with its label.
type Example struct {
	Case
	Label string
}

// Material is what a model learns from.
type Material struct {
	Examples []Example
	// Descriptions say what labels mean. A label needs a description or an example.
	Descriptions map[string]string
}

// Labels returns every label, in order.
func (m Material) Labels() []string {
	labels := slices.Collect(maps.Keys(m.Descriptions))
	for _, example := range m.Examples {
		labels = append(labels, example.Label)
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

// Check says why nothing could be learned from m.
func (m Material) Check() error {
	switch labels := m.Labels(); {
	case len(m.Examples) == 0:
		return fault.New(fault.Invalid, "There are no labelled examples to learn from.")
	case len(m.Examples) > MaxExamples:
		return fault.New(fault.Invalid, "There are %d examples, and the most that can be learned from is %d.", len(m.Examples), MaxExamples)
	case labels[0] == "":
		return fault.New(fault.Invalid, "An example has no label.")
	case len(labels) == 1:
		return fault.New(fault.Invalid, "Every example has the label %q, so there is nothing to tell apart. "+
			"Add examples of a second label, such as sound reasoning.", labels[0])
	case len(labels) > MaxLabels:
		return fault.New(fault.Invalid,
			"There are %d different labels, and the most is %d. Check that the label column holds names, not free text.", len(labels), MaxLabels)
	}
	for _, label := range m.Labels() {
		if utf8.RuneCountInString(label) > longestLabel {
			return fault.New(fault.Invalid,
				"The label that starts %.40q is over %d characters long. Check that the label column holds names, not free text.", label, longestLabel)
		}
	}
	return nil
}

// Rare returns the labels that have only one example, or only a description.
func (m Material) Rare() []string {
	counts := map[string]int{}
	for _, example := range m.Examples {
		counts[example.Label]++
	}
	return slices.DeleteFunc(m.Labels(), func(label string) bool { return counts[label] > 1 })
}
