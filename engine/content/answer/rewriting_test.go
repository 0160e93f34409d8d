package answer_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// writer makes random keys, each with another way to write it.
type writer struct{ *rand.Rand }

// twins is one value written twice.
type twins struct{ key, other string }

func (w writer) pick(formats ...string) string { return formats[w.IntN(len(formats))] }

// fill puts values in for A, B, C and so on.
func fill(format string, values ...any) string {
	var pairs []string
	for i, value := range values {
		pairs = append(pairs, string(rune('A'+i)), fmt.Sprint(value))
	}
	return strings.NewReplacer(pairs...).Replace(format)
}

// identities lists, for each way to build on A and B, some others of the same value. C is a whole number from 2.
var identities = [][]string{
	{"(A) + (B)", "(B) + (A)", "(A) - (-(B))", "(C(A) + C(B))/C", "[A] plus [B]"},
	{"(A) - (B)", "-(B) + (A)", "-((B) - (A))", "(A) − (B)"},
	{"(A)*(B)", "(B)(A)", "(A) × (B)", "(-(A))(-(B))"},
	{"C((A) + (B))", "C(A) + C(B)", "((B) + (A))*C"},
	{"(A)/((B)^2 + C)", "(A)*(C + (B)²)^-1", "(C(A)) ÷ (C(B)(B) + C^2)"},
	{"((A) + C)^2", "(A)² + 2*C(A) + C^2", "(C + (A))((A) + C)"},
	{"sqrt((A)^2 + C)", "√(C + (A)(A))", "((A)² + C)^0.5", "sqrt(4(A)^2 + 4*C)/2"},
	{"abs((A) - C)", "|C - (A)|", "sqrt(((A) - C)^2)"},
	{"sin(2(A))", "2sin(A)cos(A)", "-sin(-2(A))"},
	{"ln(C((A)^2 + 1))", "ln(C) + ln((A)² + 1)", "log(C(A)^2 + C)/log(e)"},
}

func (w writer) expression(depth int) twins {
	if depth == 0 {
		leaf := w.pick("x", "y", "x + C", "Cx", "x - C00", "C.5y", "pi x")
		leaf = strings.ReplaceAll(leaf, "C", fmt.Sprint(2+w.IntN(8)))
		return twins{leaf, leaf}
	}
	a, b := w.expression(depth-1), w.expression(w.IntN(depth))
	n := 2 + w.IntN(8)
	ways := identities[w.IntN(len(identities))]
	return twins{fill(ways[0], a.key, b.key, n), fill(w.pick(ways...), a.other, b.other, n)}
}

func expect(t *testing.T, p *problem, given string, want answer.Verdict) {
	t.Helper()
	if got := answer.Mark(p, given, ""); got.Verdict != want {
		t.Errorf("%q against %q (%s) is %+v, want %s", given, p.Accepted[0], p.Form, got, want)
	}
}

func TestARewritingIsRightAndAChangeOfValueIsNotAtAnyScale(t *testing.T) {
	w := writer{rand.New(rand.NewPCG(16, 1))}
	for range 600 {
		e := w.expression(1 + w.IntN(2))
		scale := w.pick("1", "1", "10^-30", "10^25")
		p := asked(course.Expression, "Find it in x and y.", fill("A*(B)", scale, e.key))
		expect(t, p, fill("(B)*A", scale, e.other), answer.Correct)
		for _, change := range []string{"A*((B) + 0.001)", "A*((B) - x/1000)", "A*((B) + abs(x - 4000) + x - 4000)"} {
			expect(t, p, fill(change, scale, e.other), answer.Incorrect)
		}
	}
}

func TestANarrowDomainIsFoundWhereverItIs(t *testing.T) {
	w := writer{rand.New(rand.NewPCG(16, 2))}
	for range 200 {
		low := w.IntN(20_000) - 10_000
		high := low + 1 + w.IntN(3)
		p := algebra(fill("sqrt((x - (A))(B - x))", low, high), "")
		expect(t, p, fill("sqrt(-x^2 + (A)x - (B))", low+high, low*high), answer.Correct)
		expect(t, p, fill("sqrt((x - (A))(B - x))", low, high+1), answer.Incorrect)
	}
}

// shapes lists keys in a form, with rewritings that keep it. A, B, C and D are different primes.
var shapes = []struct {
	form   course.Form
	key    string
	others []string
}{
	{"", "x = A, y = B or x = C, y = D", []string{"(C, D), (A, B)", "y=D and x=C or y=B and x=A", "x=A, y=B, x=C, y=D"}},
	{"", "x = A ± Bsqrt(C)", []string{"A+-B√C", "{A - B√C, A + B√C}", "x = A + √C*B or x = A - B root C"}},
	{"", "x <= -A or x > B", []string{"(-inf, -A] U (B, inf)", "B < x, x ≤ -A", "{x: x > B} ∪ {x: -A >= x}"}},
	{"", "[-A, B) U {C0}", []string{"{C0} ∪ [-A; B)"}},
	{"", "vector(A, -B)", []string{"(A,-B)", "<A, -B>", "Ai - Bj"}},
	{course.Expanded, "Ax^2 - Bx + C", []string{"C - Bx + Ax²", "-B*x + A𝑥^2 + C"}},
	{course.Factored, "A(x + B)(x - C)", []string{"A(x-C)(B+x)", "-A(C-x)(x+B)"}},
	{course.CompletedSquare, "A(x - B)^2 + C", []string{"C + A(B-x)²", "y = (x-B)^2*A + C"}},
	{course.Fraction, "(Ax + B)/(x(x + C))", []string{"(B+Ax)/(x²+Cx)", "(B + Ax) over ((C+x)x)"}},
	{course.LowestTerms, "Asqrt(B)/C", []string{"A√B/C", "(A x √B)/C", "A/C*√B"}},
	{course.Rationalised, "(A + sqrt(B))/C", []string{"A/C + √B/C", "(2√B + 2*A)/(2*C)"}},
	{course.PrimeFactors, "A^2*B*C", []string{"AxAxBxC", "C × B × A²"}},
	{course.StandardForm, "1.A*10^-B", []string{"1.Ae-B", "1.A0 X 10^(-B)"}},
}

func TestARewritingThatKeepsTheFormIsRightAndOneWithAnotherNumberIsNot(t *testing.T) {
	w := writer{rand.New(rand.NewPCG(16, 3))}
	primes := []any{2, 3, 5, 7, 11, 13, 17, 19, 23}
	for range 20 {
		for _, shape := range shapes {
			w.Shuffle(len(primes), func(i, j int) { primes[i], primes[j] = primes[j], primes[i] })
			p := algebra(fill(shape.key, primes[:4]...), shape.form)
			changed := slices.Clone(primes[:4])
			changed[w.IntN(2)] = primes[4]
			for _, other := range shape.others {
				expect(t, p, fill(other, primes[:4]...), answer.Correct)
				expect(t, p, fill(other, changed...), answer.Incorrect)
			}
		}
	}
}

func inWords(n int) string {
	small := strings.Fields("zero one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
	for _, scale := range []struct {
		size int
		name string
	}{{1e6, " million, "}, {1e3, " thousand "}, {100, " hundred and "}} {
		if n >= scale.size {
			words := inWords(n/scale.size) + scale.name + strings.TrimPrefix(inWords(n%scale.size), "zero")
			return strings.TrimSuffix(strings.TrimRight(words, ", "), " and")
		}
	}
	if n < 20 {
		return small[n]
	}
	return strings.TrimSuffix(tens[n/10]+"-"+small[n%10], "-zero")
}

func TestEveryNumberInWordsHasItsOwnValue(t *testing.T) {
	w := writer{rand.New(rand.NewPCG(16, 4))}
	for range 500 {
		n := w.IntN([]int{100, 1e4, 1e9}[w.IntN(3)])
		expect(t, number(fmt.Sprint(n), problem{}), inWords(n), answer.Correct)
		expect(t, number(fmt.Sprint(n), problem{}), inWords(n+[]int{1, 100, 1000}[w.IntN(3)]), answer.Incorrect)
	}
}
