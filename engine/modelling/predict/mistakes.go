package predict

import (
	"math"
	"slices"

	"foothold/engine/content/course"
)

// mistakes is a conditional logit model of which wrong answer is given, given that one is.
type mistakes struct {
	Items   map[int32][]mistake `cbor:"Items"` // the commonest first
	Weights [cues]float64       `cbor:"Weights"`
}

// mistake is one wrong answer to one item.
type mistake struct {
	Answer        string `cbor:"Answer"`
	Misconception string `cbor:"Misconception"`
	Count         int    `cbor:"Count"`
	// Its appeal beside the item's other wrong answers, and how that grows with ability.
	Appeal float64 `cbor:"Appeal"`
	Slope  float64 `cbor:"Slope"`
}

// A cue is something in a learner's past that points to a wrong answer.
const (
	heldCue   = iota // they have shown its misconception
	repeatCue        // they gave it to this item before
	habitCue         // they give it to other items more than most do, as in always picking the first option
	cues
)

// newMistakes has the weights that stand until there are answers to fit them to.
func newMistakes() *mistakes {
	return &mistakes{Items: map[int32][]mistake{}, Weights: [cues]float64{heldCue: 1.5, repeatCue: 1, habitCue: 0.5}}
}

// habits follows the wrong answers of one learner.
type habits struct {
	*mistakes
	rating *rating
	held   map[string]int // by misconception
	given  map[givenTo]int
	liking map[string]liking // by answer
}

type givenTo struct {
	item   int32
	answer string
}

// liking is how often a learner gave an answer, and how often others would have.
type liking struct{ given, expected float64 }

func (m *mistakes) newHabits(abilities *irt, misconceptions []string) *habits {
	const observations = 3 // that a misconception known to be active is worth
	h := &habits{m, abilities.newRating(), map[string]int{}, map[givenTo]int{}, map[string]liking{}}
	for _, id := range misconceptions {
		h.held[id] = observations
	}
	return h
}

func (h *habits) observe(s step) {
	h.rating.observe(s)
	if s.Correct {
		return
	}
	if s.Misconception != "" {
		h.held[s.Misconception]++
	}
	options := h.Items[s.item]
	if s.Given != "" {
		h.given[givenTo{s.item, s.Given}]++
	}
	if indexOf(options, s.Given) < 0 {
		return
	}
	total := 0
	for _, o := range options {
		total += o.Count
	}
	for _, o := range options {
		l := h.liking[o.Answer]
		l.expected += float64(o.Count) / float64(total)
		if o.Answer == s.Given {
			l.given++
		}
		h.liking[o.Answer] = l
	}
}

func indexOf(options []mistake, answer string) int {
	return slices.IndexFunc(options, func(o mistake) bool { return o.Answer == answer })
}

func (h *habits) cuesTo(o mistake, item int32) (values [cues]float64) {
	const doubt = 8 // answers, before a habit is believed
	if o.Misconception != "" {
		values[heldCue] = math.Log1p(float64(h.held[o.Misconception]))
	}
	values[repeatCue] = math.Log1p(float64(h.given[givenTo{item, o.Answer}]))
	l := h.liking[o.Answer]
	values[habitCue] = math.Log((l.given + doubt) / (l.expected + doubt))
	return values
}

// likeliest returns the wrong answer to expect, and its misconception.
func (h *habits) likeliest(next step) (answer, misconception string) {
	best := math.Inf(-1)
	for _, o := range withExpected(h.Items[next.item], next.Wrong) {
		score := o.Appeal + o.Slope*h.rating.ability.mean
		for cue, value := range h.cuesTo(o, next.item) {
			score += h.Weights[cue] * value
		}
		if score > best {
			best = score
			answer = spoken(o.Answer)
			misconception = o.Misconception
		}
	}
	return answer, misconception
}

// withExpected adds what the author expects to what was seen. An answer that
// nobody has given yet appeals less than any that somebody has.
func withExpected(seen []mistake, expected []course.Wrong) []mistake {
	if len(expected) == 0 {
		return seen
	}
	options, unseen := slices.Clone(seen), 0.0
	for _, o := range seen {
		unseen = min(unseen, o.Appeal-math.Log1p(float64(o.Count)))
	}
	for _, w := range expected {
		if at := indexOf(options, w.Answer); at < 0 {
			options = append(options, mistake{Answer: w.Answer, Misconception: w.Misconception, Appeal: unseen})
		} else if w.Misconception != "" {
			options[at].Misconception = w.Misconception
		}
	}
	return options
}
