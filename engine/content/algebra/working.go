package algebra

import "slices"

// Conclusion returns e without the working that leads to it: "2(x + 3) = 2x + 6" ends in 2x + 6,
// and "2x = 6, x = 3" in x = 3. Where key is itself such a line, all of e is the answer.
func (e *Expr) Conclusion(key *Expr) *Expr {
	switch {
	case e.op == allOf && every(e.args, is(relation)):
		last := e.args[len(e.args)-1]
		if key.op != allOf && every(e.args, func(step *Expr) bool { return Equivalent(step, last) }) {
			return last
		}
	case e.isWorking() && !key.isWorking():
		return e.args[1]
	}
	return e
}

// isWorking reports whether e is a sum with its result, right or wrong, or says only that two expressions are the same.
func (e *Expr) isWorking() bool {
	if !isEquation(e) || slices.ContainsFunc(e.args, is(letter)) && e.subject() != "" {
		return false
	}
	return !e.hasLetters() || sameThing(e.args[0], e.args[1])
}

// lastStep shortens a chain of equals signs to its end, and keeps the letters that it starts from.
func lastStep(sides []*Expr) *Expr {
	last := sides[len(sides)-1]
	list := apply(allOf)
	for _, side := range sides[:len(sides)-1] {
		if side.op != letter {
			break
		}
		list.args = append(list.args, compare(side, "=", last))
	}
	switch len(list.args) {
	case 0:
		return last
	case 1:
		return list.args[0]
	}
	list.signs = slices.Repeat([]string{","}, len(list.args)-1)
	return list
}
