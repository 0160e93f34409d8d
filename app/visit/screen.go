package visit

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"foothold/app/ledger"
	"foothold/engine/course"
	"foothold/engine/fault"
	"foothold/engine/program"
	"foothold/engine/record"
	"foothold/engine/teaching"
)

const (
	// A longer wait was a laptop asleep, and says nothing about the child.
	longestSeconds = 120
	// A timer that fires this many seconds late was not running all along.
	timerSlack = 3
)

// Round names what the child's screen is running.
type Round struct {
	Program ProgramKey `json:"program"`
	Derived bool       `json:"derived"` // symmetry and equivalence probes
}

// Board is what the child sees.
type Board struct {
	Trial  *Matching       `json:"trial"` // nil when the round is over
	Tokens int             `json:"tokens"`
	Slots  int             `json:"slots"`
	Reward course.Stimulus `json:"reward"`
}

// Matching is one matching trial.
type Matching struct {
	ID          string            `json:"id"`
	Sample      course.Stimulus   `json:"sample"`
	Say         string            `json:"say"` // for the adult
	Comparisons []course.Stimulus `json:"comparisons"`
	Prompt      string            `json:"prompt"`
	// PromptAt is where the prompt goes. Without a prompt it is -1, and the
	// screen does not know the answer.
	PromptAt int     `json:"promptAt"`
	Delay    float64 `json:"delay"`
	Wait     float64 `json:"wait"` // seconds from the comparisons to no response; 0 for never
}

// Choice is what the child did.
type Choice struct {
	Turn     string  `json:"turn"`
	Position int     `json:"position"` // -1 for no response
	Seconds  float64 `json:"seconds"`  // since the comparisons appeared
	// SawPrompt is set if the prompt was on screen before this trial was interrupted.
	SawPrompt bool `json:"sawPrompt"`
}

// Consequence is what follows a stored choice.
type Consequence struct {
	Praise bool  `json:"praise"`
	ShowAt int   `json:"showAt"` // the match, if it is to be shown; else -1
	Board  Board `json:"board"`
}

// Board returns the child's screen for a round of the open visit.
func (v Visits) Board(id record.ID, round Round) (Board, error) {
	d, err := v.update(id, func(*ledger.Draft, []*teaching.Run) error { return nil })
	if err != nil {
		return Board{}, err
	}
	board, _, err := v.board(d, round)
	return board, err
}

// Choose marks the child's choice and stores it. It returns only after the commit.
func (v Visits) Choose(id record.ID, round Round, choice Choice) (Consequence, error) {
	consequence, match := Consequence{ShowAt: -1}, -1
	d, err := v.update(id, func(d *ledger.Draft, runs []*teaching.Run) error {
		_, turn, err := nextIn(round, runs)
		if err != nil {
			return err
		}
		trial, err := trialFor(d, turn, choice.Turn)
		if err != nil {
			return err
		}
		if choice.Position < 0 && choice.Seconds > wait(turn)+timerSlack {
			return nil // nobody was waiting, so it is asked again
		}
		if err := mark(trial, turn, choice); err != nil {
			return err
		}
		match = turn.Position()
		consequence.Praise = trial.Outcome == record.Correct && trial.Kind != record.Probe
		store(d, turn, trial)
		return nil
	})
	if err != nil {
		return Consequence{}, err
	}
	board, r, err := v.board(d, round)
	if consequence.Board = board; err == nil && r.ShowsAnswer() {
		consequence.ShowAt = match
	}
	return consequence, err
}

func mark(trial *record.Trial, turn *teaching.Turn, choice Choice) error {
	if choice.Position >= len(turn.Array.Comparisons) {
		return fault.New(fault.Invalid, "There is no comparison in place %d.", choice.Position+1)
	}
	trial.Outcome, trial.Prompt = record.NoResponse, turn.PromptGiven(choice.Seconds)
	if choice.SawPrompt {
		trial.Prompt = turn.Support.Prompt
	}
	if choice.Position < 0 {
		return nil
	}
	trial.Outcome, trial.Answer = record.Incorrect, turn.Array.Comparisons[choice.Position]
	if choice.Position == turn.Position() {
		trial.Outcome = record.Correct
	}
	if choice.Seconds > 0 && choice.Seconds <= cmp.Or(wait(turn), longestSeconds)+timerSlack {
		trial.Seconds = choice.Seconds
	}
	return nil
}

// wait starts after the prompt, so that the child always gets to see it.
func wait(turn *teaching.Turn) float64 {
	if turn.Run.Settings.Wait == 0 {
		return 0
	}
	return turn.Run.Settings.Wait + turn.Support.Delay
}

func nextIn(round Round, runs []*teaching.Run) (*teaching.Run, *teaching.Turn, error) {
	i := slices.IndexFunc(runs, func(r *teaching.Run) bool {
		return keyOf(r) == round.Program && r.Program.Procedure == program.Matching
	})
	switch {
	case i < 0:
		return nil, nil, fault.New(fault.NotFound, "This visit has no matching program %q.", round.Program.Program)
	case round.Derived:
		return runs[i], runs[i].NextDerived(), nil
	}
	return runs[i], runs[i].NextOnScreen(), nil
}

func (v Visits) board(d *ledger.Draft, round Round) (Board, *teaching.Run, error) {
	runs, err := v.open(d)
	if err != nil {
		return Board{}, nil, err
	}
	r, turn, err := nextIn(round, runs)
	if err != nil {
		return Board{}, nil, err
	}
	board := Board{Tokens: r.Tokens(), Slots: r.Settings.Tokens, Reward: placed(r, r.Program.Reward)}
	if turn == nil {
		return board, r, nil
	}
	if !turn.Teaches {
		board.Tokens, board.Slots = 0, 0
	}
	sample, comparisons := turn.Stimuli()
	trial := &Matching{
		ID: turnID(d.State.Sitting, turn).String(), Sample: placed(r, sample),
		Prompt: turn.Support.Prompt, PromptAt: -1, Delay: turn.Support.Delay, Wait: wait(turn),
	}
	for _, comparison := range comparisons {
		trial.Comparisons = append(trial.Comparisons, placed(r, comparison))
	}
	if trial.Prompt != "" {
		trial.PromptAt = turn.Position()
	}
	if !strings.Contains(r.Program.Instruction, "{target}") { // which a child who reads would see
		trial.Say = r.Program.Instruction
	}
	if r.Program.Task == program.Spoken {
		if trial.Sample = (course.Stimulus{Sound: trial.Sample.Sound}); sample.Sound == "" {
			trial.Say = "Say: " + sample.Text
		}
	}
	board.Trial = trial
	return board, r, nil
}

// placed gives a stimulus's paths from the root of the course's media.
func placed(r *teaching.Run, s course.Stimulus) course.Stimulus {
	for _, file := range []*string{&s.Picture, &s.Sound} {
		if *file != "" {
			*file = path.Join(path.Dir(r.Course.File), *file)
		}
	}
	return s
}

// Media is a file that a program needs on screen.
type Media struct {
	Path    string `json:"path"`
	IsSound bool   `json:"isSound"`
	Of      string `json:"of"` // the target
}

// Media lists what a program shows and plays, so that it can all be tried before
// the child is there: as the open visit has it if inVisit is set, else as it is now.
func (v Visits) Media(id record.ID, key ProgramKey, inVisit bool) ([]Media, error) {
	var r *teaching.Run
	_, err := v.Ledger.Update(id, func(d *ledger.Draft) (err error) {
		if !inVisit {
			r, err = v.current(d, key)
			return err
		}
		runs, err := v.open(d)
		if err == nil {
			r, _, err = nextIn(Round{Program: key}, runs)
		}
		return err
	})
	files := []Media{}
	if err != nil {
		return files, err
	}
	add := func(of string, stimuli ...course.Stimulus) {
		for _, s := range stimuli {
			s = placed(r, s)
			for _, file := range []Media{{s.Picture, false, of}, {s.Sound, true, of}} {
				if file.Path != "" && !slices.Contains(files, file) {
					files = append(files, file)
				}
			}
		}
	}
	for _, t := range r.Program.Targets {
		add(t.Name, append([]course.Stimulus{t.Sample}, t.Matches...)...)
	}
	add("the reward", r.Program.Reward)
	return files, nil
}
