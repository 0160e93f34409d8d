package coursefile

import (
	"cmp"

	"foothold/engine/content/course"
)

// quota is a line of an exam's blueprint, whose concept comes later in the file.
type quota struct {
	spot
	concept string
	section string
}

func (d *draft) readSection(v value) course.Section {
	f := v.fields()
	defer f.done()
	id := d.sectionIDs.claim(f.get("id"), "section")
	exam := f.get("sectionExam")
	section := course.Section{
		ID:          id,
		Name:        cmp.Or(f.get("name").optional(), id),
		Description: f.get("description").optional(),
		Exam:        d.readExam(exam, id),
	}
	section.NoExam = section.Exam == nil && !exam.absent()
	d.readSectionProgram(f, section)
	return section
}

func (d *draft) readExam(v value, section string) *course.Exam {
	f := v.fields()
	defer f.done()
	enabled, blueprint := f.get("enabled").flag(!v.absent()), f.get("blueprint")
	exam := &course.Exam{
		PassingScore:     f.get("passingScore").number(0.75),
		QuestionCount:    f.get("questionCount").whole(10),
		TimeLimitMinutes: f.get("timeLimitMinutes").whole(0),
		Instructions:     f.get("instructions").optionalMarkdown(),
	}
	if !enabled {
		return nil
	}
	reserved := 0
	for _, item := range blueprint.filled() {
		line := d.readQuota(item, section)
		exam.Blueprint = append(exam.Blueprint, line)
		reserved += line.MinQuestions
	}
	if reserved > exam.QuestionCount {
		blueprint.warnf("The blueprint asks for %d questions, but the exam has only %d. Raise questionCount, or lower minQuestions.",
			reserved, exam.QuestionCount)
	}
	return exam
}

func (d *draft) readQuota(v value, section string) course.Quota {
	f := v.fields()
	defer f.done()
	concept := f.get("conceptId")
	line := course.Quota{Concept: concept.id(), MinQuestions: f.get("minQuestions").whole(1)}
	if line.Concept != "" {
		d.quotas = append(d.quotas, quota{spot: concept.spot, concept: line.Concept, section: section})
	}
	return line
}

func (d *draft) checkQuotas() {
	for _, q := range d.quotas {
		if concept := d.Concept(q.concept); concept == nil {
			d.reportUnknown(q.spot, q.concept)
		} else if concept.Section != q.section {
			q.warnf("%s is not in the section %s, whose exam this is. Move it there, or remove this entry.", quote(q.concept), quote(q.section))
		}
	}
}
