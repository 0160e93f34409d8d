package tex

import (
	"slices"
	"strings"
)

// pairs makes a table from names that are each followed by their text.
func pairs(list string) map[string]string {
	table := map[string]string{}
	for pair := range slices.Chunk(strings.Fields(list), 2) {
		table[pair[0]] = pair[1]
	}
	return table
}

// signs are the commands, and the few characters, that stand for another character.
var signs = pairs(`- − * ∗ \{ { \} } \% % \$ $ \& & \# # \_ _ \| ‖
	\times × \div ÷ \cdot · \pm ± \mp ∓ \ast ∗ \star ⋆ \circ ∘ \bullet • \oplus ⊕ \otimes ⊗
	\cup ∪ \cap ∩ \setminus ∖ \backslash \ \land ∧ \wedge ∧ \lor ∨ \vee ∨ \neg ¬ \forall ∀ \exists ∃
	\le ≤ \leq ≤ \leqslant ≤ \ge ≥ \geq ≥ \geqslant ≥ \lt < \gt > \ll ≪ \gg ≫ \nless ≮ \ngtr ≯ \nleq ≰ \ngeq ≱
	\ne ≠ \neq ≠ \approx ≈ \equiv ≡ \sim ∼ \simeq ≃ \cong ≅ \ncong ≇ \propto ∝
	\in ∈ \notin ∉ \ni ∋ \subset ⊂ \subseteq ⊆ \subsetneq ⊊ \nsubseteq ⊈ \supset ⊃ \supseteq ⊇ \emptyset ∅ \varnothing ∅
	\parallel ∥ \nparallel ∦ \perp ⊥ \mid ∣ \nmid ∤ \colon : \therefore ∴ \because ∵
	\to → \rightarrow → \leftarrow ← \leftrightarrow ↔ \longrightarrow ⟶ \longleftarrow ⟵ \uparrow ↑ \downarrow ↓ \mapsto ↦
	\Rightarrow ⇒ \Leftarrow ⇐ \Leftrightarrow ⇔ \Longrightarrow ⟹ \implies ⇒ \iff ⇔ \rightleftharpoons ⇌
	\dots … \ldots … \cdots ⋯ \vdots ⋮ \ddots ⋱ \prime ′ \infty ∞ \degree ° \checkmark ✓ \pounds £ \euro € \yen ¥
	\angle ∠ \measuredangle ∡ \frown ◠ \triangle △ \bigtriangleup △ \bigcirc ◯ \odot ⊙ \diamond ⋄ \bigstar ★
	\blacksquare ■ \blacktriangle ▲ \heartsuit ♡ \diamondsuit ♢ \clubsuit ♣ \spadesuit ♠
	\sum ∑ \prod ∏ \int ∫ \partial ∂ \ell ℓ \vert | \lvert | \rvert |
	\lbrace { \rbrace } \lbrack [ \rbrack ] \langle ⟨ \rangle ⟩ \lfloor ⌊ \rfloor ⌋ \lceil ⌈ \rceil ⌉
	\alpha α \beta β \gamma γ \delta δ \epsilon ε \varepsilon ε \zeta ζ \eta η \theta θ \vartheta ϑ \iota ι \kappa κ \lambda λ \mu μ
	\nu ν \xi ξ \omicron ο \pi π \rho ρ \sigma σ \tau τ \upsilon υ \phi φ \varphi φ \chi χ \psi ψ \omega ω
	\Gamma Γ \Delta Δ \Theta Θ \Lambda Λ \Xi Ξ \Pi Π \Sigma Σ \Upsilon Υ \Phi Φ \Psi Ψ \Omega Ω`)

// textSigns are those that can stand among words.
var textSigns = strings.Fields(`\{ \} \% \$ \& \# \_ \dots \ldots \degree \checkmark \pounds \euro \yen`)

// compoundSigns are made of several parts in KaTeX, and so need braces as an argument.
var compoundSigns = strings.Fields(`\iff \implies \sum \prod`)

// After primitives, bareArguments need no braces, as in \sqrt\frac12.
var (
	primitives    = []string{"^", "_", `\sqrt`}
	bareArguments = strings.Fields(`\frac \dfrac \tfrac \text \textrm \mathrm \mathbf \mathit \mathbb`)
)

func classOf(text string) Class {
	switch {
	case strings.ContainsAny(text, "+−×÷·±∓∗⋆∘⊕⊗∪∩∖∧∨"):
		return Operator
	case strings.ContainsAny(text, "=<>≤≥≪≫≮≯≰≱≠≈≡∼≃≅≇∝∈∉∋⊂⊆⊊⊈⊃⊇∥∦⊥∣∤:∴∵→←↔⟶⟵↑↓↦⇒⇐⇔⟹⇌"):
		return Relation
	case strings.ContainsAny(text, "([{⟨⌊⌈"):
		return Opening
	case text == "," || text == ";":
		return Punctuation
	}
	return Ordinary
}

var brackets = func() map[string]string {
	table := pairs(`( ( ) ) [ [ ] ] \lbrack [ \rbrack ] \{ { \} } \lbrace { \rbrace } | | \vert | \lvert | \rvert | \| ‖ / /
		< ⟨ > ⟩ \langle ⟨ \rangle ⟩ \lfloor ⌊ \rfloor ⌋ \lceil ⌈ \rceil ⌉`)
	table["."] = ""
	return table
}()

var bracketHeights = map[string]float64{
	`\big`: 1.2, `\bigl`: 1.2, `\bigr`: 1.2, `\Big`: 1.8, `\Bigl`: 1.8, `\Bigr`: 1.8,
	`\bigg`: 2.4, `\biggl`: 2.4, `\biggr`: 2.4, `\Bigg`: 3, `\Biggl`: 3, `\Biggr`: 3,
}

var functions = strings.Fields(`\sin \cos \tan \sec \csc \cosec \cot \arcsin \arccos \arctan \sinh \cosh \tanh
	\log \lg \ln \exp \lim \min \max \gcd \det \deg \Pr`)

var spaces = map[string]Space{
	`\!`: -0.17, `\,`: 0.17, `\:`: 0.22, `\;`: 0.28, "~": 0.28, `\space`: 0.28, `\enspace`: 0.5, `\quad`: 1, `\qquad`: 2,
	`\ `: 0.28, "\\\n": 0.28, //nolint:gocritic // a backslash and a space is a command
}

var changes = map[string]Node{
	`\displaystyle`: Display(true), `\textstyle`: Display(false), `\scriptstyle`: Size(0.7),
	`\tiny`: Size(0.5), `\scriptsize`: Size(0.7), `\footnotesize`: Size(0.8), `\small`: Size(0.9), `\normalsize`: Size(1),
	`\large`: Size(1.2), `\Large`: Size(1.44), `\LARGE`: Size(1.728), `\huge`: Size(2.074), `\Huge`: Size(2.488),
}

var decorations = map[string]Decoration{
	`\overline`: Overline, `\bar`: Overline, `\underline`: Underline, `\dot`: Dot,
	`\hat`: Hat, `\widehat`: Hat, `\tilde`: Tilde, `\widetilde`: Tilde, `\utilde`: UnderTilde, `\overgroup`: Arc,
	`\vec`: Ray, `\overrightarrow`: Ray, `\overleftrightarrow`: Line, `\overbrace`: Overbrace, `\underbrace`: Underbrace,
	`\boxed`: Boxed, `\cancel`: Cancel, `\bcancel`: BackCancel, `\xcancel`: CrossOut,
	`\phantom`: Phantom, `\hphantom`: WidthOnly, `\vphantom`: HeightOnly, `\smash`: Smash,
}

var mathFonts = map[string]Font{
	`\mathrm`: Upright, `\mathsf`: Upright, `\mathbf`: Bold, `\mathit`: Italic, `\boldsymbol`: BoldItalic, `\bm`: BoldItalic,
	`\mathtt`: Typewriter, `\mathbb`: blackboard, `\mathcal`: calligraphic, `\mathscr`: calligraphic,
}

var textFonts = map[string]Font{
	`\text`: Upright, `\textrm`: Upright, `\textsf`: Upright, `\textnormal`: Upright, `\mbox`: Upright,
	`\textbf`: Bold, `\textit`: Italic, `\texttt`: Typewriter,
}

// alphabets have the letters that name sets. Any other is set as a variable.
var alphabets = map[Font]map[rune]rune{
	blackboard:   {'C': 'ℂ', 'I': '𝕀', 'N': 'ℕ', 'P': 'ℙ', 'Q': 'ℚ', 'R': 'ℝ', 'U': '𝕌', 'W': '𝕎', 'Z': 'ℤ'},
	calligraphic: {'E': 'ℰ'},
}
