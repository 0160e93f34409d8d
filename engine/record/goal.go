package record

import (
	"errors"
	"strings"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
)

// Goal is some concepts to master by a day, in place of any earlier goal with
// the same id.
type Goal struct {
	ID       ID           `json:"id"               cbor:"1,keyasint"`
	Name     string       `json:"name"             cbor:"2,keyasint"`
	Concepts []course.Key `json:"concepts"         cbor:"3,keyasint"`
	By       Day          `json:"by"               cbor:"4,keyasint"`
	Closed   bool         `json:"closed,omitempty" cbor:"5,keyasint,omitempty"`
}

func (*Goal) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (g *Goal) decides() (Matter, any) { return Matter{id: g.ID}, g }

func (g *Goal) tell(Namer) (string, string) {
	return "Goal " + g.Name, either(g.Closed, "closed", words.Count(len(g.Concepts), "concept")+" by "+g.By.String())
}

func (g *Goal) validate() error {
	if g.ID.IsZero() || strings.TrimSpace(g.Name) == "" || len(g.Concepts) == 0 || g.By == 0 {
		return errors.New("a goal has an id, a name, some concepts and a day")
	}
	return nil
}

// SchoolCourse is the id of the bare course that holds a learner's topics.
const SchoolCourse = "School topics"

// Topic adds a concept to the learner's SchoolCourse, or puts one away. Its name
// is its id there.
type Topic struct {
	Name    string `json:"name"              cbor:"1,keyasint"`
	Removed bool   `json:"removed,omitempty" cbor:"2,keyasint,omitempty"`
}

func (*Topic) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (t *Topic) decides() (Matter, any) { return Matter{key: t.Key()}, t }

func (t *Topic) tell(Namer) (string, string) {
	return "School topic " + t.Name, either(t.Removed, "put away", "in use")
}

// Key names the topic as a concept.
func (t *Topic) Key() course.Key { return course.Key{Course: SchoolCourse, Concept: t.Name} }

func (t *Topic) validate() error {
	if strings.TrimSpace(t.Name) == "" {
		return errors.New("its topic has no name")
	}
	return nil
}
