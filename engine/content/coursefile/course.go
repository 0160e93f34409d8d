package coursefile

import (
	"strings"

	"golang.org/x/text/language"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
)

// draft is a course whose references wait until every file has been read.
type draft struct {
	*course.Course
	concepts   []*conceptDraft
	quotas     []quota
	programs   programDrafts
	cutShort   bool // its concepts were not read
	sectionIDs ids
	conceptIDs ids
	problemIDs ids

	misconceptionIDs ids
}

func readCourse(root value) *draft {
	d := &draft{
		Course:     &course.Course{File: root.file, Source: root.source},
		sectionIDs: ids{}, conceptIDs: ids{}, problemIDs: ids{}, misconceptionIDs: ids{},
	}
	root.drafts = append(root.drafts, d)

	root.shape = courseFile
	file := root.fields()
	defer file.done()
	d.readHead(file.get("course"))
	for _, item := range file.get("sections").filled() {
		d.Sections = append(d.Sections, d.readSection(item))
	}
	for _, item := range file.get("misconceptions").filled() {
		d.Misconceptions = append(d.Misconceptions, d.readMisconception(item))
	}
	d.readConcepts(file.get("concepts"))
	d.checkPrograms()
	return d
}

func (d *draft) readHead(v value) {
	f := v.fields()
	defer f.done()
	d.ID = readCourseName(f.get("id"))
	d.Name = f.get("name").text()
	d.Description = f.get("description").optional()
	d.Version = f.get("version").optional()
	d.Language = readLanguage(f.get("language"))
	d.EstimatedHours = f.get("estimatedHours").number(0)
	d.SourceDocument = f.get("sourceDocument").optional()
	d.Rule, d.programs.head = readRule(f, bkt.DefaultRule()), f
	d.Diagnostic = readDiagnostic(f.get("diagnostic"))
	for _, alias := range f.get("aliases").filled() {
		d.Aliases = append(d.Aliases, readCourseName(alias))
	}
}

// readCourseName reads a course's id, or one that it once had.
func readCourseName(v value) string {
	id := v.id()
	if strings.Contains(id, ":") {
		v.errorf(`A course's id cannot contain a colon, which separates the parts of "course:concept". Change %s.`, quote(id))
	}
	if id != "" {
		v.claimName(course.Key{Course: id}, id)
	}
	return id
}

// claimName notes where a course id or an alias is written. Only one thing can have it.
func (s spot) claimName(name course.Key, typed string) {
	if first, taken := s.names[name]; taken {
		s.errorf("%s is already claimed on %s. An id or alias can belong to only one course or concept: remove one of them.",
			quote(typed), s.refer(first))
		return
	}
	s.names[name] = s.place()
}

func readLanguage(v value) string {
	code := v.optional()
	if code == "" {
		return ""
	}
	tag, err := language.Parse(code)
	if err != nil {
		v.warnf("%s is not a language code, so it is ignored. Use one such as en, de or pt-BR.", quote(code))
		return ""
	}
	return tag.String()
}

// readRule lays the "bkt" and "mastery" keys of a course or concept over the
// rule that it inherits. The result is always valid.
func readRule(owner *fields, inherited bkt.Rule) bkt.Rule {
	rule := inherited

	f := owner.get("bkt").fields()
	rule.Prior = f.get("prior").number(rule.Prior)
	rule.Learn = f.get("learn").number(rule.Learn)
	guess := f.get("guess")
	rule.Guess, rule.OwnGuess = guess.number(rule.Guess), rule.OwnGuess || !guess.absent()
	rule.Slip = f.get("slip").number(rule.Slip)
	f.done()
	if err := rule.Validate(); err != nil {
		f.errorf("Here %v. Lower one of them.", err)
		rule = inherited
	}

	f = owner.get("mastery").fields()
	threshold := f.get("threshold")
	rule.Threshold = threshold.number(rule.Threshold)
	f.done()
	if err := rule.Validate(); err != nil {
		threshold.errorf("Here %v. Use a value such as 0.95.", err)
		rule = inherited
	}
	return rule
}

func readDiagnostic(v value) course.Diagnostic {
	f := v.fields()
	defer f.done()
	least := f.get("minQuestions").whole(-1)
	most := f.get("maxQuestions").whole(max(60, least))
	if least > most {
		f.errorf("minQuestions (%d) is more than maxQuestions (%d). Change one of them.", least, most)
	}
	if least < 0 {
		least = min(20, most)
	}
	return course.Diagnostic{
		Enabled:              f.get("enabled").flag(true),
		MinQuestions:         least,
		MaxQuestions:         most,
		ConvergenceThreshold: f.get("convergenceThreshold").whole(5),
		SkipForBeginners:     f.get("skipForBeginners").flag(false),
	}
}
