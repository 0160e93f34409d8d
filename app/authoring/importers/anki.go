package importers

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/course"
)

var (
	ankiSound = regexp.MustCompile(`\[sound:[^\]]*\]`)
	ankiMaths = strings.NewReplacer("[$]", `\(`, "[/$]", `\)`, "[$$]", `\(`, "[/$$]", `\)`, "<anki-mathjax>", `\(`, "</anki-mathjax>", `\)`)
	// {{c1::answer::hint}}. The answer may be maths, with braces of its own.
	cloze = regexp.MustCompile(`(?s)\{\{c(\d+)::((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*?)(?:::([^{}]*))?\}\}`)
)

// cards returns a row for each card that one of Anki's notes makes.
func (r row) cards() []row {
	for column, text := range r.cells {
		if ankiSound.MatchString(text) {
			r.at.note("Its sound is missing. Check that it still makes sense.")
		}
		r.cells[column] = strings.TrimSpace(ankiMaths.Replace(ankiSound.ReplaceAllString(text, "")))
	}
	decks := strings.Split(cmp.Or(r.cells[conceptColumn], r.sheet.Deck), "::")
	r.cells[conceptColumn] = decks[len(decks)-1]
	if len(decks) > 1 {
		r.cells[sectionColumn] = strings.Join(decks[:len(decks)-1], " / ")
	}
	var cards []row
	var numbers []string
	for _, gap := range cloze.FindAllStringSubmatch(r.cells[questionColumn], maxQuestions) {
		if !slices.Contains(numbers, gap[1]) {
			numbers = append(numbers, gap[1])
			cards = append(cards, r.clozeCard(gap[1]))
		}
	}
	if cards == nil {
		cards = []row{r}
	}
	for _, card := range cards {
		card.readBack()
	}
	return cards
}

// clozeCard hides the gaps of one number, and shows the rest.
func (r row) clozeCard(number string) row {
	card := row{r.at, r.sheet, maps.Clone(r.cells)}
	var hidden []string
	card.cells[questionColumn] = cloze.ReplaceAllStringFunc(r.cells[questionColumn], func(found string) string {
		gap := cloze.FindStringSubmatch(found)
		if gap[1] != number {
			return gap[2]
		}
		hidden = append(hidden, gap[2])
		if gap[3] != "" {
			return blank + " (" + gap[3] + ")"
		}
		return blank
	})
	card.cells[questionColumn] = moodleMaths.ReplaceAllStringFunc(card.cells[questionColumn], func(formula string) string {
		return strings.ReplaceAll(formula, blank, `\square `)
	})
	card.cells[answerColumn] = strings.Join(hidden, ", ")
	card.cells[explanationColumn] = r.cells[answerColumn]
	return card
}

// readBack makes text of all that is not shown as HTML. Nobody could type a long
// back word for word, so it is a model answer.
func (r row) readBack() {
	const mostWords = 6
	if r.sheet.HTML && strings.Contains(r.cells[answerColumn], "<img") {
		r.at.note("The picture on its back is missing.")
	}
	for column, text := range r.cells {
		if r.sheet.HTML && !isProse(column) {
			r.cells[column] = textOfHTML(text)
		}
	}
	maps.DeleteFunc(r.cells, func(_ int, text string) bool { return text == "" })
	back := sheetMaths.ReplaceAllString(r.cells[answerColumn], "x")
	isLong := strings.Contains(back, "\n") || len(wordInProse.FindAllString(back, -1)) > mostWords
	if isLong && r.cells[typeColumn] == "" && r.impliedType() == "" {
		r.cells[typeColumn] = string(course.Open)
	}
}

var wordInProse = regexp.MustCompile(`\pL{2,}`)
