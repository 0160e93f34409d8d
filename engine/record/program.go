package record

import (
	"errors"

	"foothold/engine/content/course"
)

// OwnCourse is the id of the course that each learner has to themselves: the
// programs in their own log. No course in the library can take its place.
const OwnCourse = "my-programs"

// Program gives the learner a program of their own, in place of any with that id.
type Program struct {
	ID string `json:"id" cbor:"1,keyasint"`
	// Text is a course file that holds this program alone. Empty removes the program.
	Text string `json:"text,omitempty" cbor:"2,keyasint,omitempty"`
	// IfNew is set on a copy that came with a moved session. It gives way to the original if the two records are joined.
	IfNew bool `json:"if_new,omitempty" cbor:"3,keyasint,omitempty"`
}

func (*Program) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (p *Program) decides() (Matter, any) { return Matter{key: course.Key{Concept: p.ID}}, p }

func (p *Program) tell(names Namer) (string, string) {
	return "Program " + names.Program(OwnCourse, p.ID), either(p.Text == "", "deleted", "the version saved")
}

func (p *Program) validate() error {
	if p.ID == "" {
		return errors.New("its program has no id")
	}
	return nil
}
