package progress

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"foothold/app/catalog"
	"foothold/app/corrections"
	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/explain"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/teaching"
	"foothold/engine/words"
)

// Evidence is one concept's page: the estimate and everything behind it.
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

	Threshold    float64    `json:"threshold"`
	Params       bkt.Params `json:"params"`
	Velocity     float64    `json:"velocity"` // by which placement has scaled Params.Learn
	SolvePercent int        `json:"solvePercent"`
	RulesChanged bool       `json:"rulesChanged"`

	Prerequisites []Concept `json:"prerequisites"`
	Dependants    []Concept `json:"dependants"`

	Ruling *Line  `json:"ruling"` // the latest that stands
	Lines  []Line `json:"lines"`  // the most recent, newest first
	Total  int    `json:"total"`
}

// Check is one condition of mastery.
type Check struct {
	Met  bool   `json:"met"`
	Text string `json:"text"`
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
		IsTarget: concept.Program != nil, Checks: checks(standing, concept.Rule), Observed: observed(steps),
		Threshold: concept.Rule.Threshold, Params: standing.Paced(concept.Rule).Params, Velocity: cmp.Or(standing.Velocity, 1),
		SolvePercent:  words.Percent(concept.Rule.Solve(standing.Learned)),
		RulesChanged:  standing.Evidence > 0 && v.State.Rulebook.Departs(key, v.State.RulesOf(c)),
		Prerequisites: v.prerequisites(concept), Dependants: v.dependants(key),
		Lines: []Line{}, Total: len(steps),
	}
	_, page.Needs = explain.StillNeeded(standing, concept)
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

// judgeTarget puts a program's criterion in place of the run.
func (page *Evidence) judgeTarget(r *teaching.Run, key course.Key) {
	t := r.Target(key)
	if page.Needs = r.State(t); page.Needs == page.Concept.Summary {
		page.Needs = ""
	}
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

func checks(s learner.Standing, rule bkt.Rule) []Check {
	if s.Basis == learner.ByReview {
		return []Check{{true, "It was provisionally mastered, and then passed a review."}}
	}
	if s.Basis == learner.ByEvidence {
		opening := "The"
		if s.MasteredOn != 0 {
			opening = s.MasteredOn.Time().Format("On 2 January 2006") + " the"
		}
		return []Check{{true, fmt.Sprintf("%s estimate reached %d%%, with a run too long to be luck.", opening, words.Percent(rule.Threshold))}}
	}
	run := "No run of right answers yet."
	if s.Run > 0 {
		run = fmt.Sprintf("%d right in a row so far, which luck gives 1 time in %.0f.", s.Run, min(1/s.RunLuck, 1e9))
	}
	return []Check{
		{s.Learned >= rule.Threshold, fmt.Sprintf("An estimate of at least %d%%. It is %d%% now.", words.Percent(rule.Threshold), words.Percent(s.Learned))},
		{bkt.RulesOutLuck(s.RunLuck), "A run that luck gives at most 1 time in 1,000. " + run},
	}
}

func observed(steps []learner.Step) string {
	var right, total [2]int
	for _, step := range steps {
		if step.Undone || !step.Entry.IsObservation() {
			continue
		}
		tally := step.Entry.AsTally()
		if i := slices.Index([]record.Kind{record.Probe, record.Maintenance}, tally.Kind); i >= 0 {
			right[i] += tally.Correct
			total[i] += tally.Total
		}
	}
	say := func(what string, i int) string {
		if total[i] == 0 {
			return what + ": none yet."
		}
		return fmt.Sprintf("%s: %d of %d right without help.", what, right[i], total[i])
	}
	return say("Probes", 0) + " " + say("Later reviews", 1)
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
