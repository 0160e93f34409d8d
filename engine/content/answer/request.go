package answer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/course"
)

// Request is how a question in English asks for its answer to be written.
type Request struct {
	Forms           []course.Form // the most particular first
	AsPower         bool
	Figures, Places int
}

// These forms can be asked for in words, but not set in a course file.
const (
	indexForm   course.Form = "index"
	powerOfBase course.Form = "power-of-base"
	unitRatio   course.Form = "unit-ratio"
)

// wayToAsk is some words that ask for a form.
type wayToAsk struct {
	form    course.Form
	clues   []string // spare most questions the pattern
	pattern *regexp.Regexp
	suits   func(key reading) bool // if it is set, the words ask for the form only of such a key
	isLoose bool                   // the words are too common to bind an author who set no form
}

func asks(form course.Form, clues, pattern string) wayToAsk {
	return wayToAsk{form: form, clues: strings.Split(clues, "|"), pattern: regexp.MustCompile(pattern)}
}

func (w wayToAsk) of(suits func(key reading) bool) wayToAsk {
	w.suits = suits
	return w
}

func (w wayToAsk) loosely() wayToAsk {
	w.isLoose = true
	return w
}

func (w wayToAsk) isIn(instruction string) bool {
	return containsAny(instruction, w.clues...) && w.pattern.MatchString(instruction)
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

const asA = `\b(?:to|into|as) (?:an? )?`

var waysToAsk = []wayToAsk{
	asks(course.StandardForm, "standard|scientific", `(?:`+asA+`|\bin )standard (?:index )?form|scientific notation`),
	asks(powerOfBase, "prime", `(?s)\bprime.*\bindex (?:form|notation)|\bproduct of powers`).of(isExpression),
	asks(course.PrimeFactors, "prime", `\bproduct of (?:its |powers of )*prime|\bprime (?:factori[sz]ation|decomposition)`),
	asks(course.CompletedSquare, "complet|vertex", `\bcomplet(?:e|ing) the square|\bcompleted[- ]square|\bvertex form`),
	asks(course.CompletedSquare, "the form", `the form [^.,]*\)(?:\^\{?2|²)`).of(isExpression),
	asks(course.LowestTerms, "simpl", `\bsimpl(?:if|est)`).of(hasSurd),
	asks(course.Rationalised, "rational", `\brationali[sz]|\brational denominator`),
	asks(course.LowestTerms, "surd|the form", `\bsurd|\bin the form`).of(hasSurd),
	asks(course.LowestTerms, "single log", `\bsingle log`).of(isExpression),
	asks(unitRatio, "the form", `the form (?:1 ?: ?\pL|\pL ?: ?1)\b`).of(isExpression),
	asks(powerOfBase, "power of", `\bas an? (?:single )?power of \d`).of(isExpression),
	asks(indexForm, "power|index|exponential", `\bas an? (?:single )?power|\bin (?:index|exponential) (?:form|notation)`),
	asks(course.Percent, "percent", asA+`percent(?:age)?s?\b`).loosely(),
	asks(course.Decimal, "ordinary|recurring|repeating", asA+`(?:ordinary number|(?:recurring|repeating) decimal)`),
	asks(course.Decimal, "decimal", asA+`decimals?\b`).loosely(),
	asks(course.Mixed, "mixed", asA+`mixed\b`).loosely(),
	asks(course.Factored, "factor", `\bfactori[sz]e|(?:^|\n|\. )factor\b`).loosely(),
	asks(course.Expanded, "expand|multiply out", `\b(?:expand|expanded form|multiply out)\b`).loosely(),
	asks(course.LowestTerms, "simpl|lowest", `\b(?:simplif|simplest|lowest terms)`).loosely(),
	asks(course.Fraction, "single fraction", `\bsingle fraction`),
	asks(course.Fraction, "fraction", asA+`(?:improper )?fractions?\b`).loosely(),
	asks(course.Solved, "subject|solve for|terms of|intercept|the form",
		`\bthe subject|\bsolve for|(?:^|\s)\pL,? in terms of|\bslope.intercept form|\bin the form y`).of(isExpression),
}

func isExpression(key reading) bool {
	_, ok := key.(expression)
	return ok
}

func hasSurd(key reading) bool {
	e, ok := key.(expression)
	return ok && e.HasSurd()
}

var (
	unstyled = strings.NewReplacer("\u00a0", " ", "*", "", "$", "", "as a number in ", "in ", "answer is in ", "answer in ",
		"answer is given in ", "answer in ", "answer is written in ", "answer in ", "answers are in ", "answers in ")
	// "Do not simplify" and "You need not expand" ask for nothing.
	waiver = regexp.MustCompile(`(?:\b(?:not|no need|without|never)|n['’]t)(?: (?:need|have|to|be))* ` +
		`(?:simplif|expand|factor|rationali|multiply out|round|convert|(?:give|write|leave) )[^.,;?]*`)
	// "Here is a number in standard form" describes what is given.
	description = regexp.MustCompile(`(?:(?:\b(?:is|are)(?: (?:two |three |some |both )?numbers)?|\ba number)` +
		`(?: written| given| shown)? in|\bfrom) (?:standard (?:index )?form|scientific notation)`)
	choice = regexp.MustCompile(`\b(?:fraction|decimal|percent|percentage|number|form),? or (?:as |in )?(?:an? )?` +
		`(?:fraction|decimal|percent|mixed|ordinary|standard)`)
	counts      = strings.Fields("one two three four five six")
	asksToRound = regexp.MustCompile(`\bto (\d|` + strings.Join(counts, "|") + `) ?(?:(sig|s\.? ?f\b)|decimal place|d\.? ?p\b)`)
)

// instructionIn returns a question in lower case, without the words that name a form but do not ask for it.
func instructionIn(question string) string {
	text := unstyled.Replace(strings.ToLower(question))
	if containsAny(text, "not ", "no need", "without", "never", "n't", "n’t") {
		text = waiver.ReplaceAllString(text, "")
	}
	if containsAny(text, "standard", "scientific") {
		text = description.ReplaceAllString(text, "")
	}
	return text
}

func waysIn(instruction string) []wayToAsk {
	if strings.Contains(instruction, " or ") && choice.MatchString(instruction) {
		return nil
	}
	var found []wayToAsk
	for _, way := range waysToAsk {
		if way.isIn(instruction) {
			found = append(found, way)
		}
	}
	return found
}

// RequestOf reads what a question asks of any key.
func RequestOf(question string) (r Request) {
	instruction := instructionIn(question)
	for _, way := range waysIn(instruction) {
		if way.form == indexForm {
			r.AsPower = true
		} else if way.suits == nil {
			r.Forms = append(r.Forms, way.form)
		}
	}
	roundings := asksToRound.FindAllStringSubmatch(instruction, 2)
	if len(roundings) != 1 {
		return r
	}
	count, err := strconv.Atoi(roundings[0][1])
	if err != nil {
		count = slices.Index(counts, roundings[0][1]) + 1
	}
	if roundings[0][2] != "" {
		r.Figures = count
	} else {
		r.Places = count
	}
	return r
}

// Wants reports whether the question asks for a form.
func (r Request) Wants(form course.Form) bool { return slices.Contains(r.Forms, form) }

// inAskedForm gives a problem with no form the one that its question asks for, if its keys are written so.
func (s scheme) inAskedForm() scheme {
	t := TypeOf(s.Type)
	if !s.goesByWording || t.Forms == nil {
		return s
	}
	for _, way := range waysIn(instructionIn(s.Question)) {
		_, isForAlgebra := algebraForms[way.form]
		if way.isLoose || !slices.Contains(t.Forms, way.form) && (!t.Algebraic || !isForAlgebra) {
			continue
		}
		stricter := s.in(way.form)
		unsuited := func(key reading) bool {
			return key == nil || way.suits != nil && !way.suits(key) || asShown(stricter, key).against(stricter, key).flaw != ""
		}
		if !slices.ContainsFunc(s.keys, unsuited) {
			s.task = stricter
			break
		}
	}
	return s
}
