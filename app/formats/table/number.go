package table

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// parseNumber reads a finite decimal number, with a point or a comma.
func parseNumber(text string) (float64, bool) {
	if text == "" || strings.Trim(text, digits+".,+-eE") != "" {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil
}

// grouped is a number whose thousands are marked beyond doubt, as in 1,500.5 or 1 500.
var grouped = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+)(\.\d+)$|^(\d{1,3}(?:\.\d{3})+)(,\d+)$|^(\d{1,3}(?:[ ']\d{3})+)([.,]\d+)?$`)

// parseAmount is parseNumber for what people type, and refuses a negative number.
func parseAmount(text string) (float64, bool) {
	if grouped.MatchString(text) {
		text = squeeze(grouped.ReplaceAllString(text, "$1$3$5")) + grouped.ReplaceAllString(text, "$2$4$6")
	}
	number, ok := parseNumber(text)
	return number, ok && number >= 0
}

func parseCount(column, text string) (int, error) {
	if text == "" || absent.has(text) {
		return 0, nil
	}
	number, ok := parseAmount(Fold(text))
	if !ok || number > math.MaxInt32 || number != math.Trunc(number) {
		return 0, fmt.Errorf("%s is %q, and should be a whole number", column, brief(text))
	}
	return int(number), nil
}

var secondsUnit = regexp.MustCompile(` ?(s|secs?|seconds?)\.?$`)

func parseSeconds(column, text string) (float64, error) {
	if seconds, ok := parseNumber(text); text == "" || ok && seconds >= 0 {
		return seconds, nil
	}
	if absent.has(text) {
		return 0, nil
	}
	seconds, ok := parseAmount(secondsUnit.ReplaceAllString(Fold(text), ""))
	if !ok {
		return 0, fmt.Errorf("%s is %q, and should be a number such as 4.5", column, brief(text))
	}
	return seconds, nil
}
