package pdf

import (
	"bytes"
	"regexp"
	"slices"

	"foothold/app/formats/typeset"
)

// A sheet and its key carry their code among the PDF's keywords.
const sheetTag, keyTag = "Foothold worksheet ", "Foothold key "

var sheetCode = regexp.MustCompile(sheetTag + `([\w-]+)`)

// IsKeyTo reports whether one PDF is the key that was printed with another.
func IsKeyTo(sheet, key []byte) bool {
	found := sheetCode.FindSubmatch(sheet)
	return len(found) > 1 && bytes.Contains(key, append([]byte(keyTag), found[1]...))
}

// Key prints the answers, with the known wrong ones, for whoever marks the sheet.
func (w Worksheet) Key(setup Setup) (PDF, error) {
	l := newLayout(setup, "Answer key", w.Learner)
	l.Keywords = keyTag + w.Code
	l.masthead("For the worksheet of "+w.Day.Long()+". Keep this from the learner.", l.badge(w.Code))
	l.Add(slices.Concat(typeset.Gap(8), l.Text(
		"To mark it, open any learner’s Paper tab in Foothold and type the code. Press + for a right answer, "+
			"the key in the ring for a wrong answer that is listed, and − for any other.", small, l.Measure())))
	for i, q := range w.Questions {
		var lead typeset.Column
		if w.opensTopic(i) {
			lead = l.section(q.Topic)
		}
		entry := l.keyEntry(q, w.pictures(q, "")).Labelled(l.number(i, body, typeset.FromLeft))
		l.Keep(lead, typeset.Gap(5), entry, typeset.Column{typeset.Space(l.Measure(), 6).Ruled(hairline)})
	}
	return l.finish("Answer key " + w.Code)
}

func (l *layout) keyEntry(q Question, pictures typeset.Pictures) typeset.Column {
	const margin = 56
	width := l.Measure() - gutter - margin
	beside := func(label string, lines typeset.Column) typeset.Column {
		return slices.Concat(typeset.Gap(3), lines.Labelled(l.Line(label, small, margin).Aligned(margin, typeset.Left)))
	}
	entry := slices.Concat(
		l.Snug(q.Problem.Question, small.Inked(ink), width+margin, pictures),
		beside("Answer", l.Phrase(q.Answer, large.In(typeset.Bold), width, pictures)),
	)
	if why := q.Problem.Explanation; why != "" {
		entry = append(entry, beside("Why", l.Snug(why, small, width, pictures))...)
	}
	var wrongs typeset.Column
	for _, wrong := range q.Wrong {
		wrongs = slices.Concat(wrongs, l.wrong(wrong, width, pictures), typeset.Gap(2))
	}
	if len(wrongs) > 0 {
		entry = append(entry, beside("If wrong", wrongs)...)
	}
	return entry
}

// wrong puts the meaning beside a short answer, and under a long one.
func (l *layout) wrong(wrong Wrong, width float64, pictures typeset.Pictures) typeset.Column {
	const short = 84
	ring := typeset.Row(l.ring(wrong.Key, body), typeset.Space(body.Size/2, 0))
	width -= ring.Width
	given := l.Phrase(wrong.Answer, body, width, pictures)
	if box := given.Box(); box.Width < short-8 {
		return l.Text(wrong.Meaning, small, width-short).Labelled(typeset.Row(ring, box.Aligned(short, typeset.Left)))
	}
	return append(given, l.Text(wrong.Meaning, small, width)...).Labelled(ring)
}
