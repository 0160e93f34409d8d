package placement_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"foothold/app/tutoring/placement"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/tutoring/adaptive"
)

const sheetsDir = "../../../../shared/data/answer-sheets"

// realTest is a real test's sheets. The odd rows are the earlier learners, and are
// the only ones on which anything was tuned. The even rows are held out.
type realTest struct {
	header           []string
	held             [][]string
	earlier, heldOut string // paths
}

func readRealTest(b *testing.B, name string) realTest {
	text, err := os.ReadFile(filepath.Join(sheetsDir, name+".csv"))
	if err != nil {
		b.Skip("The real answer sheets are not here:", err)
	}
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		b.Fatal(err)
	}
	halves := [2][][]string{}
	for i, row := range rows[1:] {
		halves[i%2] = append(halves[i%2], row)
	}
	write := func(half [][]string) string {
		var out bytes.Buffer
		path := filepath.Join(b.TempDir(), "half.csv")
		if csv.NewWriter(&out).WriteAll(slices.Concat(rows[:1], half)) != nil || os.WriteFile(path, out.Bytes(), 0o600) != nil {
			b.Fatal("cannot write ", path)
		}
		return path
	}
	return realTest{rows[0], halves[1], write(halves[0]), write(halves[1])}
}

// mispredicted returns the percentage of unasked answers that a replay gets
// wrong. Propagate leaves some concepts untouched, at their prior, which predicts
// an error. atBest gives it, with hindsight, whichever guess suits those better.
func (r realTest) mispredicted(b *testing.B, c *course.Course, replay placement.Replay) (asItIs, atBest float64) {
	replay.Sheets = r.heldOut
	placed, _, err := replay.Run(b.Context(), []*course.Course{c})
	if err != nil {
		b.Fatal(err)
	}
	var wrong, total float64
	untouched := map[bool]float64{}
	for i, p := range placed {
		for _, found := range p.Concepts {
			problem := c.Concept(found.Concept).Points[0].Problems[0].ID
			if slices.Contains(p.Asked, problem) {
				continue
			}
			total++
			if right := r.held[i][slices.Index(r.header, problem)] == "1"; found.Learned == c.Rule.Prior {
				untouched[right]++
			} else if right != (found.Learned >= 0.5) {
				wrong++
			}
		}
	}
	return 100 * (wrong + untouched[true]) / total, 100 * (wrong + min(untouched[true], untouched[false])) / total
}

// scrambled deals the problems out to other concepts, so the graph keeps its shape and loses its meaning.
func scrambled(c *course.Course, seed uint64) *course.Course {
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(c.Concepts), func(i, j int) {
		c.Concepts[i].Points, c.Concepts[j].Points = c.Concepts[j].Points, c.Concepts[i].Points
	})
	return c
}

func BenchmarkRealAnswerSheets(b *testing.B) {
	for _, name := range []string{"fraction-subtraction", "probability"} {
		for _, questions := range []int{4, 8} {
			b.Run(fmt.Sprint(name, "@", questions), func(b *testing.B) {
				sheets := readRealTest(b, name)
				for b.Loop() {
					sheets.compare(b, name, questions)
				}
			})
		}
	}
}

func (r realTest) compare(b *testing.B, name string, questions int) {
	const scrambles = 6
	read := func() *course.Course { return coursefile.Read(os.DirFS(sheetsDir), name+".yaml").Courses[0] }
	propagate := placement.Replay{Method: adaptive.Propagate, Questions: &questions}
	joint := placement.Replay{Method: adaptive.Joint, Questions: &questions}
	taught := placement.Replay{Method: adaptive.Joint, Questions: &questions, LearnFrom: r.earlier}

	figures := map[string]float64{}
	add := func(unit string, share float64, c *course.Course, replay placement.Replay) {
		asItIs, atBest := r.mispredicted(b, c, replay)
		figures["%"+unit] += share * asItIs
		if replay.Method == adaptive.Propagate {
			figures["%"+unit+"-at-best"] += share * atBest
		}
	}
	add("propagate", 1, read(), propagate)
	add("joint", 1, read(), joint)
	add("joint-learned", 1, read(), taught)
	for seed := range uint64(scrambles) {
		add("propagate-scrambled", 1.0/scrambles, scrambled(read(), seed), propagate)
		add("joint-scrambled", 1.0/scrambles, scrambled(read(), seed), joint)
	}
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
	if figures["%joint-learned"] > 0.75*figures["%propagate"] ||
		figures["%joint"] > figures["%propagate"]+1 || figures["%joint-scrambled"] > figures["%propagate-scrambled"]+1 {
		b.Errorf("joint must be a quarter better with earlier learners, and never a point worse: %.3v", figures)
	}
}
