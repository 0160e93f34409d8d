package programs

import (
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
)

// Original is what a copied target takes with it, and the form does not show.
type Original struct {
	ID string `json:"id"`
	// BKT and Mastery hold those keys' values where they are not the defaults,
	// whether the target or its course set them.
	BKT     map[string]float64 `json:"bkt"`
	Mastery map[string]float64 `json:"mastery"`
	// Its prerequisites, by id: among the original program's targets, and in the rest of the course.
	Prerequisites []string `json:"prerequisites"`
	Elsewhere     []string `json:"elsewhere"`
}

// copyOf is formOf for a program that is to be written somewhere else. Of the
// prerequisites in other programs, it keeps those that the destination has.
func copyOf(c *course.Course, p *course.Program, destination *course.Course) Form {
	f, usual := formOf(c, p), bkt.DefaultRule()
	if p.Procedure == program.Matching {
		usual.Params = p.Task.Params()
	}
	for i, t := range p.Targets {
		o := &Original{ID: t.ID, BKT: map[string]float64{}, Mastery: map[string]float64{}}
		note := func(values map[string]float64, key string, value, usual float64) {
			if value != usual {
				values[key] = value
			}
		}
		note(o.BKT, "prior", t.Rule.Prior, usual.Prior)
		note(o.BKT, "learn", t.Rule.Learn, usual.Learn)
		note(o.BKT, "slip", t.Rule.Slip, usual.Slip)
		note(o.Mastery, "threshold", t.Rule.Threshold, usual.Threshold)
		if t.Rule.OwnGuess {
			o.BKT["guess"] = t.Rule.Guess
		}
		for _, key := range t.Prerequisites {
			switch {
			case key.Course == c.ID && c.Concept(key.Concept).Program == p:
				o.Prerequisites = append(o.Prerequisites, key.Concept)
			case destination != nil && key.Course == destination.ID && destination.Concept(key.Concept) != nil:
				o.Elsewhere = append(o.Elsewhere, key.Concept)
			}
		}
		f.Targets[i].Original = o
	}
	f.Revision = ""
	return f
}

// prerequisitesOf returns a copied target's, by the ids that they have in f's course.
// One that has been removed from the copy is left out.
func (f Form) prerequisitesOf(o *Original) (ids []string) {
	for _, id := range o.Prerequisites {
		if i := slices.IndexFunc(f.Targets, func(t Target) bool { return t.Original != nil && t.Original.ID == id }); i >= 0 {
			ids = append(ids, f.Targets[i].ID)
		}
	}
	return append(ids, o.Elsewhere...)
}
