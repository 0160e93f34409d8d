package course

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// Source is the text from which a course or an academy was read: its YAML and
// Markdown files, without media. Reading it again gives the same courses, so it
// is the form in which a version is kept.
type Source struct {
	Entry string            `json:"entry"` // the course or academy file
	Files map[string]string `json:"files"` // by slash-separated path from Entry's folder
}

// Hash tells this version from every other.
func (s *Source) Hash() string {
	sum := sha256.New()
	_, _ = fmt.Fprintf(sum, "%q", s.Entry)
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		_, _ = fmt.Fprintf(sum, "%q%d:%s", name, len(s.Files[name]), s.Files[name])
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}
