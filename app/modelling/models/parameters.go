package models

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
)

// Parameters are the fitted BKT values of each course, against its own.
type Parameters struct {
	Courses []CourseParameters `json:"courses"`
	Problem string             `json:"problem"` // why accepted values are not in use, if they are not
}

// CourseParameters are those of one course.
type CourseParameters struct {
	ID       string              `json:"id"`
	Name     string              `json:"name"`
	Concepts []ConceptParameters `json:"concepts"`
	Offered  int                 `json:"offered"`  // concepts whose values Accept would change
	Accepted int                 `json:"accepted"` // concepts that use fitted values
}

// ConceptParameters are those of one concept.
type ConceptParameters struct {
	ID   string     `json:"id"`
	Name string     `json:"name"`
	Own  bkt.Params `json:"own"`
	// Fitted are the values on offer, or else those in use, or else the last fit's.
	Fitted   bkt.Params `json:"fitted"`
	Learners int        `json:"learners"`
	Gain     int        `json:"gain"` // the percentage of held-out log loss that they save

	Offered  bool   `json:"offered"`
	Accepted bool   `json:"accepted"` // these values, or earlier ones
	Withheld string `json:"withheld"` // why they are neither
}

// choice is what one concept could use in place of its own values.
type choice struct {
	refit             catalog.Refit
	offered, accepted bool
	withheld          string
}

// Parameters lists every concept that has fitted or accepted values.
func (m *Models) Parameters() (Parameters, error) {
	written, err := m.config.Catalog.AsWritten()
	if err != nil {
		return Parameters{}, err
	}
	all := Parameters{Courses: []CourseParameters{}}
	if err := m.config.Catalog.RefitsLost(); err != nil {
		all.Problem = err.Error()
	}
	for id, choices := range m.choices(written) {
		all.Courses = append(all.Courses, courseParameters(id, choices, written))
	}
	slices.SortFunc(all.Courses, func(a, b CourseParameters) int {
		return cmp.Or(cmp.Compare(b.Offered+b.Accepted, a.Offered+a.Accepted), names.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return all, nil
}

// Accept puts a course's offered values to use, for answers recorded from now on.
func (m *Models) Accept(courseID string) error {
	written, err := m.config.Catalog.AsWritten()
	if err != nil {
		return err
	}
	refits, anyOffered := catalog.Refits{}, false
	for concept, c := range m.choices(written)[courseID] {
		anyOffered = anyOffered || c.offered
		if c.offered || c.accepted {
			refits[concept] = c.refit
		}
	}
	if !anyOffered {
		return fault.New(fault.Stale, "No fitted values are on offer for the course %q.", courseID)
	}
	defer m.config.Changed()
	return m.config.Catalog.Accept(courseID, refits)
}

// Revert brings back a course's own values, for answers recorded from now on.
func (m *Models) Revert(courseID string) error {
	defer m.config.Changed()
	return m.config.Catalog.Accept(courseID, catalog.Refits{})
}

// choices are by present course id and concept id.
func (m *Models) choices(written course.Set) map[string]map[string]choice {
	all := map[string]map[string]choice{}
	put := func(key course.Key, c choice) {
		if all[key.Course] == nil {
			all[key.Course] = map[string]choice{}
		}
		all[key.Course][key.Concept] = c
	}
	for key, refit := range m.config.Catalog.RefitsInUse(written) {
		put(key, choice{refit: refit, accepted: true})
	}
	for _, skill := range m.inUse().Last.Skills {
		key, found := written.Resolve(skill.Key)
		if deleted := !found && written.Course(key.Course) != nil; deleted || ownRule(key, written) != skill.Refit.Beat {
			continue
		}
		switch now := all[key.Course][key.Concept]; {
		case !now.accepted:
			put(key, choice{refit: skill.Refit, offered: skill.Withheld == "", withheld: skill.Withheld})
		case skill.Withheld == "" && differ(now.refit.Params, skill.Refit.Params):
			put(key, choice{refit: skill.Refit, offered: true, accepted: true})
		}
	}
	return all
}

// differ ignores the drift that every new trial brings, which is not worth asking about.
func differ(a, b bkt.Params) bool {
	const noticeable = 0.02
	return max(math.Abs(a.Prior-b.Prior), math.Abs(a.Learn-b.Learn), math.Abs(a.Guess-b.Guess), math.Abs(a.Slip-b.Slip)) >= noticeable
}

func courseParameters(id string, choices map[string]choice, written course.Set) CourseParameters {
	listed := CourseParameters{ID: id, Name: id}
	order := slices.SortedFunc(maps.Keys(choices), names.Compare)
	if known := written.Course(id); known != nil {
		listed.Name, order = known.Name, nil
		for _, concept := range known.Concepts {
			order = append(order, concept.ID)
		}
	}
	for _, concept := range order {
		c, ok := choices[concept]
		if !ok {
			continue
		}
		if c.offered {
			listed.Offered++
		}
		if c.accepted {
			listed.Accepted++
		}
		listed.Concepts = append(listed.Concepts, ConceptParameters{
			ID: concept, Name: catalog.NameOf(course.Key{Course: id, Concept: concept}, written),
			Own: c.refit.Beat.Params, Fitted: c.refit.Params, Learners: c.refit.Learners, Gain: int(math.Round(100 * c.refit.Gain)),
			Offered: c.offered, Accepted: c.accepted, Withheld: c.withheld,
		})
	}
	return listed
}
