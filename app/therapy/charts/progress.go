package charts

import (
	"cmp"
	"maps"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
)

// Progress is one concept's sessions, held against its criterion.
type Progress struct {
	Concept      string        `json:"concept"`
	Phase        program.Phase `json:"phase"`
	Sessions     []Session     `json:"sessions"` // those with teaching trials
	CriterionMet bool          `json:"criterion_met"`
	StillNeeded  string        `json:"still_needed"`

	Probes      []Session `json:"probes"`
	WithPrompts bool      `json:"met_with_prompts"`
	Course      string    `json:"course"`
	Name        string    `json:"concept_name"`
	Trials      int       `json:"-"` // of every kind, undated too
}

// Session is one session's trials of one kind.
type Session struct {
	Day         record.Day `json:"day"`
	Trials      int        `json:"trials"`
	Independent float64    `json:"independent_percent"`
}

// Progress returns every concept of a learner's courses. One that is in no
// program is judged by the default criterion.
func (c Charts) Progress(id record.ID) ([]Progress, error) {
	known, state, err := c.open(id)
	if err != nil {
		return nil, err
	}
	log, err := c.Ledger.Log(id)
	if err != nil {
		return nil, err
	}
	counted, phases := map[course.Key]*series.Tallies{}, map[course.Key]program.Phase{}
	judged := learner.Fold(asTargets(log), func(step learner.Step) {
		if counted[step.Key] == nil {
			counted[step.Key] = &series.Tallies{}
		}
		counted[step.Key].Add(step)
		if !step.Undone {
			phases[step.Key] = series.PhaseAfter(cmp.Or(phases[step.Key], program.Waiting), step)
		}
	})

	all := []Progress{}
	for _, within := range catalog.Enrolled(state, known) {
		for _, concept := range within.Concepts {
			key := within.Key(concept.ID)
			p := Progress{
				Course: within.ID, Concept: concept.ID, Name: concept.Name, Phase: cmp.Or(phases[key], program.Waiting),
				Sessions: []Session{}, Probes: []Session{},
			}
			p.judge(judged.Standing(within, concept), criterionOf(state, within, concept), concept.Rule.Threshold)
			if tallies := counted[key]; tallies != nil {
				p.count(*tallies)
			}
			all = append(all, p)
		}
	}
	return all, nil
}

// asTargets returns a copy of a log whose rules make a therapy target of every
// concept, so that the one fold can judge them all by their sessions.
func asTargets(log []record.Entry) []record.Entry {
	fallback, concepts := program.DefaultCriterion(), map[string]*program.Criterion{}
	for i := range log {
		if key, ok := log[i].Concept(); ok {
			concepts[key.Concept] = &fallback
		} else if renames := log[i].Renames; renames != nil {
			for _, rename := range renames.Concepts {
				concepts[rename.To.Concept] = &fallback
			}
		}
	}
	log = slices.Clone(log)
	for i := range log {
		if logged := log[i].Rules; logged != nil {
			log[i].Rules = new(*logged)
			log[i].Rules.Criteria = maps.Clone(concepts)
			maps.Copy(log[i].Rules.Criteria, logged.Criteria)
		}
	}
	return log
}

func (p *Progress) judge(standing learner.Standing, criterion program.Criterion, threshold float64) {
	verdict := standing.Therapy().Tracker.Judge(criterion, standing.Learned, threshold)
	p.Trials, p.WithPrompts = standing.Trials, standing.Basis == learner.WithPrompts
	p.CriterionMet = verdict.Met || p.WithPrompts || standing.Basis == learner.ByCriterion
	if standing.Status != record.Mastered {
		p.StillNeeded = verdict.Sentence()
	}
}

func (p *Progress) count(tallies series.Tallies) {
	for _, s := range tallies {
		if percent, ok := s.Teaching.Percent(); ok {
			p.Sessions = append(p.Sessions, Session{s.Day, s.Teaching.Trials, percent})
		}
		if percent, ok := s.Probes.Percent(); ok {
			p.Probes = append(p.Probes, Session{s.Day, s.Probes.Trials, percent})
		}
	}
}
