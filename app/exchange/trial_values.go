package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/names"
	"foothold/engine/record"
)

// Result is what a row says happened: a trial's mark or, if Total is not zero,
// a tally.
type Result struct {
	record.Mark
	Correct, Prompted, Total int
}

// IsTally reports whether r counts several trials.
func (r *Result) IsTally() bool { return r.Total > 0 }

// String writes r for the outcome column. A spreadsheet would turn 7/10 into a
// date, so a tally is "7 of 10".
func (r *Result) String() string {
	if r.IsTally() {
		return fmt.Sprintf("%d of %d", r.Correct, r.Total)
	}
	return string(r.Outcome)
}

// ResultOf returns the result of a trial or tally.
func ResultOf(body record.Body) Result {
	if t := body.Tally; t != nil {
		return Result{record.Mark{Kind: t.Kind, Prompt: t.Prompt}, t.Correct, t.Prompted, t.Total}
	}
	return Result{Mark: body.Trial.Mark}
}

// words is a set of spellings, as keyword leaves them.
type words []string

func (w words) has(text string) bool { return slices.Contains(w, keyword(text)) }

func keyword(text string) string {
	const emojiStyle = "\ufe0f"
	return strings.TrimRight(Fold(text), "."+emojiStyle)
}

var (
	yes         = words{"yes", "y", "true", "1"}
	no          = words{"no", "n", "false", "0"}
	absent      = words{"", "-", "na", "n/a", "nan", "null", "none"}
	right       = append(words{"correct", "right", "+", "✓", "✔"}, yes...)
	wrong       = append(words{"incorrect", "wrong", "error", "-", "✗", "✘"}, no...)
	unanswered  = words{"no-response", "no response", "no_response", "noresponse", "nr", "n/r"}
	helped      = words{"p", "prompted", "+p", "p+"}
	unprompted  = words{"none", "independent"}
	independent = slices.Concat(words{"ind", "i"}, unprompted, absent, no)
	probes      = words{"baseline", "generalisation", "generalization"}

	tally = regexp.MustCompile(`^(\d{1,6}) ?(?:/|⁄|of|out of) ?(\d{1,6})$`)
)

// resultCells are the cells that make a Result.
type resultCells struct {
	outcome, kind, prompt, prompted, misconception string
	exported                                       bool // by Foothold, so the prompt is a level's own name
}

func parseResult(cells resultCells) (*Result, error) {
	kind, err := parseKind(cells.kind)
	if err != nil {
		return nil, err
	}
	result := &Result{Mark: record.Mark{Kind: kind}}
	if !independent.has(cells.prompt) || cells.exported && !unprompted.has(cells.prompt) {
		result.Prompt = names.Tidy(cells.prompt)
	}
	if counts := tally.FindStringSubmatch(keyword(cells.outcome)); counts != nil {
		err = result.setTally(counts[1], counts[2], cells.prompted)
		return result, err
	}
	if result.Outcome, err = parseOutcome(cells.outcome); err != nil {
		return nil, err
	}
	if !absent.has(cells.misconception) || cells.exported {
		result.Misconception = names.Tidy(cells.misconception)
	}
	prompted, err := parseYes("prompted", cells.prompted)
	if prompted || helped.has(cells.outcome) {
		result.Prompt = cmp.Or(result.Prompt, record.Prompted)
	}
	return result, err
}

func (r *Result) setTally(correct, total, prompted string) (err error) {
	r.Correct, _ = strconv.Atoi(correct)
	r.Total, _ = strconv.Atoi(total)
	if r.Prompted, err = parseCount("prompted", prompted); err != nil {
		return err
	}
	switch {
	case r.Total == 0 || r.Correct > r.Total:
		return fmt.Errorf("%d right out of %d is not a possible tally", r.Correct, r.Total)
	case r.Correct+r.Prompted > r.Total:
		return fmt.Errorf("%d right and %d prompted are more than the %d in the tally", r.Correct, r.Prompted, r.Total)
	case r.Prompt != "" && absent.has(prompted):
		// Nothing says that any of them was right without the prompt.
		r.Correct, r.Prompted = 0, r.Correct
	}
	return nil
}

func parseOutcome(text string) (record.Outcome, error) {
	switch {
	case text == "":
		return "", errors.New("the outcome is empty")
	case right.has(text), helped.has(text):
		return record.Correct, nil
	case wrong.has(text):
		return record.Incorrect, nil
	case unanswered.has(text):
		return record.NoResponse, nil
	case looksLikeDate(text):
		return "", fmt.Errorf(`the outcome %q looks like a tally that a spreadsheet turned into a date; type it as "7 of 10", or format the column as text before typing 7/10`, text)
	}
	return "", fmt.Errorf("the outcome %q is not one of correct, incorrect, no-response, 1, 0, +, -, NR, P, or a tally such as 7/10", brief(text))
}

// looksLikeDate knows 7-Oct and 10/7/2026, and 46302, which is how a date
// shows once its format is gone.
func looksLikeDate(text string) bool {
	day, _ := splitStamp(text)
	numbers, month := dateParts(day)
	_, err := parseDate(day)
	serial, _ := parseNumber(text)
	return err == nil || month != 0 && len(numbers) == 1 || isSerialDate(serial)
}

// isSerialDate reports whether a spreadsheet would mean a day of this century by number.
func isSerialDate(number float64) bool { return number >= 36_526 && number < 73_051 }

func parseKind(text string) (record.Kind, error) {
	switch kind := record.Kind(keyword(text)); {
	case absent.has(text):
		return record.Teaching, nil
	case probes.has(text):
		return record.Probe, nil
	case slices.Contains(record.Kinds(), kind):
		return kind, nil
	}
	return "", fmt.Errorf("the kind %q is not one of teaching, probe, correction, guided, maintenance, placement", brief(text))
}

func parseYes(column, text string) (bool, error) {
	switch {
	case text == "" || no.has(text) || absent.has(text):
		return false, nil
	case yes.has(text):
		return true, nil
	}
	return false, fmt.Errorf("%s is %q, and should be yes, no or empty", column, brief(text))
}

// parseNumber reads a finite decimal number, with a point or a comma.
func parseNumber(text string) (float64, bool) {
	if strings.Trim(text, digits+".,+-eE") != "" {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil
}

func parseCount(column, text string) (int, error) {
	if text == "" || absent.has(text) {
		return 0, nil
	}
	number, ok := parseNumber(Fold(text))
	if !ok || number < 0 || number > math.MaxInt32 || number != math.Trunc(number) {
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
	seconds, ok := parseNumber(secondsUnit.ReplaceAllString(Fold(text), ""))
	if !ok || seconds < 0 {
		return 0, fmt.Errorf("%s is %q, and should be a number such as 4.5", column, brief(text))
	}
	return seconds, nil
}
