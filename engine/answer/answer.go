// Package answer lays a problem out for a learner and marks what they give.
//
// An answer is text. For a problem with options it lists their indexes in file
// order, as the key does, however they were shuffled on screen.
package answer

import (
	"slices"
	"strconv"
	"strings"

	"foothold/engine/course"
	"foothold/engine/fault"
)

// Mark reports whether given is right. An answer that cannot be read is an
// error: it should be asked for again, and is not a trial.
func Mark(p *course.Problem, given string) (bool, error) {
	if p.Type == course.FillBlank {
		return markText(p, given)
	}
	picks, err := Picks(p, given)
	if err != nil {
		return false, err
	}
	return len(WrongParts(p, picks)) == 0, nil
}

// WrongParts returns the places at which picks differ from the key. Options that
// read the same are interchangeable: the learner cannot tell them apart.
func WrongParts(p *course.Problem, picks []int) []int {
	wrong := []int{}
	for place, pick := range picks {
		if p.Options[pick] != p.Options[p.Correct[place]] {
			wrong = append(wrong, place)
		}
	}
	return wrong
}

// Picks reads the option indexes in an answer.
func Picks(p *course.Problem, given string) ([]int, error) {
	var picks []int
	for field := range strings.SplitSeq(given, ",") {
		pick, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil || pick < 0 || pick >= len(p.Options) {
			return nil, fault.New(fault.Invalid, "%q is not one of the options.", field)
		}
		if p.Type == course.Ordering && slices.Contains(picks, pick) {
			return nil, fault.New(fault.Invalid, "Each item can have only one place.")
		}
		picks = append(picks, pick)
	}
	if len(picks) != len(p.Correct) {
		return nil, fault.New(fault.Invalid, "This question needs %d answers, not %d.", len(p.Correct), len(picks))
	}
	return picks, nil
}

// Join writes option indexes as an answer.
func Join(picks []int) string {
	fields := make([]string, len(picks))
	for i, pick := range picks {
		fields[i] = strconv.Itoa(pick)
	}
	return strings.Join(fields, ",")
}

// Key returns a right answer to p.
func Key(p *course.Problem) string {
	if p.Type == course.FillBlank {
		return p.Accepted[0]
	}
	return Join(p.Correct)
}

// Spell writes an answer to p for people, one line for each of its parts.
func Spell(p *course.Problem, given string) []string {
	picks, err := Picks(p, given)
	if err != nil {
		return []string{given}
	}
	lines := make([]string, len(picks))
	for i, pick := range picks {
		if lines[i] = p.Options[pick]; p.Type == course.Matching {
			lines[i] = p.Lefts[i] + " → " + lines[i]
		}
	}
	return lines
}
