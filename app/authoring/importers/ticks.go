package importers

import (
	"errors"
	"slices"

	"foothold/engine/content/course"
)

// tick makes p ask which of its options are right. Where several are, each is
// matched with Yes or No, and as with tick boxes all must be right.
func (p *problem) tick(right []int) error {
	switch len(right) {
	case 1:
		p.Type, p.Correct = course.MultipleChoice, option(right[0])
		return nil
	case len(p.Options):
		return errors.New("All of its options are right, so there is nothing to choose. Add a wrong one.")
	}
	for i, text := range p.Options {
		side := "No"
		if slices.Contains(right, i) {
			side = "Yes"
		}
		p.Options[i] = pair(text, side)
	}
	p.Type, p.Correct = course.Matching, inOrder(len(p.Options))
	return nil
}
