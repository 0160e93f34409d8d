package criterion_test

import (
	"math/rand/v2"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/sim"
)

// setting is one way to run and record a matching program.
type setting struct {
	name       string
	change     func(*program.Settings)
	perSession int
	threshold  float64
	prompted   bool // every other trial has a prompt, which the child follows
	caught     bool // every wrong reach is caught, and scored as prompted
	unstated   bool // the trials do not say how many choices they had
	tallied    bool
}

func loosest(s *program.Settings) {
	s.Percent = 1
	s.Sessions = 1
	s.Days = 1
	s.MinTrials = 1
}

func firstTrial(s *program.Settings) { s.FirstTrial = true }

func anyPrompt(s *program.Settings) { s.AllowedPrompt = program.Dim }

var settings = []setting{
	{name: "default-5-a-session", change: func(*program.Settings) {}, perSession: 5, threshold: 0.95},
	{name: "default-10-a-session", change: func(*program.Settings) {}, perSession: 10, threshold: 0.95},
	{name: "first-trial-1-a-day", change: firstTrial, perSession: 1, threshold: 0.95},
	{name: "first-trial-6-a-day", change: firstTrial, perSession: 6, threshold: 0.95},
	{name: "allowed-prompt", change: anyPrompt, perSession: 6, threshold: 0.95, prompted: true},
	{name: "misses-prompted", change: func(*program.Settings) {}, perSession: 5, threshold: 0.95, caught: true},
	{name: "misses-prompted-and-allowed", change: anyPrompt, perSession: 5, threshold: 0.95, caught: true},
	{name: "loosest", change: loosest, perSession: 1, threshold: 0.01},
	{name: "loosest-imported", change: loosest, perSession: 5, threshold: 0.01, unstated: true},
	{name: "loosest-tallies", change: loosest, perSession: 5, threshold: 0.01, tallied: true},
}

// log gives a child identity-matching trials in daily sessions.
func (s setting) log(child *sim.Pupil, comparisons, trials int) []record.Entry {
	key, own := course.Key{Course: "c", Concept: "t"}, program.Defaults(program.Matching)
	s.change(&own)
	log := []record.Entry{{Recorded: 1, Body: record.Body{Rules: &record.Rules{
		Course: "c", Rule: bkt.Rule{Params: program.Identity.Params(), Threshold: s.threshold},
		Criteria: map[string]*program.Criterion{"t": new(own.Criterion(program.Matching))},
	}}}}
	for n := range trials {
		trial := &record.Trial{Key: key, Mark: record.Mark{Outcome: record.Incorrect, Kind: record.Teaching}}
		if s.prompted && n%2 == 0 {
			trial.PlannedPrompt, trial.Prompt = program.Highlight, program.Highlight
		}
		if child.Answer(key, 1/float64(comparisons)) || trial.Prompt != "" {
			trial.Outcome = record.Correct
		} else if s.caught {
			trial.Outcome, trial.Prompt = record.Correct, program.Highlight
		}
		if !s.unstated {
			trial.Choices = comparisons
		}
		session := n/s.perSession + 1
		e := record.Entry{
			When: record.When{Day: record.Day(2026_01_01).Plus(session)}, Recorded: 2, Place: int64(n),
			Session: record.Session{ID: record.ID{byte(session), byte(session >> 8)}}, Body: record.Body{Trial: trial},
		}
		switch last := log[len(log)-1]; {
		case !s.tallied:
			log = append(log, e)
		case last.Session == e.Session:
			last.Tally.Total++
			last.Tally.Correct += e.AsTally().Correct
		default:
			e.Body = record.Body{Tally: new(e.AsTally())}
			log = append(log, e)
		}
	}
	return log
}

// passes holds the trial at which each rule first called a target mastered, or 0.
type passes struct{ criterion, threshold, eightyTwice int }

// teach judges a child's trials with the real fold. The criterion counts from the
// first moment at which the target shows as mastered, even in mid-session.
func (s setting) teach(child *sim.Pupil, comparisons, trials int) (p passes) {
	var n, right, row int
	first := func(at *int, now bool) {
		if now && *at == 0 {
			*at = n
		}
	}
	learner.Fold(s.log(child, comparisons, trials), func(step learner.Step) {
		tally := step.Entry.AsTally()
		n, right = n+tally.Total, right+tally.Correct
		if n%s.perSession == 0 {
			row++
			if right*100 < 80*s.perSession {
				row = 0
			}
			right = 0
		}
		first(&p.criterion, step.Mastered)
		first(&p.threshold, step.After >= s.threshold)
		first(&p.eightyTwice, row >= 2)
	})
	return p
}

func TestNoSettingPassesAGuesserOrHoldsBackAChildWhoKnows(t *testing.T) {
	const guessers, knowers = 500, 50
	rng := rand.New(rand.NewPCG(3, 3))
	for _, s := range settings {
		guessed, knew := 0, 0
		for range guessers {
			guessed += min(s.teach(&sim.Pupil{Rand: rng}, 2, 100).criterion, 1)
		}
		for range knowers {
			knew += min(s.teach(&sim.Pupil{Prior: 1, Slip: 0.05, Rand: rng}, 2, 150).criterion, 1)
		}
		if guessed > 1 || knew < knowers {
			t.Errorf("%s passed %d of %d who guess, and %d of %d who know", s.name, guessed, guessers, knew, knowers)
		}
	}
}

func TestTheWordsSayWhatWouldRuleOutGuessing(t *testing.T) {
	s := program.Defaults(program.Matching)
	s.FirstTrial = true
	c := s.Criterion(program.Matching)
	for sessions, sentence := range map[string]string{
		"1:+ 2:+ 3:+":                      "Needs 16 more right answers without a prompt, to rule out guessing.",
		"1:+---- 2:+gggg 3:+nnnn":          "Needs 18 more right answers without a prompt, to rule out guessing.",
		"1:+++++++ 2:++++++ 3:+++++":       "Needs 1 more right answer without a prompt, to rule out guessing.",
		"1:+++++++ 2:++++++ 3:++++++":      "",
		"1:9/10 2:9/10 3:9/10 4:+ 5:+ 6:+": "",
	} {
		want.Equal(t, sessions, track(c, sessions).Judge(c, 0, 0.95).Sentence(), sentence)
	}
}
