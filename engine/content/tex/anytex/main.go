// Anytex prints, as JSON, formulas that the engine accepts: every command in
// each kind of place, and seeded jumbles. The frontend's tests give them to KaTeX.
package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"foothold/engine/content/tex"
)

type formula struct {
	TeX       string `json:"tex"`
	Displayed bool   `json:"displayed"`
}

// Each has an @ for a command.
var (
	uses = []string{
		`@`, `@{a}`, `@{a}{b}`, `@(`, `@{red}{a}`, `@{1em}`, `@{1em}{2pt}`, `@{longdiv}{4}`,
		`\left( a @| \right)`, `@( a \right)`, `\left( a @)`,
		`@{matrix} a \end{matrix}`, `\begin{matrix} a @{matrix}`, `\begin{matrix} @ a \end{matrix}`,
	}
	places = []string{`@`, `x^@`, `\sqrt@`, `\frac1@`, `\hat@`, `\mathbf@`, `\not@`, `\text{@}`, `\left@ a \right.`, `\big@`}
)

var jumbled = strings.Fields(`a 1 2.5 + - = ( ) [ ] | ' ^ _ { } { } {a} {12} {} & \\ \\[4pt] ~ % # $ , é ² ₁ ≠ √ ½ ∑ ° א 3̇ 3̅
	\text{ \left( \right) \sqrt[ \hline \not \over \middle| \color{red} \color{#abc} \textcolor{Teal}
	\hspace{-1cm} \overline{) \end{array} \begin{array}{r|l}`)

func main() {
	var accepted []formula
	try := func(source string, displayed bool) bool {
		_, err := tex.Parse(source, displayed)
		if err == nil {
			accepted = append(accepted, formula{source, displayed})
		}
		return err == nil
	}
	for _, command := range tex.Commands() {
		use := slices.IndexFunc(uses, func(use string) bool { return try(fill(use, command), false) })
		if use < 0 {
			panic(command + " is accepted nowhere")
		}
		for _, place := range places {
			try(fill(place, fill(uses[use], command)), false)
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for len(accepted) < 12_000 {
		try(jumble(rng), rng.IntN(2) == 0)
	}
	printed, _ := json.Marshal(accepted) // texts and flags cannot fail
	fmt.Println(string(printed))
}

func fill(pattern, command string) string { return strings.Replace(pattern, "@", command, 1) }

func jumble(rng *rand.Rand) string {
	pick := func(from []string) string { return from[rng.IntN(len(from))] }
	var parts []string
	for range 2 + rng.IntN(6) {
		if rng.IntN(4) == 0 {
			parts = append(parts, pick(tex.Commands()), " ")
		} else {
			parts = append(parts, pick(jumbled), pick([]string{"", " "}))
		}
	}
	source := strings.Join(parts, "")
	if rng.IntN(4) == 0 {
		return fmt.Sprintf(`\begin{%s}%s\end{%[1]s}`, pick(tex.Environments()), source)
	}
	return source
}
