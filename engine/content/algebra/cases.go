package algebra

import "slices"

// maxCases bounds what a few ± and "or" can multiply up to.
const maxCases = 64

// conjunction holds statements that are true together, such as x = 2 and y = 3, or else one thing.
type conjunction []*Expr

// cases spells e out as alternatives, in which there is no list, chain, set or ± left.
func (e *Expr) cases() []conjunction {
	if e.has(func(part *Expr) bool { return part.op == plusMinus && part.name == "∓" }) {
		return append(e.withUpperSigns(true).cases(), e.withUpperSigns(false).cases()...)
	}
	switch {
	case e.op == set && slices.ContainsFunc(e.args, is(set)): // {∅} has one thing in it
		return slices.Collect(slices.Chunk(conjunction(e.args), 1))
	case e.op == anyOf, e.op == set:
		return slices.Concat(casesOfEach(e.args)...)
	case e.op == allOf:
		return e.casesOfList()
	case e.op == suchThat, e.op == member:
		return e.args[1].cases()
	case e.has(is(plusMinus)):
		return append(e.withFirstSign(true).cases(), e.withFirstSign(false).cases()...)
	case e.op == relation:
		return []conjunction{e.links()}
	}
	return []conjunction{{e}}
}

// items returns every statement or thing in e.
func (e *Expr) items() []*Expr { return slices.Concat(e.cases()...) }

// IsSeveral reports whether e lists more than one thing, as "2, 3" and "x = ±3" do.
func (e *Expr) IsSeveral() bool { return len(e.cases()) > 1 }

func casesOfEach(exprs []*Expr) [][]conjunction {
	all := make([][]conjunction, len(exprs))
	for i, e := range exprs {
		all[i] = e.cases()
	}
	return all
}

func (e *Expr) withUpperSigns(upper bool) *Expr {
	return e.rewrite(func(part *Expr) *Expr {
		if part.op != plusMinus {
			return part
		}
		return part.chosen(upper)
	})
}

func (e *Expr) withFirstSign(upper bool) *Expr {
	done := false
	return e.rewrite(func(part *Expr) *Expr {
		if part.op != plusMinus || done {
			return part
		}
		done = true
		return part.chosen(upper)
	})
}

func (e *Expr) chosen(upper bool) *Expr {
	if upper == (e.name == "±") {
		return e.args[0]
	}
	return apply(negation, e.args[0])
}

// links splits a chain such as 1 < x < 3, and (x, y) = (2, 3), into single statements.
func (e *Expr) links() conjunction {
	var links conjunction
	names, values := e.args[0], e.args[1]
	if isEquation(e) && names.op == point && values.op == point && len(names.args) == len(values.args) {
		for i, name := range names.args {
			links = append(links, compare(name, "=", values.args[i]))
		}
		return links
	}
	for i, sign := range e.signs {
		links = append(links, compare(e.args[i], sign, e.args[i+1]))
	}
	return links
}

// casesOfList works out what commas and "and" mean. People write "x = 2 and x = 3" for two
// solutions and "x < -1, x > 3" for two ranges, but "x < -1 and x > 3" is a known mistake.
func (e *Expr) casesOfList() []conjunction {
	items := casesOfEach(e.args)
	alternatives := slices.Concat(items...)
	if !every(slices.Concat(alternatives...), is(relation)) {
		return alternatives
	}
	if size := solutionSize(items); size > 0 {
		var solutions []conjunction
		for solution := range slices.Chunk(items, size) {
			solutions = append(solutions, together(solution)...)
		}
		return solutions
	}
	all := together(items)
	if r, ok := regionOf(all); ok && r.isEmpty() && every(e.signs, func(sign string) bool { return sign == "," }) {
		return alternatives
	}
	return all
}

// solutionSize is 2 for "x = 1, y = 2, x = 3, y = 4", and 0 if the letters do not come round again.
func solutionSize(items [][]conjunction) int {
	subjects := make([]string, len(items))
	for i, item := range items {
		if len(item) == 0 || !isEquation(item[0][0]) || item[0][0].subject() == "" {
			return 0
		}
		subjects[i] = item[0][0].subject()
	}
	letters := slices.Compact(slices.Sorted(slices.Values(subjects)))
	for solution := range slices.Chunk(subjects, len(letters)) {
		if !slices.Equal(slices.Sorted(slices.Values(solution)), letters) {
			return 0
		}
	}
	return len(letters)
}

// together returns each way to take one case from every item. It stops just past maxCases.
func together(items [][]conjunction) []conjunction {
	ways := []conjunction{nil}
	for _, item := range items {
		var longer []conjunction
		for _, way := range ways {
			for _, next := range item {
				longer = append(longer, slices.Concat(way, next))
			}
		}
		ways = longer[:min(len(longer), maxCases+1)]
	}
	return ways
}

func isEquation(e *Expr) bool { return e.op == relation && e.signs[0] == "=" }

func isInequality(e *Expr) bool { return e.op == relation && e.signs[0] != "=" }

// isolated splits a relation that has a letter alone on one side and nowhere else.
func (e *Expr) isolated() (name string, other *Expr) {
	if e.op == relation {
		for side := range 2 {
			if alone, other := e.args[side], e.args[1-side]; alone.op == letter && !other.hasLetter(alone.name) {
				return alone.name, other
			}
		}
	}
	return "", nil
}

func (e *Expr) subject() string {
	name, _ := e.isolated()
	return name
}
