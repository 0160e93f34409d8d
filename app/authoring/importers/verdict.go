package importers

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// verdicts are the words in which feedback says only whether an answer was right.
var verdicts = strings.Fields(`yes yep no nope right correct correctly wrong incorrect good great excellent perfect brilliant super nice
	exactly indeed absolutely bravo congratulations sorry oops well done job work very quite not try again spot on
	that thats this it its is was the a you your youre youve are have got answer answered choice because
	ja nein richtig falsch gut sehr das ist oui non bien très bonne réponse sí correcto incorrecto muy giusto esatto goed juist certo`)

var (
	firstClause  = regexp.MustCompile(`^.*?(?:[.,:;!?\n–—]+[*_]*\s*| - | because |$)`)
	lastSentence = regexp.MustCompile(`[.!?]\s+([^.!?]+[.!]*[*_]*)$`)
	exclamation  = regexp.MustCompile(`^[*_¡]*\pL+(?: \pL+){0,2} ?!+[*_]*\s*$`)
)

// withoutVerdict takes "Yes!" or "No, try again." off feedback that will follow every answer.
func withoutVerdict(feedback string) string {
	rest := feedback
	for clause := firstClause.FindString(rest); isVerdict(clause); clause = firstClause.FindString(rest) {
		rest = rest[len(clause):]
	}
	if last := lastSentence.FindStringSubmatch(rest); len(last) > 0 && isVerdict(last[1]) {
		rest = strings.TrimSpace(strings.TrimSuffix(rest, last[1]))
	}
	// Emphasis that began in the verdict has lost its start.
	if strings.Count(rest, "**")%2 > strings.Count(feedback, "**")%2 {
		rest = strings.Replace(rest, "**", "", 1)
	}
	return rest
}

func isVerdict(clause string) bool {
	words := strings.FieldsFunc(Slug(clause), func(r rune) bool { return r == '-' })
	if len(words) == 0 || strings.ContainsFunc(clause, unicode.IsDigit) || strings.Contains(clause, "$") {
		return false
	}
	return exclamation.MatchString(clause) || !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(verdicts, word) })
}
