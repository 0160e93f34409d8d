package bank

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/answer"
	"foothold/engine/course"
)

const asA = `(?i)\b(?:to|into|as) (?:an? )?`

var (
	asksForPercent = regexp.MustCompile(asA + `percent(?:age)?s?\b`)
	asksToSimplify = regexp.MustCompile(`(?i)\b(?:simplif|simplest|lowest terms)`)
	offersAChoice  = regexp.MustCompile(`(?i)\b(?:fraction|decimal|percent|percentage|number),? or (?:as )?(?:an? )?(?:fraction|decimal|percent|mixed)`)

	// wordings are the ways of asking for a form, the most particular first.
	wordings = []struct {
		form course.Form
		asks *regexp.Regexp
	}{
		{course.Percent, asksForPercent},
		{course.Decimal, regexp.MustCompile(asA + `decimals?\b`)},
		{course.Mixed, regexp.MustCompile(asA + `mixed\b`)},
		{course.Factored, regexp.MustCompile(`(?i)\bfactori[sz]e|(?:^|\n|\. )factor\b`)},
		{course.Expanded, regexp.MustCompile(`(?i)\b(?:expand|multiply out)`)},
		{course.LowestTerms, asksToSimplify},
		{course.Fraction, regexp.MustCompile(asA + `(?:improper |single )?fractions?\b`)},
	}

	// formsOf lists each type's forms, the most lenient first.
	formsOf = map[course.ProblemType][]course.Form{
		course.Number:     {course.Fraction, course.LowestTerms, course.Mixed, course.Decimal, course.Percent},
		course.Expression: {course.LowestTerms, course.Expanded, course.Factored},
	}
)

// fitToQuestion says what other programs' keys leave unsaid: that 51 means 51%,
// and that the question, copied out, is no answer to "simplify".
func fitToQuestion(at place, p *problem) {
	if len(p.Correct) == 0 || !p.Type.Typed() || p.Type == course.Open || p.Form == course.AnyForm {
		return
	}
	// Text that is a number is compared by value too, but only a number can have a form.
	if fitted := *p; p.Form == "" && (p.Type != course.FillBlank || asNumbers(&fitted)) {
		if fitted.chooseForm(at); fitted.Form != "" || fitted.Type == p.Type {
			*p = fitted
		}
	}
	if copied := p.copiedAnswer(); copied != "" {
		at.note("Copying %.60q from the question is marked right, since it has the answer's value. Reword the question, or make it a choice.", copied)
	}
}

// chooseForm gives p the form that its wording asks for, or else one that stops it being copied.
func (p *problem) chooseForm(at place) {
	if !offersAChoice.MatchString(p.Question) {
		if p.Type == course.Number && asksForPercent.MatchString(p.Question) && !strings.Contains(p.Correct[0], "%") {
			p.Unit = cmp.Or(p.Unit, "%")
		}
		p.Form = p.askedForm()
	}
	copied := p.copiedAnswer()
	if copied == "" {
		return
	}
	for _, form := range formsOf[p.Type] {
		if stricter := p.in(form); stricter.acceptsItsKeys() && stricter.copiedAnswer() == "" {
			if p.Form = form; !asksToSimplify.MatchString(p.Question) {
				at.note("It was given the form %q, so that copying %.60q from the question is not marked right.", form, copied)
			}
			return
		}
	}
}

func (p *problem) askedForm() course.Form {
	for _, wording := range wordings {
		// "Simplify 0.5 + 0.5" does not ask for a fraction.
		idle := wording.form == course.LowestTerms && p.Type == course.Number && !strings.Contains(p.Correct[0], "/")
		if !idle && slices.Contains(formsOf[p.Type], wording.form) && wording.asks.MatchString(p.Question) && p.in(wording.form).acceptsItsKeys() {
			return wording.form
		}
	}
	return ""
}

func (p *problem) in(form course.Form) *problem {
	changed := *p
	changed.Form = form
	return &changed
}

// forMarking returns as much of a typed problem as decides what is right.
func (p *problem) forMarking() *course.Problem {
	return &course.Problem{Type: p.Type, Accepted: p.Correct, Tolerance: strings.Join(p.Tolerance, ""), Unit: p.Unit, Form: p.Form}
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
		if piece = strings.Join(strings.Fields(strings.Trim(piece, " =?_.,")), " "); piece != "" {
			parts = append(parts, piece)
		}
	}
	return parts
}
