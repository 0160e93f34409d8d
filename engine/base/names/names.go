// Package names tidies, matches and sorts the names that people type, in any script.
package names

import (
	"cmp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters that a name can have.
const MaxLength = 200

// Tidy returns a name on one line, with single spaces and composed accents.
func Tidy(name string) string {
	gap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(name), gap), " ")
}

// Key is equal for two spellings that differ only in case or spacing.
func Key(name string) string { return cases.Fold().String(Tidy(name)) }

// A collator is costly to make and cannot be shared.
var collators = sync.Pool{New: func() any { return collate.New(language.Und, collate.Numeric) }}

// Compare orders names as a dictionary does, with 2 before 10.
func Compare(a, b string) int {
	collator, _ := collators.Get().(*collate.Collator)
	defer collators.Put(collator)
	return cmp.Or(collator.CompareString(a, b), cmp.Compare(a, b))
}
