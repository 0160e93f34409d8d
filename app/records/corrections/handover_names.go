package corrections

import (
	"slices"
	"strings"

	"foothold/engine/record"
)

// readdress changes the names that Foothold drafted into a note, or one child's record would name another.
func (h *handover) readdress(text string) string {
	openings := h.programs.NamesPassedOn(h.source, h.target.State.Name)
	for _, name := range append([]string{h.source.Name}, h.source.FormerNames...) {
		openings = append(openings, name+" with ", h.target.State.Name+" with ")
	}
	return strings.NewReplacer(openings...).Replace(text)
}

// hideFile renames the file of an imported row, if that is named after the source. A bare course
// that has the file's name must keep it, or the row would not find its way back.
func (h *handover) hideFile(e *record.Entry) {
	key, _ := e.Concept()
	isInIt := func(name string) bool { return strings.Contains(strings.ToLower(e.File()), strings.ToLower(name)) }
	if e.IsImported() && !record.IsNamedAfter(key.Course, e.File()) && slices.ContainsFunc(strings.Fields(h.source.Name), isInIt) {
		hidden := []record.Entry{*e}
		record.Renaming{Course: func(id string) string { return id }, File: record.AnonymousFile}.Apply(hidden)
		*e = hidden[0]
	}
}
