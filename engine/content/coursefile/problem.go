package coursefile

import (
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func (d *draft) readProblem(v value) *course.Problem {
	errorsBefore := v.errors
	f := v.fields()
	id := d.problemIDs.claim(f.get("id"), "problem")
	p := &course.Problem{
		ID:          id,
		Type:        oneOf[course.ProblemType](f.get("type")),
		Question:    f.get("question").markdown(),
		Explanation: f.get("explanation").optionalMarkdown(),
		Difficulty:  f.get("difficulty").whole(0),
		AskWhy:      f.get("askWhy").flag(false),
		Language:    d.Language,
		Line:        v.line,
	}
	for _, hint := range f.get("hints").filled() {
		p.Hints = append(p.Hints, hint.markdown())
	}
	readTemplate(p, f)
	if p.Type == "" {
		return p // which other keys it may have depends on its type
	}
	t := answer.TypeOf(p.Type)
	f.allow(t.Keys)
	t.Load(p, problemSource{f})
	if !t.ByInstructor {
		f.allow(wrongKeys)
		d.readWrongs(p, f.get("wrong"))
	}
	f.done()
	if v.errors == errorsBefore && !v.trusted {
		v.tryOut(p)
		if v.errors == errorsBefore {
			v.checkSlots(p)
		}
	}
	return p
}
