package importers

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"gopkg.in/yaml.v3"

	"foothold/engine/base/fault"
	"foothold/engine/content/coursefile"
)

// Files returns the course files and their pictures, by slash-separated path.
// No course in them has an error.
func (b *Bank) Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, c := range b.Courses {
		text, err := c.yaml()
		if err == nil {
			notes := b.notesOn(c)
			text = slices.Concat([]byte(b.preface(notes)), text, []byte(postscript(notes)))
			err = firstError(text)
		}
		if err != nil {
			return nil, fault.New(fault.Invalid, "%s does not make a course that can be used: %w", b.source, err)
		}
		files[c.FileName()] = text
		maps.Copy(files, c.pictures)
	}
	return files, nil
}

// FileName returns the name of the course's file.
func (c *Course) FileName() string { return c.ID + ".yaml" }

func (b *Bank) preface(notes []Note) string {
	preface := comment("Imported from " + b.source + ". This file is now the course: edit it freely.")
	if len(notes) > 0 {
		preface += comment("What the import left out or changed is listed at the end.")
	}
	return preface
}

func postscript(notes []Note) string {
	var text strings.Builder
	for i, note := range notes {
		if i == 0 {
			text.WriteString("\n" + comment("Left out or changed by the import:"))
		}
		text.WriteString(comment("- " + note.String()))
	}
	return text.String()
}

func comment(line string) string { return "# " + printable(line) + "\n" }

func (c *Course) yaml() ([]byte, error) {
	type head struct {
		ID          string `yaml:"id"`
		Name        string `yaml:"name"`
		Description string `yaml:"description,omitempty"`
		Language    string `yaml:"language,omitempty"`
		Source      string `yaml:"sourceDocument,omitempty"`
	}
	text, err := encode(struct {
		Course   head      `yaml:"course"`
		Sections []section `yaml:"sections,omitempty"`
	}{head{c.ID, c.Name, c.description, c.language, strings.Join(c.credits, "; ")}, c.sections})
	if err != nil {
		return nil, err
	}
	text = append(text, "\nconcepts:"...)
	// One at a time, since the encoder holds on to all that it has written.
	for _, one := range c.concepts {
		listed, err := encode(map[string][]*concept{"concepts": {one}})
		if err != nil {
			return nil, err
		}
		text = append(text, bytes.TrimPrefix(listed, []byte("concepts:"))...)
	}
	return text, nil
}

func encode(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(value), encoder.Close())
	return withEmoji(text.Bytes()), err
}

// escapedEmoji is how the encoder writes any character past U+FFFF, in a value
// that it puts in double quotes.
var (
	escapedEmoji = regexp.MustCompile(`\\\\|\\U000[0-9A-F]{5}`)
	doubleQuoted = regexp.MustCompile(`(?m)^ *(?:- |(?:- )?\w+: )".*\\U000.*"$`)
)

// withEmoji shows emoji as themselves.
func withEmoji(text []byte) []byte {
	if !bytes.Contains(text, []byte(`\U000`)) {
		return text
	}
	return doubleQuoted.ReplaceAllFunc(text, func(line []byte) []byte {
		return escapedEmoji.ReplaceAllFunc(line, func(escape []byte) []byte {
			if code, err := strconv.ParseInt(string(escape[2:]), 16, 32); err == nil {
				return fmt.Appendf(nil, "%c", code)
			}
			return escape
		})
	})
}

var needsNoQuotes = regexp.MustCompile(`^(?:true|false|-?(?:0|[1-9]\d{0,14})(?:\.\d*[1-9])?)$`)

// MarshalYAML writes one answer without a list around it, and 2 rather than "2".
func (k key) MarshalYAML() (any, error) {
	switch {
	case len(k) > 1:
		return []string(k), nil
	case needsNoQuotes.MatchString(k[0]):
		return &yaml.Node{Kind: yaml.ScalarNode, Value: k[0]}, nil
	}
	return k[0], nil
}

// vet has the course reader judge a problem, so that one bad question costs only itself.
func vet(p problem) error {
	// The reader's advice on these is about YAML, which the source is not.
	switch {
	case slices.Contains(p.Options, ""):
		return errors.New("One of its options is empty.")
	case len(p.Options) == 1:
		return errors.New("It has only one option or pair, and needs at least two.")
	}
	p.ID = "p"
	text, err := encode(p)
	if err != nil {
		return err
	}
	const around, indent = "course: {id: c, name: c}\nconcepts:\n- id: c\n  name: c\n  problems:\n", "\n    "
	return firstError([]byte(around + strings.ReplaceAll("\n"+string(text), "\n", indent)))
}

func firstError(text []byte) error {
	const name = "course.yaml"
	for _, finding := range coursefile.Read(fstest.MapFS{name: {Data: text}}, name).Findings {
		if finding.IsError() {
			return errors.New(finding.Message)
		}
	}
	return nil
}
