package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Schema is what a caller looks for in a table. A column is known by its index
// in Columns.
type Schema struct {
	// Columns holds each column's names. Where a table has several of them,
	// the earliest in the list is read.
	Columns [][]string
	// Required holds groups of columns. A header has one from every group.
	Required [][]int
	// Sheet names the only sheet of a workbook to read, if it is not empty.
	Sheet string
	// AsShown asks for a workbook's cells as they are shown: numbers such as 1/3 or £2.50, and text as package styled writes it.
	AsShown bool
	// Anki lets the file be an export of Anki's notes, under the headings Front, Back and Topic.
	Anki bool
	// Dialects are tried on the header before the names in Columns.
	Dialects []*Dialect
	// NoticePictures asks for a notice of the pictures in a workbook, which
	// costs holding each of its sheets in memory.
	NoticePictures bool
}

// heading is a name that a Schema knows.
type heading struct{ column, rank int }

// vocabulary finds a Schema's columns by name.
type vocabulary struct {
	Schema
	exact, loose map[string]heading
}

func newVocabulary(schema Schema) *vocabulary {
	v := &vocabulary{Schema: schema, exact: map[string]heading{}, loose: map[string]heading{}}
	for column, names := range schema.Columns {
		for rank, name := range names {
			v.exact[name] = heading{column, rank}
			v.loose[squeeze(name)] = heading{column, rank}
		}
	}
	delete(v.loose, "")
	return v
}

// remark is what templates put after a column's name.
var remark = regexp.MustCompile(`(?is)(\(|\s[-–]\s*max\b).*`)

// lookUp ignores case, spacing, punctuation and a remark.
func (v *vocabulary) lookUp(cell string) (heading, bool) {
	if h, ok := v.exact[cell]; ok {
		return h, true
	}
	name := remark.ReplaceAllString(cell, "")
	if h, ok := v.loose[squeeze(strings.ReplaceAll(name, "#", "number"))]; ok {
		return h, true
	}
	h, ok := v.loose[squeeze(name)]
	return h, ok
}

// header is one row, read as the names of columns.
type header struct {
	row      int
	cells    []string
	position []int // of each of the schema's columns, or -1
	known    int   // how many of them are there
	missing  []int // the first required group that is not
	twice    string
	telltale string // the name of one required column
	dialect  *Dialect
}

func (v *vocabulary) read(l line) header {
	h := header{row: l.number, cells: slices.Clone(l.cells), position: slices.Repeat([]int{-1}, len(v.Columns))}
	ranks := make([]int, len(v.Columns))
	names, dialect := v.inDialect(l.cells)
	h.dialect = dialect
	for position, cell := range names {
		switch found, ok := v.lookUp(cell); {
		case !ok:
		case h.position[found.column] < 0:
			h.known++
			fallthrough
		case found.rank < ranks[found.column]:
			h.position[found.column], ranks[found.column] = position, found.rank
		case found.rank == ranks[found.column]:
			h.twice = cell
		}
	}
	for _, group := range v.Required {
		found := slices.IndexFunc(group, h.has)
		if found < 0 {
			h.missing = group
			break
		}
		h.telltale = Row{header: &h, cells: l.cells}.Text(group[found])
	}
	return h
}

func (h *header) has(column int) bool { return h.position[column] >= 0 }

func (h *header) complete() bool { return h.known > 0 && h.missing == nil }

// better reports whether h is more likely than other to be the header.
func (h *header) better(other header) bool {
	if h.complete() != other.complete() {
		return h.complete()
	}
	return h.known > other.known
}

// unread returns the named columns that the schema has no use for.
func (h *header) unread() []string {
	var names []string
	for position, cell := range h.cells {
		if cell != "" && !slices.Contains(h.position, position) {
			names = append(names, brief(cell))
		}
	}
	return names
}

// headerIn reports whether a row under h is a header itself. It is asked of every
// row, so it looks closely only at one that repeats a name from h.
func (v *vocabulary) headerIn(l line, h *header) (header, bool) {
	if !slices.ContainsFunc(l.cells, func(cell string) bool { return strings.EqualFold(cell, h.telltale) }) {
		return header{}, false
	}
	again := v.read(l)
	return again, again.complete() && 2*again.known > h.known
}

// find reads s up to its header. If there is none it returns the nearest miss.
func (v *vocabulary) find(s sheet) (header, error) {
	var nearest header
	for range maxTitleRows + 1 {
		l, ok, err := nextFilled(s)
		if !ok {
			return nearest, err
		}
		if h := v.read(l); h.complete() {
			return h, nil
		} else if nearest.cells == nil || h.better(nearest) {
			nearest = h
		}
	}
	return nearest, nil
}

// lack says why the nearest miss is no header.
func (v *vocabulary) lack(nearest header) string {
	switch {
	case nearest.cells == nil:
		return "is empty"
	case nearest.known == 0:
		var wanted []string
		for _, group := range v.Required {
			wanted = append(wanted, v.Columns[group[0]][0])
		}
		return fmt.Sprintf("has no row that names the columns (%s); it starts with %q",
			strings.Join(wanted, ", "), brief(strings.Join(nearest.cells, ", ")))
	}
	var names []string // each column's first, and then the first column's others
	for _, column := range nearest.missing {
		names = append(names, v.Columns[column][0])
	}
	names = append(names, v.Columns[nearest.missing[0]][1:]...)
	return fmt.Sprintf("has no %s column: row %d names %s, and needs one of %s",
		names[0], nearest.row, List(nearest.cells), List(names))
}

// List quotes the first few names for a message, and counts the rest.
func List(names []string) string {
	const most = 8
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%q", brief(name)))
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-most)
	}
	return strings.Join(quoted, ", ")
}
