package programs

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Handovers carries a learner's own programs along with a session that is moved.
type Handovers struct{}

// HandOver returns the course in which a learner is to have another's trials on one
// concept, that a moved session brings, or nil if there is none. If the concept is a
// target of the other's own program, it first gives them a program of their own with
// the same ids, and nothing that was written about the other. Doing it again adds nothing.
func (Handovers) HandOver(
	target *ledger.Draft, source *learner.State, key course.Key, session record.ID, known course.Set,
) (*course.Course, error) {
	if key.Course != record.OwnCourse {
		return catalog.Find(key.Course, source, known), nil
	}
	err := handOverProgram(target, source, key.Concept, session)
	return catalog.Own(target.Own()), err
}

func handOverProgram(target *ledger.Draft, source *learner.State, conceptID string, session record.ID) error {
	theirs, ours := catalog.Own(source.Own), catalog.Own(target.Own())
	if theirs == nil || theirs.Concept(conceptID) == nil || ours != nil && ours.Concept(conceptID) != nil {
		return nil
	}
	p := theirs.Concept(conceptID).Program
	if p == nil {
		return nil
	}
	f := copyOf(theirs, p, nil).passedOn(source.Profile, target.State.Name)
	had, ever := target.Own().Program(p.ID)
	if ever && had.Text == "" {
		return nil // they have had it, and it was deleted
	}
	if ours != nil && ours.Program(p.ID) != nil { // which has since gone its own way, and lacks only this target
		missing := f.Targets[slices.IndexFunc(f.Targets, func(t Target) bool { return t.ID == conceptID })]
		f = copyOf(ours, ours.Program(p.ID), nil)
		f.Targets = append(f.Targets, missing)
	}
	text, err := f.OwnText()
	if err != nil || catalog.ReadOwn(record.Program{Text: text}) == nil { // the target does not fit what the program has become
		return err
	}
	// Two laptops that make one move log it once. A target that was given and then removed stays so.
	entry := record.Derive(session, "handed over", text)
	log, err := target.Log()
	if err == nil && !slices.ContainsFunc(log, func(e record.Entry) bool { return e.ID == entry }) {
		give(target, entry, record.Program{ID: p.ID, Text: text, IfNew: !ever})
	}
	return err
}

// passedOn returns a program without its notes, and with another name in place of its learner's.
func (f Form) passedOn(from learner.Profile, to string) Form {
	f.Description = ""
	f.Name, f.Instruction = renamed(f.Name, from, to), renamed(f.Instruction, from, to)
	f.Targets = slices.Clone(f.Targets)
	for i := range f.Targets {
		f.Targets[i].Name = renamed(f.Targets[i].Name, from, to)
	}
	return f
}

// NamesPassedOn returns, in pairs, the names of a learner's programs and targets that passing them on changes.
func (Handovers) NamesPassedOn(source *learner.State, to string) (pairs []string) {
	own := catalog.Own(source.Own)
	if own == nil {
		return nil
	}
	add := func(name string) {
		if now := renamed(name, source.Profile, to); now != name {
			pairs = append(pairs, name, now)
		}
	}
	for _, p := range own.Programs {
		add(p.Name)
		for _, target := range p.Targets {
			add(target.Name)
		}
	}
	return pairs
}

// OnlyHandedOver returns the entries of the programs that a learner has only because
// sessions were moved to them, and that none of some events is on.
func (Handovers) OnlyHandedOver(state *learner.State, log []record.Entry, events []learner.Event) (entries []record.ID) {
	for _, p := range state.Own.Programs {
		part := catalog.ReadOwn(p)
		isOnIt := func(e learner.Event) bool {
			key, _ := e.Concept()
			return key.Course == record.OwnCourse && part.Concept(key.Concept) != nil
		}
		if !p.IfNew || part == nil || slices.ContainsFunc(events, isOnIt) {
			continue
		}
		for i := range log {
			if given := log[i].Program; given != nil && given.ID == p.ID {
				entries = append(entries, log[i].ID)
			}
		}
	}
	return entries
}

var word = regexp.MustCompile(`[\p{L}\p{M}\p{N}]+`)

// renamed replaces any word of a name that a learner has had, other than an initial.
func renamed(text string, from learner.Profile, to string) string {
	const mark = "\x00"
	theirs := word.FindAllString(from.Name+" "+strings.Join(from.FormerNames, " "), -1)
	text = word.ReplaceAllStringFunc(text, func(w string) string {
		if utf8.RuneCountInString(w) > 1 && slices.ContainsFunc(theirs, func(name string) bool { return strings.EqualFold(name, w) }) {
			return mark
		}
		return w
	})
	return marks.ReplaceAllLiteralString(text, to)
}

// marks matches the words of one name.
var marks = regexp.MustCompile(`\x00([ -]\x00)*`)
