package importers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// fitToQuestion says what other programs' keys leave unsaid: that 51 means 51%,
// and that the question, copied out, is no answer to "simplify".
func fitToQuestion(at place, p *problem) {
	if kind := answer.TypeOf(p.Type); len(p.Correct) == 0 || !kind.Typed() || kind.ByInstructor || p.Form == course.AnyForm {
		return
	}
	// Text that is a number is compared by value too, but only a number can have a form.
	if fitted := *p; p.Type != course.FillBlank || asNumbers(&fitted) {
		fitted.followWording()
		if fitted.Form != "" || fitted.Figures+fitted.Places > 0 || p.Type != course.FillBlank {
			*p = fitted
		}
	}
	if copied := p.copiedAnswer(); copied != "" {
		at.note("Copying %.60q from the question is marked right, since it has the answer's value. Give it a form, or reword it.", copied)
	}
}

// followWording has p insist on what its question asks for, and on nothing else.
func (p *problem) followWording() {
	asked := answer.RequestOf(p.Question)
	if p.Type == course.Number {
		p.round(asked)
	}
	if p.Form != "" {
		return
	}
	if p.Type == course.Number && asked.Wants(course.Percent) && !strings.Contains(p.Correct[0], "%") {
		p.Unit = cmp.Or(p.Unit, "%")
	}
	p.Form = p.firstThatFits(asked.Forms)
	if p.Form == "" && asked.AsPower {
		p.keepPower()
	}
	if asked.Wants(course.LowestTerms) && p.in(cmp.Or(p.Form, course.AnyForm)).copiedAnswer() != "" {
		p.Form = cmp.Or(p.simplestForm(), p.Form)
	}
}

func (p *problem) firstThatFits(forms []course.Form) course.Form {
	for _, form := range forms {
		// "Simplify 0.5 + 0.5" does not ask for a fraction.
		idle := form == course.LowestTerms && p.Type == course.Number && !strings.Contains(p.Correct[0], "/")
		if !idle && p.canTake(form) {
			return form
		}
	}
	return ""
}

// simplestForm returns the sense of "simplify" in which the question itself is not simple, if there is one.
func (p *problem) simplestForm() course.Form {
	for _, form := range []course.Form{course.LowestTerms, course.Expanded} {
		if p.canTake(form) && p.in(form).copiedAnswer() == "" {
			return form
		}
	}
	return ""
}

func (p *problem) canTake(form course.Form) bool {
	return slices.Contains(answer.TypeOf(p.Type).Forms, form) && p.in(form).acceptsItsKeys()
}

var numberPower = regexp.MustCompile(`^(\d+)\^\(?(-?\d+)\)?$`)

// keepPower makes text of a key such as 2^3, since no form tells it from 8.
func (p *problem) keepPower() {
	typed, _ := answer.SplitUnit(p.Correct[0])
	if power := numberPower.FindStringSubmatch(typed); power != nil && len(p.Correct) == 1 && p.Unit == "" {
		p.Type = course.FillBlank
		p.Correct = key{power[1] + "^" + power[2], power[1] + "^(" + power[2] + ")"}
	}
}

// round asks for the accuracy that the wording names, if the keys are written to it.
func (p *problem) round(asked answer.Request) {
	if asked.Figures+asked.Places == 0 || p.Tolerance != nil {
		return
	}
	rounded := *p
	rounded.Figures, rounded.Places = asked.Figures, asked.Places
	if !slices.ContainsFunc(p.Correct, func(key string) bool { return !rounded.accepts(key) }) {
		*p = rounded
	}
}

func (p *problem) in(form course.Form) *problem {
	changed := *p
	changed.Form = form
	return &changed
}

// forMarking returns as much of a typed problem as decides what is right.
func (p *problem) forMarking() *course.Problem {
	return &course.Problem{
		Type: p.Type, Question: p.Question, Accepted: p.Correct,
		Tolerance: strings.Join(p.Tolerance, ""), Unit: p.Unit, Form: p.Form, Figures: p.Figures, Places: p.Places,
	}
}

func (p *problem) accepts(typed string) bool {
	return answer.Mark(p.forMarking(), typed, "").Verdict == answer.Correct
}

func (p *problem) acceptsItsKeys() bool { return len(answer.Verify(p.forMarking())) == 0 }

// copiedAnswer returns a part of the question that would be marked right. A key
// itself does not count: "Which is larger, 3 or 5?" has to hold its answer.
func (p *problem) copiedAnswer() string {
	for _, part := range mathsIn(p.Question) {
		isKey := func(key string) bool { return p.writing(key) == p.writing(part) }
		if p.accepts(part) && !slices.ContainsFunc(p.Correct, isKey) {
			return part
		}
	}
	return ""
}

var (
	besideDigits = regexp.MustCompile(`[^\d./]`)
	solvedFor    = regexp.MustCompile(`^\pL ?= ?`)
)

// writing is the same for two answers of one value if they are written alike.
func (p *problem) writing(text string) string {
	if p.Type == course.Expression {
		typeset, _ := answer.ReadAs(p.forMarking(), solvedFor.ReplaceAllString(text, ""), "")
		return typeset
	}
	number, _ := answer.SplitUnit(withPoint(text))
	digits := besideDigits.ReplaceAllString(number, "")
	if strings.Contains(digits, ".") {
		return strings.TrimRight(strings.Trim(digits, "0"), ".")
	}
	return digits
}

var (
	// Words, and the punctuation of a sentence, stand between the pieces of maths in prose.
	betweenMaths = regexp.MustCompile(`(?i)\pL{5,}|(?:^|\s)\pL{2,}(?:\s+\pL{2,})*(?:[\s.,:;]|$)|[.,:;](?:\s|$)|[?!\n]|_+`)
	unescaped    = strings.NewReplacer(`\`, "", "**", "")
)

// mathsIn returns the numbers and algebra in a question, as a learner would copy them out.
func mathsIn(markdown string) (parts []string) {
	var pieces []string
	for _, formula := range sheetMaths.FindAllStringSubmatch(markdown, -1) {
		if text, err := fromLaTeX(strings.Join(formula[1:], "")); err == nil {
			pieces = append(pieces, text)
		}
	}
	prose := unescaped.Replace(sheetMaths.ReplaceAllString(markdown, "\n"))
	for _, piece := range append(pieces, betweenMaths.Split(strings.ReplaceAll(prose, " ", "  "), -1)...) {
		piece = strings.Join(strings.Fields(strings.Trim(piece, " =?_.,")), " ")
		if piece != "" {
			parts = append(parts, piece)
		}
	}
	return parts
}
