package deferral

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// Case is one prediction in a study, with what was known of its circumstances.
type Case struct {
	Uncertainty
	Learner int32 // numbered from 0
	Correct bool

	Difficulty, Ability float64 // by IRT, before the answer
	Ambiguity           float64 // the entropy of IRT's prediction
	Exposure            float64 // earlier answers on the skill
}

func (c Case) guess() Guess { return Guess{c.P, c.Learner, c.Correct} }

// Signal is a way to pick the calls to defer.
type Signal string

const (
	ByEntropy   Signal = "entropy"
	ByVariance  Signal = "variance"
	ByBALD      Signal = "bald"
	ByAmbiguity Signal = "irt_ambiguity"
	AtRandom    Signal = "random"
)

// Signals lists every Signal.
func Signals() []Signal { return []Signal{ByEntropy, ByVariance, ByBALD, ByAmbiguity, AtRandom} }

func (s Signal) of(c *Case) float64 {
	switch s {
	case ByEntropy:
		return c.Entropy
	case ByVariance:
		return c.Variance
	case ByBALD:
		return c.BALD
	case ByAmbiguity:
		return c.Ambiguity
	default:
		return 0
	}
}

// Study is how well one model predicts, and how well it knows when it will not.
type Study struct {
	Score       Score          `json:"score"`
	Calibration []Calibration  `json:"calibration"`
	Entropy     EntropyByMatch `json:"entropy"`
	Signals     []SignalStudy  `json:"signals"`
	Explained   *Explained     `json:"explained,omitempty"` // only with dropout
}

// SignalStudy is deferral by one signal, with one cut-off for all learners,
// set on the answers under study.
type SignalStudy struct {
	Signal  Signal  `json:"signal"`
	Curve   []Point `json:"curve"`
	Outcome Outcome `json:"outcome"`
}

// NewStudy studies deferring a share of cases, of which there is at least one.
func NewStudy(ctx context.Context, cases []Case, share float64) (Study, error) {
	random := rand.New(rand.NewPCG(1, 1))
	guesses := make([]Guess, len(cases))
	for i, c := range cases {
		guesses[i] = c.guess()
	}
	study := Study{Score: ScoreOf(guesses), Calibration: calibrate(guesses), Entropy: entropyByMatch(cases)}
	dropout := slices.ContainsFunc(cases, func(c Case) bool { return c.Variance > 0 })
	resamples := resampleLearners(guesses, random)
	for _, signal := range Signals() {
		if !dropout && (signal == ByVariance || signal == ByBALD) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return Study{}, err
		}
		surestFirst := random.Perm(len(cases))
		slices.SortStableFunc(surestFirst, func(a, b int) int { return cmp.Compare(signal.of(&cases[a]), signal.of(&cases[b])) })
		deferred := make([]bool, len(cases))
		for _, i := range surestFirst[portion(len(cases), 1-share):] {
			deferred[i] = true
		}
		study.Signals = append(study.Signals, SignalStudy{signal, curve(guesses, surestFirst, resamples), OutcomeOf(cases, deferred)})
	}
	if dropout {
		study.Explained = explain(cases, random)
	}
	return study, nil
}

func portion(n int, share float64) int { return int(float64(n)*share + 0.5) }

// Calibration is the answers whose predictions fell in one tenth of the scale.
type Calibration struct {
	Predicted float64 `json:"predicted"`
	Observed  float64 `json:"observed"`
	Answers   int     `json:"answers"`
}

const tenths = 10

func tenth(x float64) int { return min(int(x*tenths), tenths-1) }

func calibrate(guesses []Guess) []Calibration {
	bins := make([]Calibration, tenths)
	for _, g := range guesses {
		bin := &bins[tenth(g.P)]
		bin.Answers++
		bin.Predicted += (g.P - bin.Predicted) / float64(bin.Answers)
		bin.Observed += (indicator(g.Correct) - bin.Observed) / float64(bin.Answers)
	}
	return slices.DeleteFunc(bins, func(bin Calibration) bool { return bin.Answers == 0 })
}

// EntropyByMatch sets the entropy of right predictions against that of wrong ones.
type EntropyByMatch struct {
	Right float64      `json:"right"` // the mean
	Wrong float64      `json:"wrong"`
	Bins  []EntropyBin `json:"bins"`
}

// EntropyBin counts the right and the wrong predictions in one range of entropy.
type EntropyBin struct {
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Right int     `json:"right"`
	Wrong int     `json:"wrong"`
}

func entropyByMatch(cases []Case) EntropyByMatch {
	bins := make([]EntropyBin, tenths)
	for i := range bins {
		bins[i] = EntropyBin{From: float64(i) / tenths, To: float64(i+1) / tenths}
	}
	var right, wrong mean
	for _, c := range cases {
		if bin := &bins[tenth(c.Entropy)]; c.guess().Hit() {
			bin.Right++
			right.add(c.Entropy)
		} else {
			bin.Wrong++
			wrong.add(c.Entropy)
		}
	}
	return EntropyByMatch{right.value(), wrong.value(), bins}
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

func (m mean) value() float64 { return ratio(m.sum, m.count) }
