package bkt

import (
	"math"
	"slices"
)

// tree holds every learner's answers on one skill with their common openings
// shared, so that forward-backward visits each distinct prefix once.
type tree struct {
	nodes []node    // the root first, and each parent before its children
	lucks []float64 // the least guess of each form of question, rising
	work  []message // for each node
}

type node struct {
	parent  int32
	symbol  int32   // twice the index in lucks, plus one if right
	through float32 // learners who got this far
	ends    float32 // learners who stopped here
}

type message struct {
	// The chance of the answers so far and of each state at the next one, times every rescaling.
	known, unknown float64
	// The derivatives of the log likelihood by those two.
	byKnown, byUnknown float64
	rescaled           bool
}

func newTree(learners [][]Response) *tree {
	t, size := &tree{}, 1
	for _, answers := range learners {
		size += len(answers)
		for _, answer := range answers {
			if !slices.Contains(t.lucks, answer.luck()) {
				t.lucks = append(t.lucks, answer.luck())
			}
		}
	}
	slices.Sort(t.lucks)
	t.nodes = make([]node, 1, size)
	firstChild, sibling := make([]int32, size), make([]int32, size)
	for _, answers := range learners {
		var at int32
		for _, answer := range answers {
			symbol, child := t.symbolOf(answer), firstChild[at]
			for child != 0 && t.nodes[child].symbol != symbol {
				child = sibling[child]
			}
			if child == 0 {
				child = int32(len(t.nodes))
				t.nodes = append(t.nodes, node{parent: at, symbol: symbol})
				firstChild[at], sibling[child] = child, firstChild[at]
			}
			at = child
			t.nodes[at].through++
		}
		t.nodes[at].ends++
	}
	t.work = make([]message, len(t.nodes))
	return t
}

func (r Response) luck() float64 {
	const manyChoices = 100 // past which luck is too small to tell forms apart
	if r.Choices < 2 || r.Choices > manyChoices {
		return 0
	}
	return 1 / float64(r.Choices)
}

func (t *tree) symbolOf(answer Response) int32 {
	form := slices.Index(t.lucks, answer.luck())
	if answer.Correct {
		return int32(2*form + 1)
	}
	return int32(2 * form)
}

// expectation is the E step: what the hidden states did, given the answers.
type expectation struct {
	logLikelihood float64
	tallies       [len(point{})]tally // for each parameter but guess
	guesses       []tally             // for each form
}

// states is a number for each hidden state.
type states struct{ known, unknown float64 }

func (t *tree) expect(p point) expectation {
	emissions := make([]states, 0, 2*len(t.lucks))
	for _, luck := range t.lucks {
		g := max(p[guess], luck)
		emissions = append(emissions, states{p[slip], 1 - g}, states{1 - p[slip], g})
	}
	logLikelihood := t.forward(p, emissions)
	seen := t.backward(p, emissions)
	seen.logLikelihood = logLikelihood
	return seen
}

// Messages are left unnormalised, which saves a division for each answer, and
// are rescaled only when they near underflow.
const rescaling = 1e100

func (t *tree) forward(p point, emissions []states) (logLikelihood float64) {
	t.work[0] = message{known: p[prior], unknown: 1 - p[prior]}
	for i := 1; i < len(t.nodes); i++ {
		n, m := &t.nodes[i], &t.work[i]
		from, emit := &t.work[n.parent], emissions[n.symbol]
		known, unknown := from.known*emit.known, from.unknown*emit.unknown
		m.rescaled = known+unknown < 1/rescaling
		if m.rescaled {
			known, unknown = known*rescaling, unknown*rescaling
			logLikelihood -= float64(n.through) * math.Log(rescaling)
		}
		m.known, m.unknown = known*(1-p[forget])+unknown*p[learn], known*p[forget]+unknown*(1-p[learn])
		m.byKnown, m.byUnknown = 0, 0
		if n.ends > 0 {
			logLikelihood += float64(n.ends) * math.Log(known+unknown)
		}
	}
	return logLikelihood
}

func (t *tree) backward(p point, emissions []states) (seen expectation) {
	var learned, forgot tally
	emitted := make([]states, len(emissions))
	for i := len(t.nodes) - 1; i > 0; i-- {
		n, m := &t.nodes[i], &t.work[i]
		from, emit := &t.work[n.parent], emissions[n.symbol]
		if m.rescaled {
			emit = states{emit.known * rescaling, emit.unknown * rescaling}
		}
		known, unknown := from.known*emit.known, from.unknown*emit.unknown
		learns, lacks := m.byKnown*p[learn], m.byUnknown*(1-p[learn])
		forgets, keeps := m.byUnknown*p[forget], m.byKnown*(1-p[forget])
		learned.add(tally{unknown * learns, unknown * lacks})
		forgot.add(tally{known * forgets, known * keeps})

		byKnown, byUnknown := forgets+keeps, learns+lacks
		if n.ends > 0 {
			stop := float64(n.ends) / (known + unknown)
			byKnown, byUnknown = byKnown+stop, byUnknown+stop
		}
		emitted[n.symbol].known += known * byKnown
		emitted[n.symbol].unknown += unknown * byUnknown
		from.byKnown += emit.known * byKnown
		from.byUnknown += emit.unknown * byUnknown
	}
	root := t.work[0]
	seen.tallies[prior] = tally{root.known * root.byKnown, root.unknown * root.byUnknown}
	seen.tallies[learn], seen.tallies[forget] = learned, forgot
	for form := range t.lucks {
		wrong, right := emitted[2*form], emitted[2*form+1]
		seen.tallies[slip].add(tally{wrong.known, right.known})
		seen.guesses = append(seen.guesses, tally{right.unknown, wrong.unknown})
	}
	return seen
}
