package transfer

import (
	"strconv"

	"foothold/app/formats/table"
	"foothold/engine/record"
)

// content is what a row says, apart from its concept and its instructor, in the
// form in which a stored trial still says it. The form of the question is left
// out, since a stored trial does not tell whether its row gave it.
type content struct {
	time            table.Stamp
	result          *table.Result
	problem, answer string
	seconds         float64
}

func contentOf(e *record.Entry) content {
	c := content{time: table.StampOf(e.When), result: new(table.ResultOf(e.Body))}
	if t := e.Trial; t != nil {
		c.problem = t.Problem
		c.answer = t.Answer
		c.seconds = t.Seconds
	}
	return c
}

// digest is equal for rows that say the same, of whomever and on whichever day.
func (c content) digest() record.ID {
	c.time.Day = 0
	return c.digestIn(record.ID{}, record.ID{})
}

// digestIn takes the time as the clock on the wall showed it, so that it is the
// same in every zone.
func (c content) digestIn(learner, session record.ID) record.ID {
	r := c.result
	if r.IsTally() { // which keeps none of these
		c.problem = ""
		c.answer = ""
		c.seconds = 0
	}
	return record.Derive(learner, string(session[:]), wallClock(c.time),
		r.String(), string(r.Kind), foldPrompt(r.Prompt), strconv.Itoa(r.Prompted),
		table.WithoutPoint(c.problem), c.answer, strconv.FormatFloat(c.seconds, 'g', -1, 64))
}

func foldPrompt(prompt string) string {
	if prompt == "" { // as nearly all are
		return ""
	}
	return table.Fold(prompt)
}

// wallClock is the same for a date and its midnight, which programs add to it.
func wallClock(s table.Stamp) string {
	return strconv.FormatInt(int64(s.Day)*1e9+int64(s.Clock), 10)
}

// series is the rows of one session that differ only in their number. Their ids
// come from it, so a row is still known once erasure has left only its id.
type series struct {
	digest          record.ID
	course, concept string // 0.1.0 gave a course, if the file did, and no teacher
}

func seriesOf(digest record.ID, concept, teacher string) series {
	if teacher != "" {
		concept += "\n" + teacher
	}
	return series{digest: digest, concept: concept}
}

func (s series) id(number int) record.ID {
	return record.Derive(s.digest, s.course, s.concept, strconv.Itoa(number))
}

// teacher is who taught a stored row.
type teacher struct {
	name string // folded; empty if the row named nobody
	// unsure is set if the name may be only that of whoever imported the row.
	unsure bool
}

func (t teacher) mayBeBy(name string) bool { return t.name == name || t.unsure || name == "" }

// staff reads the teachers of a log's rows.
type staff struct {
	importers map[string]bool // all who have written anything but rows
	folded    map[string]string
}

func staffOf(log []record.Entry) staff {
	s := staff{map[string]bool{}, map[string]string{}}
	for i := range log {
		if e := &log[i]; !e.IsImported() && e.Blank == nil {
			s.importers[e.Instructor] = true
		}
	}
	return s
}

func (s staff) teacherOf(e *record.Entry) teacher {
	origin := e.Imported()
	if origin.Unsigned {
		return teacher{unsure: true}
	}
	if s.folded[e.Instructor] == "" {
		s.folded[e.Instructor] = table.Fold(e.Instructor)
	}
	return teacher{s.folded[e.Instructor], origin.Import.IsZero() && s.importers[e.Instructor]}
}
