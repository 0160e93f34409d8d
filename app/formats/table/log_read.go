package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding"

	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

var errNotALog = errors.New("it is not a log that Foothold exported; trials from elsewhere are read from CSV, TSV or xlsx")

// ReadLog passes each learner's entries in a JSON log to visit, checked, and
// returns the courses. A fault may show only after some learners were visited.
func ReadLog(path string, progress Progress, visit func(record.ID, []record.Entry) error) ([]*course.Source, error) {
	file, err := open(path, 4<<30, "a log")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	name := filepath.Base(path)
	r := &logReader{Decoder: json.NewDecoder(asText(file)), size: file.Size(), progress: progress, visit: visit}
	switch err := r.document(); {
	case r.stopped != nil:
		return nil, r.stopped
	case r.version > logVersion && r.format == logFormat:
		return nil, fault.New(fault.TooNew, "%s is a version %d log, and this Foothold reads up to version %d; update Foothold.",
			name, r.version, logVersion)
	case err != nil:
		return nil, fault.New(fault.Invalid, "%s: %w.", name, err)
	}
	return r.courses, nil
}

type logReader struct {
	*json.Decoder
	size     int64
	progress Progress
	visit    func(record.ID, []record.Entry) error
	stopped  error // by progress or visit, and so no fault of the file

	format  string
	version int
	courses []*course.Source
}

func (r *logReader) document() error {
	if first, err := r.Token(); errors.Is(err, io.EOF) {
		return errors.New("it is empty")
	} else if first != json.Delim('{') {
		return errNotALog
	}
	if err := r.fields(r.topField); err != nil {
		return err
	}
	if r.format != logFormat || r.version < 1 {
		return errNotALog
	}
	if _, err := r.Token(); !errors.Is(err, io.EOF) {
		return errors.New("it goes on after the end of the log; import one log at a time")
	}
	return nil
}

func (r *logReader) topField(name string) error {
	switch name {
	case "format":
		if r.Decode(&r.format) != nil || r.format != logFormat {
			return errNotALog
		}
		return nil
	case "version":
		if r.Decode(&r.version) != nil || r.version > logVersion {
			return errNotALog
		}
		return nil
	case "courses":
		return r.elements("course", r.course)
	case "learners":
		return r.elements("learner", r.learner)
	}
	return r.value(new(json.RawMessage))
}

func (r *logReader) course() error {
	source := &course.Source{}
	if err := r.value(source); err != nil {
		return err
	}
	if _, ok := source.Files[source.Entry]; !ok {
		return fmt.Errorf("it lacks its own file, %q", source.Entry)
	}
	r.courses = append(r.courses, source)
	return nil
}

func (r *logReader) learner() error {
	var id record.ID
	var entries []record.Entry
	if err := r.expect('{'); err != nil {
		return err
	}
	err := r.fields(func(name string) error {
		switch name {
		case "id":
			return r.value(&id)
		case "entries":
			return r.elements("entry", func() error { return r.entry(&entries) })
		}
		return r.value(new(json.RawMessage))
	})
	switch {
	case err != nil && !id.IsZero():
		return fmt.Errorf("id %s: %w", id, err)
	case err != nil:
		return err
	case id.IsZero():
		return errors.New("it has no id")
	}
	r.stopped = r.visit(id, entries)
	return r.stopped
}

func (r *logReader) entry(entries *[]record.Entry) error {
	if len(*entries)%4096 == 0 {
		r.stopped = r.progress(min(1, float64(r.InputOffset())/float64(r.size)))
		if r.stopped != nil {
			return r.stopped
		}
	}
	*entries = append(*entries, record.Entry{})
	entry := &(*entries)[len(*entries)-1]
	if err := r.value(entry); err != nil {
		return err
	}
	return entry.Validate()
}

// fields reads the rest of an object that has been opened.
func (r *logReader) fields(field func(name string) error) error {
	for r.More() {
		token, err := r.Token()
		if err != nil {
			return plainly(err)
		}
		name, _ := token.(string)
		if err := field(name); err != nil {
			return err
		}
	}
	return r.expect('}')
}

// elements reads an array, and names the element in which an error arose.
func (r *logReader) elements(what string, element func() error) error {
	if err := r.expect('['); err != nil {
		return err
	}
	for number := 1; r.More(); number++ {
		if err := element(); err != nil {
			return fmt.Errorf("%s %d: %w", what, number, err)
		}
	}
	return r.expect(']')
}

func (r *logReader) expect(delimiter json.Delim) error {
	token, err := r.Token()
	if err == nil && token != delimiter {
		return fmt.Errorf("%s was expected at byte %d", delimiter, r.InputOffset())
	}
	return plainly(err)
}

func (r *logReader) value(into any) error { return plainly(r.Decode(into)) }

// plainly puts the decoder's errors in words for people.
func plainly(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("its %s cannot be a JSON %s", wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], wrong.Value)
	}
	if wrong, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("%q is not a date or time as Foothold writes them; export it again", brief(wrong.Value))
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file breaks off here; export it again")
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return errors.New("it is not UTF-8 text; export it again")
	}
	return err
}
