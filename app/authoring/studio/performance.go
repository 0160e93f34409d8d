package studio

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/words"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

// A problem is flagged when at least this many strong learners have missed it,
// in at least half of strong learners' answers.
const flagFrom = 3

// Usage is what the records say about one course. While Left is above zero it
// holds nothing else: ask again.
type Usage struct {
	Left     int           `json:"left"` // learners whose trials are still to be counted
	Learners int           `json:"learners"`
	Problems []Performance `json:"problems"` // those that have been answered, in file order
	Cuts     []Cut         `json:"cuts"`
}

// Performance is how learners have fared at their first go at one problem.
type Performance struct {
	Concept     string `json:"concept"`
	ConceptName string `json:"conceptName"`
	Problem     string `json:"problem"`
	Gist        string `json:"gist"`
	Learners    int    `json:"learners"`
	Answers     int    `json:"answers"`
	Percent     int    `json:"percent"` // right without help
	Helped      int    `json:"helped"`
	// Flag says, if strong learners miss the problem, how often.
	Flag string `json:"flag"`
}

// Mistake is a wrong answer, or a misconception that several come from.
type Mistake struct {
	Answer        string `json:"answer"`
	Markdown      bool   `json:"markdown"` // it is the author's text, not a learner's
	Misconception string `json:"misconception"`
	Times         int    `json:"times"`
}

// Usage counts the trials that are new since it was last called, until ctx is
// done, so that the first count of a large practice can be made in short turns.
func (s *Studio) Usage(ctx context.Context, l *ledger.Ledger, courseID string) (Usage, error) {
	digests, left, err := s.census.catchUp(ctx, l)
	usage := Usage{Left: left, Learners: len(digests) + left, Problems: []Performance{}, Cuts: []Cut{}}
	if err != nil || left > 0 {
		return usage, err
	}
	shelf := s.Folders.Shelf()
	c, err := find(shelf, courseID)
	if err != nil {
		return usage, err
	}
	totals := total(digests, shelf.Set, c)
	for _, concept := range c.Concepts {
		for problem := range concept.Problems() {
			if t := totals[[2]string{concept.ID, problem.ID}]; t != nil {
				usage.Problems = append(usage.Problems, t.performance(concept, problem))
			}
		}
	}
	usage.Cuts = append(usage.Cuts, cuts(digests, shelf, c)...)
	return usage, nil
}

type problemTotal struct {
	problemCount
	learners, strongMissers int
	last, lastMisser        *digest // one learner can come by several trails
}

// total adds up every learner's counts for c, by concept and problem.
func total(digests []*digest, courses course.Set, c *course.Course) map[[2]string]*problemTotal {
	totals := map[[2]string]*problemTotal{}
	for _, d := range digests {
		for trail, concept := range d.concepts {
			key, ok := trail.resolve(courses)
			if !ok || key.Course != c.ID {
				continue
			}
			for id, count := range concept.problems {
				t := totals[[2]string{key.Concept, id}]
				if t == nil {
					t = &problemTotal{}
					totals[[2]string{key.Concept, id}] = t
				}
				t.add(d, count)
			}
		}
	}
	return totals
}

func (t *problemTotal) add(d *digest, count *problemCount) {
	t.answers += count.answers
	t.right += count.right
	t.helped += count.helped
	t.strong, t.strongMisses = t.strong+count.strong, t.strongMisses+count.strongMisses
	if t.last != d {
		t.last, t.learners = d, t.learners+1
	}
	if count.strongMisses > 0 && t.lastMisser != d {
		t.lastMisser, t.strongMissers = d, t.strongMissers+1
	}
}

func (t *problemTotal) performance(concept *course.Concept, problem *course.Problem) Performance {
	p := Performance{
		Concept: concept.ID, ConceptName: concept.Name, Problem: problem.ID, Gist: gistOf(problem),
		Learners: t.learners, Answers: t.answers, Helped: t.helped, Percent: (200*t.right + t.answers) / (2 * t.answers),
	}
	if t.strongMissers >= flagFrom && 2*t.strongMisses >= t.strong {
		p.Flag = words.Count(t.strongMissers, "learner") + " missed it while probably knowing the concept. Check its key and its wording."
	}
	return p
}

// Mistakes returns the commonest wrong answers to one problem, among the trials
// that Usage has counted. A template's options are written with the draw's values.
func (s *Studio) Mistakes(l *ledger.Ledger, versions *catalog.Catalog, draw Draw) ([]Mistake, error) {
	const most = 5
	shelf := s.Folders.Shelf()
	key := draw.Key
	problemID := draw.Problem
	shown, err := s.draw(draw)
	if err != nil {
		return nil, err
	}
	type seen struct {
		given
		logged course.Key
	}
	counts := map[seen]int{}
	for _, d := range s.census.counted(l) {
		for trail, concept := range d.concepts {
			if present, _ := trail.resolve(shelf.Set); present == key && concept.problems[problemID] != nil {
				for _, g := range concept.problems[problemID].wrong {
					counts[seen{g.Value(), trail.logged}]++
				}
			}
		}
	}
	times := map[Mistake]int{}
	// By version, so that each is restored once.
	for _, w := range slices.SortedFunc(maps.Keys(counts), func(a, b seen) int { return strings.Compare(a.version, b.version) }) {
		times[w.spell(shown, seenAs(versions, w.version, w.logged, problemID))] += counts[w]
	}
	mistakes := []Mistake{}
	for m := range times {
		m.Times = times[m]
		mistakes = append(mistakes, m)
	}
	slices.SortFunc(mistakes, func(a, b Mistake) int {
		return cmp.Or(b.Times-a.Times, strings.Compare(a.Answer, b.Answer), strings.Compare(a.Misconception, b.Misconception))
	})
	return mistakes[:min(most, len(mistakes))], nil
}

// seenAs returns a problem as it was in a kept version, or nil.
func seenAs(versions *catalog.Catalog, hash string, key course.Key, problemID string) *course.Problem {
	if hash == "" {
		return nil
	}
	version, err := versions.Version(hash, key.Course)
	if err != nil || version.Concept(key.Concept) == nil {
		return nil
	}
	return version.Concept(key.Concept).Problem(problemID)
}

func (g given) spell(shown drawn, seen *course.Problem) Mistake {
	m := Mistake{Answer: g.answer, Misconception: misconceptionName(shown.within, g.misconception)}
	if seen == nil {
		return m
	}
	if filled, err := template.Fill(seen, shown.values); err == nil { // or else its formulas are shown as typed
		seen, m.Markdown = filled, true
	}
	m.Answer = strings.Join(answer.Spell(seen, g.answer), "; ")
	return m
}

func misconceptionName(c *course.Course, id string) string {
	if m := c.Misconception(id); m != nil {
		return m.Name
	}
	return id
}
