package record

import (
	"cmp"
	"errors"
)

// Explanation is how the learner says they got an answer. It replaces every
// earlier explanation of that trial, so an empty one takes the words back.
type Explanation struct {
	Of   ID     `json:"of"             cbor:"1,keyasint"`
	Text string `json:"text,omitempty" cbor:"2,keyasint,omitempty"`
}

func (*Explanation) traits() traits           { return traits{order: asRecorded, owner: ItsSubject} }
func (e *Explanation) subject() ID            { return e.Of }
func (e *Explanation) decides() (Matter, any) { return Matter{id: e.Of}, e }

func (e *Explanation) tell(names Namer) (string, string) {
	return names.Entry(e.Of), "explained as “" + e.Text + "”"
}

func (e *Explanation) validate() error {
	if e.Of.IsZero() {
		return errors.New("its explanation names no trial")
	}
	return nil
}

// Reasoning is the kind of thinking that lay behind an answer.
type Reasoning string

const (
	Mistaken Reasoning = "misconception"
	Sound    Reasoning = "sound"
	Unclear  Reasoning = "neither" // a guess, or words that show no thinking
)

// Reasonings lists every Reasoning.
func Reasonings() []Reasoning { return []Reasoning{Mistaken, Sound, Unclear} }

// Label is the instructor's word on the thinking behind a trial. It replaces
// every earlier label of that trial, so one with no Reasoning takes it back.
type Label struct {
	Of        ID        `json:"of"                  cbor:"1,keyasint"`
	Reasoning Reasoning `json:"reasoning,omitempty" cbor:"2,keyasint,omitempty"`
	// Misconception is an id within the trial's course.
	Misconception string `json:"misconception,omitempty" cbor:"3,keyasint,omitempty"`
	// Name is given with a misconception that the instructor has added to the course's.
	Name string `json:"name,omitempty" cbor:"4,keyasint,omitempty"`
}

func (*Label) traits() traits           { return traits{order: asRecorded, owner: ItsSubject} }
func (l *Label) subject() ID            { return l.Of }
func (l *Label) decides() (Matter, any) { return Matter{id: l.Of}, l }

func (l *Label) tell(names Namer) (string, string) {
	return names.Entry(l.Of), "labelled " + cmp.Or(l.Name, l.Misconception, string(l.Reasoning), "with nothing")
}

func (l *Label) validate() error {
	switch {
	case l.Of.IsZero():
		return errors.New("its label names no trial")
	case (l.Reasoning == Mistaken) != (l.Misconception != ""):
		return errors.New(`a label names a misconception if its reasoning is "misconception", and not otherwise`)
	case l.Reasoning == "":
		return nil
	}
	return oneOf("reasoning", l.Reasoning, Reasonings())
}
