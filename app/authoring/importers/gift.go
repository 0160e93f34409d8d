package importers

import (
	"cmp"
	"errors"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"foothold/app/formats/table"
	"foothold/engine/base/names"
)

// giftReader follows the rules of Moodle's own importer, qformat_gift.
type giftReader struct {
	course        *Course
	section, name string // of the category being read
	lessons       map[*concept][]string
}

func (b *Bank) readGIFT(path string) error {
	text, err := table.ReadText(path)
	if err != nil {
		return err
	}
	release, err := b.lookIn(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer release()
	r := giftReader{course: b.newCourse(b.name), lessons: map[*concept][]string{}}
	for line, item := range giftItems(printable(text)) {
		if err := b.count(); err != nil {
			return err
		}
		at := b.at("%s, line %d", b.source, line)
		if err := r.read(at, hide.Replace(breakLines(item, anyMaths, "\x07"))); err != nil {
			at.leaveOut(err)
		}
	}
	for concept, texts := range r.lessons {
		concept.Instruction = paragraphs(texts...)
	}
	return nil
}

var categoryMark = regexp.MustCompile(`^(?i)\$CATEGORY:`)

// giftItems yields each category and question, without comments, and the line
// on which it starts. Empty lines divide them.
func giftItems(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var item []string
		number, start := 0, 0
		for line := range strings.Lines(text + "\n\n") {
			number++
			line = strings.TrimSpace(line)
			if line != "" && !strings.HasPrefix(line, "//") {
				item = append(item, line)
				if len(item) == 1 {
					start = number
				}
			}
			if len(item) > 0 && (line == "" || categoryMark.MatchString(item[0])) {
				if !yield(start, strings.Join(item, "\n")) {
					return
				}
				item = nil
			}
		}
	}
}

// An escaped sign hides as a control character until its question has been taken apart.
var (
	hide     = strings.NewReplacer(`\\`, `\`, `\:`, "\x01", `\#`, "\x02", `\=`, "\x03", `\{`, "\x04", `\}`, "\x05", `\~`, "\x06")
	anyMaths = regexp.MustCompile(sheetMaths.String() + "|" + moodleMaths.String())
	reveal   = strings.NewReplacer("\x01", ":", "\x02", "#", "\x03", "=", "\x04", "{", "\x05", "}", "\x06", "~", "\x07", "\n")
)

func (r *giftReader) read(at place, item string) error {
	if mark := categoryMark.FindString(item); mark != "" {
		r.enter(reveal.Replace(item[len(mark):]))
		return nil
	}
	title, item := cutTitle(item)
	q := &giftQuestion{course: r.course, at: at, format: "moodle"}
	before, rest, opened := strings.Cut(item, "{")
	answers, after, closed := strings.Cut(rest, "}")
	switch {
	case !strings.ContainsAny(item, "{}"):
		concept := r.course.concept(r.section, r.name)
		r.lessons[concept] = append(r.lessons[concept], q.markdown(item))
		if q.loss != nil {
			at.note("%v", q.loss)
		}
		at.note("It has no answers in braces, so it became part of the lesson of %q.", concept.Name)
		return nil
	case !opened || !closed || strings.Contains(before, "}"):
		return errors.New("Its answers need a { before them and a } after them, with no empty line between.")
	case strings.Contains(answers, "{") || strings.ContainsAny(after, "{}"):
		return errors.New(`It has more than one pair of braces. Put an empty line between two questions, and write \{ and \} for braces in text.`)
	}
	q.format, before = cutFormat(before, q.format)
	if after != "" {
		before += blank + after
	}
	p, err := q.read(strings.TrimSpace(answers))
	if err != nil {
		return err
	}
	p.ID, p.Question = Slug(title), q.markdown(before)
	if p.Question == "" {
		p.Question = fromPlain(title, moodleMaths)
	}
	if q.loss != nil {
		return q.loss
	}
	fitToQuestion(at, &p)
	if cause := vet(p); cause != nil {
		p.Wrong = nil
		if vet(p) != nil {
			return cause
		}
		at.note("The feedback on its wrong answers is missing. %v", cause)
	}
	r.course.add(r.course.concept(r.section, r.name), p)
	return nil
}

func cutTitle(item string) (title, rest string) {
	rest, titled := strings.CutPrefix(item, "::")
	if title, question, ok := strings.Cut(rest, "::"); titled && ok {
		return reveal.Replace(title), strings.TrimSpace(question)
	}
	return "", rest
}

// scaffolding is the part of a category's path that Moodle makes up.
var scaffolding = regexp.MustCompile(`^(?:\$\w+\$|top|)$`)

// enter takes the last part of a category's path for the concept, and the
// rest for its section. Two slashes are a slash within a name.
func (r *giftReader) enter(path string) {
	const slash = "\x00"
	parts := strings.Split(strings.ReplaceAll(path, "//", slash), "/")
	for i, part := range parts {
		parts[i] = names.Tidy(strings.ReplaceAll(part, slash, "/"))
	}
	parts = slices.DeleteFunc(parts, scaffolding.MatchString)
	if len(parts) > 1 && strings.HasPrefix(parts[0], "Default for ") {
		parts = parts[1:]
	}
	r.section, r.name = "", ""
	if last := len(parts) - 1; last >= 0 {
		r.section, r.name = strings.Join(parts[:last], " / "), parts[last]
	}
}

var (
	formatMark = regexp.MustCompile(`^(?i)\s*\[(html|moodle|plain|markdown)\]`)
	// Moodle's own format is plain text that may hold HTML.
	likeHTML = regexp.MustCompile(`(?i)</[a-z][a-z\d]*>|<(?:br|hr|img)\b[^<>]*>|&(?:[a-z]+|#\d+);`)
)

func cutFormat(text, inherited string) (format, rest string) {
	if mark := formatMark.FindStringSubmatch(text); mark != nil {
		return strings.ToLower(mark[1]), text[len(mark[0]):]
	}
	return inherited, text
}

// markdown converts a text, which is in its question's format unless it names its own.
func (q *giftQuestion) markdown(text string) string {
	format, text := cutFormat(text, q.format)
	text = strings.TrimSpace(reveal.Replace(text))
	switch {
	case format == "markdown":
		return keepingMaths(text, moodleMaths, strings.TrimSpace, strings.TrimSpace)
	case format == "html":
		return q.fromHTML(text)
	case format == "moodle" && likeHTML.MatchString(text):
		return q.fromHTML(strings.ReplaceAll(text, "\n", "<br>"))
	}
	return fromPlain(text, moodleMaths)
}

func (q *giftQuestion) fromHTML(text string) string {
	markdown, loss := q.course.fromHTML(q.at, text)
	q.loss = cmp.Or(q.loss, loss)
	return markdown
}
