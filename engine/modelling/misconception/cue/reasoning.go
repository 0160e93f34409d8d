package cue

import (
	"math"
	"slices"
	"strconv"
)

// readReasoning reads the explanation with each number replaced by the part
// that it plays, which carries over to other questions where the number cannot.
func (r *Reading) readReasoning() {
	if len(r.said) == 0 {
		return
	}
	gist, places := gistOf(r.said, r.problem.role)
	phrases(key("reasoning"), gist, 3, func(k Key, from, to int) { r.point(Reasoning, k, places[from], places[to-1]+1) })
	r.readClaims()
	r.readMentions()
}

func (p *problem) role(t token) string {
	if q, ok := find(t.value, p.given); ok {
		return "given " + q.part
	}
	if _, ok := find(t.value, p.answered); ok {
		return "answer"
	}
	if ways := derivations(t.value, p.given); len(ways) > 0 {
		return "made " + ways[0].operation
	}
	return "other"
}

// find ignores signs, which explanations often give in words.
func find(value float64, among []quantity) (quantity, bool) {
	for _, q := range among {
		if same(math.Abs(q.value), math.Abs(value)) {
			return q, true
		}
	}
	return quantity{}, false
}

// readClaims checks each sum of the form "a times b is c", and notes what it works on.
func (r *Reading) readClaims() {
	gist, places := gistOf(r.said, func(token) string { return "number" })
	for i := 0; i+2 < len(gist); i++ {
		op := slices.IndexFunc(operations, func(op operation) bool { return op.name == gist[i+1] })
		if op < 0 || gist[i] != "number" || gist[i+2] != "number" {
			continue
		}
		a, b := r.said[places[i]], r.said[places[i+2]]
		made := operations[op].apply(a.value, b.value)
		if _, ok := find(made, r.problem.answered); ok && !math.IsInf(made, 0) {
			r.point(Manner, key("sum gives the answer"), places[i], places[i+2]+1)
		}
		if i+4 < len(gist) && gist[i+3] == "=" && gist[i+4] == "number" {
			holds := near(math.Abs(made), r.said[places[i+4]].value)
			r.point(Manner, key("sum holds", strconv.FormatBool(holds)), places[i], places[i+4]+1)
		}
	}
}

// readMentions counts how much of the problem the explanation draws on.
func (r *Reading) readMentions() {
	counts := map[string]int{}
	seen := map[string]bool{}
	for _, t := range r.said {
		switch {
		case seen[t.text]:
		case t.kind == number:
			counts["numbers"]++
			counts[r.problem.role(t)[:4]]++
		case t.sense != "":
			counts["terms"]++
		}
		seen[t.text] = true
	}
	for _, what := range []string{"numbers", "terms", "give", "answ", "made", "othe"} {
		for step := range 1 + steps(counts[what]) {
			r.add(Manner, "mentions", what, strconv.Itoa(step))
		}
	}
}
