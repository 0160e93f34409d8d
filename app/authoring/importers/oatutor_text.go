package importers

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"strings"
)

var variable = regexp.MustCompile(`@\{[^{}]*\}`)

// filled gives each variable its first value. OATutor picks one position for all of them.
func (s *oatutorStep) filled(text string, within ...oatutorPart) string {
	return variable.ReplaceAllStringFunc(text, func(found string) string {
		values := map[string][]any{}
		for _, part := range append([]oatutorPart{s.whole, s.step}, within...) {
			maps.Copy(values, part.Variables)
		}
		if list := values[found[2:len(found)-1]]; len(list) > 0 {
			s.place.note("Its variables are fixed at their first values. Give it vars to make it vary.")
			return fmt.Sprint(list[0])
		}
		return found
	})
}

var (
	// OATutor's player needs no closing ##, and its tools strip the signs from either end of a word.
	figureMark = regexp.MustCompile(`##([^#\n]+\.\w{3,4})##|` +
		`## ?(https?://[^#\s]+|[^#\s]+\.[a-zA-Z]\w{2,3})(?:##)?|\b(figure\d+\.\w{3,4})\b(?:##)?`)
	blankMaths = regexp.MustCompile(`\$\$(_{3,})\$\$`)
	percent    = regexp.MustCompile(`\\?%`)
)

// text converts a line at a time, as the player shows it, so that maths which is not closed ends with its line.
func (s *oatutorStep) text(text string, within ...oatutorPart) string {
	const lineBreak = "\x00"
	text = blankMaths.ReplaceAllString(printable(s.filled(text, within...)), "$1")
	var parts []string
	for line := range strings.SplitSeq(breakLines(text, oatutorMaths, lineBreak), lineBreak) {
		parts = append(parts, s.line(line)...)
	}
	return paragraphs(parts...)
}

func (s *oatutorStep) line(text string) (parts []string) {
	prose := func(text string) string {
		return keepingMaths(text, oatutorMaths, escape, func(latex string) string { return percent.ReplaceAllString(latex, `\%`) })
	}
	end := 0
	for _, at := range figureMark.FindAllStringIndex(text, -1) {
		mark := text[at[0]:at[1]]
		name := strings.Trim(mark, "# ")
		if !strings.Contains(name, "://") {
			name = path.Join(s.problemDir, "figures", name)
		}
		if _, err := fs.Stat(s.folder, name); err != nil && !strings.Contains(mark, "##") {
			continue
		}
		parts = append(parts, prose(text[end:at[0]]), s.into.figure(s.place, name))
		end = at[1]
	}
	return append(parts, prose(text[end:]))
}

func (s *oatutorStep) texts(texts []string, within ...oatutorPart) []string {
	converted := make([]string, len(texts))
	for i, text := range texts {
		converted[i] = s.text(text, within...)
	}
	return converted
}
