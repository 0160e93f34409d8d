package transfer

import (
	"slices"
	"strings"

	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// SetCourse puts all of an import's trials under a course, given by its id or its path.
// It refuses if the course lacks one of their concepts.
func (i Imports) SetCourse(id record.ID, choice string) error {
	known, err := i.Catalog.Known()
	if err != nil {
		return err
	}
	if choice == "" {
		return fault.New(fault.Invalid, "Choose a course.")
	}
	c := &change{Imports: i, used: map[*course.Course]bool{}}
	c.syllabus, err = newSyllabus(known, choice, nil)
	if err != nil {
		return err
	}
	if err := i.revise(id, c.apply); err != nil {
		return err
	}
	if err := i.keepCourses(c.syllabus, c.used); err != nil {
		return courseNotKept(err)
	}
	return nil
}

// change is an import on its way to another course.
type change struct {
	Imports
	syllabus *syllabus
	used     map[*course.Course]bool
}

func (c *change) apply(d *ledger.Draft, imports []record.ID) error {
	log, err := d.Log()
	if err != nil {
		return err
	}
	rows := learner.RowsOf(log)
	strays := learner.Strays(log)
	replaced := replacedIn(log)
	known, chosen := withOwn(c.syllabus.known, d.State.Own), c.syllabus.chosen
	if c.syllabus.ownChosen {
		chosen = ownFinder(d.State)
	}
	within := &placing{&syllabus{known: known, chosen: chosen}, d.State, map[table.Topic]*target{}}
	var again rereading
	enrolled := map[*course.Course]bool{}
	for i := range log {
		e := &log[i]
		if !e.IsObservation() || !slices.Contains(imports, e.ImportID()) || rows.Lead(e.ID) != e.ID || strays[e.ID] != nil || replaced[e.ID] {
			continue
		}
		if rows.IsUndone(e) {
			return fault.New(fault.Invalid, "Some of that import has been undone. Restore it first.")
		}
		t, err := within.targetOf(e)
		if err != nil {
			return fault.New(fault.Invalid, "Nothing was changed, because %w.", err)
		}
		if key, _ := e.Concept(); key == t.key {
			continue
		}
		if !enrolled[t.course] {
			enrolled[t.course] = true
			if !c.syllabus.ownChosen {
				c.used[t.course] = true
			}
			d.Enrol(t.course)
			d.UseCourse(c.Catalog.Refitted(t.course))
		}
		again.add(e, rekeyed(*e, t))
	}
	return again.addTo(d)
}

// placing is the chosen course as one learner has it.
type placing struct {
	syllabus *syllabus
	state    *learner.State
	targets  map[table.Topic]*target
}

// targetOf finds a stored row's concept in the chosen course, as its table may have named it.
func (c *placing) targetOf(e *record.Entry) (t *target, err error) {
	logged, _ := e.Concept()
	key := c.state.Present(logged)
	topic := table.Topic{Concept: key.Concept}
	if concept := c.syllabus.known.Concept(key); concept != nil {
		topic.ConceptName = concept.Name
	}
	if e.Trial != nil {
		topic.Problem = e.Trial.Problem
		topic.Form = e.Trial.Form
		topic.FormKnown = e.Trial.Choices > 0 || e.Trial.Typed
	}
	t = c.targets[topic]
	if t != nil {
		return t, nil
	}
	readings := []table.Topic{topic, topic}
	if program, name, found := strings.Cut(key.Concept, programMark); found {
		readings[1].Program, readings[1].Concept = program, name
	} else if isByProblem(e) {
		readings[1].Concept = ""
	}
	for _, reading := range readings {
		t, err = c.syllabus.search(c.syllabus.chosen, &reading)
		if err == nil {
			c.targets[topic] = t
			return t, nil
		}
	}
	return nil, err
}

// rekeyed returns a row as it is under another concept.
func rekeyed(e record.Entry, t *target) record.Entry {
	imported := e.ImportID()
	if e.Tally != nil {
		e.Tally = new(*e.Tally)
		e.Tally.Key, e.Tally.Import = t.key, imported
	} else {
		e.Trial = new(*e.Trial)
		e.Trial.Key = t.key
		e.Trial.Import = imported
		e.Trial.Form = t.form
	}
	return e
}
