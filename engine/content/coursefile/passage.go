package coursefile

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"unicode"

	"foothold/engine/content/course"
)

func readPassage(text, blocks value) course.Passage {
	passage := course.Passage{Dir: path.Dir(text.file)}
	if !text.absent() {
		if typed := text.text(); text.namesLesson(typed) {
			passage = text.readLesson(typed)
		} else {
			passage.Markdown = text.markdown()
		}
	}
	for _, item := range blocks.filled() {
		passage.Blocks = append(passage.Blocks, readBlock(item))
	}
	return passage
}

// namesLesson tells the path of a Markdown file from a sentence that ends in one.
func (s spot) namesLesson(typed string) bool {
	if !strings.EqualFold(path.Ext(typed), ".md") || len(typed) > maxPathBytes ||
		strings.Contains(typed, "\n") || strings.Contains(typed, "://") {
		return false
	}
	space := strings.IndexFunc(typed, unicode.IsSpace)
	if space < 0 || strings.ContainsAny(typed[:space], `/\`) {
		return true
	}
	name := path.Join(path.Dir(s.file), strings.ReplaceAll(typed, `\`, "/"))
	if !fs.ValidPath(name) {
		return false
	}
	_, err := s.load(name)
	return !errors.Is(err, fs.ErrNotExist)
}

func (s spot) readLesson(typed string) course.Passage {
	empty := course.Passage{Dir: path.Dir(s.file)}
	name, ok := s.within(typed)
	if !ok {
		return empty
	}
	if lesson, read := s.lessons[name]; read {
		return lesson
	}
	text, err := s.load(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.warnf("The lesson %s %s", quote(typed), obstacle(err))
		return empty
	case err != nil:
		s.refuse(s, name, err)
		return empty
	}
	lesson := course.Passage{Markdown: strings.TrimSpace(text), Dir: path.Dir(name)}
	if lesson.IsEmpty() {
		s.warnf("The lesson %s is empty. Write it, or remove this line.", quote(typed))
	}
	s.top(name).checkContents(text, func(line int) int { return 1 + line })
	s.lessons[name] = lesson
	return lesson
}

func readBlock(v value) course.Block {
	f := v.fields()
	b := course.Block{Type: oneOf[course.BlockType](f.get("type"))}
	switch b.Type {
	case course.Image:
		f.allow(imageKeys)
		b.URL = f.get("url").media()
		b.Alt = f.get("alt").optional()
		b.Caption = f.get("caption").optional()
		b.Width = f.get("width").whole(0)
	case course.Video:
		f.allow(videoKeys)
		b.URL = f.get("url").media()
		b.Title = f.get("title").optional()
		b.Caption = f.get("caption").optional()
	case course.Link:
		f.allow(linkKeys)
		b.URL = f.get("url").webAddress()
		b.Title = f.get("title").optional()
		b.Description = f.get("description").optional()
	case course.Callout:
		f.allow(calloutKeys)
		b.Title = f.get("title").optional()
		b.Body = f.get("body").markdown()
	default:
		return b // which other keys it may have depends on its type
	}
	f.done()
	return b
}
