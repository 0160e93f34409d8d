package tracer

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/modelling/nn"
)

// Progress is how far training has got.
type Progress struct {
	Epoch int
	Share float64 // of the most that it could take
	Loss  float64 // the best validation log loss so far
}

const (
	// blindEpochs is how long training runs before a few validation learners may
	// stop it, and in all if there are none. One odd learner would stop it at once.
	blindEpochs   = 5
	ampleLearners = 10
)

// Train fits a network to the train histories, and returns it as it was when it
// predicted the validation histories best. progress may be nil.
func Train(ctx context.Context, c Config, train, validation [][]Step, progress func(Progress)) (*Model, error) {
	tr, err := newTrainer(c, train)
	if err != nil {
		return nil, err
	}
	validated := slices.ContainsFunc(validation, func(history []Step) bool { return len(counted(history)) > 0 })
	if !validated {
		c.Epochs = min(c.Epochs, blindEpochs)
	}
	earliest := 1
	if !validated || len(validation) < ampleLearners {
		earliest = blindEpochs
	}
	var best Weights
	var now Progress
	for stale := 0; now.Epoch < c.Epochs && stale < c.Patience; {
		now.Epoch++
		err := tr.epoch(ctx, func(share float64) {
			now.Share = (float64(now.Epoch-1) + share) / float64(c.Epochs)
			if progress != nil {
				progress(now)
			}
		})
		if err != nil {
			return nil, err
		}
		loss, err := tr.loss(ctx, validation)
		if err != nil {
			return nil, err
		}
		stale++
		if loss < now.Loss || now.Epoch <= earliest {
			best = tr.average.Weights()
			now.Loss = loss
			stale = 0
		}
	}
	return Load(best)
}

// shards is how many parts of a step can be worked on at once. It is fixed, so
// that the sums, and therefore the model, do not depend on the machine's cores.
const shards = 4

type trainer struct {
	Config
	histories [][]*Step
	random    *rand.Rand
	adam      nn.Adam
	gradients [shards]nn.Gradient

	model *Model
	// average trails the model's weights, and predicts better for being steadier.
	average  *Model
	averaged int
}

// minSteps is the fewest steps in an epoch, however little there is to learn from.
const minSteps = 16

func newTrainer(c Config, train [][]Step) (*trainer, error) {
	if err := c.validate(fault.Invalid); err != nil {
		return nil, err
	}
	if c.Epochs < 1 || c.Patience < 1 || c.Batch < 1 || !(c.Rate > 0 && c.Rate <= 1) {
		return nil, fault.New(fault.Invalid, "a network's epochs, patience and batch must be at least 1, and its rate above 0 and at most 1")
	}
	tr := &trainer{Config: c, random: rand.New(rand.NewPCG(c.Seed, 0)), adam: nn.Adam{Rate: c.Rate}}
	rows := 0
	for learner, history := range train {
		tr.histories = append(tr.histories, counted(history))
		rows += len(tr.histories[learner])
	}
	if rows == 0 {
		return nil, fault.New(fault.Invalid, "there are no independent answers to train a network on")
	}
	tr.Batch = min(c.Batch, rows/minSteps+1)
	vocabulary := vocabularyOf(tr.histories)
	if err := vocabulary.validate(fault.Invalid); err != nil {
		return nil, err
	}
	fresh := builder{Shape: c.Shape, Vocabulary: vocabulary, random: tr.random}
	tr.model = fresh.model()
	tr.average, _ = over(c.Shape, vocabulary, tr.model.appendValues(nil))
	return tr, nil
}

// Every few steps, the average moves a share of the way to the model.
const (
	averageEvery = 8
	averageShare = 0.15
)

func (tr *trainer) epoch(ctx context.Context, report func(share float64)) error {
	steps := slices.Collect(slices.Chunk(tr.deal(), shards))
	for i, step := range steps {
		if err := tr.step(ctx, step); err != nil {
			return err
		}
		if (len(steps)-1-i)%averageEvery == 0 {
			tr.averaged++
			for j, p := range tr.average.params {
				p.Approach(tr.model.params[j], max(averageShare, 2/float32(1+tr.averaged)))
			}
		}
		report(float64(i+1) / float64(len(steps)))
	}
	return nil
}

// deal cuts the histories into windows, in new places each time, and shuffles them into shards.
func (tr *trainer) deal() [][]window {
	var windows []window
	for _, answers := range tr.histories {
		n := len(answers)
		if n > tr.Window {
			n = 1 + tr.random.IntN(tr.Window)
		}
		for ; len(answers) > 0; n = min(tr.Window, len(answers)) {
			windows = append(windows, window{answers: answers[:n], questions: answers[:n], seen: counting[:n]})
			answers = answers[n:]
		}
	}
	tr.random.Shuffle(len(windows), func(i, j int) { windows[i], windows[j] = windows[j], windows[i] })
	// Windows of like length go together, so that an LSTM's batch stays full to its end.
	slices.SortStableFunc(windows, func(a, b window) int { return b.rows() - a.rows() })
	dealt := cut(windows, tr.Batch/shards, window.rows)
	tr.random.Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	return dealt
}

func (tr *trainer) step(ctx context.Context, parts [][]window) error {
	seed := tr.random.Uint64()
	err := task.Each(ctx, tr.Threads, len(parts), func(i int) error {
		t := takeTape()
		defer tapes.Put(t)
		t.Learn(&tr.gradients[i], rand.New(rand.NewPCG(seed, uint64(i))))
		b := tr.model.batchOf(parts[i])
		outcomes := make([]float32, len(b.questions.steps))
		for row, step := range b.questions.steps {
			outcomes[row] = step.outcome()
		}
		t.Backward(tr.model.decide(t, tr.model.read(t, b)), outcomes, 1/float32(tr.Batch))
		return nil
	})
	if err == nil {
		tr.adam.Step(tr.gradients[:len(parts)])
	}
	return err
}

// loss is the averaged model's mean log loss, or 0 if there is nothing to predict.
func (tr *trainer) loss(ctx context.Context, histories [][]Step) (float64, error) {
	losses, rows := make([]float64, len(histories)), make([]int, len(histories))
	err := tr.average.Sample(ctx, histories, 0, tr.Threads, func(learner, row int, probabilities []float32) {
		if step := &histories[learner][row]; !step.Ignored {
			losses[learner] -= math.Log(math.Abs(float64(1 - step.outcome() - probabilities[0])))
			rows[learner]++
		}
	})
	total, count := 0.0, 0
	for i := range losses {
		total, count = total+losses[i], count+rows[i]
	}
	return total / float64(max(count, 1)), err
}
