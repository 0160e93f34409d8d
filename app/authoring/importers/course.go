package importers

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

	"foothold/app/formats/table"
	"foothold/engine/base/names"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
)

// Course is a course file in the making.
type Course struct {
	ID   string
	Name string

	description string
	language    string
	credits     []string
	sections    []section
	concepts    []*concept
	pictures    map[string][]byte // by path from the course file

	byName                             map[[2]string]*concept
	sectionsByName                     map[string]string // their ids
	sectionIDs, conceptIDs, problemIDs IDs
}

type section struct {
	ID   string `yaml:"id"`
	Name string `yaml:"name"`
}

type concept struct {
	ID            string     `yaml:"id"`
	Name          string     `yaml:"name"`
	Aliases       []string   `yaml:"aliases,omitempty,flow"`
	Section       string     `yaml:"section,omitempty"`
	Prerequisites []string   `yaml:"prerequisites,omitempty,flow"`
	SourceRef     string     `yaml:"sourceRef,omitempty"`
	BKT           *bktValues `yaml:"bkt,omitempty,flow"`
	Mastery       *mastery   `yaml:"mastery,omitempty,flow"`
	Instruction   string     `yaml:"instruction,omitempty"`
	WorkedExample string     `yaml:"workedExample,omitempty"`
	Problems      []problem  `yaml:"problems,omitempty"`
}

type bktValues struct {
	Prior float64 `yaml:"prior"`
	Learn float64 `yaml:"learn"`
	Guess float64 `yaml:"guess"`
	Slip  float64 `yaml:"slip"`
}

type mastery struct {
	Threshold float64 `yaml:"threshold"`
}

type problem struct {
	ID          string             `yaml:"id"`
	Type        course.ProblemType `yaml:"type"`
	Question    string             `yaml:"question"`
	Options     []string           `yaml:"options,omitempty"`
	Correct     key                `yaml:"correct,omitempty"`
	Tolerance   key                `yaml:"tolerance,omitempty"`
	Unit        string             `yaml:"unit,omitempty"`
	Form        course.Form        `yaml:"form,omitempty"`
	Figures     int                `yaml:"figures,omitempty"`
	Places      int                `yaml:"places,omitempty"`
	Difficulty  int                `yaml:"difficulty,omitempty"`
	Explanation string             `yaml:"explanation,omitempty"`
	Hints       []string           `yaml:"hints,omitempty"`
	Wrong       []wrong            `yaml:"wrong,omitempty"`
}

type wrong struct {
	Answer   key    `yaml:"answer"`
	Feedback string `yaml:"feedback"`
}

// key is one answer, or several that are all right.
type key []string

func option(index int) key { return key{strconv.Itoa(index)} }

// inOrder is the key of a list whose options are written as they belong.
func inOrder(options int) key {
	indexes := make([]string, options)
	for i := range indexes {
		indexes[i] = strconv.Itoa(i)
	}
	return key{strings.Join(indexes, ",")}
}

// pair writes one option of a matching problem. Only the divider has spaces on both sides.
func pair(left, right string) string {
	tight := strings.NewReplacer(" | ", "|", "\n", " ")
	return tight.Replace(left) + " | " + tight.Replace(right)
}

func (b *Bank) newCourse(name string) *Course {
	name = cmp.Or(names.Tidy(printable(name)), "Imported questions")
	c := &Course{
		ID: b.courseIDs.Claim(cmp.Or(Slug(name), "course")), Name: name, pictures: map[string][]byte{},
		byName: map[[2]string]*concept{}, sectionsByName: map[string]string{}, sectionIDs: IDs{}, conceptIDs: IDs{}, problemIDs: IDs{},
	}
	b.Courses = append(b.Courses, c)
	return c
}

// titleOf makes "Year 7 fractions" of year_7_fractions.csv.
func titleOf(file string) string {
	return words.Capital(strings.NewReplacer("_", " ", "-", " ").Replace(strings.TrimSuffix(file, filepath.Ext(file))))
}

// ConceptCount returns the number of concepts.
func (c *Course) ConceptCount() int { return len(c.concepts) }

// ProblemCount returns the number of problems in all of the concepts.
func (c *Course) ProblemCount() int {
	count := 0
	for _, concept := range c.concepts {
		count += len(concept.Problems)
	}
	return count
}

// concept returns the concept of this name in this section, adding either if it is new.
func (c *Course) concept(sectionName, name string) *concept {
	name = cmp.Or(names.Tidy(name), c.Name)
	known := [2]string{spelling(sectionName), spelling(name)}
	if c.byName[known] == nil {
		c.byName[known] = &concept{ID: c.conceptIDs.Claim(cmp.Or(Slug(name), "concept")), Name: name, Section: c.section(sectionName)}
		c.concepts = append(c.concepts, c.byName[known])
	}
	return c.byName[known]
}

// spelling is the same for names that differ only as one person's typing does.
func spelling(name string) string { return strings.TrimRight(table.Fold(name), ".:") }

func (c *Course) section(name string) (id string) {
	name = names.Tidy(name)
	if name == "" {
		return ""
	}
	known := spelling(name)
	if c.sectionsByName[known] == "" {
		c.sectionsByName[known] = c.sectionIDs.Claim(cmp.Or(Slug(name), "section"))
		c.sections = append(c.sections, section{c.sectionsByName[known], name})
	}
	return c.sectionsByName[known]
}

// add puts a problem that has passed vet into a concept, under an id of its own.
func (c *Course) add(to *concept, p problem) {
	p.ID = c.problemIDs.Claim(cmp.Or(p.ID, to.ID+"-"+strconv.Itoa(len(to.Problems)+1)))
	to.Problems = append(to.Problems, p)
}
