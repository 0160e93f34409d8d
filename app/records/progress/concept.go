package progress

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/corrections"
	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Evidence is one concept's page: where the learner stands, and everything behind that.
type Evidence struct {
	Learner    string  `json:"learner"`
	CourseName string  `json:"courseName"`
	Dir        string  `json:"dir"` // where the course's pictures start from
	Concept    Concept `json:"concept"`
	IsTarget   bool    `json:"isTarget"` // of a therapy program
	Needs      string  `json:"needs"`
	Checks     []Check `json:"checks"`
	// Observed says whether the skill has been seen outside teaching.
	Observed string `json:"observed"`
	Days     []Day  `json:"days"` // the latest with first answers, oldest first

	Threshold    float64    `json:"threshold"`
	Params       bkt.Params `json:"params"`
	Velocity     float64    `json:"velocity"`     // by which placement has scaled Params.Learn
	KnowsPercent int        `json:"knowsPercent"` // by the whole history
	BarPercent   int        `json:"barPercent"`   // that mastery takes
	RulesChanged bool       `json:"rulesChanged"`

	Prerequisites []Concept `json:"prerequisites"`
	Dependants    []Concept `json:"dependants"`

	Ruling *Line  `json:"ruling"` // the latest that stands
	Lines  []Line `json:"lines"`  // the most recent, newest first
	Total  int    `json:"total"`
}

// Concept returns a concept's page with up to limit lines of its history.
func (p Progress) Concept(id record.ID, key course.Key, limit int) (Evidence, error) {
	key, _ = p.Catalog.Shelf().Resolve(key)
	var steps []learner.Step
	v, err := p.replay(id, func(step learner.Step) {
		if step.Key == key {
			steps = append(steps, step)
		}
	})
	if err != nil {
		return Evidence{}, err
	}
	c, concept, err := catalog.FindConcept(key, v.State, v.Known)
	if err != nil {
		return Evidence{}, err
	}

	standing := v.State.Standing(c, concept)
	page := Evidence{
		Learner: v.State.Name, CourseName: c.Name, Dir: path.Dir(c.File), Concept: v.Concept(c, concept),
		IsTarget: concept.Program != nil, Checks: checks(standing, concept.Rule), Observed: observed(steps), Days: days(steps),
		Threshold: concept.Rule.Threshold, Params: standing.Paced(concept.Rule).Params, Velocity: cmp.Or(standing.Velocity, 1),
		KnowsPercent:  min(words.Percent(standing.Evidence.Knows()), 99),
		BarPercent:    words.Percent(evidence.Bar(concept.Rule.Threshold)),
		RulesChanged:  standing.Traced > 0 && v.State.Rulebook.Departs(key, v.State.RulesOf(c)),
		Prerequisites: v.prerequisites(concept), Dependants: v.dependants(key),
		Lines: []Line{}, Total: len(steps),
	}
	page.Needs = explain.StillNeeded(standing, concept, v.today)
	if concept.Program != nil {
		page.judgeTarget(teaching.NewRun(c, concept.Program, v.State, p.Ledger.Today()), key)
	}
	for _, step := range slices.Backward(steps) {
		if len(page.Lines) < limit {
			page.Lines = append(page.Lines, p.lineOf(step, v.Known))
		}
		if page.Ruling == nil && step.Entry.Override != nil && !step.Undone {
			page.Ruling = new(p.line(step))
		}
	}
	return page, nil
}

// judgeTarget puts a program's criterion in place of the usual conditions.
func (page *Evidence) judgeTarget(r *teaching.Run, key course.Key) {
	t := r.Target(key)
	page.Needs = r.Needs(t)
	if basis := t.Standing.Basis; basis == learner.ByCriterion || basis == learner.WithPrompts {
		page.Checks = []Check{{true, "The program's criterion was met on " + t.Standing.MasteredOn.Long() + "."}}
		return
	}
	page.Checks = nil
	for _, condition := range r.Verdict(t).Conditions {
		page.Checks = append(page.Checks, Check{condition.Met, condition.Text})
	}
}

// lineOf is line, with what is particular to placement and therapy.
func (p Progress) lineOf(step learner.Step, known course.Set) Line {
	e := step.Entry
	if step.Placed != nil {
		return placementLine(step)
	}
	if e.Phase != nil {
		effect := cmp.Or(explain.Reason(step.Reason), "Phase changed to "+string(e.Phase.Phase)+".")
		return Line{
			ID: e.ID.String(), Day: e.Day.String(), Time: e.Clock(), Instructor: e.Instructor, Answer: []string{},
			IsRuling: true, Text: e.Phase.Reason, Undone: step.Undone, Mastered: step.Mastered,
			Before: step.Before, After: step.After, Effect: effect, Changes: corrections.Possible(step),
		}
	}
	line := p.line(step)
	if e.Trial != nil && e.Trial.Slip && !step.Undone {
		line.Effect = "Set aside as a slip."
	}
	if e.Trial == nil || e.Trial.Array == nil {
		return line
	}
	if chosen := known.Concept(course.Key{Course: step.Key.Course, Concept: e.Trial.Answer}); chosen != nil {
		line.Text = fmt.Sprintf("%s, from %d comparisons", chosen.Name, len(e.Trial.Array.Comparisons))
		if relation := e.Trial.Array.Relation; relation != "" {
			line.Text += " (" + relation + ")"
		}
	}
	return line
}

func (v View) prerequisites(concept *course.Concept) []Concept {
	found := []Concept{}
	for _, key := range concept.Prerequisites {
		if prerequisite := v.Find(key); prerequisite != nil {
			found = append(found, *prerequisite)
		}
	}
	return found
}

func (v View) dependants(key course.Key) []Concept {
	found := []Concept{}
	for _, c := range v.courses() {
		for _, concept := range c.Concepts {
			if slices.Contains(concept.Prerequisites, key) {
				found = append(found, v.Concept(c, concept))
			}
		}
	}
	return found
}
