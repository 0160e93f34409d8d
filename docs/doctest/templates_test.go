package doctest_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

func draw(p *course.Problem, seed uint64) *course.Problem {
	drawn, _, err := template.Draw(p, rand.New(rand.NewPCG(seed, 0)))
	must.Do(err)
	return drawn
}

func TestEachVarDrawsTheValuesListedAndNoOthers(t *testing.T) {
	for _, row := range table(t, "templates", "| Under `vars` |") {
		names, _, _ := strings.Cut(row[0].first(), ":")
		p := problem(t, "type: open", "question: <<"+strings.ReplaceAll(names, ", ", ">> <<")+">>", "vars:", "  a: 3", "  "+row[0].first())
		seen := map[string]bool{}
		for seed := range uint64(60) {
			seen[draw(p, seed).Question] = true
		}
		want.Equal(t, row[0].first(), slices.Sorted(maps.Keys(seen)), slices.Sorted(slices.Values(row[1].code())))
	}
}

func TestEachFormulaGivesWhatIsListed(t *testing.T) {
	for _, row := range slices.Concat(table(t, "templates", "| Formula | Gives |"), table(t, "templates", "| Formula | Writes |")) {
		var got []string
		for _, formula := range row[0].code() {
			got = append(got, draw(problem(t, "type: open", "vars: {a: 1}", "question: "+quoted("<<"+formula+">>")), 0).Question)
		}
		want.Equal(t, string(row[0]), got, row[1].code())
	}
}

func TestEachKeyThatDependsOnTheDraw(t *testing.T) {
	const options = "options: [<<a>>, <<b>>, <<c>>]"
	for _, row := range table(t, "templates", "| `type` | A `correct`") {
		var got []string
		for _, key := range row[1].code() {
			kind := row[0].first()
			p := problem(t, "type: "+kind, "vars: {a: 1, b: -3, c: 5}", "question: <<a>>", "correct: "+key,
				map[string]string{"multiple_choice": options, "ordering": options}[kind])
			got = append(got, answer.Key(draw(p, 0)))
		}
		want.Equal(t, string(row[1]), got, row[2].code())
	}
}
