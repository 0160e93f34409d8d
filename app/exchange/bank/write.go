package bank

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

	"foothold/engine/coursefile"
	"foothold/engine/fault"
)

// Files returns the course files and their pictures, by slash-separated path.
// No course in them has an error.
func (b *Bank) Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, c := range b.Courses {
		text, err := c.yaml()
		if err == nil {
			err = firstError(text)
		}
		if err != nil {
			return nil, fault.New(fault.Invalid, "%s does not make a course that can be used: %w", b.source, err)
		}
		files[c.FileName()] = slices.Concat([]byte(b.preface()), text, []byte(b.postscript()))
		maps.Copy(files, c.pictures)
	}
	return files, nil
}

// FileName returns the name of the course's file.
func (c *Course) FileName() string { return c.ID + ".yaml" }

func (b *Bank) preface() string {
	preface := comment("Imported from " + b.source + ". This file is now the course: edit it freely.")
	if len(b.Notes) > 0 {
		preface += comment("What the import left out or changed is listed at the end.")
	}
	return preface
}

func (b *Bank) postscript() string {
	var text strings.Builder
	for i, note := range b.Notes {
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
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(struct {
		Course   head       `yaml:"course"`
		Sections []section  `yaml:"sections,omitempty"`
		Concepts []*concept `yaml:"concepts"`
	}{head{c.ID, c.Name, c.description, c.language, strings.Join(c.credits, "; ")}, c.sections, c.concepts})
	if err := errors.Join(err, encoder.Close()); err != nil {
		return nil, err
	}
	return forReading(text.Bytes()), nil
}

// escapedEmoji is how the encoder writes any character past U+FFFF, in a value
// that it puts in double quotes.
var (
	escapedEmoji = regexp.MustCompile(`\\\\|\\U000[0-9A-F]{5}`)
	doubleQuoted = regexp.MustCompile(`(?m)^ *(?:- |(?:- )?\w+: )".*\\U000.*"$`)
)

// forReading sets the concepts apart with empty lines, and shows emoji as themselves.
func forReading(text []byte) []byte {
	head, concepts, _ := bytes.Cut(text, []byte("\nconcepts:\n"))
	text = slices.Concat(head, []byte("\n\nconcepts:\n"), bytes.ReplaceAll(concepts, []byte("\n  - id: "), []byte("\n\n  - id: ")))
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
	text, err := (&Course{ID: "c", Name: "c", concepts: []*concept{{ID: "c", Name: "c", Problems: []problem{p}}}}).yaml()
	if err != nil {
		return err
	}
	return firstError(text)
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
