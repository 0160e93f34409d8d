package table

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// What a JSON log says it is. The version rises with anything that an older
// release would drop or misread.
const (
	logFormat  = "foothold-log"
	logVersion = 2
)

// LogWriter writes learners' logs as one JSON document, an entry to a line. The
// courses come last, since only the entries tell which are needed.
type LogWriter struct {
	out      *bufio.Writer // keeps its first error, for Flush to report
	learners int
}

// NewLogWriter starts the document.
func NewLogWriter(w io.Writer) *LogWriter {
	out := bufio.NewWriterSize(w, 1<<16)
	_, _ = fmt.Fprintf(out, `{"format":%q,"version":%d,"learners":[`, logFormat, logVersion)
	return &LogWriter{out: out}
}

// Learner writes one learner's whole log.
func (w *LogWriter) Learner(id record.ID, entries []record.Entry) error {
	_, _ = fmt.Fprintf(w.out, `%s{"id":%q,"entries":`, lineBefore(w.learners), id)
	w.learners++
	return writeArray(w.out, entries, "}")
}

// Close writes the courses and ends the document.
func (w *LogWriter) Close(courses []*course.Source) error {
	_, _ = w.out.WriteString("\n],\"courses\":")
	if err := writeArray(w.out, courses, "}\n"); err != nil {
		return err
	}
	return w.out.Flush()
}

func writeArray[T any](out *bufio.Writer, values []T, after string) error {
	_ = out.WriteByte('[')
	for i := range values {
		text, err := json.Marshal(&values[i])
		if err != nil {
			return err
		}
		_, _ = out.WriteString(lineBefore(i))
		_, _ = out.Write(text)
	}
	_, err := out.WriteString("\n]" + after)
	return err
}

func lineBefore(index int) string {
	if index == 0 {
		return "\n"
	}
	return ",\n"
}
