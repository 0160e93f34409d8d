package programs

import (
	"fmt"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Tunings are learners' own settings for programs.
type Tunings struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// Tuning is one learner's settings beside their program's.
type Tuning struct {
	Learner   string            `json:"learner"` // their name
	Program   string            `json:"program"` // its name
	Procedure program.Procedure `json:"procedure"`
	Usual     program.Settings  `json:"usual"`
	Own       program.Settings  `json:"own"`
	// SetAside says why the learner's own settings no longer work with the program.
	SetAside string `json:"setAside"`
}

func (t Tunings) find(state *learner.State, courseID, programID string) (*course.Course, *course.Program, error) {
	known, err := t.Catalog.Known()
	if err != nil {
		return nil, nil, err
	}
	return findProgram(catalog.WithOwn(known, state), courseID, programID)
}

// Open returns the settings that a learner is taught a program with.
func (t Tunings) Open(id record.ID, courseID, programID string) (Tuning, error) {
	state, err := t.Ledger.State(id)
	if err != nil {
		return Tuning{}, err
	}
	c, p, err := t.find(state, courseID, programID)
	if err != nil {
		return Tuning{}, err
	}
	tuning := Tuning{Learner: state.Name, Program: p.Name, Procedure: p.Procedure, Usual: p.Settings}
	tuning.Own, err = state.OwnSettings(c, p)
	if err != nil {
		tuning.SetAside = err.Error()
	}
	return tuning, nil
}

// Review says what Save would find.
func (t Tunings) Review(id record.ID, courseID, programID string, own program.Settings) (Review, error) {
	state, err := t.Ledger.State(id)
	if err != nil {
		return Review{}, err
	}
	_, p, err := t.find(state, courseID, programID)
	if err != nil {
		return Review{}, err
	}
	return reviewTuning(p, tidiedSettings(own)), nil
}

func reviewTuning(p *course.Program, own program.Settings) Review {
	review := Review{Criterion: describe(own, p.Procedure), Findings: settingFindings(own, p.Procedure)}
	if p.Procedure == program.Matching && own.Comparisons > len(p.Targets) {
		review.Findings = append(review.Findings, programError("comparisons",
			fmt.Sprintf("%d comparisons need as many targets, and this program has %d.", own.Comparisons, len(p.Targets))))
	}
	return review
}

// Save logs how a learner's settings differ from the program's. All the others
// go on following the program.
func (t Tunings) Save(id record.ID, courseID, programID string, own program.Settings) error {
	own = tidiedSettings(own)
	_, err := t.Ledger.Update(id, func(d *ledger.Draft) error {
		c, p, err := t.find(d.State, courseID, programID)
		if err != nil {
			return err
		}
		if findings := reviewTuning(p, own).Findings; len(findings) > 0 {
			return fault.New(fault.Invalid, "%s", findings[0].Message)
		}
		if patch := p.Settings.Diff(own); patch != d.State.Patch(c, p) {
			d.Add(record.Body{Tuning: &record.Tuning{Course: c.ID, Program: p.ID, Patch: patch}})
			d.UseCourse(c)
		}
		return nil
	})
	return err
}
