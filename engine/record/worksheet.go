package record

import (
	"errors"
	"fmt"

	"foothold/engine/content/course"
)

// MostQuestions is the limit of a worksheet.
const MostQuestions = 60

// Worksheet is work that was printed for the learner. The trials that answer it
// name it as their Source, and have the index of their question as their Place.
type Worksheet struct {
	Code      string     `json:"code"      cbor:"1,keyasint"` // printed on it, to bring up its marking
	Questions []Question `json:"questions" cbor:"2,keyasint"`
}

func (*Worksheet) traits() traits { return traits{order: asRecorded, owner: TheLearner} }

func (w *Worksheet) versions() (hashes []string) {
	for _, q := range w.Questions {
		hashes = append(hashes, q.Version)
	}
	return hashes
}

// Question is all that is needed to print a problem again, whatever becomes of its course.
type Question struct {
	course.Key
	Version string            `json:"version"           cbor:"1,keyasint"`
	Problem string            `json:"problem"           cbor:"2,keyasint"`
	Vars    map[string]string `json:"vars,omitempty"    cbor:"3,keyasint,omitempty"`
	Order   []int             `json:"order,omitempty"   cbor:"4,keyasint,omitempty"` // option indexes, as printed
	Kind    Kind              `json:"kind"              cbor:"5,keyasint"`
	Example bool              `json:"example,omitempty" cbor:"6,keyasint,omitempty"` // its worked example comes first
	Lesson  bool              `json:"lesson,omitempty"  cbor:"7,keyasint,omitempty"` // and before that its instruction
}

func (w *Worksheet) validate() error {
	if w.Code == "" || len(w.Questions) == 0 || len(w.Questions) > MostQuestions {
		return fmt.Errorf("a worksheet has a code and 1 to %d questions", MostQuestions)
	}
	for _, q := range w.Questions {
		if q.Course == "" || q.Concept == "" || q.Version == "" || q.Problem == "" {
			return errors.New("one of its questions lacks its course, concept, version or problem")
		}
		if err := oneOf("kind", q.Kind, Kinds()); err != nil {
			return err
		}
	}
	return nil
}
