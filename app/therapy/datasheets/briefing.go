package datasheets

import (
	"strings"

	"foothold/engine/base/words"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// briefing returns what the pad would tell whoever teaches a program.
func briefing(r *teaching.Run) string {
	text := words.Sentences(strings.ReplaceAll(r.Program.Instruction, "{target}", "…"), r.Program.Notes)
	if r.Program.Procedure == program.Matching {
		return text
	}
	return words.Sentences(text, r.Safeguard(record.Probe))
}
