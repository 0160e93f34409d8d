package coursefile

import (
	"strconv"
	"strings"

	"foothold/engine/content/course"
)

// conceptDraft is a concept with its references still as typed.
type conceptDraft struct {
	*course.Concept
	at            spot
	course        *draft
	aliases       []spot // one for each of Aliases
	prerequisites []reference
	encompassing  []reference
	keys          []reference // the key prerequisite of each of Points
	faulty        bool        // it has an error
}

// reference names a concept, as "concept" or "course:concept".
type reference struct {
	spot
	typed  string
	weight float64
}

func (d *draft) readConcepts(v value) {
	items := v.filled()
	switch {
	case len(items) > maxConcepts:
		items[maxConcepts].errorf("This course has %d concepts, which is past the limit of 5,000 concepts. Split it into several courses.",
			len(items))
		d.cutShort = true
		return
	case len(items) == 0:
		v.warnf(`This course has nothing to teach yet. List its concepts under "concepts:", each with an id and a name.`)
	}
	concepts := make([]*course.Concept, len(items))
	for i, item := range items {
		errorsBefore := v.count[Error]
		c := d.readConcept(item)
		c.faulty = v.count[Error] > errorsBefore
		d.concepts, concepts[i] = append(d.concepts, c), c.Concept
	}
	d.SetConcepts(concepts)
}

func (d *draft) readConcept(v value) *conceptDraft {
	f := v.fields()
	defer f.done()
	id := d.conceptIDs.claim(f.get("id"), "concept")
	c := &conceptDraft{at: v.spot, course: d, Concept: &course.Concept{
		ID:               id,
		Name:             f.get("name").text(),
		Section:          f.get("section").among(d.sectionIDs, "section"),
		Difficulty:       f.get("difficulty").whole(0),
		EstimatedMinutes: f.get("estimatedMinutes").whole(0),
		Tags:             f.get("tags").texts(),
		SourceRef:        f.get("sourceRef").optional(),
	}}
	c.readTarget(f)
	for _, item := range f.get("aliases").filled() {
		c.readAlias(item)
	}
	for _, item := range f.get("prerequisites").filled() {
		c.prerequisites = append(c.prerequisites, reference{spot: item.spot, typed: item.text()})
	}
	for _, item := range f.get("encompassing").filled() {
		c.encompassing = append(c.encompassing, readEncompassed(item))
	}
	c.readPoints(f)
	return c
}

func (c *conceptDraft) readAlias(v value) {
	typed := v.id()
	key := c.course.Key(typed)
	if courseID, conceptID, qualified := strings.Cut(typed, ":"); qualified {
		key = course.Key{Course: courseID, Concept: conceptID}
		if courseID == "" || conceptID == "" {
			v.errorf(`%s is half an alias. Write it as "concept" or as "course:concept".`, quote(typed))
		}
	}
	if key.Concept != "" {
		v.claimName(key, typed)
		c.Aliases, c.aliases = append(c.Aliases, key), append(c.aliases, v.spot)
	}
}

func readEncompassed(v value) reference {
	f := v.fields()
	defer f.done()
	concept := f.get("concept")
	return reference{spot: concept.spot, typed: concept.text(), weight: f.get("weight").number(0)}
}

// readPoints reads the listed knowledge points, then the one that the concept's
// own "problems" and lesson keys stand for.
func (c *conceptDraft) readPoints(concept *fields) {
	taken := ids{}
	for _, item := range concept.get("knowledgePoints").filled() {
		f := item.fields()
		point := c.course.readPoint(f)
		if id := f.get("id"); !id.absent() {
			point.ID = taken.claim(id, "knowledge point")
		}
		key := f.get("keyPrerequisite")
		c.Points, c.keys = append(c.Points, point), append(c.keys, reference{spot: key.spot, typed: key.optional()})
		f.done()
	}
	if point := c.course.readPoint(concept); len(point.Problems) > 0 || !point.Instruction.IsEmpty() || !point.WorkedExample.IsEmpty() {
		c.Points = append(c.Points, point)
	}
	c.namePoints(taken)
}

// namePoints gives each point without an id a number that no other has.
func (c *conceptDraft) namePoints(taken ids) {
	number := 0
	for i := range c.Points {
		for c.Points[i].ID == "" {
			number++
			id := "point-" + strconv.Itoa(number)
			if _, used := taken[id]; !used {
				c.Points[i].ID = id
			}
		}
	}
}

func (d *draft) readPoint(f *fields) course.Point {
	point := course.Point{
		Instruction:   readPassage(f.get("instruction"), f.get("instructionContent")),
		WorkedExample: readPassage(f.get("workedExample"), f.get("workedExampleContent")),
	}
	for _, item := range f.get("problems").filled() {
		point.Problems = append(point.Problems, d.readProblem(item))
	}
	return point
}
