package answer

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"foothold/engine/base/fault"
)

// Notation is a way of writing numbers. Course files always use Point.
type Notation string

const (
	Point Notation = "." // 1,250.5
	Comma Notation = "," // 1.250,5
)

// NotationOf returns the notation of a language tag such as "de" or "es-MX".
func NotationOf(locale string) Notation {
	if locale != "" && strings.Contains(message.NewPrinter(language.Make(locale)).Sprintf("%.1f", 0.5), ",") {
		return Comma
	}
	return Point
}

// Write turns digits in Point notation into n, as plain text or as TeX.
func (n Notation) Write(digits string, tex bool) string {
	if n == Comma {
		digits = swapMarks.Replace(digits)
	}
	if tex {
		return strings.ReplaceAll(digits, ",", "{,}") // TeX would put a space after a bare comma
	}
	return digits
}

var (
	swapMarks = strings.NewReplacer(".", ",", ",", ".")
	ungroup   = strings.NewReplacer(",", "", " ", "", "'", "")
	// Groups are of three digits or, in India, of two before the last.
	wellGrouped = regexp.MustCompile(`^(?:\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$`)
)

// read returns the value of digits written in n, and the same digits in Point
// notation without grouping.
func (n Notation) read(typed string) (*big.Rat, string, error) {
	digits := strings.ReplaceAll(n.Write(typed, false), arabicPoint, ".")
	if wellGrouped.MatchString(digits) {
		digits = strings.TrimSuffix(ungroup.Replace(digits), ".")
		if strings.HasPrefix(digits, ".") {
			digits = "0" + digits
		}
		if value, ok := new(big.Rat).SetString(digits); ok {
			return value, digits, nil
		}
	}
	return nil, "", unreadable("“%s” is not a number here. Write a decimal like %s, and a fraction like 3/4.", typed, n.Write("2.5", false))
}

func unreadable(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

const (
	arabicPoint  = "٫"
	lowDigits    = "₀₁₂₃₄₅₆₇₈₉"
	highDigits   = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	superscripts = highDigits + "ⁿⁱˣʸᵃᵇᶜᵈᵉᵏᵐᵖʳᵗʰˢ"
)

var (
	typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "−", "-", "–", "-", "—", "-", "‐", "-",
		"⁄", "/", "ᐟ", "/", "∕", "/", "٬", " ", "٪", "%")
	raised          = regexp.MustCompile(`[⁺⁻]?[⁽` + superscripts + `](?:[⁺⁻⁽⁾ᐟ]*[⁾` + superscripts + `])*\d?`)
	lowered         = regexp.MustCompile(`[` + lowDigits + `₊₋ₐₑₓₙₘₖ]+`)
	smallFraction   = regexp.MustCompile(`[` + highDigits + `]+[/⁄][` + lowDigits + `]+`)
	fractionalPower = regexp.MustCompile(`\^ ?([-−]?\d*)( \d+⁄\d+)`) // x^½, once the ½ is spelt out
	singlePart      = regexp.MustCompile(`^[+-]?(?:\d+|\pL)$`)
)

// tidy removes the differences that come from the keyboard, not the learner.
func tidy(text string) string {
	if strings.ContainsFunc(text, func(c rune) bool { return c > unicode.MaxASCII }) {
		var plain strings.Builder
		for _, c := range norm.NFC.String(width.Fold.String(text)) {
			plain.WriteString(plainly(c))
		}
		text = smallFraction.ReplaceAllStringFunc(plain.String(), func(small string) string { return " " + norm.NFKC.String(small) })
		text = fractionalPower.ReplaceAllString(text, "^($1$2)")
		text = raised.ReplaceAllStringFunc(text, asPower)
		text = lowered.ReplaceAllStringFunc(text, func(low string) string { return "_" + grouping(low) })
		text = typography.Replace(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

// asPower keeps the full-sized digit that may follow a power out of it: 2²3 is not 2^23.
func asPower(text string) string {
	power := strings.TrimRight(text, "0123456789")
	if power != text {
		return "^" + grouping(power) + " " + text[len(power):]
	}
	return "^" + grouping(power)
}

// grouping writes small characters at full size, in brackets if they are more than one thing.
func grouping(small string) string {
	text := typography.Replace(norm.NFKC.String(small))
	if singlePart.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

// plainly spells out a fraction such as ½, turns any script's digit into ASCII,
// takes the styling off a letter, and drops what cannot be seen.
func plainly(c rune) string {
	switch {
	case unicode.IsDigit(c):
		// Unicode keeps each script's digits together, in order from zero.
		zero := c
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return string('0' + (c-zero)%10)
	case unicode.Is(unicode.Other_Math, c) && unicode.IsLetter(c) && c != 'ℝ', c == 'µ': // pasted from typeset maths, as 𝑥 is
		return norm.NFKC.String(string(c))
	case unicode.Is(unicode.Cf, c):
		return ""
	case unicode.Is(unicode.No, c) && strings.Contains(norm.NFKC.String(string(c)), "⁄"):
		return " " + norm.NFKC.String(string(c))
	}
	return string(c)
}
