package importers

import (
	"errors"
	"fmt"
	"html"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/base/names"
	"foothold/engine/content/course"
)

// giftQuestion reads what stands between one question's braces.
type giftQuestion struct {
	course *Course
	at     place
	format string
	loss   error // of something that it needs
}

var (
	giftTruth = regexp.MustCompile(`^(?i:(T|TRUE)|F|FALSE)\s*(?:#|$)`)
	pairArrow = regexp.MustCompile(`=[^=#]*->`) // and not one in feedback
)

func (q *giftQuestion) read(answers string) (p problem, err error) {
	general := ""
	if i := strings.LastIndex(answers, "####"); i >= 0 {
		answers, general = strings.TrimSpace(answers[:i]), answers[i+len("####"):]
	}
	answers = hideSignsWithinLines(answers)
	switch {
	case answers == "":
		p.Type = course.Open
	case answers[0] == '#':
		p, err = q.numerical(answers[1:])
	case strings.Contains(answers, "~"):
		p, err = q.choice(answers)
	case strings.Count(answers, "=") > 1 && pairArrow.MatchString(answers):
		p, err = q.matching(answers)
	case giftTruth.MatchString(answers):
		p = q.truth(answers)
	default:
		p, err = q.shortAnswer(answers)
	}
	p.Explanation = paragraphs(q.markdown(general), p.Explanation)
	return p, err
}

var (
	startsALine  = regexp.MustCompile(`(?m)^[=~]`)
	startsInLine = regexp.MustCompile(`.~| =\S`)
	withinALine  = regexp.MustCompile(`(?m)(.)=+`)
)

// hideSignsWithinLines takes the = in "2 + 2 = 4" for text, where each answer has
// a line of its own. Moodle would start another right answer there.
func hideSignsWithinLines(answers string) string {
	if len(startsALine.FindAllStringIndex(answers, 2)) < 2 || startsInLine.MatchString(answers) || strings.HasPrefix(answers, "#=") {
		return answers
	}
	return withinALine.ReplaceAllStringFunc(answers, func(found string) string {
		return found[:1] + strings.ReplaceAll(found[1:], "=", hide.Replace(`\=`))
	})
}

// giftAnswer is one answer with the share of the mark that it earns, in percent.
type giftAnswer struct {
	text     string
	weight   float64
	feedback string
}

const fullMarks = 100

var (
	giftAnswers = regexp.MustCompile(`(?s)([=~]?)\s*(?:%(-?\d+(?:\.\d*)?)%)?([^=~#]*)#?([^=~]*)`)
	errNoKey    = errors.New("None of its answers earns full marks. Put = before the right one.")
)

// split reads answers that start with = or ~. The first may have no sign, and then earns unsigned.
func (q *giftQuestion) split(answers string, unsigned float64) []giftAnswer {
	var list []giftAnswer
	for _, part := range giftAnswers.FindAllStringSubmatch(strings.TrimSpace(answers), -1) {
		a := giftAnswer{strings.TrimSpace(part[3]), map[string]float64{"=": fullMarks, "": unsigned}[part[1]], q.markdown(part[4])}
		if weight, err := strconv.ParseFloat(part[2], 64); err == nil {
			a.weight = weight
		}
		list = append(list, a)
	}
	return list
}

// reject records an answer that is not right, for the sake of its feedback.
func (q *giftQuestion) reject(p *problem, a giftAnswer, given key) {
	if a.weight > 0 {
		q.at.note("The answer %.60q earned %g%% of the mark. There are no part marks, so it counts as wrong.", reveal.Replace(a.text), a.weight)
	}
	if a.feedback != "" {
		p.Wrong = append(p.Wrong, wrong{given, a.feedback})
	}
}

// explain keeps feedback that was for a right answer, or for any wrong one. An explanation follows both.
func (q *giftQuestion) explain(p *problem, feedback string) {
	reason := withoutVerdict(feedback)
	if reason != feedback {
		q.at.bank.at("%s", q.at.bank.source).note(
			`Verdicts such as "Yes!" were taken out of feedback that became an explanation, since that follows every answer.`)
	}
	if !strings.Contains(p.Explanation, reason) {
		p.Explanation = paragraphs(p.Explanation, reason)
	}
}

var lostSharp = regexp.MustCompile(`\b([A-G])#\s*(?:[=~]|$)`)

func (q *giftQuestion) choice(answers string) (problem, error) {
	p, list := problem{Type: course.MultipleChoice}, q.split(answers, 0)
	if sharp := lostSharp.FindStringSubmatch(answers); sharp != nil {
		q.at.note(`The # in %s# starts feedback, so the option reads %[1]s. Write \# for the sign itself.`, sharp[1])
	}
	for i, a := range list {
		p.Options = append(p.Options, q.markdown(a.text))
		if a.weight >= fullMarks {
			p.Correct = append(p.Correct, option(i)...)
			q.explain(&p, a.feedback)
		}
	}
	switch {
	case len(p.Correct) > 1:
		return p, errors.New(`Several options are marked right, and a choice can have one. If an = is part of an option, write it as \=.`)
	case len(p.Correct) == 0 && slices.ContainsFunc(list, func(a giftAnswer) bool { return a.weight > 0 }):
		return q.ticks(p, list)
	case len(p.Correct) == 0:
		return p, errNoKey
	}
	for i, a := range list {
		if a.weight < fullMarks {
			q.reject(&p, a, option(i))
		}
	}
	return p, nil
}

// ticks reads options that each earn a part of the mark.
func (q *giftQuestion) ticks(p problem, list []giftAnswer) (problem, error) {
	var right []int
	for i, a := range list {
		if a.weight > 0 {
			right = append(right, i)
		}
		if a.feedback != "" {
			q.at.note("The feedback on its options is missing, since several are to be ticked.")
		}
	}
	err := p.tick(right)
	return p, err
}

// truth reads {T#feedback if wrong#feedback if right}.
func (q *giftQuestion) truth(answers string) problem {
	truth := giftTruth.FindStringSubmatch(answers)[1] != ""
	feedback := append(strings.SplitN(answers, "#", 3), "", "")
	p := problem{Type: course.TrueFalse, Correct: key{strconv.FormatBool(truth)}}
	q.explain(&p, q.markdown(feedback[2]))
	q.reject(&p, giftAnswer{feedback: q.markdown(feedback[1])}, key{strconv.FormatBool(!truth)})
	return p
}

func (q *giftQuestion) matching(answers string) (problem, error) {
	p := problem{Type: course.Matching}
	for answer := range strings.SplitSeq(strings.TrimPrefix(answers, "="), "=") {
		left, right, ok := strings.Cut(answer, "->")
		left, right = q.markdown(left), fromPlain(html.UnescapeString(reveal.Replace(right)), moodleMaths)
		switch {
		case !ok:
			return p, fmt.Errorf("The pair %.60q has no -> between its sides.", reveal.Replace(answer))
		case left == "":
			q.at.note("The spare answer %.60q, which matches nothing, is missing.", right)
		default:
			p.Options = append(p.Options, pair(left, right))
		}
	}
	p.Correct = inOrder(len(p.Options))
	return p, nil
}

var (
	doubtfulSign = regexp.MustCompile(`\S=|\S += `)                // {=x=2}, {=Paris#capital = seat}
	allSpaced    = regexp.MustCompile(`^(?:= [^=#]*\s)*= [^=#]*$`) // {= four = 4}
)

func (q *giftQuestion) shortAnswer(answers string) (problem, error) {
	p := problem{Type: course.FillBlank}
	if doubtfulSign.MatchString(answers) && !allSpaced.MatchString(answers) {
		return p, errors.New(`An = in it could start another right answer, or be part of the text. ` +
			`Write \= for the sign itself, or " =answer" for another answer.`)
	}
	for _, a := range q.split(answers, fullMarks) {
		_, text := cutFormat(a.text, "")
		text = names.Tidy(reveal.Replace(text))
		wild := strings.Count(text, "*") > strings.Count(text, `\*`)
		text = strings.ReplaceAll(text, `\*`, "*")
		switch {
		case text == "*" && wild && a.weight <= 0:
			q.explain(&p, a.feedback) // its feedback is for every wrong answer
		case wild:
			q.at.note(`The answer %.60q is missing: its * stands for any text, which a key cannot say. Write \* for the sign itself.`, text)
		case a.weight >= fullMarks:
			p.Correct = append(p.Correct, withoutLaTeX(text, moodleMaths))
			q.explain(&p, a.feedback)
		default:
			q.reject(&p, a, key{text})
		}
	}
	if len(p.Correct) == 0 {
		return p, errNoKey
	}
	return p, nil
}

func (q *giftQuestion) numerical(answers string) (problem, error) {
	p := problem{Type: course.Number}
	for _, a := range q.split(answers, fullMarks) {
		if a.weight <= 0 && (a.text == "" || a.text == "*") {
			q.explain(&p, a.feedback) // its feedback is for every wrong answer
			continue
		}
		value, margin, err := interval(a.text)
		switch {
		case err != nil:
			return p, err
		case a.weight < fullMarks:
			q.rejectNumber(&p, a, value, margin)
		case len(p.Correct) > 0 && !slices.Equal(p.Tolerance, margin):
			q.at.note("The right answer %.60q is missing: all of a problem's answers share one tolerance.", a.text)
		default:
			p.Correct, p.Tolerance = append(p.Correct, value), margin
			q.explain(&p, a.feedback)
		}
	}
	if len(p.Correct) == 0 {
		return p, errNoKey
	}
	return p, nil
}

func (q *giftQuestion) rejectNumber(p *problem, a giftAnswer, value string, margin key) {
	if a.feedback != "" && (margin != nil || slices.Contains(p.Correct, value)) {
		q.at.note("The feedback on %.60q is missing: feedback can be tied to one wrong value, and not to a range.", a.text)
		a.feedback = ""
	}
	q.reject(p, a, key{value})
}

var moodleNumber = regexp.MustCompile(`^[-+]?(?:\d{1,40}\.?\d{0,40}|\.\d{1,40})(?:[eE][-+]?\d{1,2})?$`)

// interval reads "value", "value:margin" or "least..most", exactly.
func interval(text string) (value string, margin key, err error) {
	first, second, isRange := strings.Cut(text, "..")
	if !isRange {
		first, second, _ = strings.Cut(text, ":")
	}
	first, second = asTyped(first), asTyped(second)
	if second == "" && !isRange {
		second = "0"
	}
	if !moodleNumber.MatchString(first) || !moodleNumber.MatchString(second) {
		return "", nil, fmt.Errorf("%.60q is not a number. Write 3.14, or 3.14:0.01 with a tolerance, or the range 3.1..3.2.",
			reveal.Replace(text))
	}
	middle, _ := new(big.Rat).SetString(first)
	half, _ := new(big.Rat).SetString(second)
	if isRange {
		half.Quo(half.Sub(half, middle), big.NewRat(2, 1))
		middle.Add(middle, half)
	}
	if half.Sign() != 0 {
		margin = key{decimal(half.Abs(half))}
	}
	return decimal(middle), margin, nil
}

// asTyped undoes a word processor's minus sign, and a decimal comma.
func asTyped(number string) string {
	return withPoint(strings.NewReplacer("–", "-", "−", "-").Replace(strings.TrimSpace(number)))
}

func decimal(number *big.Rat) string {
	places, _ := number.FloatPrec()
	return number.FloatString(places)
}
