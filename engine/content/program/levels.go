package program

import "slices"

// Levels are a program's prompts, most help first. No prompt, written as the
// empty string, comes after them all.
type Levels []string

// guidance returns the levels that a program has only if someone names them.
func guidance() Levels { return Levels{"full physical", "partial physical"} }

// Has reports whether a prompt is one of l, or none.
func (l Levels) Has(prompt string) bool { return prompt == "" || slices.Contains(l, prompt) }

// Place counts from the most help, which is 0. A prompt that is not listed is
// taken for more help than any that is.
func (l Levels) Place(prompt string) int {
	if prompt == "" {
		return len(l)
	}
	return slices.Index(l, prompt)
}

// At returns the prompt in a place, or the nearest that there is.
func (l Levels) At(place int) string {
	if place >= len(l) {
		return ""
	}
	return l[max(place, 0)]
}

// WithGuidance returns l with a level of physical guidance that it lacks, and the
// gentler ones. Any other prompt leaves it as it is.
func (l Levels) WithGuidance(prompt string) Levels {
	from := slices.Index(guidance(), prompt)
	if from < 0 || l.Has(prompt) {
		return l
	}
	place := 0
	for place < len(l) && slices.Contains(guidance()[:from], l[place]) {
		place++
	}
	return slices.Concat(l[:place], slices.DeleteFunc(guidance()[from:], l.Has), l[place:])
}

// Carry returns what a prompt of some earlier levels has become among l: itself,
// or the new name in its place. If it was removed, or that cannot be told, it is
// the nearest level that is sure to be no more help.
func (l Levels) Carry(prompt string, earlier Levels) string {
	carried, _ := l.NameOf(prompt, earlier)
	return carried
}

// NameOf is Carry, and also reports whether that is the same level.
func (l Levels) NameOf(prompt string, earlier Levels) (carried string, same bool) {
	at := slices.Index(earlier, prompt)
	if l.Has(prompt) || at < 0 {
		return prompt, l.Has(prompt)
	}
	// The names that went lie between two that stayed, and so do the names that came.
	goneFrom, goneTo := earlier.lackedBy(l, at)
	below := l.Place(earlier.At(goneTo))
	if goneFrom > 0 {
		_, afterAbove := l.lackedBy(earlier, l.Place(earlier[goneFrom-1])+1)
		below = max(below, afterAbove)
	}
	cameFrom, _ := l.lackedBy(earlier, below)
	fromTop, fromBottom := cameFrom+(at-goneFrom), below-(goneTo-at)
	return l.At(min(max(fromTop, fromBottom), below)), fromTop == fromBottom
}

// lackedBy returns the bounds of the run of l's levels, round a place, that other does not have.
func (l Levels) lackedBy(other Levels, place int) (from, to int) {
	from, to = place, place
	for from > 0 && !other.Has(l[from-1]) {
		from--
	}
	for to < len(l) && !other.Has(l[to]) {
		to++
	}
	return from, to
}
