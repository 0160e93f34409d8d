package backup

import (
	"encoding/json"
	"slices"

	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/app/therapy/programs"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const aboutName = "about.json"

// about is a file's first item, so that it can be shown without reading the rest.
type about struct {
	Made       record.Instant    `json:"made"`
	Instructor string            `json:"instructor"`
	Teaching   settings.Teaching `json:"teaching"`
	Learners   []Person          `json:"learners"`
	Courses    []packedCourse    `json:"courses"`
	Programs   []packedProgram   `json:"programs"` // the templates
	// Unshared is set if it holds nothing of the course in which release 0.1.0 kept all learners' programs.
	Unshared bool `json:"unshared"`
	// Whole tells a backup from one learner's bundle, and only a backup says where its Copies are.
	Whole  bool   `json:"whole,omitempty"`
	Copies string `json:"copies,omitempty"`
}

func (a about) item() store.Item {
	content, _ := json.Marshal(a) // plain data
	return store.Item{Name: aboutName, Content: content}
}

// Person is a learner in a backup.
type Person struct {
	ID      record.ID   `json:"id"`
	Name    string      `json:"name"`
	Trials  int         `json:"trials"`
	LastDay record.Day  `json:"lastDay,omitzero"`
	Joined  []record.ID `json:"joined,omitempty"`
}

// PersonOf returns a learner as a backup lists them.
func PersonOf(row store.Row) Person {
	return Person{row.ID, row.Name, row.Trials, row.LastDay, row.Joined}
}

// isAmong looks for the learner under any id that they have had.
func (p Person) isAmong(ids []record.ID) bool {
	return slices.ContainsFunc(p.IDs(), func(id record.ID) bool { return slices.Contains(ids, id) })
}

// IDs returns every id that the learner has had.
func (p Person) IDs() []record.ID { return append([]record.ID{p.ID}, p.Joined...) }

func trialsOf(people []Person) (trials int) {
	for _, p := range people {
		trials += p.Trials
	}
	return trials
}

const coursesFolder = "courses"

// packedCourse is one of the user's own courses or academies in a backup. The
// files of the nth are under courses/n.
type packedCourse struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Hash string `json:"hash"`
}

// packedProgram is one of the templates that a file holds with its media.
type packedProgram struct {
	ID       string `json:"id"`
	Revision string `json:"revision"`
}

func packPrograms(templates *course.Course) (packed []packedProgram) {
	if templates != nil {
		for _, p := range templates.Programs {
			packed = append(packed, packedProgram{p.ID, programs.Revision(templates, p)})
		}
	}
	return packed
}
