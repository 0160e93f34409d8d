package visit

import (
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
	"foothold/engine/therapy/teaching"
)

const recentSessions = 6

// Trend is how a program has been going. It needs the whole log, which a Program does not.
type Trend struct {
	Key      ProgramKey `json:"key"`
	Patterns []string   `json:"patterns"`
	Stops    []Stop     `json:"stops"`
	// Recent has the independent percentage of each target's latest teaching sessions, oldest first.
	Recent map[string][]float64 `json:"recent"`
}

// Trends returns one for each of a learner's programs.
func (v Visits) Trends(id record.ID) ([]Trend, error) {
	state, runs, err := v.runs(id)
	if err != nil {
		return nil, err
	}
	log, err := v.Ledger.Log(id)
	places := map[course.Key]int{}
	for i, r := range runs {
		for _, t := range r.Targets {
			places[t.Key] = i
		}
	}
	steps := make([][]learner.Step, len(runs))
	timeline := learner.Timeline(log)
	for _, e := range timeline {
		if key, _ := e.Concept(); e.IsObservation() && e.Stands() {
			if i, ok := places[state.Present(key)]; ok {
				steps[i] = append(steps[i], learner.Step{Entry: e.Entry, Key: state.Present(key)})
			}
		}
	}
	trends, stops := make([]Trend, len(runs)), teaching.Stops(timeline)
	for i, r := range runs {
		trends[i] = Trend{keyOf(r), append([]string{}, r.Patterns.In(steps[i])...), v.stopsOf(r, state, stops), recent(steps[i])}
	}
	return trends, err
}

func recent(steps []learner.Step) map[string][]float64 {
	sessions := map[string]series.Tallies{}
	for _, step := range steps {
		tallies := sessions[step.Key.Concept]
		tallies.Add(step)
		sessions[step.Key.Concept] = tallies
	}
	percents := map[string][]float64{}
	for target, tallies := range sessions {
		for _, session := range tallies {
			if percent, taught := session.Teaching.Percent(); taught {
				percents[target] = append(percents[target][max(len(percents[target])+1-recentSessions, 0):], percent)
			}
		}
	}
	return percents
}
