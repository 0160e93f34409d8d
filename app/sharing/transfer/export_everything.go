package transfer

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"foothold/app/formats/table"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const contentsOfEverything = `Everything that Foothold holds about %s, on %s.

trials.csv      each answer, as corrected
estimates.csv   what Foothold believed after each one
behaviours.csv  behaviour counts
notes.txt       the instructor's notes
log.json        the whole record, with their own programs, explanations, decisions and corrections; Foothold can import it
media/          photos and sounds added in the app to their programs, if any
`

func (e Exports) writeEverything(ctx context.Context, w io.Writer, id record.ID) error {
	row, ok := e.Ledger.Row(id)
	if !ok {
		return fault.New(fault.Invalid, "Say which learner to export everything about.")
	}
	files := zip.NewWriter(w)
	var failure error
	add := func(name, start string, write func(io.Writer) error) {
		var file io.Writer
		if failure == nil {
			file, failure = files.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: e.Ledger.Today().Time()})
		}
		if failure == nil {
			_, failure = io.WriteString(file, start)
		}
		if failure == nil && write != nil {
			failure = write(file)
		}
	}
	output := func(data Data, format Format) func(io.Writer) error {
		return func(w io.Writer) error {
			return e.Write(ctx, w, ExportOptions{Data: data, Format: format, Learner: id}, nil)
		}
	}
	add("README.txt", fmt.Sprintf(contentsOfEverything, row.Name, e.Ledger.Today()), nil)
	for _, data := range []Data{Trials, Estimates, Behaviours} {
		add(string(data)+".csv", table.ByteOrderMark, output(data, CSV))
	}
	add("log.json", "", output(Trials, JSON))
	add("notes.txt", "", func(w io.Writer) error { return e.writeNotes(w, id) })
	media, err := e.mediaOf(id)
	for _, name := range media {
		add("media/"+name, "", func(w io.Writer) error {
			content, err := e.Editor.Kept(course.KeptPrefix + name)
			if err == nil {
				_, err = io.Copy(w, content)
			}
			return err
		})
	}
	if failure != nil || err != nil {
		return cmp.Or(failure, err)
	}
	return files.Close()
}

func (e Exports) writeNotes(w io.Writer, id record.ID) error {
	book, err := notes.Notes{Ledger: e.Ledger, Catalog: e.Catalog}.Book(id, e.Ledger.Length(id))
	for _, note := range slices.Backward(book.Notes) {
		if note.Draft != "" && err == nil {
			_, err = fmt.Fprintf(w, "%s, not signed\n%s\n\n", note.Day, note.Draft)
		}
		for _, signed := range note.Signed {
			if err == nil {
				_, err = fmt.Fprintf(w, "%s, signed by %s on %s\n%s\n\n", note.Day, signed.By, signed.Day, signed.Text)
			}
		}
	}
	return err
}

// mediaOf returns the pictures and sounds of a learner's own programs, and of any others made in the app that they were taught.
func (e Exports) mediaOf(id record.ID) ([]string, error) {
	state, err := e.Ledger.State(id)
	if err != nil {
		return nil, err
	}
	names := state.Own.Media
	for _, c := range e.Catalog.Common().All() {
		for _, p := range c.Programs {
			if slices.ContainsFunc(p.Targets, func(t *course.Concept) bool { return state.Concepts[c.Key(t.ID)] != nil }) {
				names = append(names, programs.KeptMedia(c, p)...)
			}
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), e.Editor.Lacks), nil
}
