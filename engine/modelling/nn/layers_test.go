package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

func noise(random *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(random.NormFloat64())
	}
	return x
}

// A bench is some random weights, and a layer to be checked against them.
type bench struct {
	random *rand.Rand
	params []*Param
}

func (b *bench) param(rows, cols int, spread float32) *Param {
	p := NewParam(rows, cols, make([]float32, rows*cols))
	addScaled(p.Data, noise(b.random, rows*cols), spread)
	b.params = append(b.params, p)
	return p
}

type layer func(t *Tape) Value

func attentionWith(recency func(b *bench) Recency) func(b *bench) layer {
	return func(b *bench) layer {
		var long []int
		for seen := range 20 {
			long = append(long, seen)
		}
		spans := []Span{{3, []int{0, 2, 2, 3}}, {0, []int{0}}, {19, long}}
		q := b.param(25, 32, 1)
		k := b.param(22, 32, 1)
		v := b.param(22, 32, 1)
		a := Attention{2, recency(b)}
		return func(t *Tape) Value { return a.Apply(t, t.Whole(q), t.Whole(k), t.Whole(v), spans) }
	}
}

func ofTwo(rows, cols, otherRows, otherCols int, apply func(t *Tape, x, y Value) Value) func(b *bench) layer {
	return func(b *bench) layer {
		x, y := b.param(rows, cols, 1), b.param(otherRows, otherCols, 1)
		return func(t *Tape) Value { return apply(t, t.Whole(x), t.Whole(y)) }
	}
}

var layers = map[string]func(b *bench) layer{
	"embed": func(b *bench) layer {
		x, y := b.param(3, 16, 1), b.param(2, 16, 1)
		return func(t *Tape) Value { return t.Embed(Lookup{x, []int{2, -1, 2, 0}}, Lookup{y, []int{0, 1, -1, 1}}) }
	},
	"pick": func(b *bench) layer {
		x := b.param(3, 16, 1)
		return func(t *Tape) Value { return t.Pick(t.Whole(x), []int{2, -1, 2, 0}) }
	},
	"add":              ofTwo(3, 16, 3, 16, func(t *Tape, x, y Value) Value { return t.Add(x, y, x) }),
	"join":             ofTwo(3, 16, 3, 5, func(t *Tape, x, y Value) Value { return t.Join(x, y, x) }),
	"scale":            ofTwo(3, 16, 3, 1, (*Tape).Scale),
	"dot":              ofTwo(3, 16, 3, 16, (*Tape).Dot),
	"dot with one row": ofTwo(3, 16, 1, 16, (*Tape).Dot),
	"relu": func(b *bench) layer {
		x := b.param(3, 16, 10) // spread well clear of the kink
		return func(t *Tape) Value { return t.ReLU(t.Whole(x)) }
	},
	"dropout": func(b *bench) layer {
		x := b.param(3, 16, 1)
		return func(t *Tape) Value { return t.Dropout(t.Whole(x), 0.4) }
	},
	"linear": func(b *bench) layer {
		x, l := b.param(5, 7, 1), Linear{b.param(7, 16, 1), b.param(1, 16, 1)}
		return func(t *Tape) Value { return l.Apply(t, t.Whole(x)) }
	},
	"norm": func(b *bench) layer {
		x, n := b.param(3, 16, 1), Norm{b.param(1, 16, 1), b.param(1, 16, 1)}
		return func(t *Tape) Value { return n.Apply(t, t.Whole(x)) }
	},
	"lstm": func(b *bench) layer {
		l := LSTM{b.param(16, 64, 0.3)}
		inputs := []Lookup{{b.param(3, 64, 1), []int{0, 1, 1, -1, 2, 0, 0, 2, 1, 1}}}
		return func(t *Tape) Value { return l.Apply(t, []int{2, 5, 0, 3}, inputs) }
	},
	"attention by position": attentionWith(func(b *bench) Recency { return Positions{b.param(2, 19, 1)} }),
	"attention that decays": attentionWith(func(b *bench) Recency { return Decay{b.param(2, 1, 1)} }),
}

// checkGradient compares what the tape found with central differences of loss.
func checkGradient(t *testing.T, tape *Tape, params []*Param, loss func() float64) {
	t.Helper()
	const nudge = 1.0 / 128
	var found Adam
	for _, u := range tape.gradient.parts {
		found.momentsOf(u.param).gather(u)
	}
	for n, p := range params {
		for i := 0; i < len(p.Data); i += 1 + 2*(len(p.Data)/100) {
			was := p.Data[i]
			p.Data[i] = was + nudge
			above := loss()
			p.Data[i] = was - nudge
			below := loss()
			p.Data[i] = was
			got, want := float64(found.momentsOf(p).grad.Data[i]), (above-below)/(2*nudge)
			if !(math.Abs(got-want) <= 1e-3*(1+math.Abs(want))) {
				t.Fatalf("weight %d of input %d has gradient %g, but differences give %g", i, n, got, want)
			}
		}
	}
}

func TestEachLayersGradientMatchesFiniteDifferences(t *testing.T) {
	for name, build := range layers {
		t.Run(name, func(t *testing.T) {
			b := &bench{random: seeded(1)}
			run := build(b)
			var tape, probe Tape
			tape.Learn(new(Gradient), seeded(2))
			y := run(&tape)
			slope := noise(b.random, len(y.Data))
			copy(y.grad.Data, slope)
			tape.unwind()
			checkGradient(t, &tape, b.params, func() (loss float64) {
				probe.Learn(new(Gradient), seeded(2))
				for i, x := range run(&probe).Data {
					loss += float64(x) * float64(slope[i])
				}
				return loss
			})
		})
	}
}

func TestTheLossGradientMatchesFiniteDifferences(t *testing.T) {
	logits, outcomes := NewParam(3, 1, []float32{-2, 0.5, 3}), []float32{1, 0, 1}
	var tape Tape
	tape.Learn(new(Gradient), nil)
	tape.Backward(tape.Whole(logits), outcomes, 0.5)
	checkGradient(t, &tape, []*Param{logits}, func() (loss float64) {
		for i, z := range logits.Data {
			loss += 0.5 * (math.Log1p(math.Exp(float64(z))) - float64(z*outcomes[i]))
		}
		return loss
	})
}

func near(got, want []float32, tolerance float64) bool {
	return slices.EqualFunc(got, want, func(g, w float32) bool {
		return math.Abs(float64(g-w)) <= tolerance*(1+math.Abs(float64(w)))
	})
}

func TestAnLSTMFollowsItsEquations(t *testing.T) {
	x, recurrent := NewParam(2, 4, []float32{1, 0, -1, 0.5, 0, 2, 1, -1}), []float32{0.1, 0.2, 0.3, 0.4}
	var want []float32
	var state, cell float64
	for row := range 2 {
		z := func(i int) float64 { return float64(x.Row(row)[i]) + state*float64(recurrent[i]) }
		gate := func(i int) float64 { return 1 / (1 + math.Exp(-z(i))) }
		cell = gate(1)*cell + gate(0)*math.Tanh(z(3))
		state = gate(2) * math.Tanh(cell)
		want = append(want, float32(state))
	}
	var tape Tape
	if got := (LSTM{NewParam(1, 4, recurrent)}).Apply(&tape, []int{2}, []Lookup{{x, []int{0, 1}}}).Data; !near(got, want, 1e-6) {
		t.Errorf("states %v, want %v", got, want)
	}
}

func TestAttentionWeighsOnlyThePastAndPrefersTheRecent(t *testing.T) {
	// Two equal keys share plain attention, so the older is 2 steps × ½ away and its score of 1 fades to 1/e.
	for name, c := range map[string]struct {
		recency Recency
		lead    float64 // of the later key's score
	}{
		"positions": {Positions{NewParam(1, 3, []float32{9, 0.25, 1})}, 0.75},
		"decay":     {Decay{NewParam(1, 1, []float32{0})}, 1 - 1/math.E},
	} {
		var tape Tape
		ones, values := tape.Whole(NewParam(3, 1, []float32{1, 1, 1})), tape.Whole(NewParam(3, 1, []float32{2, 3, 100}))
		got := Attention{1, c.recency}.Apply(&tape, ones, ones, values, []Span{{3, []int{0, 1, 2}}}).Data
		if want := []float32{0, 2, float32(2 + 1/(1+math.Exp(-c.lead)))}; !near(got, want, 1e-6) {
			t.Errorf("%s: %v, want %v", name, got, want)
		}
	}
}

func TestDropoutDropsItsShareAndKeepsTheMean(t *testing.T) {
	var tape Tape
	ones := NewParam(1000, 64, slices.Repeat([]float32{1}, 64000))
	if got := tape.Dropout(tape.Whole(ones), 0.25); !slices.Equal(got.Data, ones.Data) {
		t.Error("dropout was on while predicting")
	}
	tape.Learn(new(Gradient), seeded(1))
	var dropped, total float32
	for _, x := range tape.Dropout(tape.Whole(ones), 0.25).Data {
		total += x
		if x == 0 {
			dropped++
		}
	}
	if got := []float32{dropped / 64000, total / 64000}; !near(got, []float32{0.25, 1}, 0.005) {
		t.Errorf("share dropped and mean: %v", got)
	}
}

func TestEachPassDropsTheSameUnitsForEveryExample(t *testing.T) {
	var tape Tape
	tape.Sample(3, seeded(1))
	ones := Value{Matrix: newMatrix(2, 16, slices.Repeat([]float32{1}, 32))}
	both := slices.Clone(tape.Dropout(tape.Repeat(ones), 0.5).Data)
	tape.Again()
	alone := tape.Dropout(tape.Repeat(ones.Slice(1, 2)), 0.5)
	if !slices.Equal(both, slices.Repeat(alone.Data, 2)) || slices.Equal(alone.Row(0), alone.Row(1)) {
		t.Errorf("two examples gave %v and one gave %v", both, alone.Data)
	}
}

func TestPassesByProductEqualPassesByRepeating(t *testing.T) {
	var tape Tape
	tape.Sample(5, seeded(1))
	x, w := tape.Whole(NewParam(3, 16, noise(seeded(2), 48))), tape.Whole(NewParam(3, 16, noise(seeded(3), 48)))
	want := slices.Clone(tape.Dot(tape.Dropout(tape.Repeat(x), 0.5), tape.Repeat(w)).Data)
	tape.Again()
	if got := tape.DropoutDot(x, w, 0.5).Data; !near(got, want, 1e-5) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestAdamFitsTheRowsThatAreLookedUpAndLeavesTheRest(t *testing.T) {
	table, adam := NewParam(3, 1, []float32{0, 0, 7}), Adam{Rate: 0.05}
	table.Decay = 1e-4
	var tape Tape
	for step := range 400 {
		tape.Learn(new(Gradient), nil)
		tape.Backward(tape.Embed(Lookup{table, []int{0, 0, 0, 0, 1, 1, 1}}), []float32{1, 1, 1, 0, 1, 0, 0}, 1)
		adam.Step([]Gradient{*tape.gradient})
		if step == 0 && !near(table.Data, []float32{0.05, -0.05, 7}, 1e-6) {
			t.Errorf("the first step, which should be the rate, led to %v", table.Data)
		}
	}
	if want := []float32{float32(math.Log(3)), -math.Ln2, 7}; !near(table.Data, want, 1e-3) {
		t.Errorf("log odds %v, want %v", table.Data, want)
	}
}
