package merge_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner/merge"
	"foothold/engine/record"
)

var counting = course.Key{Course: "sums", Concept: "count"}

func id(n int) record.ID { return record.Derive(record.ID{}, strconv.Itoa(n)) }

// randomLog draws its ids from so few that logs often use one for different entries.
func randomLog(rng *rand.Rand) (log []record.Entry) {
	for _, n := range rng.Perm(12)[:rng.IntN(12)] {
		e := record.Entry{
			ID: id(n), Recorded: record.Instant(1 + rng.IntN(3)), When: record.When{At: record.Instant(rng.IntN(2)), Day: 2026_03_02},
		}
		switch trial := (&record.Trial{Key: counting, Mark: record.Mark{Outcome: record.Outcomes()[rng.IntN(2)]}}); n % 3 {
		case 0:
			e.Name = &record.Name{Text: strconv.Itoa(rng.IntN(2))}
		case 1:
			trial.File, e.Trial = "sheet.csv", trial
		default:
			trial.Version, e.Trial = "v", trial
			e.At = e.Recorded*10 + record.Instant(len(trial.Outcome)) // a live answer has a moment of its own
		}
		log = append(log, e)
		if rng.IntN(4) == 0 {
			log = append(log,
				record.Entry{ID: id(100 + rng.Int()>>1), Recorded: 4, Body: record.Body{Amendment: &record.Amendment{Of: e.ID, Undone: true}}})
		}
	}
	return log
}

func unite(logs ...[]record.Entry) (all []record.Entry) {
	for _, log := range logs {
		all = merge.Unite(all, log).Log
	}
	return slices.SortedFunc(slices.Values(all), func(a, b record.Entry) int { return a.ID.Compare(b.ID) })
}

func TestRulesThatEachLaptopCutDownAreWholeAgain(t *testing.T) {
	rules := &record.Rules{Course: record.OwnCourse, Concepts: map[string]bkt.Rule{"cup": {}, "dog": {}}}
	cutTo := func(target string) []record.Entry {
		part := rules.Only(func(concept string) bool { return concept == target })
		return []record.Entry{{ID: record.ID{1}, Recorded: 1, Body: record.Body{Rules: part}}}
	}
	for _, u := range []merge.Union{merge.Unite(cutTo("cup"), cutTo("dog")), merge.Unite(cutTo("dog"), cutTo("cup"))} {
		if !u.Revised || !u.Log[0].Rules.Same(rules) {
			t.Errorf("rules = %v, revised = %v", u.Log[0].Rules, u.Revised)
		}
	}
}

func TestLogsUniteAlikeInAnyOrderAndAnyNumberOfTimes(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		a := randomLog(rng)
		b := randomLog(rng)
		c := randomLog(rng)
		want := unite(a, b, c)
		for _, got := range [][]record.Entry{unite(c, b, a), unite(b, unite(c, a)), unite(unite(a, b), unite(b, c), a), unite(want, want)} {
			if diff := cmp.Diff(want, got, cmp.AllowUnexported(record.Session{}, record.When{})); diff != "" {
				t.Fatal(diff)
			}
		}
		if again := merge.Unite(want, b); again.Revised || len(again.Added) > 0 {
			t.Fatalf("uniting again changed the log: %+v", again)
		}
	}
}

func TestOnlyDecisionsMadeWithoutKnowingOfEachOtherConflict(t *testing.T) {
	named := func(n int, name string) record.Entry {
		return record.Entry{ID: id(n), Recorded: record.Instant(n), Body: record.Body{Name: &record.Name{Text: name}}}
	}
	first := named(1, "Al")
	ours := named(3, "Alan")
	theirs := named(2, "Alun")
	if found := merge.Unite([]record.Entry{first}, []record.Entry{first, theirs}).Conflicts; len(found) > 0 {
		t.Errorf("a plain rename conflicts: %+v", found)
	}
	if found := merge.Unite([]record.Entry{first, ours}, []record.Entry{first, named(2, "Alan")}).Conflicts; len(found) > 0 {
		t.Errorf("the same rename conflicts: %+v", found)
	}
	found := merge.Unite([]record.Entry{first, theirs}, []record.Entry{first, ours}).Conflicts
	if len(found) != 1 || found[0].Stands.Name.Text != "Alan" || found[0].GivesWay.Name.Text != "Alun" {
		t.Errorf("got %+v, want Alan over Alun", found)
	}
}
