package record

import "errors"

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

func (p *Program) validate() error {
	if p.ID == "" {
		return errors.New("its program has no id")
	}
	return nil
}
