package coursefile

import (
	"cmp"

	"foothold/engine/content/program"
)

// settingLines says where each setting is written, by key.
type settingLines map[string]spot

// get is fields.get, noting the line.
func (lines settingLines) get(f *fields, key string) value {
	v := f.get(key)
	lines[key] = v.spot
	return v
}

// readSettings lays a program's keys over its procedure's defaults. It leaves
// their ranges to Settings.Problems, which the app applies to a learner's too.
func readSettings(f *fields, procedure program.Procedure) (program.Settings, settingLines) {
	s, lines := program.Defaults(procedure), settingLines{}
	get := func(key string) value { return lines.get(f, key) }

	switch skill := oneOf(get("skill"), "kind of skill", program.Skills()...); {
	case skill == "":
	case procedure == program.Matching:
		s.Skill = skill
	default:
		s = s.For(skill)
	}
	s.Chaining = cmp.Or(oneOf(get("chaining"), "way of chaining", program.Chainings()...), s.Chaining)
	prompts := get("prompts")
	if !prompts.absent() {
		s.Prompts = prompts.texts()
	}
	s.Strategy = cmp.Or(oneOf(get("strategy"), "prompting strategy", program.Strategies()...), s.Strategy)
	s.Delay = get("delay").number(unbounded, s.Delay)
	s.DelayStep = get("delayStep").number(unbounded, s.DelayStep)
	s.Correction = cmp.Or(oneOf(get("correction"), "correction", program.Corrections()...), s.Correction)

	s.Trials = get("trials").whole(0, unbounded, s.Trials)
	s.OpenTargets = get("openTargets").whole(0, unbounded, s.OpenTargets)
	s.BaselineTrials = get("baselineTrials").whole(0, unbounded, s.BaselineTrials)
	s.GeneralisationTrials = get("generalisationTrials").whole(0, unbounded, s.GeneralisationTrials)
	if weeks := get("maintenanceWeeks"); !weeks.absent() {
		s.MaintenanceWeeks = []int{}
		for _, week := range weeks.filled() {
			s.MaintenanceWeeks = append(s.MaintenanceWeeks, week.whole(0, unbounded, 0))
		}
	}
	s.AutoAdvance = get("autoAdvance").flag(s.AutoAdvance)

	s.Comparisons = get("comparisons").whole(0, unbounded, s.Comparisons)
	s.MaxComparisons = get("maxComparisons").whole(0, unbounded, max(s.MaxComparisons, s.Comparisons))
	s.Wait = get("wait").number(unbounded, s.Wait)
	s.Tokens = get("tokens").whole(0, unbounded, s.Tokens)

	readCriterion(f.get("criterion"), &s, lines)
	if prompts.absent() && procedure != program.Matching {
		s.Prompts = s.Levels().WithGuidance(s.AllowedPrompt) // to allow it is to choose it
	}
	for _, problem := range s.Problems(procedure) {
		cmp.Or(lines[problem.Key], f.spot).errorf("%s", problem.Text)
	}
	return s, lines
}

func readCriterion(v value, s *program.Settings, lines settingLines) {
	f := v.fields("criterion")
	defer f.done()
	get := func(key string) value { return lines.get(f, key) }

	s.Percent = get("percent").whole(0, unbounded, s.Percent)
	s.Sessions = get("sessions").whole(0, unbounded, s.Sessions)
	s.Days = get("days").whole(0, unbounded, s.Days)
	s.MinTrials = get("minTrials").whole(0, unbounded, s.MinTrials)
	s.TwoInstructors = get("twoInstructors").flag(s.TwoInstructors)
	s.FirstTrial = get("firstTrial").flag(s.FirstTrial)
	s.AllowedPrompt = get("allowedPrompt").optional()
}
