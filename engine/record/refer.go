package record

import "slices"

// Referring returns a copy of b that names rename(id) wherever b names another
// entry. It is for when that entry takes a new id.
func (b Body) Referring(rename func(ID) ID) Body {
	switch {
	case b.Amendment != nil:
		b.Amendment = new(*b.Amendment)
		b.Amendment.Of = rename(b.Amendment.Of)
	case b.Explanation != nil:
		b.Explanation = new(*b.Explanation)
		b.Explanation.Of = rename(b.Explanation.Of)
	case b.Label != nil:
		b.Label = new(*b.Label)
		b.Label.Of = rename(b.Label.Of)
	case b.Sighting != nil:
		b.Sighting = b.Sighting.referring(rename)
	case b.Placed != nil:
		b.Placed = &Placed{b.Placed.Test, slices.Clone(b.Placed.Concepts)}
		for i := range b.Placed.Concepts {
			because := slices.Clone(b.Placed.Concepts[i].Because)
			for j, trial := range because {
				because[j] = rename(trial)
			}
			b.Placed.Concepts[i].Because = because
		}
	}
	return b
}

func (s Sighting) referring(rename func(ID) ID) *Sighting {
	if s.Context != nil {
		s.Context = new(*s.Context)
		s.Context.Of = rename(s.Context.Of)
	}
	if s.Second != nil {
		s.Second = new(*s.Second)
		s.Second.Scores = slices.Clone(s.Second.Scores)
		for i := range s.Second.Scores {
			s.Second.Scores[i].Trial = rename(s.Second.Scores[i].Trial)
		}
	}
	return &s
}
