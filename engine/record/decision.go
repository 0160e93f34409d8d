package record

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
)

// Ruling is what an instructor says of a concept, whatever the trials say.
type Ruling string

const (
	RuledMastered    Ruling = "mastered"
	RuledNotMastered Ruling = "not_mastered"
	RuledReopened    Ruling = "reopened"
)

// Rulings lists every Ruling.
func Rulings() []Ruling { return []Ruling{RuledMastered, RuledNotMastered, RuledReopened} }

// Override is an instructor's ruling on one concept.
type Override struct {
	course.Key
	Ruling Ruling `json:"ruling" cbor:"1,keyasint"`
	Reason string `json:"reason" cbor:"2,keyasint"`
	// Grounds is nil if it is the instructor's own judgement.
	Grounds *Grounds `json:"grounds,omitempty" cbor:"5,keyasint,omitempty"`
}

func (*Override) traits() traits           { return traits{order: asItHappened, owner: TheLearner, ruling: true} }
func (o *Override) decides() (Matter, any) { return Matter{key: o.Key}, o.Ruling }

func (o *Override) tell(names Namer) (string, string) {
	return names.Concept(o.Key), words.Spaced(o.Ruling)
}

func (o *Override) validate() error { return oneOf("ruling", o.Ruling, Rulings()) }

// Focus opens a practice session, or changes what an open one works on.
type Focus struct {
	course.Key
	Version string `json:"version,omitempty" cbor:"1,keyasint,omitempty"` // the course's Source.Hash
	Guided  bool   `json:"guided,omitempty"  cbor:"2,keyasint,omitempty"`
	// CarryOn declines an offer to step back or to move on. In a visit it stays
	// on the target, where otherwise the focus lasts one trial.
	CarryOn bool `json:"carry_on,omitempty" cbor:"3,keyasint,omitempty"`

	Errand Errand `json:"errand,omitempty" cbor:"4,keyasint,omitempty"`
	// Against is the misconception that a Repair works on.
	Against string `json:"against,omitempty" cbor:"5,keyasint,omitempty"`
	// Step is its place in the lesson under way, from 1, if it is part of one.
	Step int `json:"step,omitempty" cbor:"6,keyasint,omitempty"`
	// Outlook is what was predicted when the concept was taken up.
	Outlook *Outlook `json:"outlook,omitempty" cbor:"7,keyasint,omitempty"`
}

func (*Focus) traits() traits { return traits{order: asItHappened, owner: TheSession, opens: true} }

func (f *Focus) versions() []string { return []string{f.Version} }

func (f *Focus) validate() error {
	if f.Errand == "" {
		return nil
	}
	return oneOf("errand", f.Errand, Errands())
}

// Task returns what f works on and why, without how.
func (f Focus) Task() Focus {
	return Focus{Key: f.Key, Errand: f.Errand, Against: f.Against, Step: f.Step}
}

// Errand is a short piece of practice with an end of its own. With none,
// practice goes on until the learner may move on.
type Errand string

const (
	Review Errand = "review" // maintenance questions, until it is clear how the concept stands
	Check  Errand = "check"  // one question before any instruction
	Repair Errand = "repair" // problems that draw out one misconception
)

// Errands lists every Errand.
func Errands() []Errand { return []Errand{Review, Check, Repair} }

// Finish closes the entry's session.
type Finish struct{}

func (*Finish) traits() traits { return traits{order: asItHappened, owner: TheSession} }

// Aid is the help given so far on a problem that is still to be answered, in
// place of any before. It is logged so that leaving and coming back forgets none.
type Aid struct {
	course.Key
	Problem string `json:"problem" cbor:"1,keyasint"`
	Hints   int    `json:"hints,omitempty" cbor:"2,keyasint,omitempty"`  // how many have been shown
	Helped  bool   `json:"helped,omitempty" cbor:"3,keyasint,omitempty"` // in some other way
	// Vars are the values that a template had, since a hint is about those.
	Vars map[string]string `json:"vars,omitempty" cbor:"4,keyasint,omitempty"`
}

func (*Aid) traits() traits { return traits{order: asItHappened, owner: TheSession} }

// IsOn reports whether there is an aid, and it was given on this very question.
func (a *Aid) IsOn(problem string, vars map[string]string) bool {
	return a != nil && a.Problem == problem && (len(a.Vars) == 0 || maps.Equal(a.Vars, vars))
}

// Locale says how the learner writes numbers, as a language tag such as "de".
// Empty follows each course's language.
type Locale struct {
	Tag string `json:"tag" cbor:"1,keyasint"`
}

func (*Locale) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (l *Locale) decides() (Matter, any) { return Matter{}, l }

func (l *Locale) tell(Namer) (string, string) {
	return "How numbers are written", cmp.Or(l.Tag, "as in the course")
}

// Name gives the learner a name.
type Name struct {
	Text string `json:"text" cbor:"1,keyasint"`
}

func (*Name) traits() traits                { return traits{order: asRecorded, owner: TheLearner} }
func (n *Name) decides() (Matter, any)      { return Matter{}, n }
func (n *Name) tell(Namer) (string, string) { return "Name", n.Text }

func (n *Name) validate() error {
	if strings.TrimSpace(n.Text) == "" {
		return errors.New("its name is empty")
	}
	return nil
}

// Archive takes the learner off the roster, or puts them back.
type Archive struct {
	Archived bool `json:"archived" cbor:"1,keyasint"`
}

func (*Archive) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (a *Archive) decides() (Matter, any) { return Matter{}, a }

func (a *Archive) tell(Namer) (string, string) {
	return "Roster", either(a.Archived, "archived", "on the roster")
}

// Enrolment puts the learner on a course, or takes them off it.
type Enrolment struct {
	Course string `json:"course"         cbor:"1,keyasint"`
	Left   bool   `json:"left,omitempty" cbor:"2,keyasint,omitempty"`
}

func (*Enrolment) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (e *Enrolment) decides() (Matter, any) { return Matter{key: course.Key{Course: e.Course}}, e }

func (e *Enrolment) tell(Namer) (string, string) {
	return "Course " + e.Course, either(e.Left, "left", "enrolled")
}

func (e *Enrolment) validate() error {
	if e.Course == "" {
		return errors.New("its enrolment names no course")
	}
	return nil
}

// Rules are a course's rules for the entries recorded from now on.
type Rules struct {
	Course   string              `json:"course"             cbor:"1,keyasint"`
	Rule     bkt.Rule            `json:"rule"               cbor:"2,keyasint"`
	Concepts map[string]bkt.Rule `json:"concepts,omitempty" cbor:"3,keyasint,omitempty"` // those that differ
	// Criteria are those of the concepts that are therapy targets.
	Criteria map[string]*program.Criterion `json:"criteria,omitempty" cbor:"5,keyasint,omitempty"`
	// Levels are their prompt levels, which judge nothing.
	Levels  map[string]program.Levels `json:"levels,omitempty" cbor:"70,keyasint,omitempty"`
	Credits Credits                   `json:"credits,omitempty" cbor:"6,keyasint,omitempty"`
	// Backward applies them to the entries recorded before, too.
	Backward bool `json:"backward,omitempty" cbor:"4,keyasint,omitempty"`
}

func (*Rules) traits() traits { return traits{order: asRecorded, owner: TheLearner} }

func (r *Rules) validate() error {
	for _, rule := range r.Concepts {
		if err := rule.Validate(); err != nil {
			return err
		}
	}
	return r.Rule.Validate()
}

// RulesOf returns the rules that c sets for every learner alike, which leaves
// out the Criteria.
func RulesOf(c *course.Course) *Rules {
	rules := &Rules{
		Course: c.ID, Rule: c.Rule, Credits: creditsOf(c),
		Concepts: map[string]bkt.Rule{}, Criteria: map[string]*program.Criterion{},
	}
	for _, concept := range c.Concepts {
		if concept.Rule != c.Rule {
			rules.Concepts[concept.ID] = concept.Rule
		}
	}
	return rules
}

// For returns the rule of one concept.
func (r *Rules) For(concept string) bkt.Rule {
	if rule, ok := r.Concepts[concept]; ok {
		return rule
	}
	return r.Rule
}

// Same reports whether other would judge every trial as r does.
func (r *Rules) Same(other *Rules) bool {
	return other != nil && r.Rule == other.Rule && maps.Equal(r.Concepts, other.Concepts) &&
		maps.EqualFunc(r.Criteria, other.Criteria, (*program.Criterion).Equal) && r.Credits.same(other.Credits) &&
		maps.EqualFunc(r.Levels, other.Levels, slices.Equal)
}

// Renames says under which keys the history of renamed concepts now counts. It
// replaces every earlier Renames, so a rename can be taken back.
type Renames struct {
	Concepts []Rename `json:"concepts" cbor:"1,keyasint"`
}

func (*Renames) traits() traits { return traits{order: asRecorded, owner: TheLearner} }

// Rename leads from a key in the log to the concept's present key.
type Rename struct {
	From course.Key `json:"from" cbor:"1,keyasint"`
	To   course.Key `json:"to"   cbor:"2,keyasint"`
}

// Amendment corrects an entry on the timeline. It replaces every earlier
// amendment of that entry, so an empty one restores the original.
type Amendment struct {
	Of     ID    `json:"of"               cbor:"1,keyasint"`
	Undone bool  `json:"undone,omitempty" cbor:"2,keyasint,omitempty"`
	Mark   *Mark `json:"mark,omitempty"   cbor:"3,keyasint,omitempty"`
	// ByKey is set by re-marking, which never overrules an instructor's own amendment.
	ByKey bool `json:"by_key,omitempty" cbor:"5,keyasint,omitempty"`
	// Replaced takes the entry off the timeline for good, whatever amends it later:
	// another now stands for the same thing, so it must never be restored.
	Replaced bool `json:"replaced,omitempty" cbor:"4,keyasint,omitempty"`
}

func (*Amendment) traits() traits                      { return traits{order: asRecorded, owner: ItsSubject} }
func (a *Amendment) subject() ID                       { return a.Of }
func (a *Amendment) decides() (Matter, any)            { return Matter{id: a.Of}, a }
func (a *Amendment) tell(names Namer) (string, string) { return names.Entry(a.Of), a.inWords() }

func (a *Amendment) inWords() string {
	switch {
	case a.Undone:
		return "undone"
	case a.Mark == nil:
		return "as first recorded"
	}
	return string(a.Mark.Outcome) + either(a.Mark.Prompt == "", "", ", with help")
}

func (a *Amendment) validate() error {
	if a.Mark == nil {
		return nil
	}
	return a.Mark.validate()
}

// Joined says that another record was of the same person, and is now part of this one.
type Joined struct {
	Other ID `json:"other" cbor:"1,keyasint"`
}

func (*Joined) traits() traits { return traits{order: asRecorded, owner: TheLearner} }
