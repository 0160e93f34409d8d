package typeset

import "strings"

type sign struct {
	text  string
	class class
}

// signs are the commands, and the few characters, that stand for another character.
var signs = func() map[string]sign {
	pairs := strings.Fields(`- − * ∗ ' ′ \{ { \} } \% % \$ $ \& & \# # \_ _ \| ‖
		\times × \div ÷ \cdot · \pm ± \mp ∓ \ast ∗ \cup ∪ \cap ∩ \setminus ∖ \land ∧ \lor ∨ \neg ¬
		\le ≤ \leq ≤ \leqslant ≤ \ge ≥ \geq ≥ \geqslant ≥ \lt < \gt > \ne ≠ \neq ≠ \approx ≈ \equiv ≡ \sim ∼ \cong ≅ \propto ∝
		\in ∈ \notin ∉ \subset ⊂ \subseteq ⊆ \parallel ∥ \perp ⊥ \mid ∣ \colon :
		\to → \rightarrow → \leftarrow ← \leftrightarrow ↔ \Rightarrow ⇒ \implies ⇒ \Leftrightarrow ⇔ \iff ⇔ \mapsto ↦ \therefore ∴
		\dots … \ldots … \cdots ⋯ \triangle △ \angle ∠ \circ ○ \degree ° \prime ′ \infty ∞ \emptyset ∅ \checkmark ✓
		\sum ∑ \prod ∏ \int ∫ \partial ∂ \pounds £ \euro € \vert | \lvert | \rvert |
		\lbrace { \rbrace } \langle ⟨ \rangle ⟩ \lfloor ⌊ \rfloor ⌋ \lceil ⌈ \rceil ⌉
		\alpha α \beta β \gamma γ \delta δ \epsilon ε \varepsilon ε \zeta ζ \eta η \theta θ \iota ι \kappa κ \lambda λ \mu μ
		\nu ν \xi ξ \pi π \rho ρ \sigma σ \tau τ \upsilon υ \phi φ \varphi φ \chi χ \psi ψ \omega ω
		\Gamma Γ \Delta Δ \Theta Θ \Lambda Λ \Xi Ξ \Pi Π \Sigma Σ \Phi Φ \Psi Ψ \Omega Ω`)
	all := map[string]sign{}
	for i := 0; i < len(pairs); i += 2 {
		all[pairs[i]] = sign{pairs[i+1], classOf(pairs[i+1])}
	}
	return all
}()

func classOf(text string) class {
	switch {
	case strings.ContainsAny(text, "+−×÷·±∓∗∪∩∖∧∨"):
		return operator
	case strings.ContainsAny(text, "=<>≤≥≠≈≡∼≅∝∈∉⊂⊆∥⊥∣:→←↔⇒⇔↦∴"):
		return relation
	case strings.ContainsAny(text, "([{⟨⌊⌈"):
		return opening
	case text == "," || text == ";":
		return punctuation
	}
	return ordinary
}

const functions = " sin cos tan sec csc cot arcsin arccos arctan sinh cosh tanh log ln exp lim min max gcd det mod bmod "

// spaces are in ems.
var spaces = map[string]float64{`\!`: 0, `\,`: 0.17, `\:`: 0.22, `\;`: 0.28, `\ `: 0.28, "~": 0.28, `\quad`: 1, `\qquad`: 2} //nolint:gocritic // a backslash and a space is a command

var textFaces = map[string]Face{`\textbf`: Bold, `\mathbf`: Bold, `\boldsymbol`: Bold, `\textit`: Italic, `\texttt`: code}

var textEscapes = strings.NewReplacer(`\%`, "%", `\$`, "$", `\&`, "&", `\#`, "#", `\_`, "_", `\{`, "{", `\}`, "}", `\ `, " ", `\,`, " ", "~", " ")

var environments = map[string]struct{ opening, columns, closing string }{
	"array": {}, "matrix": {}, "gathered": {}, "aligned": {columns: "rl"}, "align*": {columns: "rl"}, "align": {columns: "rl"},
	"pmatrix": {"(", "c", ")"}, "bmatrix": {"[", "c", "]"}, "vmatrix": {"|", "c", "|"}, "cases": {`\{`, "l", ""},
}
