package tracer

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"foothold/engine/base/task"
	"foothold/engine/modelling/nn"
)

// groupRows is about how many rows one thread takes at a time.
const groupRows = 8 * batchRows

// Sample predicts each step from its learner's earlier steps alone: once for each
// pass with dropout on, or just once with it off if passes is not positive. It
// uses all threads if given 0. Each learner's rows are visited in order, but
// different learners may be visited at once. visit must not keep chances.
func (m *Model) Sample(
	ctx context.Context, histories [][]Step, passes, threads int, visit func(learner, row int, probabilities []float32),
) error {
	// Histories of like length go together, so that an LSTM's batch stays full to its end.
	order := make([]int, len(histories))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(histories[b]) - len(histories[a]) })
	groups := cut(order, groupRows, func(learner int) int { return len(histories[learner]) })
	return task.Each(ctx, threads, len(groups), func(g int) error {
		var group [][]Step
		for _, learner := range groups[g] {
			group = append(group, histories[learner])
		}
		batches := func(yield func([]window) bool) {
			m.shape.everyRow(group)(func(windows []window) bool { return ctx.Err() == nil && yield(windows) })
		}
		m.sample(batches, passes, func(i, row int, probabilities []float32) { visit(groups[g][i], row, probabilities) })
		return nil
	})
}

// Next returns, for each candidate, what Sample would give if it came after history.
func (m *Model) Next(history, candidates []Step, passes int) [][]float32 {
	answers, all := counted(history), make([][]float32, len(candidates))
	windows := m.shape.windows(answers, candidates, func(int) int { return len(answers) })
	m.sample(slices.Chunk(windows, 1), passes, func(_, row int, probabilities []float32) { all[row] = slices.Clone(probabilities) })
	return all
}

// tapes keeps the tapes' memory from one call to the next.
var tapes = sync.Pool{New: func() any { return new(nn.Tape) }}

func takeTape() *nn.Tape {
	t, _ := tapes.Get().(*nn.Tape)
	t.Reset()
	return t
}

// passRows is how many rows of passes are decided at once: few enough to stay in cache.
const passRows = 400

func (m *Model) sample(batches iter.Seq[[]window], passes int, visit func(history, row int, probabilities []float32)) {
	reader, decider := takeTape(), takeTape()
	defer tapes.Put(reader)
	defer tapes.Put(decider)
	if passes > 0 {
		decider.Sample(passes, rand.New(rand.NewPCG(0, 0)))
	}
	passes = max(passes, 1)
	atOnce := max(1, passRows/passes)
	for windows := range batches {
		reader.Reset()
		r, read := m.read(reader, m.batchOf(windows)), 0
		for _, w := range windows {
			for first := 0; first < len(w.questions); first += atOnce {
				count := min(atOnce, len(w.questions)-first)
				decider.Again()
				probabilities := decider.Probabilities(m.decide(decider, r.slice(read, read+count)))
				for i := range count {
					visit(w.history, w.row+first+i, probabilities[i*passes:][:passes])
				}
				read += count
			}
		}
	}
}

// cut divides things into runs, whose sizes add up to about total. Where it can, it
// ends a run on a whole number of the kernels' tiles.
func cut[T any](things []T, total int, size func(T) int) (runs [][]T) {
	first, sum := 0, 0
	for i, thing := range things {
		sum += size(thing)
		enough := total * 3 / 2
		if (i+1-first)%nn.TileRows == 0 {
			enough = total * 3 / 4
		}
		if sum >= enough || i == len(things)-1 {
			runs = append(runs, things[first:i+1])
			first = i + 1
			sum = 0
		}
	}
	return runs
}
