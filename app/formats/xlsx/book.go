// Package xlsx streams the rows of a workbook.
//
// Foothold writes workbooks with excelize, but does not read their rows with
// it. Its row iterator gives no merged cells or cell types, ends a damaged sheet
// without an error, and unpacks a large one into the shared temporary folder.
package xlsx

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/klauspost/compress/flate"
)

// MaxBytes is the most that a workbook may unpack to.
const MaxBytes = 4 << 30

// Any other error means that the workbook is damaged.
var (
	ErrNoWorkbook = errors.New("the archive holds no workbook")
	ErrTooLarge   = errors.New("the workbook is too large")
)

// Book is an open workbook.
type Book struct {
	Sheets   []*Sheet // the worksheets, in the order of their tabs
	HasMedia bool
	// AsShown asks for cells as they are shown: numbers such as 1/3 or £2.50, and text as package styled writes it.
	AsShown bool
	// Since1904 is set if days are numbered from 1904, and not from 1900.
	Since1904 bool

	parts       map[string]*zip.File // by name in lower case
	styles      []style
	display     display
	stringsPart string
	strings     []string // read when first needed
}

// Sheet is one worksheet.
type Sheet struct {
	Name   string
	Hidden bool

	book *Book
	part string
}

// Open reads what a workbook says about its sheets, but none of their cells.
func Open(file io.ReaderAt, size int64) (*Book, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, err
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	b, unpacked := &Book{parts: map[string]*zip.File{}}, uint64(0)
	for _, part := range archive.File {
		unpacked += min(part.UncompressedSize64, MaxBytes+1)
		if unpacked > MaxBytes {
			return nil, ErrTooLarge
		}
		name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
		b.parts[name], b.HasMedia = part, b.HasMedia || path.Base(path.Dir(name)) == "media"
	}
	top, err := b.linksFrom("")
	main := top.to("officeDocument")
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && path.Ext(main) != ".xml": // .ods, .numbers; .xlsb
		return nil, ErrNoWorkbook
	case err != nil:
		return nil, err
	}
	err = b.readContents(main)
	return b, err
}

func (b *Book) readContents(main string) error {
	var contents struct {
		Properties struct {
			Since1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			Link  string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := b.decode(main, &contents); err != nil {
		return err
	}
	if len(contents.Sheets) == 0 { // a Word file, say
		return ErrNoWorkbook
	}
	links, err := b.linksFrom(main)
	if err != nil {
		return err
	}
	for _, s := range contents.Sheets {
		if l := links[s.Link]; l.kind == "worksheet" { // and not a chart
			b.Sheets = append(b.Sheets, &Sheet{unescape(s.Name), s.State != "" && s.State != "visible", b, l.part})
		}
	}
	b.Since1904, b.stringsPart = contents.Properties.Since1904, links.to("sharedStrings")
	return b.readFormats(links.to("styles"))
}

// links are the relationships of one part to others, by their ids.
type links map[string]link

type link struct{ kind, part string }

// to returns the part of a kind that there is at most one of.
func (all links) to(kind string) string {
	for _, l := range all {
		if l.kind == kind {
			return l.part
		}
	}
	return ""
}

func (b *Book) linksFrom(part string) (links, error) {
	var listed struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:",attr"`
			Target string `xml:",attr"`
		}
	}
	folder, name := path.Split(part)
	err := b.decode(folder+"_rels/"+name+".rels", &listed)
	all := links{}
	for _, r := range listed.Relationship {
		target, absolute := strings.CutPrefix(strings.ReplaceAll(r.Target, `\`, "/"), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		all[r.ID] = link{path.Base(r.Type), strings.ToLower(target)}
	}
	return all, err
}

func (b *Book) open(part string) (io.ReadCloser, error) {
	if b.parts[part] == nil {
		return nil, &fs.PathError{Op: "open", Path: part, Err: fs.ErrNotExist}
	}
	return b.parts[part].Open()
}

func (b *Book) decode(part string, into any) error {
	content, err := b.open(part)
	if err != nil {
		return err
	}
	defer content.Close()
	return xml.NewDecoder(content).Decode(into)
}
