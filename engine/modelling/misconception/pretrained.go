package misconception

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/modelling/nn"
)

// Embeddings is the built-in ensemble, given a pretrained model's embedding of
// each text beside its own cues. It asks for each text once.
type Embeddings struct {
	// Embed returns a vector for each text.
	Embed func(ctx context.Context, texts []string) ([][]float32, error)

	known map[string][]float32
	size  int
}

// Teach implements Teacher.
func (e *Embeddings) Teach(ctx context.Context, l *Lesson, progress task.Progress) ([]Distribution, error) {
	// The model's idea of a text counts for as much as several groups of cues.
	const explanationWeight, problemWeight = 1.5, 1
	explanations, problems := make([]string, len(l.cases)), make([]string, len(l.cases))
	for row, c := range l.cases {
		explanations[row], problems[row] = clip(c.Explanation), strings.TrimSpace(clip(c.Question)+"\n"+clip(c.Answer))
	}
	if err := e.fetch(ctx, slices.Concat(explanations, problems), progress.Within(0, 0.6)); err != nil {
		return nil, err
	}
	training, _ := l.split(testFold)
	explanationCentre, problemCentre := e.centre(pick(explanations, training)), e.centre(pick(problems, training))
	enriched := *l
	enriched.vectors = make([]vector, len(l.vectors))
	dense := make([]float32, e.size)
	for row, v := range l.vectors {
		clear(dense)
		e.addDirection(dense, explanations[row], explanationCentre, explanationWeight)
		e.addDirection(dense, problems[row], problemCentre, problemWeight)
		v = append(make(vector, 0, len(v)+e.size), v...)
		for i, value := range dense {
			v = append(v, entry{int32(len(l.lexicon.Keys) + i), value})
		}
		enriched.vectors[row] = v
	}
	return enriched.crossFit(ctx, len(l.lexicon.Keys)+e.size, progress.Within(0.6, 1))
}

// clip keeps a text within the context of a small model.
func clip(text string) string { return fmt.Sprintf("%.240s", text) }

func (e *Embeddings) fetch(ctx context.Context, texts []string, progress task.Progress) error {
	const batch = 32
	if e.known == nil {
		e.known = map[string][]float32{}
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" || e.known[text] != nil })
	slices.Sort(texts)
	texts = slices.Compact(texts)
	tick := progress.Counting((len(texts) + batch - 1) / batch)
	for asked := range slices.Chunk(texts, batch) {
		vectors, err := e.Embed(ctx, asked)
		if err == nil {
			err = e.remember(asked, vectors)
		}
		if err != nil {
			return err
		}
		tick()
	}
	return nil
}

func (e *Embeddings) remember(texts []string, vectors [][]float32) error {
	const longest = 8192
	if len(vectors) != len(texts) {
		return nonsense("%d embeddings for %d texts", len(vectors), len(texts))
	}
	if len(vectors) > 2 && !slices.ContainsFunc(vectors, func(v []float32) bool { return !slices.Equal(v, vectors[0]) }) && len(e.known) == 0 {
		return nonsense("the same embedding for every text")
	}
	for i, v := range vectors {
		length := math.Sqrt(float64(nn.Dot(v, v)))
		e.size = cmp.Or(e.size, len(v))
		switch {
		case len(v) != e.size:
			return nonsense("embeddings of %d numbers and of %d", e.size, len(v))
		case len(v) > longest:
			return nonsense("an embedding of more than %d numbers", longest)
		case !(length > 0) || math.IsInf(length, 0):
			return nonsense("an embedding that is empty, zero or infinite")
		}
		e.known[texts[i]] = make([]float32, len(v))
		nn.AddScaled(e.known[texts[i]], v, float32(1/length))
	}
	return nil
}

func nonsense(format string, args ...any) error {
	return fault.New(fault.Invalid, "The teacher's answer makes no sense: it gave %s.", fmt.Sprintf(format, args...))
}

func (e *Embeddings) centre(texts []string) []float32 {
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	mean := make([]float32, e.size)
	for _, text := range texts {
		nn.AddScaled(mean, e.known[text], 1/float32(len(texts)))
	}
	return mean
}

// addDirection adds the way in which a text differs from the centre, since what all texts share says nothing.
func (e *Embeddings) addDirection(sum []float32, text string, centre []float32, weight float32) {
	if text == "" {
		return
	}
	offset := slices.Clone(e.known[text])
	nn.AddScaled(offset, centre, -1)
	if length := math.Sqrt(float64(nn.Dot(offset, offset))); length > 1e-3 {
		nn.AddScaled(sum, offset, weight/float32(length))
	}
}
