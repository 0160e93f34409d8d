package table

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// googleForms reads the responses to a quiz, as Forms or its linked sheet saves them.
var googleForms = &Dialect{
	Rename:    renameGoogleForms,
	Translate: translateGoogleForms,
	Notice: "This was read as a Google Forms quiz. " +
		"Each response is a tally of its points, for the quiz itself unless a column names a concept.",
}

var (
	// The form's author words the question that asks who is answering.
	asksName = regexp.MustCompile(`^(?:(?:please)?(?:whatis|whats|enter|type|write))?(?:your)?(?:full|firstandlast)?name$`)
	// An account will do, if no name is asked.
	accountNames = []string{"Username", "Email address", "Email"}
)

func renameGoogleForms(headings []string) []string {
	score := firstNamed(headings, "Total score", "Score")
	if score < 0 || firstNamed(headings, "Timestamp") < 0 || firstNamed(headings, trialColumns[colOutcome]...) >= 0 {
		return nil
	}
	// Any other heading is a question, whatever column it may look like.
	renamed := make([]string, len(headings))
	for column, names := range map[int][]string{
		colTime:    {"Timestamp"},
		colConcept: slices.Concat(trialColumns[colConcept], trialColumns[colConceptName]),
	} {
		if i := firstNamed(headings, names...); i >= 0 {
			renamed[i] = trialColumns[column][0]
		}
	}
	renamed[score] = trialColumns[colOutcome][0]
	if i := respondent(headings); i >= 0 {
		renamed[i] = trialColumns[colLearner][0]
	}
	if concept := trialColumns[colConcept][0]; !slices.Contains(renamed, concept) {
		return append(renamed, concept)
	}
	return renamed
}

// respondent returns the position of the column that best says who answered, or -1.
func respondent(headings []string) int {
	named := slices.IndexFunc(headings, func(heading string) bool {
		name := remark.ReplaceAllString(heading, "")
		return asksName.MatchString(squeeze(name)) || firstNamed(learnerNames, name) >= 0
	})
	if named >= 0 {
		return named
	}
	return firstNamed(headings, slices.Concat(userIDNames, accountNames)...)
}

// responsesMark is what Google adds to the name of a quiz's sheet.
var responsesMark = regexp.MustCompile(` \(Responses\).*`)

func translateGoogleForms(row *Row) bool {
	file := row.Sheet.File
	quiz := responsesMark.ReplaceAllString(strings.TrimSuffix(file, filepath.Ext(file)), "")
	if row.Text(colOutcome) != "" {
		row.set(colConcept, cmp.Or(row.Text(colConcept), quiz))
	}
	return true
}
