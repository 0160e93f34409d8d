package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"foothold/engine/record"
)

// dataShop reads DataShop's exports by transaction and by student-step.
var dataShop = &Dialect{
	Rename:    renameDataShop,
	Translate: translateDataShop,
	Unquoted:  true,
	Notice: "This was read as DataShop's export. A step's first attempt is a trial for its first knowledge component, " +
		"and is wrong if it asked for a hint. Later attempts are corrections. Later hints, and rows with no outcome, were left out.",
}

// dataShopNames are the headings that may hold each column, the best first.
var dataShopNames = map[int][]string{
	colLearner: {"Anon Student Id"},
	colSession: {"Session Id"},
	colTime:    {"Time", "First Transaction Time", "Step Start Time"},
	colSeconds: {"Duration (sec)", "Step Duration (sec)"},
	colProblem: {"Problem Name"},
	colOutcome: {"Outcome", "First Attempt", "Correct First Attempt"},
	colKind:    {"Attempt At Step"},
	colAnswer:  {"Input"},
}

func renameDataShop(headings []string) []string {
	if firstNamed(headings, dataShopNames[colLearner]...) < 0 {
		return nil
	}
	renamed := make([]string, len(headings))
	for column, names := range dataShopNames {
		if i := firstNamed(headings, names...); i >= 0 {
			renamed[i] = trialColumns[column][0]
		}
	}
	if i := knowledgeModel(headings); i >= 0 {
		renamed[i] = trialColumns[colConcept][0]
	}
	return renamed
}

var (
	modelHeading = regexp.MustCompile(`(?i)^KC ?\(.*\)$`)
	// DataShop adds these two to every data set, and neither names skills.
	madeUpModel = regexp.MustCompile(`(?i)\((?:Single-KC|Unique-step)\)`)
)

// knowledgeModel returns the position of the default model of skills, or else of the first.
func knowledgeModel(headings []string) int {
	if i := firstNamed(headings, "KC (Default)"); i >= 0 {
		return i
	}
	return slices.IndexFunc(headings, func(heading string) bool {
		return modelHeading.MatchString(heading) && !madeUpModel.MatchString(heading)
	})
}

// Tutors may log their own words for an outcome.
var (
	dataShopRight = wordsIn("ok")
	dataShopWrong = wordsIn("bug")
	dataShopHint  = wordsIn("hint, initial_hint, hint_level_change")
	dataShopNone  = wordsIn(", unknown, study, ungraded")
)

func translateDataShop(row *Row) bool {
	attempt, _ := parseNumber(row.Text(colKind))
	switch outcome := row.Text(colOutcome); {
	case dataShopNone.has(outcome), dataShopHint.has(outcome) && attempt > 1:
		return false
	case dataShopHint.has(outcome), dataShopWrong.has(outcome):
		row.set(colOutcome, string(record.Incorrect))
	case dataShopRight.has(outcome):
		row.set(colOutcome, string(record.Correct))
	}
	kind := record.Teaching
	if attempt > 1 {
		kind = record.Correction
	}
	row.set(colKind, string(kind))

	first, _, _ := strings.Cut(row.Text(colConcept), "~~")
	row.set(colConcept, first)
	for _, column := range [...]int{colSeconds, colTime, colConcept} {
		if row.Text(column) == "." { // DataShop's sign for no value
			row.set(column, "")
		}
	}
	if milliseconds, err := strconv.ParseInt(row.Text(colTime), 10, 64); err == nil && milliseconds > 1e11 {
		row.set(colTime, time.UnixMilli(milliseconds).UTC().Format(time.RFC3339Nano))
	}
	return true
}
