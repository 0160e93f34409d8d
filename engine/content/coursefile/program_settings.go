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

// readSettings lays a program's keys over its procedure's defaults.
func readSettings(f *fields, procedure program.Procedure) (program.Settings, settingLines) {
	s, lines := program.Defaults(procedure), settingLines{}
	get := func(key string) value { return lines.get(f, key) }

	switch skill := oneOf[program.Skill](get("skill")); {
	case skill == "":
	case procedure == program.Matching:
		s.Skill = skill
	default:
		s = s.For(skill)
	}
	s.Chaining = cmp.Or(oneOf[program.Chaining](get("chaining")), s.Chaining)
	prompts := get("prompts")
	if !prompts.absent() {
		s.Prompts = prompts.texts()
	}
	s.Strategy = cmp.Or(oneOf[program.Strategy](get("strategy")), s.Strategy)
	s.Delay = get("delay").number(s.Delay)
	s.DelayStep = get("delayStep").number(s.DelayStep)
	s.Correction = cmp.Or(oneOf[program.Correction](get("correction")), s.Correction)

	s.Trials = get("trials").whole(s.Trials)
	s.OpenTargets = get("openTargets").whole(s.OpenTargets)
	s.BaselineTrials = get("baselineTrials").whole(s.BaselineTrials)
	s.GeneralisationTrials = get("generalisationTrials").whole(s.GeneralisationTrials)
	if weeks := get("maintenanceWeeks"); !weeks.absent() {
		s.MaintenanceWeeks = []int{}
		for _, week := range weeks.filled() {
			s.MaintenanceWeeks = append(s.MaintenanceWeeks, week.whole(0))
		}
	}
	s.AutoAdvance = get("autoAdvance").flag(s.AutoAdvance)

	s.Comparisons = get("comparisons").whole(s.Comparisons)
	s.MaxComparisons = get("maxComparisons").whole(max(s.MaxComparisons, s.Comparisons))
	s.Wait = get("wait").number(s.Wait)
	s.Tokens = get("tokens").whole(s.Tokens)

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
	f := v.fields()
	defer f.done()
	get := func(key string) value { return lines.get(f, key) }

	s.Percent = get("percent").whole(s.Percent)
	s.Sessions = get("sessions").whole(s.Sessions)
	s.Days = get("days").whole(s.Days)
	s.MinTrials = get("minTrials").whole(s.MinTrials)
	s.TwoInstructors = get("twoInstructors").flag(s.TwoInstructors)
	s.FirstTrial = get("firstTrial").flag(s.FirstTrial)
	s.AllowedPrompt = get("allowedPrompt").optional()
}
