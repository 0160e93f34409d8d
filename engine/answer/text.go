package answer

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"foothold/engine/course"
	"foothold/engine/fault"
)

// MaxLength is the most characters that a typed answer can have.
const MaxLength = 1000

var (
	typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "−", "-", "⁄", "/",
		"½", " 1/2", "⅓", " 1/3", "⅔", " 2/3", "¼", " 1/4", "¾", " 3/4")
	numeral = regexp.MustCompile(`^([+-]?) ?((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?: ?/ ?(\d+))?$`)
)

func markText(p *course.Problem, given string) (bool, error) {
	if utf8.RuneCountInString(given) > MaxLength {
		return false, fault.New(fault.Invalid, "That answer is longer than %d characters.", MaxLength)
	}
	if given = tidy(given, p.CaseSensitive); given == "" {
		return false, fault.New(fault.Invalid, "Type an answer first.")
	}
	return slices.ContainsFunc(p.Accepted, func(key string) bool {
		key = tidy(key, p.CaseSensitive)
		return key == given || sameNumber(key, given)
	}), nil
}

// tidy removes the differences that come from the keyboard, not the learner.
func tidy(text string, keepCase bool) string {
	text = typography.Replace(norm.NFC.String(width.Fold.String(text)))
	if !keepCase {
		text = cases.Fold().String(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

func sameNumber(a, b string) bool {
	x, y := number(a), number(b)
	return x != nil && y != nil && x.Cmp(y) == 0
}

func number(text string) *big.Rat {
	parts := numeral.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	value, _ := new(big.Rat).SetString(parts[1] + strings.ReplaceAll(parts[2], ",", ""))
	if parts[3] == "" {
		return value
	}
	divisor, _ := new(big.Rat).SetString(parts[3])
	if divisor.Sign() == 0 {
		return nil
	}
	return value.Quo(value, divisor)
}
