package safe

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/merge"
	"foothold/engine/record"
)

// Conflict is a matter that the two laptops decided differently, in words.
type Conflict struct {
	Learner  record.ID `json:"learner_id"`
	Name     string    `json:"learner"`
	About    string    `json:"about"`
	Stands   string    `json:"stands"`
	GivesWay string    `json:"gives_way"`
}

func (k *Keeper) describe(d *ledger.Draft, log []record.Entry, c merge.Conflict) Conflict {
	known, _ := k.Catalog.Known() // without it, ids stand in for names
	t := teller{catalog.WithOwn(known, d.State), log}
	say := func(e record.Entry) string {
		_, choice := t.decision(e)
		return fmt.Sprintf("%s (%s, %s)", choice, e.Instructor, k.moment(e.Recorded.Time()))
	}
	about, _ := t.decision(c.Stands)
	return Conflict{d.Learner, d.State.Name, about, say(c.Stands), say(c.GivesWay)}
}

type teller struct {
	known course.Set
	log   []record.Entry
}

func (t teller) decision(e record.Entry) (about, choice string) {
	switch {
	case e.Name != nil:
		return "Name", e.Name.Text
	case e.Archive != nil:
		return "Roster", either(e.Archive.Archived, "archived", "on the roster")
	case e.Locale != nil:
		return "How numbers are written", cmp.Or(e.Locale.Tag, "as in the course")
	case e.Timing != nil:
		return "Response times", either(e.Timing.Off, "left out", "counted")
	case e.Lesson != nil:
		return "The next lesson", either(e.Lesson.Minutes == 0, "as Foothold plans it", words.Count(len(e.Lesson.Steps), "step"))
	case e.Behaviour != nil:
		return "Behaviour " + e.Behaviour.Name, either(e.Behaviour.Retired, "retired", "the definition saved")
	case e.Topic != nil:
		return "School topic " + e.Topic.Name, either(e.Topic.Removed, "put away", "in use")
	case e.Call != nil:
		return "The call on " + catalog.NameOf(e.Call.Key, t.known), words.Spaced(e.Call.Verdict)
	case e.Explanation != nil:
		return t.entry(e.Explanation.Of), "explained as “" + e.Explanation.Text + "”"
	case e.Enrolment != nil:
		return "Course " + e.Enrolment.Course, either(e.Enrolment.Left, "left", "enrolled")
	case e.Override != nil:
		return catalog.NameOf(e.Override.Key, t.known), words.Spaced(e.Override.Ruling)
	case e.Overrule != nil:
		return "Placement of " + catalog.NameOf(e.Overrule.Key, t.known), cmp.Or(words.Spaced(e.Overrule.Ruling), "as the test says")
	case e.Phase != nil:
		return "Phase of " + catalog.NameOf(e.Phase.Key, t.known), string(e.Phase.Phase)
	case e.Tuning != nil:
		return "Own settings for " + t.program(e.Tuning.Course, e.Tuning.Program), "the settings saved"
	case e.Program != nil:
		return "Program " + t.program(record.OwnCourse, e.Program.ID), either(e.Program.Text == "", "deleted", "the version saved")
	case e.Amendment != nil:
		return t.entry(e.Amendment.Of), amended(e.Amendment)
	case e.Move != nil:
		return "A session", either(e.Move.To.IsZero(), "moved to "+e.Move.Day.String(), "moved to another learner")
	case e.Revision != nil:
		return "A typed-in sheet", either(e.Revision.Undone, "undone", words.Count(len(e.Revision.Entries), "mark"))
	case e.Label != nil:
		return t.entry(e.Label.Of), "labelled " + cmp.Or(e.Label.Name, e.Label.Misconception, string(e.Label.Reasoning), "with nothing")
	case e.Goal != nil:
		return "Goal " + e.Goal.Name, either(e.Goal.Closed, "closed", words.Count(len(e.Goal.Concepts), "concept")+" by "+e.Goal.By.String())
	case e.Note != nil:
		return "An unsigned note", "“" + e.Note.Text + "”"
	}
	tally := e.AsTally()
	return t.entry(e.ID), fmt.Sprintf("%d of %d right without help", tally.Correct, tally.Total)
}

func (t teller) program(courseID, id string) string {
	if c := t.known.Course(courseID); c != nil && c.Program(id) != nil {
		return c.Program(id).Name
	}
	for _, own := range slices.Backward(learner.OwnHistory(t.log)) { // it has been deleted
		if p := catalog.Own(own).Program(id); p != nil {
			return p.Name
		}
	}
	return id
}

func (t teller) entry(id record.ID) string {
	if i := slices.IndexFunc(t.log, func(e record.Entry) bool { return e.ID == id }); i >= 0 {
		if key, ok := t.log[i].Concept(); ok {
			return fmt.Sprintf("An entry on %s, %s", catalog.NameOf(key, t.known), t.log[i].Day)
		}
	}
	return "An entry"
}

func amended(a *record.Amendment) string {
	switch {
	case a.Undone:
		return "undone"
	case a.Mark == nil:
		return "as first recorded"
	}
	return string(a.Mark.Outcome) + either(a.Mark.Prompt == "", "", ", with help")
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
