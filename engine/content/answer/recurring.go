package answer

import (
	"math/big"
	"regexp"
	"strings"

	"foothold/engine/content/exact"
)

const (
	dotAbove  = "\u0307"
	lineAbove = "\u0305"
)

var (
	bracketedCycle = regexp.MustCompile(`^(\d*[.,]\d*)\((\d+)\)`)
	markedCycle    = regexp.MustCompile(`^(\d*[.,]\d*?)(\d[` + dotAbove + lineAbove + `](?:\d*\d[` + dotAbove + lineAbove + `])*)`)
	trailingOff    = regexp.MustCompile(`(?i)^(\d*[.,])(\d+) ?(?:\.\.\.+|…|(recurring|repeating))`)
	unmark         = strings.NewReplacer(dotAbove, "", lineAbove, "")
)

// takeRecurring reads 0.1(6), 0.16̇, 0.1666… or "0.3 recurring" as the digits before the cycle, and the cycle.
func takeRecurring(text *string) (start, cycle string) {
	if !strings.ContainsAny(*text, "(…rR"+dotAbove+lineAbove) && !strings.Contains(*text, "...") {
		return "", ""
	}
	for _, pattern := range []*regexp.Regexp{bracketedCycle, markedCycle} {
		if m := take(pattern, text); m != nil {
			return m[1], unmark.Replace(m[2])
		}
	}
	m := trailingOff.FindStringSubmatch(*text)
	if m == nil {
		return "", ""
	}
	before, cycle := cycleOf(m[2], m[3] != "")
	if cycle != "" {
		*text = (*text)[len(m[0]):]
	}
	return m[1] + before, cycle
}

// cycleOf finds the shortest run that digits end by repeating. A lone digit will do if it is said to recur.
func cycleOf(digits string, said bool) (before, cycle string) {
	if said && len(digits) == 1 {
		return "", digits
	}
	for length := 1; 2*length <= len(digits); length++ {
		cycle = digits[len(digits)-length:]
		if before, repeats := strings.CutSuffix(digits, cycle+cycle); repeats {
			return before, cycle
		}
	}
	return "", ""
}

func (q *quantity) readRecurring(start, cycle string, n Notation) error {
	value, digits, err := n.read(start + cycle)
	if err != nil {
		return err
	}
	_, decimals, _ := strings.Cut(digits, ".")
	repeat, _ := new(big.Rat).SetString("0." + cycle)
	// The cycles after the first add cycle/99…9, that many places down.
	repeat.Quo(repeat, new(big.Rat).Sub(exact.Int(1), tenTo(-len(cycle))))
	q.value, err = exact.Add(value, repeat.Mul(repeat, tenTo(-len(decimals))))
	q.top = strings.TrimSuffix(digits, cycle)
	q.recurring = cycle
	return err
}

func dotted(cycle string) string {
	last := len(cycle) - 1
	if last == 0 {
		return `\dot{` + cycle + "}"
	}
	return `\dot{` + cycle[:1] + "}" + cycle[1:last] + `\dot{` + cycle[last:] + "}"
}

func errWhichRecur(whole, decimals string, isSaidToRecur bool) error {
	if !isSaidToRecur {
		return unreadable("The dots leave that unfinished. Put any digits that repeat in brackets, or else round it as the question asks.")
	}
	last := len(decimals) - 1
	lastOnly := whole + decimals[:last] + "(" + decimals[last:] + ")"
	return unreadable("Which digits repeat? Put them in brackets, as in %s or %s(%s).", lastOnly, whole, decimals)
}
