package importers

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"foothold/app/formats/table"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/base/words"
	"foothold/engine/bkt"
)

const contentPool = "content-pool"

// oatutorReader reads OATutor's layout, in which a problem has steps and each
// step exercises skills. A step becomes a problem, a skill a concept, and a
// lesson a section.
type oatutorReader struct {
	*Bank
	dir     string
	plans   []oatutorPlan
	skills  map[string][]string // by step
	params  map[string]oatutorParams
	courses map[string]*Course // by OATutor's name
	owners  map[string]string  // for each skill, the first with just the same steps

	scaffolds int
}

type oatutorPlan struct {
	Name     string       `json:"courseName"`
	Language optionalText `json:"language"`
	Source   optionalText `json:"courseOER"`
	License  optionalText `json:"courseLicense"`
	Lessons  []struct {
		Name       optionalText       `json:"name"`
		Topics     optionalText       `json:"topics"`
		Objectives map[string]float64 `json:"learningObjectives"` // each skill's threshold
	} `json:"lessons"`
}

// optionalText is text from a spreadsheet's cell. OATutor's tools write the number 0.0 for an empty one.
type optionalText string

func (t *optionalText) UnmarshalJSON(data []byte) error {
	var value any
	err := json.Unmarshal(data, &value)
	switch value := value.(type) {
	case string:
		*t = optionalText(value)
	case float64:
		if value != 0 {
			*t = optionalText(data)
		}
	}
	return err
}

type oatutorParams struct {
	Prior float64 `json:"probMastery"`
	Learn float64 `json:"probTransit"`
	Guess float64 `json:"probGuess"`
	Slip  float64 `json:"probSlip"`
}

func (b *Bank) readOATutor(dir string) error {
	if filepath.Base(dir) == contentPool || filepath.Base(dir) == "coursePlans.json" {
		dir = filepath.Dir(dir)
	}
	if inApp := filepath.Join(dir, "src", "content-sources", "oatutor"); holdsPool(inApp) { // a clone of OATutor itself
		dir = inApp
	}
	if !holdsPool(dir) {
		return fault.New(fault.NotFound, "%s is not an OATutor folder. Choose the one that holds content-pool and skillModel.json.", dir)
	}
	release, err := b.lookIn(dir)
	if err != nil {
		return err
	}
	defer release()
	r := &oatutorReader{Bank: b, dir: dir, courses: map[string]*Course{}}
	if err := errors.Join(r.load("skillModel.json", &r.skills), r.load("coursePlans.json", &r.plans)); err != nil {
		return err
	}
	if err := r.load("bkt-params/defaultBKTParams.json", &r.params); err != nil {
		b.at("bkt-params").note("Foothold's own BKT parameters are used: %v", err)
	}
	r.joinSkills()
	for _, name := range r.folders(contentPool) {
		if err := r.readProblem(path.Join(contentPool, name)); err != nil {
			return err
		}
	}
	r.finish()
	return nil
}

func holdsPool(dir string) bool {
	info, err := os.Stat(filepath.Join(dir, contentPool))
	return err == nil && info.IsDir()
}

func (r *oatutorReader) load(name string, into any) error {
	// A link must not lead the import to files outside the folder.
	if _, err := fs.Stat(r.folder, name); err != nil {
		return fault.New(fault.NotFound, "%s is missing.", name)
	}
	text, err := table.ReadText(filepath.Join(r.dir, filepath.FromSlash(name)))
	if err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return fault.New(fault.Invalid, "%s is not as OATutor writes it: %w.", name, err)
	}
	return nil
}

// folders lists the folders in dir, with 2 before 10.
func (r *oatutorReader) folders(dir string) []string {
	entries, err := fs.ReadDir(r.folder, dir)
	if err != nil {
		r.at("%s", dir).leaveOut(fmt.Errorf("It cannot be read: %w.", err))
	}
	var list []string
	for _, entry := range entries {
		if !entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			list = append(list, entry.Name())
		}
	}
	slices.SortFunc(list, names.Compare)
	return list
}

// joinSkills finds skills that always come together. OATutor's sheets split a
// name such as "Convert decimals, fractions, and percents" at its commas.
func (r *oatutorReader) joinSkills() {
	steps := map[string][]string{}
	for _, step := range slices.Sorted(maps.Keys(r.skills)) {
		for _, skill := range r.skills[step] {
			steps[skill] = append(steps[skill], step)
		}
	}
	r.owners = map[string]string{}
	for skill, own := range steps {
		together := r.skills[own[0]]
		r.owners[skill] = together[slices.IndexFunc(together, func(other string) bool { return slices.Equal(steps[other], own) })]
	}
}

func (r *oatutorReader) plan(name string) oatutorPlan {
	if i := slices.IndexFunc(r.plans, func(p oatutorPlan) bool { return p.Name == name || name == "" }); i >= 0 {
		return r.plans[i]
	}
	return oatutorPlan{Name: cmp.Or(name, r.name)}
}

func (r *oatutorReader) course(plan oatutorPlan) *Course {
	if r.courses[plan.Name] == nil {
		c := r.newCourse(plan.Name)
		c.language = names.Tidy(string(plan.Language))
		c.credit(plan.Source, plan.License)
		for _, lesson := range plan.Lessons {
			c.section(string(lesson.Name + " " + lesson.Topics))
		}
		r.courses[plan.Name] = c
	}
	return r.courses[plan.Name]
}

// concept returns the concept of a step's first skill, in the first lesson that teaches it.
func (r *oatutorReader) concept(at place, plan oatutorPlan, skills []string) *concept {
	var joined []string
	for _, skill := range skills {
		if r.owners[skill] == r.owners[skills[0]] {
			joined = append(joined, skill)
		} else {
			at.note("It counts toward the skill %q alone, and not toward %q.", skills[0], skill)
		}
	}
	lessonName, threshold := "", 0.0
	for _, lesson := range slices.Backward(plan.Lessons) {
		if value, ok := lesson.Objectives[skills[0]]; ok {
			lessonName, threshold = string(lesson.Name+" "+lesson.Topics), value
		}
	}
	c := r.course(plan).concept(lessonName, words.Capital(words.Spaced(strings.TrimSuffix(strings.Join(joined, ", "), "."))))
	if len(c.Problems) == 0 {
		r.setRule(r.at("bkt-params").in(at.course), c, skills[0], threshold)
		if len(joined) > 1 {
			model := r.at("skillModel.json").in(at.course)
			model.note("The skills %s have just the same steps, so they are one concept.", table.List(joined))
		}
	}
	return c
}

func (r *oatutorReader) setRule(at place, c *concept, skill string, threshold float64) {
	rule := bkt.DefaultRule()
	params, given := r.params[skill]
	if given {
		rule.Prior = params.Prior
		rule.Learn = params.Learn
		rule.Guess = params.Guess
		rule.Slip = params.Slip
	}
	rule.Threshold = cmp.Or(threshold, rule.Threshold)
	if err := rule.Validate(); err != nil {
		at.note("The skill %q has Foothold's own parameters and threshold, because %v.", skill, err)
		return
	}
	if given {
		c.BKT = (*bktValues)(&params)
	}
	if threshold != 0 {
		c.Mastery = &mastery{threshold}
	}
}

// finish puts each course in the order of its lessons, and says whose work it is.
func (r *oatutorReader) finish() {
	for _, c := range r.Courses {
		lesson := func(of *concept) int {
			return slices.IndexFunc(c.sections, func(s section) bool { return s.ID == of.Section })
		}
		slices.SortStableFunc(c.concepts, func(a, b *concept) int { return lesson(a) - lesson(b) })
		c.sections = slices.DeleteFunc(c.sections, func(s section) bool {
			return !slices.ContainsFunc(c.concepts, func(in *concept) bool { return in.Section == s.ID })
		})
		if len(c.credits) > 0 {
			c.description = "Adapted from " + strings.Join(c.credits, "; ") + "."
		}
	}
	if r.scaffolds > 0 {
		r.at(contentPool).note("%d scaffolds, which are small questions among the hints, became hints followed by their answers. "+
			"They are not marked.", r.scaffolds)
	}
}

// credit notes a source and its licence, each of which OATutor writes as "address <name>".
func (c *Course) credit(source, license optionalText) string {
	if source == "" {
		return ""
	}
	credit := titled(source)
	if license != "" {
		credit += ", under " + titled(license)
	}
	if !slices.Contains(c.credits, credit) {
		c.credits = append(c.credits, credit)
	}
	return credit
}

var addressAndName = regexp.MustCompile(`^(\S+) <(.+)>$`)

func titled(text optionalText) string {
	return addressAndName.ReplaceAllString(names.Tidy(string(text)), "$2 ($1)")
}
