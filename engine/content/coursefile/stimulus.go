package coursefile

import (
	"errors"
	"path"
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/engine/content/course"
)

// medium is a kind of file that a stimulus can have.
type medium struct{ noun, mimePrefix, formats string }

var (
	pictures = medium{"picture", "image/", "PNG, JPEG or SVG"}
	sounds   = medium{"sound", "audio/", "WAV or MP3"}
)

func (m medium) has(name string) bool { return strings.HasPrefix(MediaType(name), m.mimePrefix) }

// NamesFile reports whether a stimulus that is written in short is a file, and not text.
func NamesFile(typed string) bool {
	return MediaType(typed) != "" || strings.EqualFold(path.Ext(typed), ".heic")
}

// stimulus reads a group of picture, text and sound. One of them alone may stand
// for the group, and is told by its file ending.
func (v value) stimulus() course.Stimulus {
	switch {
	case v.absent() || !v.is(yaml.ScalarNode):
		f := v.fields()
		defer f.done()
		return course.Stimulus{
			Picture: f.get("picture").stimulusFile(pictures),
			Text:    f.get("text").optional(),
			Sound:   f.get("sound").stimulusFile(sounds),
		}
	case sounds.has(v.text()):
		return course.Stimulus{Sound: v.stimulusFile(sounds)}
	case NamesFile(v.text()):
		return course.Stimulus{Picture: v.stimulusFile(pictures)}
	default:
		return course.Stimulus{Text: v.text()}
	}
}

// stimulusFile returns a file's path from the course file's folder, having looked for it.
func (v value) stimulusFile(m medium) string {
	typed := v.optional()
	if typed == "" {
		return ""
	}
	clean := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
	name, ok := v.within(typed)
	switch {
	case !ok:
	case !m.has(name):
		v.errorf("%s is not a kind of %s that can be used. Save it as %s.", quote(typed), m.noun, m.formats)
	case !strings.HasPrefix(clean, course.KeptPrefix):
		if err := v.folder.find(name); errors.Is(err, errLink) {
			v.refuse(v.spot, name, err)
		} else if err != nil {
			v.warnf("The %s %s %s", m.noun, quote(typed), obstacle(err))
		}
	}
	return clean
}
