package homework

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/record"
)

// drawsForNovelty is how often a template is drawn in search of values that the learner has not had.
const drawsForNovelty = 20

// deck deals out the problems of one topic.
type deck struct {
	Topic
	left  []*course.Problem // in the order to be dealt; a template goes back to the end
	dealt []record.Question
}

// dealer fills one worksheet.
type dealer struct {
	rng     *rand.Rand
	had     map[string]bool       // a problem with its values, from before
	printed map[string]record.Day // when each problem was last on a worksheet
	onSheet map[string]bool       // the wording and the sum of each question so far
}

func newDealer(topics []Topic, log []record.Entry, rng *rand.Rand) *dealer {
	d := &dealer{rng, map[string]bool{}, map[string]record.Day{}, map[string]bool{}}
	dealt := map[string]bool{}
	for _, t := range topics {
		for p := range t.concept.Problems() {
			dealt[p.ID] = true
		}
	}
	for i := range log {
		switch e := &log[i]; {
		case e.Trial != nil && e.Trial.Vars != nil && dealt[e.Trial.Problem]:
			d.had[variant(e.Trial.Problem, e.Trial.Vars)] = true
		case e.Worksheet != nil:
			for _, q := range e.Worksheet.Questions {
				d.had[variant(q.Problem, q.Vars)], d.printed[q.Problem] = true, e.Day
			}
		}
	}
	return d
}

func variant(problem string, vars map[string]string) string { return fmt.Sprint(problem, vars) }

// deal gives each topic one question, and up to half of the sheet to the evidence
// that would confirm what has been learned. The rest is shared among the main topics.
// Reviews and checks get more only when those run out, or if none has been taught:
// homework should not be nearly all on what the learner has never seen.
func (d *dealer) deal(topics []Topic, count int) (questions []record.Question) {
	var all, main, brief []*deck
	for _, t := range topics {
		k := &deck{Topic: t, left: d.shuffled(t)}
		all = append(all, k)
		if t.isMain() {
			main = append(main, k)
		} else {
			brief = append(brief, k)
		}
	}
	left := count - d.round(slices.Concat(main, brief), count)
	left -= d.confirm(brief, min(left, (count+1)/2-len(brief)))
	if !slices.ContainsFunc(main, func(k *deck) bool { return !k.New }) {
		main = nil
	}
	for _, decks := range [][]*deck{main, all} {
		for dealt := 1; dealt > 0; left -= dealt {
			dealt = d.round(decks, left)
		}
	}
	for _, k := range all {
		questions = append(questions, k.arranged()...)
	}
	return questions
}

// confirm deals up to a number of questions, and returns how many. It finishes one
// topic before the next, since half of the evidence confirms nothing.
func (d *dealer) confirm(decks []*deck, most int) (dealt int) {
	for _, k := range decks {
		for dealt < most && len(k.dealt) < k.ToConfirm && len(k.left) > 0 {
			dealt += d.round([]*deck{k}, 1)
		}
	}
	return dealt
}

// arranged goes through the problems in their author's order, and then round again.
func (k *deck) arranged() (questions []record.Question) {
	for left := slices.Clone(k.dealt); len(left) > 0; {
		for p := range k.concept.Problems() {
			if at := slices.IndexFunc(left, func(q record.Question) bool { return q.Problem == p.ID }); at >= 0 {
				questions = append(questions, left[at])
				left = slices.Delete(left, at, at+1)
			}
		}
	}
	return questions
}

// round deals one question from each deck, up to a number, and returns how many it dealt.
func (d *dealer) round(decks []*deck, most int) (dealt int) {
	for _, k := range decks {
		for before := len(k.dealt); dealt < most && len(k.left) > 0 && len(k.dealt) == before; {
			p := k.left[0]
			k.left = k.left[1:]
			if !d.ask(k, p) {
				continue
			}
			dealt++
			if p.IsTemplate() {
				k.left = append(k.left, p)
			}
		}
	}
	return dealt
}

// shuffled puts first the problems that draw out the misconception under repair,
// and then those met longest ago. A new topic starts with its easiest. As on screen,
// a review or a check asks what is hardest to guess.
func (d *dealer) shuffled(t Topic) []*course.Problem {
	problems := slices.Collect(t.concept.Problems())
	if !t.New {
		d.rng.Shuffle(len(problems), func(i, j int) { problems[i], problems[j] = problems[j], problems[i] })
	}
	met := func(p *course.Problem) record.Day {
		if t.against != "" && p.Lists(t.against) {
			return -1
		}
		return max(t.shown[p.ID], d.printed[p.ID])
	}
	slices.SortStableFunc(problems, func(a, b *course.Problem) int { return cmp.Compare(met(a), met(b)) })
	if !t.isMain() {
		luck := func(p *course.Problem) float64 { return t.concept.Rule.Luck(answer.FormOf(p)) }
		slices.SortStableFunc(problems, func(a, b *course.Problem) int { return cmp.Compare(luck(a), luck(b)) })
	}
	return problems
}

// ask adds a problem with fresh values, or failing that with any that this sheet does not have.
func (d *dealer) ask(k *deck, p *course.Problem) bool {
	var chosen *course.Problem
	var vars map[string]string
	for range drawsForNovelty {
		drawn, values, err := template.Draw(p, d.rng)
		if err != nil || d.onSheet[wording(drawn)] || d.onSheet[sum(drawn)] {
			continue
		}
		chosen, vars = drawn, values
		if !d.had[variant(p.ID, values)] {
			break
		}
	}
	if chosen == nil {
		return false
	}
	q := record.Question{Key: k.Key, Problem: p.ID, Vars: vars, Order: answer.Shuffle(chosen, d.rng), Kind: record.Teaching}
	if k.Kind == record.ToReview {
		q.Kind = record.Maintenance
	}
	d.onSheet[wording(chosen)], d.onSheet[sum(chosen)] = true, true
	k.dealt = append(k.dealt, q)
	return true
}

func wording(p *course.Problem) string { return fmt.Sprint(p.Question, p.Options, p.Lefts) }

var numerals = regexp.MustCompile(`\d+(?:[.,]\d+)?`)

// sum is the same for two questions that take the same numbers to the same answer,
// in whatever words or order.
func sum(p *course.Problem) string {
	key := answer.Key(p)
	if !answer.TypeOf(p.Type).Typed() {
		key = strings.Join(answer.Spell(p, key), " ")
	}
	given, result := numerals.FindAllString(p.Question, -1), numerals.FindAllString(key, -1)
	if len(given) == 0 || len(result) == 0 {
		return wording(p)
	}
	slices.Sort(given)
	return fmt.Sprint(given, result)
}
