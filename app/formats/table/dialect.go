package table

import "slices"

// Dialect is how another program lays out the table that a Schema describes.
type Dialect struct {
	// Rename returns the headings under the Schema's names, or nil if they are not
	// this program's. Any that it adds at the end are for Translate to fill.
	Rename func(headings []string) []string
	// Translate rewrites a row's cells, and reports whether the row is to be read.
	Translate func(*Row) bool
	// Unquoted is set if the program writes each row on one line, and takes no care of quotation marks.
	Unquoted bool
	// Notice tells the user how the file was understood.
	Notice string
}

// inDialect returns the names to look up for a row of headings, and whose they are.
func (s Schema) inDialect(headings []string) ([]string, *Dialect) {
	for _, dialect := range s.Dialects {
		if names := dialect.Rename(headings); names != nil {
			return names, dialect
		}
	}
	return headings, nil
}

func (t *table) visitIn(dialect *Dialect, row Row) error {
	row.cells = slices.Clone(row.cells) // the sheet's own may yet be quoted
	if !dialect.Translate(&row) || len(row.filled()) == 0 {
		return nil
	}
	return t.visit(row)
}

// firstNamed returns the position of the earliest of these names that is a heading, or -1.
func firstNamed(headings []string, names ...string) int {
	for _, name := range names {
		if i := slices.IndexFunc(headings, func(heading string) bool { return squeeze(heading) == squeeze(name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// set changes a cell, if the row's sheet has that column.
func (r *Row) set(column int, text string) {
	position := r.header.position[column]
	if position < 0 {
		return
	}
	for len(r.cells) <= position {
		r.cells = append(r.cells, "")
	}
	r.cells[position] = text
}
