package table

import (
	"errors"
	"regexp"
	"slices"
)

// errAside makes ReadTable leave a row out, and say so.
var errAside = errors.New("a title, a note or a total")

var (
	totals   = regexp.MustCompile(`^(grand |sub-? ?)?totals?:?$`)
	summary  = regexp.MustCompile(`^(sum|average|mean|count|summe|gesamt(ergebnis)?|moyenne|promedio|totaal|totale|.* total):?$`)
	footnote = regexp.MustCompile(`^(#\D|\*|\pL[\pL ]*:)`)
)

// refuseUnlessAside is for a row that cannot be used. People put titles, notes
// and totals among their rows; any other is refused. A row that has data which
// would be lost is no note.
func (r Row) refuseUnlessAside(cause error, hasData bool) error {
	filled := r.filled()
	isNote := !hasData && (len(filled) == 1 || footnote.MatchString(filled[0]))
	if isNote || summary.MatchString(Fold(filled[0])) || slices.ContainsFunc(filled, isTotal) {
		return errAside
	}
	return r.Refuse("%w", cause)
}

func isTotal(cell string) bool { return totals.MatchString(Fold(cell)) }

// filled returns the cells that are not empty, of which a Row has at least one.
func (r Row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}
