package main

import (
	"os"
	"path"
	"regexp"
	"strings"
)

var startsGoroutine = regexp.MustCompile(`(?m)^\s*go \w|\.Go\(|\btask\.Each\(|\.AfterFunc\(|\.Parallel\(`)

// sortByRisk divides packages into those in which the race detector could find
// something, and those that it would only make ten times slower. Use cases are
// called from many goroutines; the engine, and the checks on the shipped
// courses, have only those that they start.
func (p *project) sortByRisk(packages []string) (racy, calm []string, err error) {
	for _, name := range packages {
		folder, isRacy := "."+strings.TrimPrefix(name, "foothold"), true
		if strings.HasPrefix(folder, "./engine/") || folder == "./app/sample/shipped" {
			isRacy, err = p.startsGoroutines(folder)
			if err != nil {
				return nil, nil, err
			}
		}
		if isRacy {
			racy = append(racy, folder)
		} else {
			calm = append(calm, folder)
		}
	}
	return racy, calm, nil
}

func (p *project) startsGoroutines(folder string) (bool, error) {
	files, err := os.ReadDir(p.path(folder))
	for _, file := range files {
		if path.Ext(file.Name()) != ".go" {
			continue
		}
		source, err := os.ReadFile(p.path(folder + "/" + file.Name()))
		if err != nil || startsGoroutine.Match(source) {
			return true, err
		}
	}
	return false, err
}
