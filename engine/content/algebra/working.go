package algebra

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/exact"
)

// follows stands between a result and one that is drawn from it, as in "x = 2 ⇒ y = 3".
const follows = "⇒"

var therefore = regexp.MustCompile(`(?i)(?:[,;] ?)?(?:\band )?(?:==>|->|[⇒→⟹∴]|\b(?:so|therefore|hence)\b),?`)

// Stages cuts working at each "so" or arrow.
func Stages(text string) []string {
	if !hasClue(strings.ToLower(text), "->", "=>", "⇒", "→", "⟹", "∴", "so", "therefore", "hence") {
		return []string{text}
	}
	stages := therefore.Split(text, -1)
	for i, stage := range stages {
		stages[i] = strings.TrimSpace(stage)
	}
	return stages
}

// step is one statement in a line, with the "or", "and", comma or arrow before it.
type step struct {
	sign string
	*Expr
}

type steps []step

func (e *Expr) steps() steps {
	if e.op != anyOf && e.op != allOf || e.signs[0] == "∪" || e.signs[0] == "∩" {
		return steps{{Expr: e}}
	}
	var all steps
	for i, arg := range e.args {
		inner := steps{{Expr: arg}}
		if e.op == anyOf {
			inner = arg.steps()
		}
		if i > 0 {
			inner[0].sign = e.signs[i-1]
		}
		all = append(all, inner...)
	}
	return all
}

func (s steps) joined() *Expr {
	var branches []*Expr
	for i, next := range s {
		if i == 0 || next.sign == "or" {
			branches = append(branches, apply(allOf, next.Expr))
			continue
		}
		branch := branches[len(branches)-1]
		branch.args = append(branch.args, next.Expr)
		branch.signs = append(branch.signs, next.sign)
	}
	for i, branch := range branches {
		if len(branch.args) == 1 {
			branches[i] = branch.args[0]
		}
	}
	if len(branches) == 1 {
		return branches[0]
	}
	return &Expr{op: anyOf, args: branches, signs: slices.Repeat([]string{"or"}, len(branches)-1)}
}

// without drops some steps, never the last. What follows them takes their place in the line.
func (s steps) without(isWorking func(i int) bool) steps {
	var kept steps
	first := 0
	for i := range s {
		if i == len(s)-1 || !isWorking(i) {
			kept = append(kept, step{s[first].sign, s[i].Expr})
			first = i + 1
		}
	}
	return kept
}

func (s steps) subjects() []string {
	var names []string
	for _, next := range s {
		if next.isSolution() && !slices.Contains(names, next.subject()) {
			names = append(names, next.subject())
		}
	}
	return names
}

// leadingTo joins a stage of working to what comes after its "so", and keeps the results that still stand: the x = 2
// of "x = 2 so y = 3". In the midst of "x - 3 = 0 so x = 3 or x - 4 = 0 so x = 4", only the last step leads on.
func (s steps) leadingTo(later steps, isFirst bool) steps {
	isOneResult := len(s.subjects()) <= 1 && every(s, func(next step) bool { return next.IsSolved() })
	nextArrow := slices.IndexFunc(later[1:], func(next step) bool { return next.sign == follows })
	drawn := later.subjects()
	if nextArrow >= 0 {
		drawn = later[:max(1, nextArrow)].subjects()
	}
	all := slices.Concat(s, later)
	all[len(s)].sign = follows
	return all.without(func(i int) bool {
		switch {
		case i >= len(s):
			return false
		case !s[i].isSolution() || drawn == nil:
			return true
		case i < len(s)-1 && !isFirst && !isOneResult:
			return false
		}
		return !isEquation(s[i].Expr) || slices.Contains(drawn, s[i].subject())
	})
}

// Conclusion returns e without the working that leads to it: "2(x + 3) = 2x + 6" ends in 2x + 6,
// and "2x = 6, x = 3" in x = 3. Where key is itself such a line, all of e is the answer.
func (e *Expr) Conclusion(key *Expr) *Expr {
	if line := e.steps(); len(line) > 1 && !key.hasSteps() {
		e = line.towards(key).joined()
	}
	if !e.isWorking() || key.isWorking() {
		return e
	}
	// "2 × 2 × 3 = 12" answers a question about 12, and then checks it.
	first, last := e.args[0], e.args[1]
	if last.IsWorkedOut() && !key.IsWorkedOut() && !first.hasLetters() && sameThing(first, last) {
		return first
	}
	return last
}

// hasSteps reports whether some of e's statements are only working for the others.
func (e *Expr) hasSteps() bool {
	line := e.steps()
	return len(line.towards(e)) < len(line)
}

// towards keeps the steps that are results of key's kind.
func (s steps) towards(key *Expr) steps {
	wantsNumbers := key.IsSolution() || key.IsSolved() && !key.has(is(relation))
	wantsOneLetter := len(lettersOf(key)) <= 1 && !key.has(is(point))
	hasArrow := slices.ContainsFunc(s, func(next step) bool { return next.sign == follows })
	last := s[len(s)-1]
	return s.without(func(i int) bool {
		switch this, next := s[i], s[i+1]; {
		case this.op != relation:
			return false
		case hasArrow && wantsOneLetter && last.isSolution() && this.subject() != last.subject():
			return true
		case wantsNumbers && isEquation(this.Expr) && !this.isSolution() && s[i+1:].solve(this.Expr):
			return true
		default:
			return next.sign != "or" && next.op == relation && Equivalent(this.Expr, next.Expr)
		}
	})
}

// solve reports whether s, after a comma, gives the value of one of an equation's letters.
func (s steps) solve(equation *Expr) bool {
	comma := slices.IndexFunc(s, func(next step) bool { return next.sign == "," })
	return comma >= 0 && slices.ContainsFunc(s[comma:].subjects(), func(name string) bool {
		return equation.hasLetter(name) || !equation.hasLetters()
	})
}

// isWorking reports whether e is a sum with its result, right or wrong, or says only that two expressions are the same.
func (e *Expr) isWorking() bool {
	if !isEquation(e) || slices.ContainsFunc(e.args, is(letter)) && e.subject() != "" || e.EquatesTwoNumbers() {
		return false
	}
	return !e.hasLetters() || sameThing(e.args[0], e.args[1])
}

// EquatesTwoNumbers reports whether e has a step such as 9 = 10, which is two answers. 9.5 = 10 only rounds.
func (e *Expr) EquatesTwoNumbers() bool {
	for i := 1; isEquation(e) && i < len(e.args); i++ {
		from, to := e.args[i-1].asDecimal(), e.args[i].asDecimal()
		if from == nil || to == nil {
			continue
		}
		_, decimals, _ := strings.Cut(e.args[i].unsigned().text, ".")
		lastPlace := decimal("1e-" + exact.Int(len(decimals)).RatString())
		if gap := new(big.Rat).Sub(from, to); gap.Abs(gap).Cmp(lastPlace) >= 0 {
			return true
		}
	}
	return false
}

// asDecimal is nil unless e is written only with digits, a point and a sign.
func (e *Expr) asDecimal() *big.Rat {
	switch {
	case e.op == negation && e.args[0].op == constant && e.args[0].asDecimal() != nil:
		return new(big.Rat).Neg(e.args[0].value)
	case e.op == constant && !strings.ContainsAny(e.text, "/%"):
		return e.value
	}
	return nil
}

// endOfChain shortens a chain of equals signs to its end, and keeps the letters that it starts from.
func endOfChain(sides []*Expr) *Expr {
	last := sides[len(sides)-1]
	var named steps
	for _, side := range sides[:len(sides)-1] {
		if side.op != letter {
			break
		}
		named = append(named, step{",", compare(side, "=", last)})
	}
	if named == nil {
		return last
	}
	return named.joined()
}
