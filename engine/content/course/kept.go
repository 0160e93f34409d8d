package course

import (
	"regexp"
	"slices"
)

// KeptPrefix starts the path of a picture or sound that was added in the app. It
// is in the records, not in the course's folder.
const KeptPrefix = "kept/"

var keptPath = regexp.MustCompile(KeptPrefix + `([0-9a-f]{32}\.[0-9a-z]+)`)

// KeptIn returns the names in the records of the pictures and sounds that a course's text names.
func KeptIn(text string) (names []string) {
	for _, match := range keptPath.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Kept is KeptIn for all of a version's files.
func (s *Source) Kept() (names []string) {
	for _, text := range s.Files {
		names = append(names, KeptIn(text)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
