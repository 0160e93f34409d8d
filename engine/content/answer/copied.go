package answer

import (
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/algebra"
	"foothold/engine/content/course"
)

const (
	notWorkedOut = "That is the right value, but it still needs to be worked out."
	onlyCopied   = "That is the right value, but it is written just as it is in the question."
)

var (
	texFraction = regexp.MustCompile(`\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}`)
	texWord     = regexp.MustCompile(`\\(?:text|mathrm)\{([^{}]*)\}`)
	texPower    = regexp.MustCompile(`\^\{(\w)\}`)
	fromTeX     = strings.NewReplacer(`\$`, "$", "$", "", `\div`, "÷", `\times`, "*", `\%`, "%", `\left`, "", `\right`, "", "{,}", ",",
		`^\circ`, "°", `^{\circ}`, "°")
	numerals = regexp.MustCompile(`\d+(?:\.\d+)?`)
	division = regexp.MustCompile(`(\d+(?:\.\d+)?)\)? ?[/÷] ?\(?-?(\d+(?:\.\d+)?)`)
)

// plainMaths rewrites the simpler TeX in some Markdown as it would be typed.
func plainMaths(p *course.Problem, text string) string {
	text = fromTeX.Replace(text)
	if strings.Contains(text, "{") {
		text = texPower.ReplaceAllString(texWord.ReplaceAllString(text, " $1"), "^$1")
		text = texFraction.ReplaceAllString(text, " $1/$2")
	}
	text = tidy(text)
	if NotationOf(p.Language) == Comma {
		return commaToPoint(text)
	}
	return text
}

// copiesDivision reports whether given, which has the key's value, is only the
// division that p asks for, as 80/5 is for 16. A fraction such as 2/4 is a number
// in its own right, and so is the 4/2 that comes of 4 × 1/2.
func copiesDivision(p *task, given, key string) bool {
	parts := division.FindStringSubmatch(given)
	if parts == nil || p.Form == course.Fraction || strings.Contains(key, "/") {
		return false
	}
	if strings.Contains(key, ".") && !strings.Contains(parts[0], ".") {
		return false
	}
	question := strings.NewReplacer(",", "", "'", "").Replace(p.question().plain)
	if strings.Contains(question, "/") {
		isSame := func(asked []string) bool { return slices.Equal(asked[1:], parts[1:]) }
		return slices.ContainsFunc(division.FindAllStringSubmatch(question, -1), isSame)
	}
	numbers := numerals.FindAllString(question, -1)
	for i := range numbers {
		numbers[i] = withoutZeros(numbers[i])
	}
	return slices.Contains(numbers, withoutZeros(parts[1])) && slices.Contains(numbers, withoutZeros(parts[2]))
}

// withoutZeros writes 32.00 as 32.
func withoutZeros(digits string) string {
	if !strings.Contains(digits, ".") {
		return digits
	}
	return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
}

// A question sets a piece of maths, which stands here as §, to be rewritten in one of these ways.
const (
	toRewrite = `(?:\b(?:write|rewrite|express|convert|change) )`
	thePiece  = `(?:(?:the|this|following|fraction|decimal|recurring|number|ratio|expression|fully|[.:]) )*§`
)

var (
	rewritesANumber = regexp.MustCompile(`\b(?:simplify|cancel|reduce) ` + thePiece + `|` +
		`(?:` + toRewrite + `|\b(?:is|give|turn|put) )` + thePiece + ` (?:as|in|into|to|using) |` +
		`§ [.,] ` + toRewrite + `(?:it|this) |` +
		toRewrite + `(?:it |this |the following )?(?:as|in|into|to) [^§.]*[.:] §`)
	rewritesASum = regexp.MustCompile(`\b(?:add|subtract|multiply|divide|combine|collect|expand|factor|factoris|factoriz|` +
		`simplify|rearrange|out|calculate|evaluate|rationalis|rationaliz)e? [^§]*§`)
)

// isCopied reports whether an answer of the key's value is only what the question gave to be rewritten. To have
// the same numbers is not enough: 0.5 may well be the answer to "Heads has chance 0.5. What chance has tails?".
func isCopied(p *task, answer, key reading) bool {
	given, wanted := asWritten(answer), asWritten(asShown(p, key))
	if given == wanted || p.question().says("which ") {
		return false
	}
	gist := gistOf(given)
	if areReordered(gist, gistOf(wanted)) {
		return false
	}
	marked := p.question().marking(gist)
	e, isAlgebra := answer.(expression)
	return rewritesANumber.MatchString(marked) || isAlgebra && !e.IsWorkedOut() && rewritesASum.MatchString(marked)
}

// areReordered is true of 1 - x and -x + 1.
func areReordered(a, b []string) bool {
	inOrder := func(gist []string) []string {
		return slices.DeleteFunc(slices.Sorted(slices.Values(gist)), func(part string) bool { return part == "+" })
	}
	return slices.Equal(inOrder(a), inOrder(b))
}

// asWritten gives the maths in an answer, without its words or unit.
func asWritten(answer reading) string {
	switch a := answer.(type) {
	case expression:
		return a.Text(algebra.Style{})
	case quantity:
		return a.text()
	case phrase:
		if q, ok := a.number(); ok {
			return q.text()
		}
	}
	return ""
}
