package table

import (
	"errors"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"

	"foothold/app/formats/xlsx"
)

// SheetsOf returns the names of a workbook's visible sheets, and none for any other file.
func SheetsOf(path string) []string {
	names := []string{}
	file, err := openTable(path)
	if err != nil {
		return names
	}
	defer file.Close()
	if book, err := xlsx.Open(file, file.Size()); err == nil {
		for _, s := range book.Sheets {
			if !s.Hidden {
				names = append(names, s.Name)
			}
		}
	}
	return names
}

func (t *table) readWorkbook(file *input) error {
	book, err := xlsx.Open(file, file.Size())
	if err != nil {
		return t.unusable(err)
	}
	book.AsShown = t.vocabulary.AsShown
	sheets, err := t.sheetsToRead(book)
	if err != nil {
		return err
	}
	surveys, rows := make([]*xlsx.Survey, len(sheets)), 0
	for i, s := range sheets {
		surveys[i], err = s.Survey()
		if err != nil {
			return t.unusable(err)
		}
		rows += surveys[i].Rows
		if err := t.expect(rows); err != nil {
			return err
		}
	}
	for i, s := range sheets {
		about := &Sheet{File: t.name, Workbook: true, since1904: book.Since1904}
		if len(book.Sheets)-len(t.hidden) > 1 {
			about.Name = s.Name
		}
		if err := t.readWorksheet(about, surveys[i]); err != nil {
			return err
		}
	}
	if t.vocabulary.NoticePictures && book.HasMedia {
		t.noticePictures(file, sheets)
	}
	return nil
}

func (t *table) unusable(cause error) error {
	switch {
	case errors.Is(cause, xlsx.ErrNoWorkbook):
		return t.refuse("is not an Excel workbook; %s", saveAsTable)
	case errors.Is(cause, xlsx.ErrTooLarge):
		return t.refuse("unpacks to more than %s, the most that a workbook can; split it", byteSize(xlsx.MaxBytes))
	}
	return t.refuse("is a damaged or incomplete workbook (%v); open it in a spreadsheet and save it again", cause)
}

// sheetsToRead returns the one that was asked for, or else all that are visible.
func (t *table) sheetsToRead(book *xlsx.Book) (sheets []*xlsx.Sheet, err error) {
	wanted := t.vocabulary.Sheet
	var names []string
	for _, s := range book.Sheets {
		names = append(names, s.Name)
		switch {
		case wanted == "" && s.Hidden:
			t.hidden = append(t.hidden, s.Name)
		case wanted == "", Fold(wanted) == Fold(s.Name):
			sheets = append(sheets, s)
		}
	}
	if wanted != "" && len(sheets) == 0 {
		return nil, t.refuse("has no sheet %q; its sheets are %s", wanted, List(names))
	}
	return sheets, nil
}

func (t *table) readWorksheet(about *Sheet, survey *xlsx.Survey) error {
	rows, err := survey.Open()
	if err != nil {
		return t.unusable(err)
	}
	defer rows.Close()
	return t.readSheet(sheet{about, func() (l line, err error) {
		l.number, l.cells, err = rows.Next()
		if err != nil && !errors.Is(err, io.EOF) {
			err = t.unusable(err)
		}
		return l, err
	}})
}

// noticePictures costs holding each sheet in memory. The rows have been read,
// so a drawing that excelize cannot follow is no reason to refuse them.
func (t *table) noticePictures(file *input, sheets []*xlsx.Sheet) {
	defer func() { _ = recover() }()
	book, err := excelize.OpenReader(file.fromStart())
	if err != nil {
		return
	}
	defer book.Close()
	for _, s := range sheets {
		if cells, _ := book.GetPictureCells(s.Name); len(cells) > 0 {
			t.remarks = append(t.remarks, fmt.Sprintf(
				"The pictures pasted into sheet %q, at %s, are missing. Save each as a file beside the workbook, and name it in a Picture column.",
				s.Name, List(cells)))
		}
	}
}
