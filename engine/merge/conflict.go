package merge

import (
	"reflect"
	"slices"

	"foothold/engine/course"
	"foothold/engine/record"
)

// Conflict is a matter that each laptop decided without knowing of the other.
// Both entries stay in the log, and the fold goes by the one that stands.
type Conflict struct{ Stands, GivesWay record.Entry }

// matter is what a decision is about. A later one on the same matter overrules it.
type matter struct {
	kind  string
	key   course.Key
	entry record.ID
}

// decided returns what e decides and how, or a nil choice if it is not such a decision.
func decided(e *record.Entry) (about matter, choice any) {
	switch {
	case e.Name != nil:
		return matter{kind: "name"}, e.Name
	case e.Archive != nil:
		return matter{kind: "archive"}, e.Archive
	case e.Locale != nil:
		return matter{kind: "locale"}, e.Locale
	case e.Timing != nil:
		return matter{kind: "timing"}, e.Timing
	case e.Lesson != nil && e.Lesson.Prepared:
		return matter{kind: "plan"}, e.Lesson
	case e.Behaviour != nil:
		return matter{kind: "behaviour", entry: e.Behaviour.ID}, e.Behaviour
	case e.Topic != nil:
		return matter{kind: "topic", key: e.Topic.Key()}, e.Topic
	case e.Call != nil && e.Call.Verdict != "":
		return matter{kind: "call", key: e.Call.Key}, e.Call.Verdict
	case e.Explanation != nil:
		return matter{kind: "explanation", entry: e.Explanation.Of}, e.Explanation
	case e.Enrolment != nil:
		return matter{kind: "enrolment", key: course.Key{Course: e.Enrolment.Course}}, e.Enrolment
	case e.Override != nil:
		return matter{kind: "ruling", key: e.Override.Key}, e.Override.Ruling
	case e.Overrule != nil:
		return matter{kind: "overrule", key: e.Overrule.Key, entry: e.Overrule.Test}, e.Overrule.Ruling
	case e.Phase != nil:
		return matter{kind: "phase", key: e.Phase.Key}, e.Phase.Phase
	case e.Tuning != nil:
		return matter{kind: "tuning", key: course.Key{Course: e.Tuning.Course, Concept: e.Tuning.Program}}, e.Tuning
	case e.Amendment != nil:
		return matter{kind: "amendment", entry: e.Amendment.Of}, e.Amendment
	case e.Move != nil:
		return matter{kind: "move", entry: e.Move.Session}, e.Move
	case e.Label != nil:
		return matter{kind: "label", entry: e.Label.Of}, e.Label
	case e.Goal != nil:
		return matter{kind: "goal", entry: e.Goal.ID}, e.Goal
	case e.Note != nil && e.Note.SignedBy == "":
		return matter{kind: "draft", entry: e.Note.ID}, e.Note.Text
	}
	return matter{}, nil
}

func inEffect(a, b record.Entry) int {
	if a.OnTimeline() {
		return a.Position().Compare(b.Position())
	}
	return record.ByRecorded(a, b)
}

func lastWords(entries []record.Entry, skip []bool) map[matter]record.Entry {
	last := map[matter]record.Entry{}
	for i := range entries {
		about, choice := decided(&entries[i])
		if before, ok := last[about]; choice != nil && !skip[i] && (!ok || inEffect(before, entries[i]) < 0) {
			last[about] = entries[i]
		}
	}
	return last
}

func conflicts(ours []record.Entry, shared []bool, added []record.Entry) []Conflict {
	var found []Conflict
	theirs := lastWords(added, make([]bool, len(added)))
	for about, our := range lastWords(ours, shared) {
		their, both := theirs[about]
		_, ourChoice := decided(&our)
		if _, theirChoice := decided(&their); !both || reflect.DeepEqual(ourChoice, theirChoice) {
			continue
		}
		if inEffect(our, their) < 0 {
			our, their = their, our
		}
		found = append(found, Conflict{our, their})
	}
	slices.SortFunc(found, func(a, b Conflict) int { return record.ByRecorded(a.Stands, b.Stands) })
	return found
}
