package library

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

var academyNames = []string{"academy.yaml", "academy.yml"}

func namedAcademy(file string) bool {
	return slices.Contains(academyNames, strings.ToLower(filepath.Base(file)))
}

// gather reads files, leaving out those that are members of an academy among
// them. Files named as academies go first, so that members are parsed only once.
func gather(files []string, read func(entry string) *unit, members func(*unit) []string) []*unit {
	var units []*unit
	claimed := map[string]bool{}
	for _, academies := range []bool{true, false} {
		round := slices.DeleteFunc(slices.Clone(files), func(file string) bool {
			return namedAcademy(file) != academies || claimed[file]
		})
		for _, u := range readAll(round, read) {
			units = append(units, u)
			for _, member := range members(u) {
				claimed[member] = true
			}
		}
	}
	// An academy that is listed by mistake must stay, to show that mistake.
	units = slices.DeleteFunc(units, func(u *unit) bool { return claimed[u.entry] && len(members(u)) == 0 })
	slices.SortFunc(units, func(a, b *unit) int { return strings.Compare(a.entry, b.entry) })
	return units
}

func readAll(entries []string, read func(entry string) *unit) []*unit {
	units := make([]*unit, len(entries))
	turns := make(chan struct{}, runtime.GOMAXPROCS(0))
	var readers sync.WaitGroup
	for i, entry := range entries {
		turns <- struct{}{}
		readers.Go(func() {
			units[i] = read(entry)
			<-turns
		})
	}
	readers.Wait()
	return units
}

// academyPlaces lists where an academy could be that has path, or something
// under it, as a member: in the few folders above.
func academyPlaces(path string) []string {
	const levels = 4
	var places []string
	for range levels {
		parent := filepath.Dir(path)
		if parent == path {
			break
		}
		for _, name := range academyNames {
			places = append(places, filepath.Join(parent, name))
		}
		path = parent
	}
	return places
}
