package table

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/record"
)

// words is a set of spellings, as keyword leaves them.
type words []string

func wordsIn(list string) words { return strings.Split(list, ", ") }

func (w words) has(text string) bool { return slices.Contains(w, keyword(text)) }

func keyword(text string) string {
	const emojiStyle = "\ufe0f"
	text = strings.TrimRight(Fold(text), "."+emojiStyle)
	if number, ok := parseNumber(text); ok && (number == 0 || number == 1) { // 1,00 or 0E+00
		return fmt.Sprint(int(number))
	}
	return text
}

// A spreadsheet saves TRUE and FALSE in its own language.
var (
	yes    = wordsIn("yes, y, true, t, 1, ja, oui, sí, si, sim, wahr, vrai, verdadero, vero, verdadeiro, waar")
	no     = wordsIn("no, n, false, f, 0, nein, nee, non, não, falsch, faux, falso, onwaar")
	absent = append(wordsIn("-, --, na, n/a, nan, null, nil, none"), "")

	ticks      = wordsIn("+, ✓, ✔, √, ☑, ✅, 🗸")
	crosses    = wordsIn("✗, ✘, ✕, ✖, ×, ❌")
	right      = slices.Concat(wordsIn("correct, right, independent"), ticks, yes)
	wrong      = slices.Concat(wordsIn("incorrect, wrong, error, -"), crosses, no)
	unanswered = wordsIn("no-response, no response, no_response, noresponse, no answer, nr, n/r")
	helped     = wordsIn("p, prompted, +p, p+")
)

// letterX is wrong to a teacher who ticks, and right to one who crosses boxes.
const letterX = "x"

var partMarks = regexp.MustCompile(`^\d+[.,]\d+ ?/ ?\d+$`)

func parseOutcome(text string) (record.Outcome, error) {
	switch {
	case text == "":
		return "", errors.New("the outcome is empty; write NR if there was no response, or delete the row if it was not asked")
	case right.has(text), helped.has(text):
		return record.Correct, nil
	case wrong.has(text), keyword(text) == letterX:
		return record.Incorrect, nil
	case unanswered.has(text):
		return record.NoResponse, nil
	case strings.HasSuffix(text, "%"):
		return "", fmt.Errorf(`the outcome %q does not say how many trials there were; write it like "7 of 10"`, brief(text))
	case partMarks.MatchString(text):
		return "", fmt.Errorf("the outcome %q has part marks, and a tally counts whole answers; round it", brief(text))
	case looksLikeDate(text):
		return "", fmt.Errorf("the outcome %q looks like a tally that a spreadsheet turned into a date; "+
			`type it as "7 of 10", or format the column as text before typing 7/10`, text)
	}
	return "", fmt.Errorf("the outcome %q is not one of correct, incorrect, no-response, 1, 0, +, -, NR, P, or a tally such as 7/10",
		brief(text))
}

func isOutcome(text string) bool {
	_, err := parseOutcome(text)
	return err == nil || tally.MatchString(keyword(text))
}

// looksLikeDate knows 7-Oct and 10/7/2026, and 46302, which is how a date
// shows once its format is gone.
func looksLikeDate(text string) bool {
	day, _ := splitStamp(text)
	numbers, month := dateParts(day)
	_, err := parseDate(day)
	serial, _ := parseNumber(text)
	return err == nil || month != 0 && len(numbers) == 1 || isDayNumber(serial)
}

// marking is the ways in which one file writes its outcomes.
type marking struct {
	x, dash, otherWrong observation
	ticked              bool
}

func (m *marking) note(where Where, outcome string) {
	switch word := keyword(outcome); {
	case word == letterX:
		m.x.note(where, outcome)
	case word == "-":
		m.dash.note(where, outcome)
	case wrong.has(word):
		m.otherWrong.note(where, outcome)
	case ticks.has(word):
		m.ticked = true
	}
}

// settle lets x stand for a wrong answer only where it is plainly the opposite of a tick.
func (m *marking) settle() error {
	if m.x.seen() && (!m.ticked || m.dash.seen() || m.otherWrong.seen()) {
		return m.x.Refuse("%q could mean right or wrong; replace it with 1 or 0 throughout", m.x.text)
	}
	return nil
}

// settleDash is for a table in which a question may have gone unasked.
func (m *marking) settleDash() error {
	if m.dash.seen() && m.otherWrong.seen() {
		return m.dash.Refuse("beside %q, a dash could mean wrong or not asked; write 0, or empty the cell", m.otherWrong.text)
	}
	return nil
}
