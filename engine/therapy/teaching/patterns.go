package teaching

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
)

const (
	significance     = 0.05
	biasWindow       = 27 // choices: three blocks of nine
	confusionWindow  = 60
	leastConfusions  = 4
	dependenceWindow = 20 // teaching trials
)

// Patterns looks for position bias, confusions, prompt dependence and plateaus.
type Patterns struct {
	settings *program.Settings
	targets  Targets
	course   *course.Course
}

// In describes whatever in a learner's errors calls for a change of plan.
// The steps are the program's, in the order of the timeline.
func (ps Patterns) In(steps []learner.Step) []string {
	var choices []*record.Trial // made on screen without a prompt
	teaching := map[course.Key][]*record.Entry{}
	for _, step := range steps {
		e := step.Entry
		if step.Undone || !e.IsObservation() || ps.targets.find(step.Key) == nil {
			continue
		}
		if e.AsTally().Kind == record.Teaching {
			teaching[step.Key] = append(teaching[step.Key], e)
		}
		if t := e.Trial; t != nil && t.Array != nil && t.Kind != record.Correction && t.Prompt == "" && t.Outcome != record.NoResponse {
			choices = append(choices, t)
		}
	}

	patterns := slices.Concat(positionBias(latest(choices, biasWindow)), ps.confusion(latest(choices, confusionWindow)))
	for _, t := range ps.targets.inPhase(program.Teaching) {
		if text := cmp.Or(ps.dependence(t, teaching[t.Key]), plateau(t)); text != "" && t.Standing.Status != record.Mastered {
			patterns = append(patterns, text)
		}
	}
	return patterns
}

func latest[T any](all []T, count int) []T { return all[max(len(all)-count, 0):] }

// IsBiased reports whether choosing one of several options so often is more than chance.
func IsBiased(chosen, choices, options int) bool {
	atLeast := distuv.Binomial{N: float64(choices), P: 1 / float64(options)}.Survival(float64(chosen - 1))
	return float64(options)*atLeast < significance
}

func positionBias(trials []*record.Trial) []string {
	if len(trials) == 0 {
		return nil
	}
	size := len(trials[len(trials)-1].Array.Comparisons)
	counts, total := make([]int, size), 0
	for _, t := range trials {
		if position := slices.Index(t.Array.Comparisons, t.Answer); len(t.Array.Comparisons) == size && position >= 0 {
			counts[position]++
			total++
		}
	}
	if total == 0 || !IsBiased(slices.Max(counts), total, size) {
		return nil
	}
	most := slices.Max(counts)
	return []string{fmt.Sprintf("Position bias: %d of the last %d choices were %s.", most, total, placeName(slices.Index(counts, most), size))}
}

func placeName(position, size int) string {
	switch {
	case position == 0:
		return "on the far left"
	case position == size-1:
		return "on the far right"
	case 2*position == size-1:
		return "in the middle"
	}
	return fmt.Sprintf("in place %d from the left", position+1)
}

// confusion finds a pair that is mixed up in at least two fifths of the trials that
// set one against the other, and at least twice as often as other pairs are.
func (ps Patterns) confusion(trials []*record.Trial) []string {
	type pair [2]string
	met, mixed := map[pair]int{}, map[pair]int{}
	allMet, allMixed := 0, 0
	for _, t := range trials {
		for _, foil := range t.Array.Comparisons {
			if p := (pair{min(foil, t.Concept), max(foil, t.Concept)}); foil != t.Concept {
				met[p], mixed[p] = met[p]+1, mixed[p]+one(t.Answer == foil)
				allMet, allMixed = allMet+1, allMixed+one(t.Answer == foil)
			}
		}
	}
	var patterns []string
	for _, p := range slices.SortedFunc(maps.Keys(met), func(a, b pair) int { return slices.Compare(a[:], b[:]) }) {
		a, b := ps.course.Concept(p[0]), ps.course.Concept(p[1])
		standsOut := mixed[p]*(allMet-met[p]) >= 2*(allMixed-mixed[p])*met[p]
		if mixed[p] >= leastConfusions && 5*mixed[p] >= 2*met[p] && standsOut && a != nil && b != nil {
			patterns = append(patterns, fmt.Sprintf("%s and %s keep being confused: %d of the last %d times that they were side by side.",
				a.Name, b.Name, mixed[p], met[p]))
		}
	}
	return patterns
}

// dependence allows for the trials that fading takes, which are all prompted by design.
func (ps Patterns) dependence(t *Target, entries []*record.Entry) string {
	window := max(dependenceWindow, 3*fadeAfterRight*len(ps.settings.Prompts)/2)
	var sum record.Tally
	for _, e := range slices.Backward(entries) {
		tally := e.AsTally()
		sum.Total += tally.Total
		sum.Correct += tally.Correct
		sum.Prompted += tally.Prompted
		if sum.Total >= window {
			break
		}
	}
	if sum.Total < window || 10*sum.Correct > sum.Total || 2*sum.Prompted < sum.Total {
		return ""
	}
	return fmt.Sprintf("%s succeeds only with prompts: of the last %d trials, %d were prompted and %d independent.",
		t.Concept.Name, sum.Total, sum.Prompted, sum.Correct)
}

func plateau(t *Target) string {
	if t.Standing.Trouble() != learner.OnPlateau {
		return ""
	}
	return t.Concept.Name + ": " + explain.Standing(t.Standing)
}
