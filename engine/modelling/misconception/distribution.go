package misconception

import (
	"cmp"
	"math"
	"slices"
)

// Distribution holds a chance for each label.
type Distribution []float32

// softmax turns logits into chances, in place.
func softmax(logits []float32, temperature float32) Distribution {
	// Probabilities any smaller would slow the arithmetic, as denormal numbers do.
	const floor = -30
	top := slices.Max(logits)
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(max((logit-top)/temperature, floor))))
	}
	return Distribution(logits).normalized()
}

func (d Distribution) normalized() Distribution {
	var sum float32
	for _, probability := range d {
		sum += probability
	}
	for i := range d {
		d[i] /= sum
	}
	return d
}

// rank counts the labels that come before this one: 0 for the first choice.
func (d Distribution) rank(label int) int {
	ahead := 0
	for other, probability := range d {
		if probability > d[label] || probability == d[label] && other < label {
			ahead++
		}
	}
	return ahead
}

// ranking returns the labels, the likeliest first.
func (d Distribution) ranking() []int {
	labels := count(len(d))
	slices.SortStableFunc(labels, func(a, b int) int { return cmp.Compare(d[b], d[a]) })
	return labels
}

// margin is the first choice's lead over the second.
func (d Distribution) margin() float32 {
	var first, second float32
	for _, probability := range d {
		first, second = max(first, probability), max(second, min(first, probability))
	}
	return first - second
}

func (d Distribution) entropy() float64 {
	var sum float64
	for _, probability := range d {
		if probability > 0 {
			sum -= float64(probability) * math.Log(float64(probability))
		}
	}
	return sum
}

// logLoss is the log loss of one label.
func (d Distribution) logLoss(label int) float64 { return -math.Log(float64(max(d[label], 1e-12))) }

// count returns the numbers from 0 up to n.
func count(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// pick returns the values at some indexes.
func pick[T any](values []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = values[index]
	}
	return picked
}
