package importers

import (
	"strconv"
	"strings"
	"unicode"

	"foothold/engine/base/names"
)

// Slug makes an id, which is also a safe file name, of a name in any script. It
// is empty if the name has no letter or digit.
func Slug(name string) string {
	const most = 48 // letters, of up to four bytes each
	words := strings.FieldsFunc(strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(names.Tidy(name))), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	slug := []rune(strings.Join(words, "-"))
	if len(slug) <= most {
		return string(slug)
	}
	short := string(slug[:most+1])
	if cut := strings.LastIndexByte(short, '-'); cut > 0 {
		return short[:cut]
	}
	return short
}

// IDs counts how often each id has been asked for.
type IDs map[string]int

// Taken returns IDs in which these are claimed.
func Taken(ids []string) IDs {
	taken := IDs{}
	for _, id := range ids {
		taken[id] = 1
	}
	return taken
}

// Claim returns id or, if that is taken, id with a number after it.
func (taken IDs) Claim(id string) string {
	free := id
	for taken[free] > 0 {
		taken[id]++
		free = id + "-" + strconv.Itoa(taken[id])
	}
	taken[free] = 1
	return free
}
