package placement

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"foothold/engine/base/task"
	"foothold/engine/content/course"
	"foothold/engine/tutoring/adaptive"
	"foothold/engine/tutoring/sim"
)

// Forecast tells an author how a course's placement goes for simulated learners.
type Forecast struct {
	Learners int `json:"learners"`
	// Questions is the mean. Eight tests in ten take from Fewest to Most.
	Questions int `json:"questions"`
	Fewest    int `json:"fewest"`
	Most      int `json:"most"`
	Limit     int `json:"limit"`
	AtLimit   int `json:"atLimit"`   // learners whose test it cut short
	Exhausted int `json:"exhausted"` // learners for whom the problems ran out
	// Misjudged is the mean share of concepts after each question. A test that has
	// ended stays as it was.
	Misjudged []float64 `json:"misjudged"`
	Concepts  int       `json:"concepts"`
	Unasked   int       `json:"unasked"` // concepts with no problem to ask
}

// Forecast simulates a mixed intake on a course. The same course always gives the same figures.
func (p *Placements) Forecast(ctx context.Context, courseID string, progress task.Progress) (Forecast, error) {
	known, err := p.Catalog.Known()
	if err != nil {
		return Forecast{}, err
	}
	courses, err := Scope{Course: courseID}.courses(known)
	if err == nil {
		err = placeable(courses, "")
	}
	if err != nil {
		return Forecast{}, err
	}
	model, rules := adaptive.NewModel(adaptive.NewSyllabus(courses, ""), adaptive.Joint, nil, 0), rulesOf(courses)
	intake, dice := slices.Repeat(sim.Intake(), 4), rand.New(rand.NewPCG(1, 1))
	f := Forecast{Learners: len(intake), Limit: rules.MaxQuestions, Concepts: model.Len(), Unasked: unasked(model.Syllabus)}
	var curves [][]float64
	for i, background := range intake {
		curve, err := f.simulate(ctx, model.Simulate(background.Knowledge(courses, dice), dice), rules)
		if err != nil {
			return Forecast{}, err
		}
		curves = append(curves, curve)
		progress.Report(float64(i+1) / float64(len(intake)))
	}
	f.summarise(curves)
	return f, nil
}

// simulate returns the share of concepts misjudged after each question of one test.
func (f *Forecast) simulate(ctx context.Context, r *adaptive.Simulation, rules course.Diagnostic) (curve []float64, err error) {
	for ctx.Err() == nil && r.Step() {
		curve = append(curve, r.Misjudged())
		if r.Ending(rules) != "" {
			break
		}
	}
	if ending := r.Ending(rules); ending == adaptive.AtLimit {
		f.AtLimit++
	} else if ending == adaptive.Exhausted {
		f.Exhausted++
	}
	return curve, ctx.Err()
}

func (f *Forecast) summarise(curves [][]float64) {
	var lengths []float64
	for _, curve := range curves {
		lengths = append(lengths, float64(len(curve)))
	}
	slices.Sort(lengths)
	f.Questions = int(math.Round(stat.Mean(lengths, nil)))
	f.Fewest, f.Most = int(stat.Quantile(0.1, stat.Empirical, lengths, nil)), int(stat.Quantile(0.9, stat.Empirical, lengths, nil))
	f.Misjudged = make([]float64, int(floats.Max(lengths)))
	for _, curve := range curves {
		for asked := range f.Misjudged {
			f.Misjudged[asked] += curve[min(asked, len(curve)-1)] / float64(len(curves))
		}
	}
}

func unasked(s *adaptive.Syllabus) int {
	return s.Len() - len(slices.CompactFunc(s.Items(), func(a, b adaptive.Item) bool { return a.Key == b.Key }))
}
