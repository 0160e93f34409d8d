package teaching

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// trialsPerRelation is how often each untaught relation is probed for each target, at least.
const trialsPerRelation = 2

// Matching arranges the trials that are shown on screen, in balanced blocks.
type Matching struct{ run *Run }

// group is targets whose trials are balanced together.
type group struct {
	kind      record.Kind
	targets   []*Target
	foils     []*Target // what else can be a comparison
	relations []string  // that take turns
	size      int       // of a new block
	hasWork   bool

	companion     *Target // the last of targets, if there would otherwise be only one
	companionKind record.Kind
}

// accompany gives a lone target another to take turns with. Otherwise the same
// picture would be right every time, and the sample could be ignored.
func (m Matching) accompany(g *group) {
	others := m.run.Targets.where(func(t *Target) bool {
		return !slices.Contains(g.targets, t) && t.Phase != program.Waiting && !t.Halted && m.run.Workload.Of(t).Kind != record.Maintenance
	})
	if len(g.targets) != 1 || len(others) == 0 {
		return
	}
	g.companion = slices.MaxFunc(others, func(a, b *Target) int { return one(a.Phase.IsMastered()) - one(b.Phase.IsMastered()) })
	g.targets = append(g.targets, g.companion)
	// A kind that the companion's own phase does not count.
	switch {
	case g.kind == record.Probe && g.companion.Phase != program.Generalisation:
		g.companionKind = record.Probe
	case g.companion.Phase.IsMastered():
		g.companionKind = record.Maintenance
	default:
		g.companionKind = record.Guided
	}
}

func (g group) kindOf(key course.Key) record.Kind {
	if g.companion != nil && g.companion.Key == key {
		return g.companionKind
	}
	return g.kind
}

// Next returns the next matching trial, or nil when there is none: checks
// first, then baseline, then teaching, each in whole blocks.
func (m Matching) Next() *Turn {
	if turn := m.run.correctionTurn(); turn != nil && turn.Array != nil {
		return turn
	}
	for _, phase := range []program.Phase{program.Maintenance, program.Baseline, program.Teaching} {
		g := group{foils: m.run.Targets, relations: m.relations(false), size: m.run.Pacing.widest()}
		for _, t := range m.run.Targets.inPhase(phase) {
			if w := m.run.Workload.Of(t); w.Kind != "" {
				g.kind = w.Kind
				g.targets = append(g.targets, t)
				g.hasWork = g.hasWork || w.Left > 0
			}
		}
		if phase == program.Teaching {
			g.size, _ = m.run.Pacing.Comparisons()
		}
		m.accompany(&g)
		if turn := m.nextIn(g); turn != nil {
			return turn
		}
	}
	return nil
}

// NextDerived returns the next symmetry or equivalence probe, or nil when there
// is none. They need at least two targets that have been mastered.
func (m Matching) NextDerived() *Turn {
	taught := m.run.Targets.where(func(t *Target) bool { return t.Standing.Status == record.Mastered })
	g := group{kind: record.Probe, targets: taught, foils: taught, relations: m.relations(true), size: min(m.run.Pacing.widest(), len(taught))}
	if len(taught) < 2 || len(g.relations) == 0 {
		return nil
	}
	g.hasWork = len(m.doneIn(g)) < len(taught)*len(g.relations)*trialsPerRelation
	return m.nextIn(g)
}

// relations names what is sample and what is comparison: A is a target's sample,
// and B and C are its matches. Only an arbitrary task has them.
func (m Matching) relations(derived bool) []string {
	first := m.run.Program.Targets[0]
	switch hasC := len(first.Matches) > 1; {
	case m.run.Program.Task != program.Arbitrary && derived:
		return nil
	case m.run.Program.Task != program.Arbitrary:
		return []string{""}
	case !derived:
		return []string{"A→B", "A→C"}[:1+one(hasC)]
	}
	var relations []string
	if !slices.ContainsFunc(m.run.Targets, func(t *Target) bool { return !t.Concept.Sample.IsVisible() }) {
		relations = []string{"B→A", "C→A"}[:min(len(first.Matches), 2)]
	}
	if len(first.Matches) > 1 {
		relations = append(relations, "B→C", "C→B")
	}
	return relations
}

func (m Matching) doneIn(g group) []learner.Attempt {
	return slices.DeleteFunc(slices.Clone(m.run.visit.attempts), func(a learner.Attempt) bool {
		return a.Array == nil || a.Mark.Kind != g.kindOf(a.Key) || !slices.Contains(g.relations, a.Array.Relation)
	})
}

func (m Matching) nextIn(g group) *Turn {
	if len(g.targets) == 0 {
		return nil
	}
	done := m.doneIn(g)
	// A block keeps the size that it began with, unless the instructor says otherwise.
	if len(done) > 0 && !slices.ContainsFunc(g.targets, func(t *Target) bool { return t.ArrayOverride != nil }) {
		size := len(done[len(done)-1].Array.Comparisons)
		if _, begun := blockLeft(g.targets, size, done); begun && size <= len(g.foils) {
			g.size = size
		}
	}
	left, begun := blockLeft(g.targets, g.size, done)
	if !begun && !g.hasWork || g.companion != nil && !g.hasWork && m.run.Workload.done(g.targets[0], g.kind) == 0 {
		return nil
	}

	rng := record.Derive(m.run.visit.session, m.run.Program.ID, strconv.Itoa(len(m.run.visit.attempts))).Rand()
	shown := slices.DeleteFunc(slices.Clone(m.run.visit.attempts), func(a learner.Attempt) bool {
		return a.Array == nil || a.Mark.Kind == record.Correction
	})
	s := draw(left, shown, rng)
	turn := m.run.turn(s.target, g.kindOf(s.target.Key))
	turn.Teaches = g.kind == record.Teaching
	turn.Support.Comparisons = g.size
	had := len(slices.DeleteFunc(done, func(a learner.Attempt) bool { return a.Key != s.target.Key }))
	turn.Array = &record.Array{Relation: g.relations[had%len(g.relations)]}
	for _, t := range g.array(s, rng) {
		turn.Array.Comparisons = append(turn.Array.Comparisons, t.Concept.ID)
		turn.Examples = append(turn.Examples, rng.IntN(len(t.Concept.Matches)))
	}
	return turn
}

// array fills the other positions, first from the group itself: a foil that is
// never right can be ruled out without looking at the sample.
func (g group) array(s slot, rng *rand.Rand) []*Target {
	shuffle := func(targets []*Target) {
		rng.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
	}
	foils := slices.DeleteFunc(slices.Clone(g.foils), func(t *Target) bool { return t == s.target })
	shuffle(foils)
	slices.SortStableFunc(foils, func(a, b *Target) int { return one(slices.Contains(g.targets, b)) - one(slices.Contains(g.targets, a)) })
	foils = foils[:g.size-1]
	shuffle(foils)
	return slices.Insert(foils, s.position, s.target)
}

// Stimuli returns what a matching turn shows.
func (turn *Turn) Stimuli() (sample course.Stimulus, comparisons []course.Stimulus) {
	from, to, related := strings.Cut(turn.Array.Relation, "→")
	member := func(c *course.Concept, class string) course.Stimulus {
		return slices.Concat([]course.Stimulus{c.Sample}, c.Matches)[min(strings.Index("ABC", class), len(c.Matches))]
	}
	for i, id := range turn.Array.Comparisons {
		concept := turn.Run.Course.Concept(id)
		if related {
			comparisons = append(comparisons, member(concept, to))
		} else {
			comparisons = append(comparisons, concept.Matches[turn.Examples[i]])
		}
	}
	return member(turn.Target.Concept, from), comparisons
}

// Position returns where a matching turn's match is.
func (turn *Turn) Position() int { return slices.Index(turn.Array.Comparisons, turn.Target.Concept.ID) }

// Tokens returns how many are on the board. It is full from the answer that
// earns the reward until the next attempt. Only teaching earns any.
func (m Matching) Tokens() int {
	earned, justNow := 0, false
	for _, a := range m.run.visit.attempts {
		justNow = a.Array != nil && a.Mark.Kind == record.Teaching && a.Mark.Outcome == record.Correct
		earned += one(justNow)
	}
	switch board := m.run.Settings.Tokens; {
	case board == 0:
		return 0
	case justNow && earned%board == 0:
		return board
	default:
		return earned % board
	}
}
