// Package exam sets section exams by their blueprints, and says what an
// attempt at one shows.
package exam

import (
	"slices"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// MaxQuestions is far more than anyone sits at once. A longer exam is cut to it.
const MaxQuestions = 200

// Syllabus is what the exam of one section covers, and on what terms.
type Syllabus struct {
	course.Exam
	Course  *course.Course
	Section string // empty for a course that has no sections
	Title   string
	// Concepts are those with something to ask, in the course's order.
	Concepts []*course.Concept
	Default  bool // the author set no exam
}

// Syllabuses returns the exams of a course: one for each section that has
// something to ask and has not switched it off, or one for the whole of a course
// that has no sections.
func Syllabuses(c *course.Course) (all []Syllabus) {
	sections := c.Sections
	if len(sections) == 0 {
		sections = []course.Section{{Name: c.Name}}
	}
	for _, section := range sections {
		if s := syllabusOf(c, section); len(s.Concepts) > 0 && !section.NoExam {
			all = append(all, s)
		}
	}
	return all
}

// Find returns the exam of one section, if it has one.
func Find(c *course.Course, section string) (Syllabus, bool) {
	for _, s := range Syllabuses(c) {
		if s.Section == section {
			return s, true
		}
	}
	return Syllabus{}, false
}

func syllabusOf(c *course.Course, section course.Section) Syllabus {
	s := Syllabus{Course: c, Section: section.ID, Title: section.Name, Default: section.Exam == nil}
	if !s.Default {
		s.Exam = *section.Exam
	}
	for _, concept := range c.Concepts {
		if (concept.Section == section.ID || s.quota(concept) > 0) && len(askable(concept)) > 0 {
			s.Concepts = append(s.Concepts, concept)
		}
	}
	if s.Default {
		const each, fewest, most, passMark = 2, 8, 20, 0.75
		s.Exam = course.Exam{QuestionCount: min(max(each*len(s.Concepts), fewest), most), PassingScore: passMark}
	}
	return s
}

// askable leaves out open problems, which would bring the instructor's marking
// into an exam that has no feedback.
func askable(concept *course.Concept) []*course.Problem {
	return slices.DeleteFunc(slices.Collect(concept.Problems()), func(p *course.Problem) bool { return answer.TypeOf(p.Type).ByInstructor })
}

func (s Syllabus) quota(concept *course.Concept) (questions int) {
	for _, line := range s.Blueprint {
		if line.Concept == concept.ID {
			questions = max(questions, min(line.MinQuestions, MaxQuestions))
		}
	}
	return questions
}

// Length returns the number of questions: those that the exam or its blueprint
// asks for, as far as there are problems to ask.
func (s Syllabus) Length() int {
	reserved, available := 0, 0
	for _, concept := range s.Concepts {
		problems := askable(concept)
		supply := len(problems)
		if slices.ContainsFunc(problems, (*course.Problem).IsTemplate) {
			supply = MaxQuestions
		}
		reserved, available = reserved+min(s.quota(concept), supply), available+supply
	}
	return min(max(s.QuestionCount, reserved), available, MaxQuestions)
}
