package progress

import (
	"fmt"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
)

// Check is one condition of mastery.
type Check struct {
	Met  bool   `json:"met"`
	Text string `json:"text"`
}

func checks(s learner.Standing, rule bkt.Rule) []Check {
	if s.Status == record.Mastered && s.Basis != learner.ByEvidence {
		return []Check{{true, explain.Verdict(s)}}
	}
	mastered, overall := s.Status == record.Mastered, "No answers yet."
	if s.Evidence.All.Total > 0 {
		overall = fmt.Sprintf("So far: %s.", s.Evidence.All)
	}
	enough := Check{
		mastered || s.Evidence.IsSure(rule.Threshold),
		"Right so steadily, without help, that it cannot be luck or half knowing. " + overall,
	}
	if s.Evidence.All.Total > 0 && s.Evidence.LastDay == 0 {
		return []Check{enough} // undated answers have a higher bar in place of a later day
	}
	return []Check{enough, {mastered || s.Evidence.HasLasted, "Right again on a later day."}}
}

// Day is one day's first answers on a concept.
type Day struct {
	Day   string         `json:"day"` // empty for those with no date
	Alone evidence.Count `json:"alone"`
}

func days(steps []learner.Step) []Day {
	const most = 10
	all := []Day{}
	var day record.Day
	for _, step := range steps {
		if step.Undone || !step.Entry.IsObservation() || evidence.CountOf(step.Entry).Total == 0 {
			continue
		}
		if step.Entry.Day != day || len(all) == 0 {
			day = step.Entry.Day
			all = append(all, Day{Day: day.String()})
		}
		latest := &all[len(all)-1]
		latest.Alone = latest.Alone.Plus(evidence.CountOf(step.Entry))
	}
	return newest(all, most)
}

// observed says how the learner has done outside teaching.
func observed(steps []learner.Step) string {
	byKind := map[record.Kind]evidence.Count{}
	for _, step := range steps {
		if !step.Undone && step.Entry.IsObservation() {
			kind := step.Entry.AsTally().Kind
			byKind[kind] = byKind[kind].Plus(evidence.CountOf(step.Entry))
		}
	}
	say := func(what string, kind record.Kind) string {
		if byKind[kind].Total == 0 {
			return ""
		}
		return fmt.Sprintf("%s: %s right without help.", what, byKind[kind])
	}
	return words.Sentences(say("Probes", record.Probe), say("Later reviews", record.Maintenance))
}
