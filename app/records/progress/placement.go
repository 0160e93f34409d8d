package progress

import (
	"cmp"
	"fmt"

	"foothold/app/records/corrections"
	"foothold/engine/base/words"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
)

var placementRulings = map[record.Ruling]string{
	record.RuledMastered:    " The instructor marked it as known.",
	record.RuledNotMastered: " The instructor marked it as not yet known.",
}

// placementLine is what an accepted placement did to one concept.
func placementLine(step learner.Step) Line {
	e, effect := step.Entry, fmt.Sprintf("Set the estimate to %d%%.", words.Percent(step.After))
	if step.After != step.Placed.Learned && step.Placed.Ruling == "" {
		effect = "Left alone: the learner had already moved on from it."
	}
	return Line{
		ID: e.ID.String(), Day: e.Day.String(), Time: e.Clock(), Instructor: e.Instructor, Answer: []string{},
		IsRuling: true, Text: "Placement accepted. Undoing it here takes back the whole result.", Undone: step.Undone, Mastered: step.Mastered,
		Before: step.Before, After: step.After, Changes: corrections.Possible(step),
		Effect: cmp.Or(explain.Reason(step.Reason), effect+placementRulings[step.Placed.Ruling]),
	}
}
