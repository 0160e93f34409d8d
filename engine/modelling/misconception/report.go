package misconception

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// Report is what a study found on its test rows.
type Report struct {
	Rows    int      `json:"rows"`
	Labels  int      `json:"labels"`
	Seeds   int      `json:"seeds"`
	Methods []Result `json:"methods"`

	SelectedShare Spread        `json:"selected_share"`
	Kept          map[Stage]int `json:"kept"` // how many seeds chose each stage on validation rows
	OverRandom    Lead          `json:"selection_over_random"`
	OverEntropy   Lead          `json:"selection_over_entropy"`
	Margins       []MarginSweep `json:"margin_sweep"`
	Deferral      Deferral      `json:"deferral"`
	// Unseen is a student on questions that it never saw; nil with fewer questions than seeds.
	Unseen *Scores `json:"unseen_questions"`
}

// Method is one way to rank labels.
type Method string

const (
	LabelsAloneMethod Method = "labels_alone"
	TeacherMethod     Method = "teacher"
	StageOneMethod    Method = "stage_one"
	SelectedMethod    Method = "stage_two_selected"
	// UngroupedMethod takes stage one's loss, as the two controls must, to show what that alone changes.
	UngroupedMethod Method = "stage_two_selected_one_loss"
	RandomMethod    Method = "stage_two_random"
	EntropyMethod   Method = "stage_two_entropy"
	// TrainedMethod is the model that Train gives.
	TrainedMethod Method = "trained"
)

var methods = []Method{
	LabelsAloneMethod, TeacherMethod, StageOneMethod, SelectedMethod, UngroupedMethod, RandomMethod, EntropyMethod, TrainedMethod,
}

// Result is one method's scores.
type Result struct {
	Method Method `json:"method"`
	Scores
}

// Scores is a Score over the seeds.
type Scores struct {
	Accuracy Spread `json:"accuracy"`
	MAP3     Spread `json:"map3"`
	MacroF1  Spread `json:"macro_f1"`
}

// Spread is the mean and standard deviation of a figure over the seeds.
type Spread struct {
	Mean float64 `json:"mean"`
	SD   float64 `json:"sd"`
}

// Lead is how far selection's MAP@3 is ahead of a control's, seed by seed.
type Lead struct {
	Spread
	Beats bool `json:"beats"` // by more than chance would: a one-sided paired t-test at 5%
}

// MarginSweep is stage two at one margin for a near miss.
type MarginSweep struct {
	Margin        float64 `json:"margin"`
	SelectedShare Spread  `json:"selected_share"`
	Scores
}

// Deferral is what the trained model leaves to a person, and how it does on the rest.
type Deferral struct {
	Asked    float64 `json:"asked"`
	Share    Spread  `json:"share"`
	Accuracy Spread  `json:"accuracy"`
}

func spreadOf[T any](trials []T, figure func(T) float64) Spread {
	values := make([]float64, len(trials))
	for i, t := range trials {
		values[i] = figure(t)
	}
	mean, sd := stat.MeanStdDev(values, nil)
	return Spread{mean, sd}
}

func scoresOf(trials []trial, score func(trial) Score) Scores {
	return Scores{
		Accuracy: spreadOf(trials, func(t trial) float64 { return score(t).Accuracy }),
		MAP3:     spreadOf(trials, func(t trial) float64 { return score(t).MAP3 }),
		MacroF1:  spreadOf(trials, func(t trial) float64 { return score(t).MacroF1 }),
	}
}

func leadOver(control Method, trials []trial) Lead {
	const critical = 2.132 // of Student's t with four degrees of freedom
	lead := spreadOf(trials, func(t trial) float64 { return t.scores[SelectedMethod].MAP3 - t.scores[control].MAP3 })
	return Lead{lead, lead.Mean > critical*lead.SD/math.Sqrt(folds)}
}

func reportOf(trials []trial, asked float64) Report {
	r := Report{
		Seeds: len(trials), Kept: map[Stage]int{},
		SelectedShare: spreadOf(trials, func(t trial) float64 { return t.summary.SelectedShare }),
		OverRandom:    leadOver(RandomMethod, trials), OverEntropy: leadOver(EntropyMethod, trials),
		Deferral: Deferral{
			Asked:    asked,
			Share:    spreadOf(trials, func(t trial) float64 { return t.deferred }),
			Accuracy: spreadOf(trials, func(t trial) float64 { return t.accuracyOfRest }),
		},
	}
	for _, t := range trials {
		r.Kept[t.summary.Kept]++
	}
	for _, method := range methods {
		r.Methods = append(r.Methods, Result{method, scoresOf(trials, func(t trial) Score { return t.scores[method] })})
	}
	for i, margin := range margins {
		r.Margins = append(r.Margins, MarginSweep{
			Margin:        margin,
			SelectedShare: spreadOf(trials, func(t trial) float64 { return t.sweep[i].share }),
			Scores:        scoresOf(trials, func(t trial) Score { return t.sweep[i].score }),
		})
	}
	return r
}

// Of returns one method's scores.
func (r Report) Of(method Method) Scores {
	for _, result := range r.Methods {
		if result.Method == method {
			return result.Scores
		}
	}
	return Scores{}
}
