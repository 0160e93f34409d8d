package catalog

import (
	"maps"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// FittedName is where the store keeps the accepted values.
const FittedName = "accepted-parameters"

// Refit is fitted BKT parameters for one concept, with the rule that they beat.
// They lapse if the author changes that rule.
type Refit struct {
	Params bkt.Params `cbor:"1,keyasint"`
	Beat   bkt.Rule   `cbor:"2,keyasint"`
	// The grounds: how many learners they were fitted to, and the share of
	// held-out log loss that they saved.
	Learners int     `cbor:"3,keyasint"`
	Gain     float64 `cbor:"4,keyasint"`
}

// Refits are those of one course, by concept id.
type Refits map[string]Refit

// RefitsInUse returns the accepted refits that have not lapsed, by present key.
func (c *Catalog) RefitsInUse(written course.Set) map[course.Key]Refit {
	c.mu.Lock()
	defer c.mu.Unlock()
	inUse := map[course.Key]Refit{}
	for id, refits := range c.accepted {
		if written.Course(id) == nil { // a bare course
			for concept, refit := range refits {
				inUse[course.Key{Course: id, Concept: concept}] = refit
			}
		}
	}
	for _, within := range written.All() {
		for _, concept := range within.Concepts {
			if refit, ok := c.refitOf(within, concept); ok {
				inUse[within.Key(concept.ID)] = refit
			}
		}
	}
	return inUse
}

// RefitsLost says why the accepted values could not be read, if they could not.
// The courses then keep their own.
func (c *Catalog) RefitsLost() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.acceptedFailure
}

// Accept puts refits in place of any that a course had, in every version of it
// that the catalog gives out. Empty ones bring back the course's own values.
func (c *Catalog) Accept(courseID string, refits Refits) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	accepted := map[string]Refits{}
	maps.Copy(accepted, c.accepted)
	accepted[courseID] = refits
	return c.keepAccepted(accepted)
}

// Disown forgets that values were ever accepted for a course.
func (c *Catalog) Disown(courseID string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, ever := c.accepted[courseID]; !ever {
		return nil
	}
	accepted := maps.Clone(c.accepted)
	delete(accepted, courseID)
	return c.keepAccepted(accepted)
}

func (c *Catalog) keepAccepted(accepted map[string]Refits) error {
	if err := c.store.Keep(FittedName, accepted); err != nil {
		return err
	}
	c.accepted = accepted
	c.acceptedFailure = nil
	c.knownFor = nil
	clear(c.refittedVersions)
	return nil
}

// Refitted returns a course that was read elsewhere, with the values accepted for it.
func (c *Catalog) Refitted(written *course.Course) *course.Course {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.refitted(written)
}

// BareRules returns the rules for a course that is only a list of imported
// concepts, or nil if values have never been accepted for it.
func (c *Catalog) BareRules(courseID string) *record.Rules {
	c.mu.Lock()
	defer c.mu.Unlock()
	refits, ever := c.accepted[courseID]
	if !ever {
		return nil
	}
	rules := &record.Rules{Course: courseID, Rule: bkt.DefaultRule(), Concepts: map[string]bkt.Rule{}}
	for id, refit := range refits {
		rules.Concepts[id] = refit.Beat.Refitted(refit.Params)
	}
	return rules
}

func (c *Catalog) readAccepted() {
	if _, err := c.store.Kept(FittedName, &c.accepted); err != nil {
		c.accepted = nil
		c.acceptedFailure = fault.New(fault.Damaged,
			"The fitted values that you accepted cannot be read (%w), so the courses’ own are in use. Accept them again.", err)
	}
}

func (c *Catalog) refitted(written *course.Course) *course.Course {
	if len(c.accepted) == 0 {
		return written
	}
	refitted, concepts := *written, slices.Clone(written.Concepts)
	for i, concept := range concepts {
		if refit, ok := c.refitOf(written, concept); ok {
			concepts[i] = new(*concept)
			concepts[i].Rule = concept.Rule.Refitted(refit.Params)
		}
	}
	refitted.SetConcepts(concepts)
	return &refitted
}

// refitOf follows a concept through a change of its id. Once a renamed course
// has refits under its new id, those under an old one no longer count.
func (c *Catalog) refitOf(within *course.Course, concept *course.Concept) (Refit, bool) {
	for _, id := range append([]string{within.ID}, within.Aliases...) {
		refits, ever := c.accepted[id]
		if !ever {
			continue
		}
		for _, name := range append([]course.Key{within.Key(concept.ID)}, concept.Aliases...) {
			if refit, ok := refits[name.Concept]; ok {
				return refit, refit.Beat == concept.Rule
			}
		}
		break
	}
	return Refit{}, false
}
