// Package words writes numbers into sentences.
package words

import (
	"fmt"
	"math"
)

// Percent rounds down, so that an estimate never looks as if it had reached a
// threshold, or certainty, when it has not.
func Percent(chance float64) int { return int(math.Floor(chance*100 + 1e-9)) }

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// More is Count, with "more" if there have been some already.
func More(n int, already bool, noun string) string {
	if already {
		noun = "more " + noun
	}
	return Count(n, noun)
}
