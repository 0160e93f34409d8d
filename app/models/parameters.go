package models

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"foothold/app/catalog"
	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/fault"
	"foothold/engine/names"
	"foothold/engine/predict"
)

// skillFit is one concept's fitted BKT parameters.
type skillFit struct {
	Key   course.Key    `cbor:"1,keyasint"`
	Refit catalog.Refit `cbor:"2,keyasint"`

	Learners int     `cbor:"3,keyasint"`
	Gain     float64 `cbor:"4,keyasint"` // the share of held-out log loss that they save
	Better   bool    `cbor:"5,keyasint"`
}

func (f *fitting) fitSkills(ctx context.Context, all corpus, options predict.Options) ([]skillFit, error) {
	fits, err := predict.FitSkills(ctx, all.fromTheStart(), options)
	if err != nil {
		return nil, err
	}
	var skills []skillFit
	for _, fit := range fits {
		if key := f.questions.keys[fit.Skill]; fit.Learners >= leastLearners {
			own := ownRule(key, f.questions.courses)
			skills = append(skills, skillFit{
				Key: key, Refit: catalog.Refit{Params: fit.Fitted, Beat: own}, Learners: fit.Learners,
				Gain: 1 - fit.FittedLoss/fit.DefaultLoss, Better: fit.Better && canTeachBy(own.Refitted(fit.Fitted)),
			})
		}
	}
	return skills, nil
}

func ownRule(key course.Key, written course.Set) bkt.Rule {
	if concept := written.Concept(key); concept != nil {
		return concept.Rule
	}
	return bkt.DefaultRule()
}

// canTeachBy turns down values that predict well but would put mastery out of
// reach, as those of a concept that nobody ever learns do.
func canTeachBy(rule bkt.Rule) bool {
	const longestRun = 20
	answers, reachable := rule.StillNeeded(rule.Start(), 1, bkt.Form{Choices: 4})
	return rule.Validate() == nil && reachable && answers <= longestRun
}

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
	ID       string      `json:"id"`
	Name     string      `json:"name"`
	Own      bkt.Params  `json:"own"`
	Fitted   *bkt.Params `json:"fitted"`   // by the last fit
	Accepted *bkt.Params `json:"accepted"` // in use
	Learners int         `json:"learners"`
	// Gain is the percentage of held-out log loss that Fitted saves.
	Gain    int  `json:"gain"`
	Offered bool `json:"offered"`
}

// Parameters lists every concept that has fitted or accepted values.
func (m *Models) Parameters() (Parameters, error) {
	written, err := m.config.Catalog.AsWritten()
	if err != nil {
		return Parameters{}, err
	}
	all := Parameters{Courses: []CourseParameters{}}
	accepted, err := m.config.Catalog.Accepted()
	if err != nil {
		all.Problem = err.Error()
	}
	rows := map[course.Key]*ConceptParameters{}
	row := func(key course.Key) *ConceptParameters {
		rows[key] = cmp.Or(rows[key], &ConceptParameters{ID: key.Concept, Name: catalog.NameOf(key, written), Own: ownRule(key, written).Params})
		return rows[key]
	}
	for id, refits := range accepted {
		for concept, refit := range refits {
			if key, ok := stands(course.Key{Course: id, Concept: concept}, refit, written); ok {
				row(key).Accepted = &refit.Params
			}
		}
	}
	for _, skill := range m.inUse().Last.Skills {
		if key, ok := stands(skill.Key, skill.Refit, written); ok {
			r := row(key)
			r.Fitted, r.Learners, r.Gain = &skill.Refit.Params, skill.Learners, int(math.Round(100*skill.Gain))
			r.Offered = skill.Better && (r.Accepted == nil || *r.Accepted != *r.Fitted)
		}
	}
	all.Courses = byCourse(rows, written)
	return all, nil
}

// stands returns a concept's present key, and whether it still has the values
// that a refit was tested against.
func stands(key course.Key, refit catalog.Refit, written course.Set) (course.Key, bool) {
	key, found := written.Resolve(key)
	return key, (found || written.Course(key.Course) == nil) && ownRule(key, written) == refit.Beat
}

func byCourse(rows map[course.Key]*ConceptParameters, written course.Set) []CourseParameters {
	courses := map[string]*CourseParameters{}
	for _, key := range inCourseOrder(slices.Collect(maps.Keys(rows)), written) {
		c := cmp.Or(courses[key.Course], &CourseParameters{ID: key.Course, Name: key.Course})
		if known := written.Course(key.Course); known != nil {
			c.Name = known.Name
		}
		if rows[key].Offered {
			c.Offered++
		}
		if rows[key].Accepted != nil {
			c.Accepted++
		}
		c.Concepts, courses[key.Course] = append(c.Concepts, *rows[key]), c
	}
	listed := []CourseParameters{}
	for _, c := range courses {
		listed = append(listed, *c)
	}
	slices.SortFunc(listed, func(a, b CourseParameters) int {
		return cmp.Or(names.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return listed
}

func inCourseOrder(keys []course.Key, written course.Set) []course.Key {
	places := map[course.Key]int{}
	for _, c := range written.All() {
		for i, concept := range c.Concepts {
			places[c.Key(concept.ID)] = i
		}
	}
	slices.SortFunc(keys, func(a, b course.Key) int {
		return cmp.Or(cmp.Compare(places[a], places[b]), names.Compare(a.Concept, b.Concept))
	})
	return keys
}

// Accept puts a course's offered values to use, for answers recorded from now on.
func (m *Models) Accept(courseID string) error {
	all, err := m.Parameters()
	if err != nil {
		return err
	}
	at := slices.IndexFunc(all.Courses, func(c CourseParameters) bool { return c.ID == courseID && c.Offered > 0 })
	if at < 0 {
		return fault.New(fault.Stale, "No fitted values are on offer for the course %q.", courseID)
	}
	written, err := m.config.Catalog.AsWritten()
	if err != nil {
		return err
	}
	refits := catalog.Refits{}
	for _, concept := range all.Courses[at].Concepts {
		params := concept.Accepted
		if concept.Offered {
			params = concept.Fitted
		}
		if params != nil {
			refits[concept.ID] = catalog.Refit{Params: *params, Beat: ownRule(course.Key{Course: courseID, Concept: concept.ID}, written)}
		}
	}
	return m.useRefits(courseID, refits)
}

// Revert brings back a course's own values, for answers recorded from now on.
func (m *Models) Revert(courseID string) error { return m.useRefits(courseID, catalog.Refits{}) }

func (m *Models) useRefits(courseID string, refits catalog.Refits) error {
	defer m.config.Changed()
	return m.config.Catalog.Accept(courseID, refits)
}
