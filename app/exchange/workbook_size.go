package exchange

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
)

const maxUnzippedBytes = 4 << 30

// countRows is far quicker than parsing the sheets, so a workbook
// that is too large is refused at once.
func (t *table) countRows(data []byte) (int, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0, t.damaged(err)
	}
	var size uint64
	var sheets []*zip.File
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, maxUnzippedBytes+1); size > maxUnzippedBytes {
			return 0, t.refuse("unpacks to more than 4 GB, the most that a workbook can; split it")
		}
		if name := strings.ToLower(part.Name); strings.Contains(name, "worksheets") && strings.HasSuffix(name, ".xml") {
			sheets = append(sheets, part)
		}
	}
	if len(sheets) == 0 {
		return 0, t.refuse("is not an Excel workbook; save it as .xlsx or CSV")
	}
	rows := 0
	for _, part := range sheets {
		count, err := countRowsOf(part)
		if err != nil {
			return 0, t.damaged(err)
		}
		rows += count
	}
	return rows, nil
}

func countRowsOf(part *zip.File) (int, error) {
	xml, err := part.Open()
	if err != nil {
		return 0, err
	}
	defer func() { _ = xml.Close() }()
	rows, sheetEnds := &endCounter{element: "row"}, &endCounter{element: "worksheet"}
	if _, err := io.Copy(io.MultiWriter(rows, sheetEnds), io.LimitReader(xml, maxUnzippedBytes)); err != nil {
		return 0, err
	}
	if rows.count > 0 && sheetEnds.count == 0 { // excelize would stop there without a word
		return 0, errors.New("a sheet breaks off")
	}
	return rows.count, nil
}

// endCounter counts the end tags of one element, with or without a namespace
// prefix, in the XML that is written to it.
type endCounter struct {
	element string
	window  []byte
	count   int
}

func (c *endCounter) Write(xml []byte) (int, error) {
	c.window = append(c.window, xml...)
	for _, before := range []string{"/", ":"} {
		c.count += bytes.Count(c.window, []byte(before+c.element+">"))
	}
	// Keep as much as a tag that the next write completes can have here.
	c.window = append(c.window[:0], c.window[max(0, len(c.window)-len(c.element)-1):]...)
	return len(xml), nil
}
