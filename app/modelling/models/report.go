package models

import (
	"foothold/engine/modelling/deferral"
	"foothold/engine/modelling/predict"
)

// Report is how the model in use did at the last fit, on learners held out from it.
type Report struct {
	Day         string             `json:"day"`
	Learners    int                `json:"learners"`
	Share       float64            `json:"share"` // that it was set to defer
	InUse       deferral.Outcome   `json:"inUse"`
	LikelyWrong predict.WrongScore `json:"likelyWrong"`
	// Studies start with the model in use. There are none if it has had no such test.
	Studies []Study `json:"studies"`
}

// Study is that of one model.
type Study struct {
	Name  string         `json:"name"`
	Study deferral.Study `json:"study"`
}

// Report reads no learner's log.
func (m *Models) Report() Report {
	last := m.inUse().Last
	found := last.Report
	r := Report{last.Day.String(), found.Learners, found.Share, found.InUse, found.LikelyWrong, []Study{}}
	for _, model := range found.Models {
		name, _ := describe(model.Kind)
		r.Studies = append(r.Studies, Study{name, model.Study})
	}
	return r
}
