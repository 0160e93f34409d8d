package xlsx

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/orisano/gosax"
)

var errBreaksOff = errors.New("a sheet breaks off")

// scanner reads a part that may be too large for encoding/xml, which is ten times slower.
type scanner struct {
	io.Closer
	events *gosax.Reader

	// The latest event. Its bytes last until the next.
	gosax.Event
	name, attributes []byte

	text []byte
}

func (b *Book) scan(part string) (*scanner, error) {
	content, err := b.open(part)
	if err != nil {
		return nil, err
	}
	s := &scanner{Closer: content, events: gosax.NewReaderSize(content, 1<<16)}
	s.events.EmitSelfClosingTag = true
	return s, nil
}

// step moves to the next event. Callers stop at an end tag, so the part must not end.
func (s *scanner) step() (err error) {
	s.Event, err = s.events.Event()
	switch kind := s.Type(); {
	case kind == gosax.EventStart, kind == gosax.EventEnd:
		s.name, s.attributes = gosax.Name(s.Bytes)
		s.name = s.name[bytes.IndexByte(s.name, ':')+1:]
	case kind == gosax.EventEOF, errors.Is(err, io.EOF), err == nil && s.Bytes == nil:
		return errBreaksOff
	}
	return err
}

func (s *scanner) opens(name string) bool {
	return s.Type() == gosax.EventStart && string(s.name) == name
}

func (s *scanner) closes(name string) bool {
	return s.Type() == gosax.EventEnd && string(s.name) == name
}

// nextAttribute takes an attribute off the latest tag. Its key is empty once there are no more.
func (s *scanner) nextAttribute() (key, value []byte) {
	a, rest, err := gosax.NextAttribute(s.attributes)
	s.attributes = rest
	if err != nil || len(a.Value) < len(`""`) {
		return nil, nil
	}
	return a.Key, a.Value[1 : len(a.Value)-1]
}

// content is what a cell or a shared string holds.
type content struct {
	text                 []byte // lasts until the next is read
	runs                 []run
	hasValue, hasFormula bool
}

// content reads to the end of the element that has just opened.
func (s *scanner) content(element string) (c content, err error) {
	var inText, inPhonetic bool
	for s.text = s.text[:0]; err == nil && !s.closes(element); {
		err = s.step()
		switch {
		case err != nil:
		case s.Type() == gosax.EventText && inText:
			var text []byte
			text, err = gosax.Unescape(s.Bytes)
			s.text = append(s.text, text...)
		case s.Type() == gosax.EventCData && inText:
			s.text = append(s.text, bytes.TrimSuffix(bytes.TrimPrefix(s.Bytes, []byte("<![CDATA[")), []byte("]]>"))...)
		case s.Type() == gosax.EventEnd:
			inText, inPhonetic = false, inPhonetic && !s.closes("rPh")
		case s.opens("v"), s.opens("t"):
			inText, c.hasValue = !inPhonetic, true
		case s.opens("rPh"): // how to pronounce a Japanese word
			inPhonetic = true
		case s.opens("f"):
			c.hasFormula = true
		case s.opens("r"):
			c.runs = append(c.runs, run{start: len(s.text)})
		case s.Type() == gosax.EventStart && len(c.runs) > 0:
			c.runs[len(c.runs)-1].readFont(s)
		}
	}
	c.text = s.text
	if err == nil && !utf8.Valid(c.text) {
		err = errors.New("a cell is not UTF-8")
	}
	return c, err
}

// escaped is how a workbook holds a character that XML cannot.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escaped.ReplaceAllStringFunc(text, func(code string) string {
		r, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(r))
	})
}

func (b *Book) readStrings() error {
	if b.strings != nil || b.parts[b.stringsPart] == nil {
		return nil
	}
	s, err := b.scan(b.stringsPart)
	if err != nil {
		return err
	}
	defer s.Close()
	for err == nil && !s.closes("sst") {
		err = s.step()
		if s.opens("si") {
			var c content
			c, err = s.content("si")
			b.strings = append(b.strings, b.written(c))
		}
	}
	return err
}
