package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"foothold/engine/base/names"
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

var (
	unprompted  = wordsIn("none, independent")
	independent = slices.Concat(wordsIn("i, ind, indep, independently, unprompted, not prompted, no prompt"), unprompted, absent, no)
	probes      = wordsIn("baseline, generalisation, generalization")

	tally = regexp.MustCompile(`^(\d{1,6})(?:[.,]00?)? ?(?:/|⁄|of|out of) ?(\d{1,6})(?:[.,]00?)?$`)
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
	result.Outcome, err = parseOutcome(cells.outcome)
	if err != nil {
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
	r.Prompted, err = parseCount("prompted", prompted)
	if err != nil {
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
