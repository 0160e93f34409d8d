package program

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Settings are how a program is taught. Their JSON names are the course file's
// keys, and a stored format.
type Settings struct {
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

	Comparisons    int     `json:"comparisons"` // at first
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
		Chaining: Forward,
		Prompts:  []string{"full physical", "partial physical", "model", "gesture", "verbal"},
		Strategy: MostToLeast, Delay: 4, DelayStep: 1, Correction: RepeatPrompted,
		Trials: 10, OpenTargets: 3, BaselineTrials: 3, GeneralisationTrials: 3, MaintenanceWeeks: []int{1, 2, 4},
		Comparisons: 2, MaxComparisons: 4, Wait: 20,
		Percent: 90, Sessions: 3, Days: 2, MinTrials: 5,
	}
	switch procedure {
	case Chain:
		s.Trials, s.BaselineTrials, s.GeneralisationTrials, s.MinTrials, s.Correction = 1, 2, 1, 1, NoCorrection
	case Matching:
		s.Prompts, s.Trials = ScreenPrompts(), 6
	case Tabletop:
	}
	return s
}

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
	need(slices.Contains(Chainings(), s.Chaining), "chaining", "The chaining must be one of %q.", Chainings())
	need(slices.Contains(Strategies(), s.Strategy), "strategy", "The strategy must be one of %q.", Strategies())
	need(slices.Contains(Corrections(), s.Correction), "correction", "The correction must be one of %q.", Corrections())
	between("prompts", "The number of prompt levels", float64(len(s.Prompts)), 1, 9)
	for i, level := range s.Prompts {
		need(level != "" && level != "none", "prompts", `A prompt level needs a name, and "none" means no prompt.`)
		need(slices.Index(s.Prompts, level) == i, "prompts", "The prompt level %q is listed twice.", level)
		need(procedure != Matching || slices.Contains(ScreenPrompts(), level), "prompts", "The screen cannot give the prompt %q. It has %q.", level, ScreenPrompts())
	}
	between("delay", "The delay, in seconds,", s.Delay, 1, 30)
	between("delayStep", "The delay's step, in seconds,", s.DelayStep, 0.5, 30)
	between("trials", "The trials for each target", float64(s.Trials), 1, 100)
	between("openTargets", "The number of open targets", float64(s.OpenTargets), 1, 50)
	between("baselineTrials", "The baseline trials", float64(s.BaselineTrials), 0, 50)
	between("generalisationTrials", "The generalisation trials", float64(s.GeneralisationTrials), 0, 50)
	for i, week := range s.MaintenanceWeeks {
		need(week >= 1 && week <= 520 && (i == 0 || week > s.MaintenanceWeeks[i-1]), "maintenanceWeeks", "The maintenance weeks must rise, as in 1, 2, 4.")
	}
	between("comparisons", "The comparisons at first", float64(s.Comparisons), 2, 6)
	between("maxComparisons", "The most comparisons", float64(s.MaxComparisons), float64(max(s.Comparisons, 2)), 6)
	between("wait", "The wait for a response, in seconds,", s.Wait, 0, 120)
	need(s.Wait == 0 || s.Wait >= 3, "wait", "A learner needs at least 3 seconds to respond. Use 0 to wait for ever.")
	between("tokens", "The number of tokens", float64(s.Tokens), 0, 12)
	between("percent", "The criterion's percentage", float64(s.Percent), 1, 100)
	between("sessions", "The criterion's sessions", float64(s.Sessions), 1, 20)
	between("days", "The criterion's days", float64(s.Days), 1, 20)
	between("minTrials", "The least trials in a session", float64(s.MinTrials), 1, 100)
	need(s.AllowedPrompt == "" || slices.Contains(s.Prompts, s.AllowedPrompt), "allowedPrompt", "The allowed prompt %q is not one of the prompt levels.", s.AllowedPrompt)
	return problems
}

// Criterion is when a target's sessions show mastery.
type Criterion struct {
	Percent        int  `json:"percent"                   cbor:"1,keyasint"`
	Sessions       int  `json:"sessions"                  cbor:"2,keyasint"`
	Days           int  `json:"days"                      cbor:"3,keyasint"`
	MinTrials      int  `json:"min_trials"                cbor:"4,keyasint"`
	TwoInstructors bool `json:"two_instructors,omitempty" cbor:"5,keyasint,omitempty"`
	FirstTrial     bool `json:"first_trial,omitempty"     cbor:"6,keyasint,omitempty"`
	// Allowed are the prompt levels that count as right.
	Allowed []string `json:"allowed,omitempty" cbor:"7,keyasint,omitempty"`
}

// Criterion returns the criterion that s sets.
func (s Settings) Criterion(procedure Procedure) Criterion {
	c := Criterion{
		Percent: s.Percent, Sessions: s.Sessions, Days: s.Days, MinTrials: s.MinTrials,
		TwoInstructors: s.TwoInstructors, FirstTrial: s.FirstTrial,
	}
	if s.FirstTrial || procedure == Chain {
		c.MinTrials = 1
	}
	if level := slices.Index(s.Prompts, s.AllowedPrompt); level >= 0 {
		c.Allowed = s.Prompts[level:]
	}
	return c
}

// DefaultCriterion judges a concept that is in no program.
func DefaultCriterion() Criterion { return Defaults(Tabletop).Criterion(Tabletop) }

// Equal reports whether two criteria judge every session alike. Either may be nil.
func (c *Criterion) Equal(other *Criterion) bool { return reflect.DeepEqual(c, other) }

// Patch is the settings that differ for one learner, as a JSON object, so that
// all the others go on following the program. The zero value changes nothing.
type Patch string

// Diff returns the patch that turns s into changed.
func (s Settings) Diff(changed Settings) Patch {
	before, after := s.fields(), changed.fields()
	maps.DeleteFunc(after, func(key string, value json.RawMessage) bool { return bytes.Equal(value, before[key]) })
	if len(after) == 0 {
		return ""
	}
	text, _ := json.Marshal(after) // raw messages that were just written
	return Patch(text)
}

func (s Settings) fields() (fields map[string]json.RawMessage) {
	text, _ := json.Marshal(s) // plain data
	_ = json.Unmarshal(text, &fields)
	return fields
}

// With returns s with a patch applied. It fails if the two do not work together,
// as can happen after the program is edited.
func (s Settings) With(patch Patch, procedure Procedure) (Settings, error) {
	if patch == "" {
		return s, nil
	}
	patched := s
	patched.Prompts, patched.MaintenanceWeeks = slices.Clone(s.Prompts), slices.Clone(s.MaintenanceWeeks)
	if err := json.Unmarshal([]byte(patch), &patched); err != nil {
		return s, errors.New("The learner's own settings cannot be read.")
	}
	if problems := patched.Problems(procedure); len(problems) > 0 {
		return s, problems[0]
	}
	return patched, nil
}
