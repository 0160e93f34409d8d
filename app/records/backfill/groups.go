package backfill

import (
	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Group is a program, or the concepts of a course that are in none.
type Group struct {
	Course   string   `json:"course"`
	Name     string   `json:"name"`
	Enrolled bool     `json:"enrolled"`
	Levels   []string `json:"levels"` // of prompt, most help first
	Targets  []Target `json:"targets"`
}

// Target is something that a row can be about.
type Target struct {
	ID   string      `json:"id"`
	Name string      `json:"name"`
	Kind record.Kind `json:"kind"` // that its phase calls for
	Open bool        `json:"open"` // it is being worked on
	// First says that its program has not begun, and would begin with it.
	First bool `json:"first"`
}

// GroupsOn returns a learner's targets as they stood on a day, or as they are now if that is not a date.
func (s Sheets) GroupsOn(id record.ID, date string) ([]Group, error) {
	known, err := s.Catalog.Known()
	if err != nil {
		return nil, err
	}
	state, err := s.Ledger.State(id)
	if err != nil {
		return nil, err
	}
	log, err := s.Ledger.Log(id)
	then := state
	if day, notADate := record.ParseDay(date); notADate == nil {
		then = stateOn(day, state, log)
	}
	groups := []Group{}
	for _, within := range catalog.Enrolled(state, known) {
		groups = append(groups, groupsOf(then, within, true)...)
	}
	return groups, err
}

func stateOn(day record.Day, now *learner.State, log []record.Entry) *learner.State {
	if day >= now.Reached.Day {
		return now
	}
	return learner.Fold(learner.Through(log, day), nil)
}

func groupsOf(state *learner.State, within *course.Course, enrolled bool) (groups []Group) {
	at, firsts := map[*course.Program]int{}, firstsOf(state, within)
	for _, concept := range within.Concepts {
		p := concept.Program
		if _, begun := at[p]; !begun {
			group := Group{Course: within.ID, Name: within.Name, Enrolled: enrolled, Levels: levelsOf(state, within, p)}
			if p != nil {
				group.Name = p.Name
			}
			at[p], groups = len(groups), append(groups, group)
		}
		groups[at[p]].Targets = append(groups[at[p]].Targets, Target{
			ID: concept.ID, Name: concept.Name, Kind: kindFor(state, within, concept),
			Open: isOpen(state.Standing(within, concept)), First: firsts[concept],
		})
	}
	return groups
}

// firstsOf returns the targets with which each program that has not begun would open.
func firstsOf(state *learner.State, within *course.Course) map[*course.Concept]bool {
	firsts := map[*course.Concept]bool{}
	for _, run := range teaching.Runs([]*course.Course{within}, state, state.LastDay) {
		if run.IsBegun() {
			continue
		}
		for _, opening := range run.Phases.Openings() {
			firsts[opening.Target.Concept] = true
		}
	}
	return firsts
}

func isOpen(standing learner.Standing) bool {
	phase := standing.Therapy().Phase
	return standing.Status == record.InProgress || phase.IsOpen() || phase == program.Generalisation || phase == program.Maintenance
}

// kindFor returns the kind of trial that a concept's phase calls for.
func kindFor(state *learner.State, within *course.Course, concept *course.Concept) record.Kind {
	switch phase := state.Standing(within, concept).Therapy().Phase; {
	case phase == program.Baseline, phase == program.Generalisation:
		return record.Probe
	case phase == program.Maintenance:
		return record.Maintenance
	case phase == program.Waiting && concept.Program != nil && state.Settings(within, concept.Program).BaselineTrials > 0:
		return record.Probe
	}
	return record.Teaching
}
