package program

import (
	"fmt"
	"slices"
)

// Settings are how a program is taught. Their JSON names are the course file's
// keys, and a stored format.
type Settings struct {
	Skill    Skill    `json:"skill"`
	Chaining Chaining `json:"chaining"`

	Prompts    []string   `json:"prompts"` // most help first
	Strategy   Strategy   `json:"strategy"`
	Delay      float64    `json:"delay"`     // seconds before the prompt, at most
	DelayStep  float64    `json:"delayStep"` // by which a progressive delay grows
	Correction Correction `json:"correction"`

	Trials               int   `json:"trials"` // for each target in a session
	OpenTargets          int   `json:"openTargets"`
	BaselineTrials       int   `json:"baselineTrials"`       // 0 skips baseline
	GeneralisationTrials int   `json:"generalisationTrials"` // 0 skips generalisation
	MaintenanceWeeks     []int `json:"maintenanceWeeks"`
	AutoAdvance          bool  `json:"autoAdvance"` // phase changes apply without a click

	Comparisons    int     `json:"comparisons"` // at first on screen, and always at the table
	MaxComparisons int     `json:"maxComparisons"`
	Wait           float64 `json:"wait"`   // seconds after which there is no response; 0 waits for ever
	Tokens         int     `json:"tokens"` // that earn the reward; 0 for no token board

	Percent        int    `json:"percent"`  // independent, in each session
	Sessions       int    `json:"sessions"` // in a row
	Days           int    `json:"days"`
	MinTrials      int    `json:"minTrials"` // below which a session neither counts nor breaks the row
	TwoInstructors bool   `json:"twoInstructors"`
	FirstTrial     bool   `json:"firstTrial"`    // only the first trial of each day counts
	AllowedPrompt  string `json:"allowedPrompt"` // this level and those with less help count as right
}

// Defaults returns the settings of a program that sets none.
func Defaults(procedure Procedure) Settings {
	s := Settings{
		Skill: OtherSkill, Chaining: Forward, Prompts: OtherSkill.Prompts(),
		Strategy: MostToLeast, Delay: 4, DelayStep: 1, Correction: RepeatPrompted,
		Trials: 10, OpenTargets: 3, BaselineTrials: 3, GeneralisationTrials: 3, MaintenanceWeeks: []int{1, 2, 4},
		Comparisons: 2, MaxComparisons: 4, Wait: 20,
		Percent: 90, Sessions: 3, Days: 2, MinTrials: 5,
	}
	switch procedure {
	case Chain:
		s = s.For(Motor)
		s.Correction = NoCorrection
		s.Trials, s.MinTrials = 1, 1
		s.BaselineTrials, s.GeneralisationTrials = 2, 1
	case Matching:
		s.Skill = Selecting
		s.Prompts, s.Trials = ScreenPrompts(), 6
	case Tabletop:
	}
	return s
}

// Levels returns the prompts.
func (s Settings) Levels() Levels { return s.Prompts }

// A Problem is why one setting cannot be used.
type Problem struct {
	Key  string // as in the course file
	Text string
}

func (p Problem) Error() string { return p.Text }

// Problems returns everything that would stop s working, or would put its
// criterion out of reach.
func (s Settings) Problems(procedure Procedure) []Problem {
	var problems []Problem
	need := func(ok bool, key, format string, args ...any) {
		if !ok {
			problems = append(problems, Problem{key, fmt.Sprintf(format, args...)})
		}
	}
	between := func(key, what string, value, least, most float64) {
		need(value >= least && value <= most, key, "%s must be from %g to %g, not %g.", what, least, most, value)
	}
	need(slices.Contains(Skills(), s.Skill), "skill", "The skill must be one of %q.", Skills())
	need(procedure != Matching || s.Skill == Selecting, "skill", "The skill in a matching program is always %q.", Selecting)
	need(slices.Contains(Chainings(), s.Chaining), "chaining", "The chaining must be one of %q.", Chainings())
	need(slices.Contains(Strategies(), s.Strategy), "strategy", "The strategy must be one of %q.", Strategies())
	need(slices.Contains(Corrections(), s.Correction), "correction", "The correction must be one of %q.", Corrections())
	between("prompts", "The number of prompt levels", float64(len(s.Prompts)), 1, 9)
	for i, level := range s.Prompts {
		need(level != "" && level != "none", "prompts", `A prompt level needs a name, and "none" means no prompt.`)
		need(slices.Index(s.Prompts, level) == i, "prompts", "The prompt level %q is listed twice.", level)
		need(procedure != Matching || slices.Contains(ScreenPrompts(), level), "prompts", "The screen cannot give the prompt %q. It has %q.",
			level, ScreenPrompts())
	}
	between("delay", "The delay, in seconds,", s.Delay, 1, 30)
	between("delayStep", "The delay's step, in seconds,", s.DelayStep, 0.5, 30)
	between("trials", "The trials for each target", float64(s.Trials), 1, 100)
	between("openTargets", "The number of open targets", float64(s.OpenTargets), 1, 50)
	between("baselineTrials", "The baseline trials", float64(s.BaselineTrials), 0, 50)
	between("generalisationTrials", "The generalisation trials", float64(s.GeneralisationTrials), 0, 50)
	for i, week := range s.MaintenanceWeeks {
		need(week >= 1 && week <= 520 && (i == 0 || week > s.MaintenanceWeeks[i-1]),
			"maintenanceWeeks", "The maintenance weeks must rise, as in 1, 2, 4.")
	}
	between("comparisons", "The comparisons at first", float64(s.Comparisons), 2, 6)
	if procedure == Matching {
		between("maxComparisons", "The most comparisons", float64(s.MaxComparisons), float64(max(s.Comparisons, 2)), 6)
	}
	between("wait", "The wait for a response, in seconds,", s.Wait, 0, 120)
	need(s.Wait == 0 || s.Wait >= 3, "wait", "A learner needs at least 3 seconds to respond. Use 0 to wait for ever.")
	between("tokens", "The number of tokens", float64(s.Tokens), 0, 12)
	between("percent", "The criterion's percentage", float64(s.Percent), 1, 100)
	between("sessions", "The criterion's sessions", float64(s.Sessions), 1, 20)
	between("days", "The criterion's days", float64(s.Days), 1, 20)
	between("minTrials", "The least trials in a session", float64(s.MinTrials), 1, 100)
	need(s.AllowedPrompt == "" || slices.Contains(s.Prompts, s.AllowedPrompt), "allowedPrompt",
		"The allowed prompt %q is not one of the prompt levels.", s.AllowedPrompt)
	return problems
}
