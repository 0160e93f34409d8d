package visit

import (
	"cmp"
	"slices"
	"strings"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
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
	// OnBreak is set if the round is over because the learner withdrew.
	OnBreak bool   `json:"onBreak"`
	Advice  string `json:"advice"` // for the adult, if it is over because of errors
}

// Matching is one matching trial.
type Matching struct {
	ID          string            `json:"id"`
	Sample      course.Stimulus   `json:"sample"`
	Say         string            `json:"say"` // for the adult
	Comparisons []course.Stimulus `json:"comparisons"`
	// Face puts a smiling face on every card: something easy, when nothing is mastered yet.
	Face   bool   `json:"face"`
	Prompt string `json:"prompt"`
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
	Thanks bool  `json:"thanks"` // for taking part, right or not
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
	var halted bool
	d, err := v.update(id, func(d *ledger.Draft, runs []*teaching.Run) error {
		_, turn, err := nextIn(round, runs)
		if err != nil {
			return err
		}
		next := stepTo(turn, runs, d.State.OpenSession)
		switch err := next.isAsked(choice.Turn); {
		case err != nil:
			return err
		case choice.Position < 0 && choice.Seconds > wait(turn)+timerSlack:
			return nil // nobody was waiting, so it is asked again
		case next.interlude != nil:
			consequence.Thanks = choice.Position >= 0
			next.pass(d)
			return nil
		}
		trial := next.trial()
		if err := mark(trial, turn, choice); err != nil {
			return err
		}
		next.store(d, trial)
		match, halted = turn.Position(), len(trial.Halts) > 0
		consequence.Praise = trial.Outcome == record.Correct && trial.Kind != record.Probe
		return nil
	})
	if err != nil {
		return Consequence{}, err
	}
	board, r, err := v.board(d, round)
	if err != nil {
		return Consequence{}, err
	}
	if r.Correction.ShowsAnswer() {
		consequence.ShowAt = match
	}
	if halted { // and whether the other targets go on is for the adult to say
		board = Board{Advice: "For the adult: stop here, and tell the supervisor."}
	}
	consequence.Board = board
	return consequence, nil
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
		return runs[i], runs[i].Matching.NextDerived(), nil
	}
	return runs[i], runs[i].Matching.Next(), nil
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
	if d.State.OpenSession.OnBreak {
		return Board{OnBreak: true}, r, nil
	}
	board := Board{Tokens: r.Matching.Tokens(), Slots: r.Settings.Tokens, Reward: placed(r, r.Program.Reward)}
	if turn == nil {
		return board, r, nil
	}
	if !turn.Teaches {
		board.Tokens, board.Slots = 0, 0
	}
	board.Trial = stepTo(turn, runs, d.State.OpenSession).onScreen()
	return board, r, nil
}

func (s step) onScreen() *Matching {
	trial := &Matching{ID: s.id().String(), PromptAt: -1, Wait: wait(s.Turn)}
	switch {
	case s.interlude == nil:
	case s.interlude.Target == nil:
		trial.Face, trial.Comparisons = true, make([]course.Stimulus, 1)
		return trial
	default:
		sample, comparisons := s.interlude.Stimuli(s.open)
		trial.show(s.Run, sample, comparisons)
		return trial
	}
	sample, comparisons := s.Stimuli()
	trial.show(s.Run, sample, comparisons)
	trial.Prompt, trial.Delay = s.Support.Prompt, s.Support.Delay
	if trial.Prompt != "" {
		trial.PromptAt = s.Position()
	}
	return trial
}

func (m *Matching) show(r *teaching.Run, sample course.Stimulus, comparisons []course.Stimulus) {
	m.Sample = placed(r, sample)
	for _, comparison := range comparisons {
		m.Comparisons = append(m.Comparisons, placed(r, comparison))
	}
	if !strings.Contains(r.Program.Instruction, "{target}") { // which a child who reads would see
		m.Say = r.Program.Instruction
	}
	if r.Program.Task != program.Spoken {
		return
	}
	m.Sample = course.Stimulus{Sound: m.Sample.Sound}
	if sample.Sound == "" {
		m.Say = "Say: " + sample.Text
	}
}
