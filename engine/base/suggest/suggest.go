// Package suggest finds the name that someone probably meant to type.
package suggest

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// longest is the length, in letters, past which a text is no mistyped name.
const longest = 200

// Nearest returns the known name that is fewest edits from word, ignoring
// letter case; of equally near names, the first. It is false if every name
// differs from word in more than half of its letters.
func Nearest(word string, known []string) (string, bool) {
	length := utf8.RuneCountInString(word)
	if length > longest {
		return "", false
	}
	word = strings.ToLower(word)
	nearest := ""
	fewest := longest
	found := false
	for _, name := range known {
		nameLength := utf8.RuneCountInString(name)
		allowed := min(max(length, nameLength)/2, fewest-1)
		if max(length-nameLength, nameLength-length) > allowed {
			continue
		}
		if edits := levenshtein.ComputeDistance(word, strings.ToLower(name)); edits <= allowed {
			nearest = name
			fewest = edits
			found = true
		}
	}
	return nearest, found
}
