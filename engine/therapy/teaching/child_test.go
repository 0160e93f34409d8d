package teaching_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// child is one learner's log on a course of one program, whose targets are a, b, c and so on.
type child struct {
	t       testing.TB
	course  *course.Course
	log     []record.Entry
	state   *learner.State
	day     record.Day
	session record.Session
}

func newChild(t testing.TB, block string, targets int, tune func(*program.Settings)) *child {
	text := "course: {id: c, name: C}\nsections: [{id: p, name: P, program: {" + block + "}}]\nconcepts:\n"
	for _, id := range "abcdef"[:targets] {
		stimuli := ""
		if strings.Contains(block, "arbitrary") {
			stimuli = fmt.Sprintf(", sample: A%c, matches: [B%[1]c, C%[1]c]", id)
		} else if strings.Contains(block, "matching") {
			stimuli = fmt.Sprintf(", sample: %c", id)
		}
		text += fmt.Sprintf("  - {id: %c, name: %[1]c, section: p%s}\n", id, stimuli)
	}
	result := coursefile.Read(fstest.MapFS{"c.yaml": {Data: []byte(text)}}, "c.yaml")
	if result.Failed() {
		t.Fatal(result.Findings)
	}
	c := &child{t: t, course: result.Courses[0], state: learner.New(), day: 20261101}
	if tune != nil {
		tune(&c.course.Programs[0].Settings)
	}
	c.visit(1)
	c.add(record.Body{Rules: c.state.RulesOf(c.course)})
	return c
}

func (c *child) add(body record.Body) {
	n := len(c.log) + 1
	c.log = append(c.log, record.Entry{
		ID: record.Derive(c.session.ID, strconv.Itoa(n)), When: record.When{Day: c.day}, Recorded: record.Instant(n),
		Instructor: "Tutor", Session: c.session, Place: int64(n), Body: body,
	})
	if !c.state.Extend(c.log[n-1:], nil) {
		c.state = learner.Fold(c.log, nil)
	}
}

func (c *child) visit(daysLater int) {
	c.day = c.day.Plus(daysLater)
	c.session = record.Session{ID: record.Derive(c.session.ID, c.t.Name()), Start: record.Instant(len(c.log))}
	c.add(record.Body{Visit: &record.Visit{Programs: []record.ProgramVersion{{Course: "c", Program: "p"}}}})
}

func (c *child) run() *teaching.Run {
	return teaching.NewRun(c.course, c.course.Programs[0], c.state, c.day)
}

func (c *child) target(id string) *teaching.Target { return c.run().Target(c.course.Key(id)) }

func (c *child) move(to program.Phase, ids string) {
	for _, id := range ids {
		c.add(record.Body{Phase: &record.PhaseChange{Key: c.course.Key(string(id)), Phase: to}})
	}
}

// accept makes the proposed changes, and lists them as "a:teaching".
func (c *child) accept() string {
	var made []string
	for _, p := range c.run().Phases.Proposals() {
		c.move(p.To, p.Target.Concept.ID)
		made = append(made, p.Target.Concept.ID+":"+string(p.To))
	}
	return strings.Join(made, " ")
}

func (c *child) next() *teaching.Turn {
	if turn := teaching.NextAtTable([]*teaching.Run{c.run()}, c.state.OpenSession); turn != nil {
		return turn
	}
	if c.course.Programs[0].Procedure != program.Matching {
		return nil
	}
	return c.run().Matching.Next()
}

// respond answers a turn: + is right with whatever prompt was planned, i is
// right before it, and - is wrong.
func (c *child) respond(turn *teaching.Turn, mark rune) {
	trial := &record.Trial{
		Key: turn.Target.Key, Mark: record.Mark{Outcome: record.Correct, Kind: turn.Kind, Prompt: turn.Support.Prompt},
		Form: bkt.Form{Choices: turn.Choices()}, Version: "v", Array: turn.Array, Order: turn.Examples,
		PlannedPrompt: turn.Support.Prompt, PromptDelay: turn.Support.Delay, Answer: turn.Target.Concept.ID,
	}
	switch mark {
	case 'i':
		trial.Prompt = ""
	case '-':
		trial.Outcome = record.Incorrect
	}
	c.add(record.Body{Trial: trial})
}

// play answers one turn for each mark, and describes each turn before it is answered.
func (c *child) play(marks string, describe func(*teaching.Turn) string) string {
	var seen []string
	for _, mark := range marks {
		turn := c.next()
		if turn == nil {
			c.t.Fatalf("no turn after %q", seen)
		}
		seen = append(seen, describe(turn))
		c.respond(turn, mark)
	}
	return strings.Join(seen, " ")
}

// finish answers every turn that the visit has left in one way, and returns them.
func (c *child) finish(mark rune) (turns []*teaching.Turn) {
	for turn := c.next(); turn != nil; turn = c.next() {
		turns = append(turns, turn)
		if len(turns) > 1000 {
			c.t.Fatal("the visit never ends")
		}
		c.respond(turn, mark)
	}
	return turns
}
