package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
)

// Overrule is the instructor's word on one concept of a placement, in place of any
// before. It changes nothing by itself: accepting the test puts it into Placed.
type Overrule struct {
	course.Key        // as the test knew it
	Test       ID     `json:"test"             cbor:"60,keyasint"`
	Ruling     Ruling `json:"ruling,omitempty" cbor:"61,keyasint,omitempty"` // empty leaves it to the test again
}

func (*Overrule) traits() traits           { return traits{order: asRecorded, owner: ItsSubject} }
func (o *Overrule) subject() ID            { return o.Test }
func (o *Overrule) decides() (Matter, any) { return Matter{key: o.Key, id: o.Test}, o.Ruling }

func (o *Overrule) tell(names Namer) (string, string) {
	return "Placement of " + names.Concept(o.Key), cmp.Or(words.Spaced(o.Ruling), "as the test says")
}

func (o *Overrule) validate() error {
	switch {
	case o.Test.IsZero() || o.Course == "" || o.Concept == "":
		return errors.New("an overrule names its test, its course and its concept")
	case !o.Ruling.FitsPlacement():
		return fmt.Errorf("%q is not a possible ruling", o.Ruling)
	}
	return nil
}

// FitsPlacement reports whether a placement's finding can have this ruling, which may be none.
func (r Ruling) FitsPlacement() bool { return r == "" || r == RuledMastered || r == RuledNotMastered }

// Overrules returns the last word on each concept of a test.
func Overrules(log []Entry, test ID) map[course.Key]Ruling {
	var entries []Entry
	for i := range log {
		if o := log[i].Overrule; o != nil && o.Test == test {
			entries = append(entries, log[i])
		}
	}
	slices.SortFunc(entries, ByRecorded)
	rulings := map[course.Key]Ruling{}
	for _, e := range entries {
		rulings[e.Overrule.Key] = e.Overrule.Ruling
	}
	return rulings
}
