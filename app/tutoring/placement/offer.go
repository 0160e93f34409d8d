package placement

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Offer is what placement there can be, or has been, for one learner on one course.
type Offer struct {
	Choices []Choice `json:"choices"` // none if it cannot be placed
	// Suggested is set for a newcomer, unless the author starts them all at the beginning.
	Suggested bool   `json:"suggested"`
	Returning bool   `json:"returning"` // they have work on the course, which a test will build on
	UnderWay  bool   `json:"underWay"`  // on any course
	Timed     bool   `json:"timed"`
	Latest    *Brief `json:"latest"`
}

// Choice is a scope with its name.
type Choice struct {
	Scope Scope  `json:"scope"`
	Name  string `json:"name"`
}

// Brief is a test in brief.
type Brief struct {
	Test     record.ID `json:"test"`
	Day      string    `json:"day"`
	Asked    int       `json:"asked"`
	Accepted bool      `json:"accepted"`
}

// Offer says how a learner can be placed on a course.
func (p *Placements) Offer(id record.ID, courseID string) (Offer, error) {
	state, err := p.State(id)
	if err != nil {
		return Offer{}, err
	}
	known, err := p.Catalog.Known()
	if err != nil {
		return Offer{}, err
	}
	offer, c := Offer{Choices: []Choice{}, Timed: !state.Untimed, UnderWay: state.PendingPlacement() != nil}, known.Course(courseID)
	if c == nil {
		return offer, nil
	}
	offer.Choices, offer.Latest = choicesOf(c), latestOn(c, state)
	offer.Returning = slices.ContainsFunc(c.Concepts,
		func(concept *course.Concept) bool { return state.Standing(c, concept).Status != record.Unstarted })
	offer.Suggested = len(offer.Choices) > 0 && !c.Diagnostic.SkipForBeginners && !offer.Returning && offer.Latest == nil
	return offer, nil
}

func choicesOf(c *course.Course) []Choice {
	if placeable([]*course.Course{c}, "") != nil {
		return []Choice{}
	}
	choices := []Choice{{Scope{Course: c.ID}, "The whole course"}}
	if c.Academy != nil && len(c.Academy.Courses) > 1 {
		choices = append(choices, Choice{Scope{Course: c.ID, Academy: true}, "Every course of " + c.Academy.Name})
	}
	for _, section := range c.Sections {
		if len(c.Sections) > 1 && placeable([]*course.Course{c}, section.ID) == nil {
			choices = append(choices, Choice{Scope{Course: c.ID, Section: section.ID}, "Only " + section.Name})
		}
	}
	return choices
}

func latestOn(c *course.Course, state *learner.State) *Brief {
	isIt := func(id string) bool { return id == c.ID || slices.Contains(c.Aliases, id) }
	for _, test := range slices.Backward(state.Placements) {
		if accepted := !test.Accepted.IsZero(); slices.ContainsFunc(test.Courses, isIt) && (accepted || test == state.PendingPlacement()) {
			return &Brief{test.Test, test.Day.String(), len(standing(test)), accepted}
		}
	}
	return nil
}
