package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	classes "golang.org/x/text/unicode/bidi"
)

// Isolate keeps a name from turning round the sentence that it stands in.
func Isolate(name string) string {
	if strings.ContainsFunc(name, mayTurn) {
		return "\u2068" + name + "\u2069"
	}
	return name
}

func mayTurn(r rune) bool {
	properties, _ := classes.LookupRune(r)
	return properties.Class() == classes.R || properties.Class() == classes.AL || unicode.Is(unicode.Bidi_Control, r)
}

func (p *paragraph) resolveLevels() {
	// A mark of no strength ends the text, and so takes the paragraph's own level.
	runs := new(bidi.Paragraph).Segment(append(slices.Clip(p.text), '\t'), bidi.Neutral)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		p.levels, p.base = append(p.levels, slices.Repeat([]bidi.Level{run.Level}, run.End-run.Start)...), run.Level
	}
}

func (p *paragraph) direction() di.Direction {
	if p.base%2 == 1 {
		return di.DirectionRTL
	}
	return di.DirectionLTR
}

// reorder puts a line's runs in the order seen, by rule L2 of Unicode's
// algorithm. The wrapper's own order knows of only two levels, and so misplaces
// a number within a Hebrew name within English.
func reorder(runs []Box, levels []bidi.Level) {
	for level := slices.Max(append(levels, 0)); level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && levels[end] >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
