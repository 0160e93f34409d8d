package record

import "errors"

// Exam is one moment of a section exam. Each of its sessions opens with its
// Paper, so that they can be folded in any order. Undoing the first of those
// gives the exam up.
type Exam struct {
	ID    ID         `json:"id"              cbor:"1,keyasint"` // that of the entry that began it
	Paper *ExamPaper `json:"paper,omitempty" cbor:"2,keyasint,omitempty"`
	// Seconds were spent on a question that was left without an answer.
	Seconds  float64 `json:"seconds,omitempty"   cbor:"3,keyasint,omitempty"`
	HandedIn bool    `json:"handed_in,omitempty" cbor:"4,keyasint,omitempty"`
	// Skipped is the number, from 1, of a question that was put off until last.
	Skipped int `json:"skipped,omitempty" cbor:"5,keyasint,omitempty"`
}

func (*Exam) traits() traits { return traits{order: asItHappened, owner: WhoeverWasSeen, opens: true} }

func (e *Exam) versions() []string {
	if e.Paper == nil {
		return nil
	}
	return []string{e.Paper.Version}
}

// ExamPaper is all that an exam asks, and the terms on which it is sat.
type ExamPaper struct {
	Course    string         `json:"course"            cbor:"1,keyasint"`
	Section   string         `json:"section,omitempty" cbor:"2,keyasint,omitempty"` // empty for a whole course
	Version   string         `json:"version"           cbor:"3,keyasint"`           // the course's Source.Hash
	Title     string         `json:"title"             cbor:"4,keyasint"`
	PassMark  float64        `json:"pass_mark"         cbor:"5,keyasint"`           // a share of the questions
	Minutes   int            `json:"minutes,omitempty" cbor:"6,keyasint,omitempty"` // 0 for no limit
	Questions []ExamQuestion `json:"questions"         cbor:"7,keyasint"`
}

// ExamQuestion is a problem with its values drawn. No two on a paper are the same.
type ExamQuestion struct {
	Concept string            `json:"concept"        cbor:"1,keyasint"`
	Problem string            `json:"problem"        cbor:"2,keyasint"`
	Vars    map[string]string `json:"vars,omitempty" cbor:"3,keyasint,omitempty"`
}

func (e *Exam) validate() error {
	switch p := e.Paper; {
	case e.ID.IsZero() || !(e.Seconds >= 0):
		return errors.New("its exam has no id, or a negative time")
	case p == nil:
	case p.Course == "" || p.Version == "" || len(p.Questions) == 0:
		return errors.New("an exam's paper names its course, its version and some questions")
	case !(p.PassMark >= 0 && p.PassMark <= 1) || p.Minutes < 0:
		return errors.New("its exam's pass mark or time limit is out of range")
	}
	return nil
}
