package answer

import (
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/course"
)

const notWorkedOut = "That is the right value, but it still needs to be worked out."

var (
	texFraction = regexp.MustCompile(`\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}`)
	fromTeX     = strings.NewReplacer("$", "", `\div`, "÷", `\times`, "*", `\%`, "%", `\left`, "", `\right`, "", "{,}", ",")
	numerals    = regexp.MustCompile(`\d+(?:\.\d+)?`)
	division    = regexp.MustCompile(`(\d+(?:\.\d+)?)\)? ?[/÷] ?\(?-?(\d+(?:\.\d+)?)`)
)

// plainMaths rewrites the simpler TeX in some Markdown as it would be typed.
func plainMaths(p *course.Problem, text string) string {
	text = tidy(texFraction.ReplaceAllString(fromTeX.Replace(text), " $1/$2"))
	if NotationOf(p.Language) == Comma {
		return commaToPoint(text)
	}
	return text
}

// copiesDivision reports whether given, which has the key's value, is only the
// division that p asks for, as 80/5 is for 16. A fraction such as 2/4 is a number
// in its own right, and so is the 4/2 that comes of 4 × 1/2.
func copiesDivision(p *course.Problem, given, key string) bool {
	parts := division.FindStringSubmatch(given)
	if parts == nil || p.Form == course.Fraction || strings.Contains(key, "/") || strings.Contains(key, ".") && !strings.Contains(parts[0], ".") {
		return false
	}
	question := strings.NewReplacer(",", "", "'", "").Replace(plainMaths(p, p.Question))
	if strings.Contains(question, "/") {
		return slices.ContainsFunc(division.FindAllStringSubmatch(question, -1), func(asked []string) bool { return slices.Equal(asked[1:], parts[1:]) })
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
