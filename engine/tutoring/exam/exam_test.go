package exam_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/exam"
)

func fixed(id string, problems int) *course.Concept {
	point := course.Point{Problems: []*course.Problem{{ID: "essay", Type: course.Open}}}
	for i := range problems {
		point.Problems = append(point.Problems, &course.Problem{ID: fmt.Sprint(id, i), Type: course.FillBlank, Question: fmt.Sprint(id, i)})
	}
	return &course.Concept{ID: id, Section: "s", Points: []course.Point{point}}
}

func templated(id, values string) *course.Concept {
	p := &course.Problem{
		ID: id, Type: course.Number, Question: "<<n>>", Accepted: []string{"<<n>>"}, Vars: []course.Var{{Names: []string{"n"}, Formula: values}},
	}
	return &course.Concept{ID: id, Section: "s", Points: []course.Point{{Problems: []*course.Problem{p}}}}
}

func courseOf(terms *course.Exam, concepts ...*course.Concept) *course.Course {
	c := &course.Course{ID: "c", Name: "Course", Sections: []course.Section{{ID: "s", Exam: terms}, {ID: "empty"}}}
	c.SetConcepts(concepts)
	return c
}

func set(c *course.Course, state *learner.State, seed uint64) record.ExamPaper {
	return exam.Syllabuses(c)[0].Set(state, rand.New(rand.NewPCG(seed, 0)))
}

func TestAPaperServesItsBlueprintAndThenSpreadsEvenly(t *testing.T) {
	blueprint := func(count, onA int) *course.Exam {
		return &course.Exam{QuestionCount: count, Blueprint: []course.Quota{{Concept: "a", MinQuestions: onA}}}
	}
	for want, c := range map[string]*course.Course{
		"map[a:5 b:2 c:2]": courseOf(blueprint(9, 5), fixed("a", 9), fixed("b", 9), fixed("c", 9)),
		"map[a:2 b:7]":     courseOf(blueprint(9, 5), fixed("a", 2), templated("b", "1..99"), fixed("c", 0)),
		"map[a:6]":         courseOf(blueprint(3, 6), fixed("a", 9), fixed("b", 9)),
		"map[a:1 b:2]":     courseOf(blueprint(9, 1), fixed("a", 1), templated("b", "1..2")),
		"map[a:4 b:4]":     courseOf(nil, fixed("a", 9), fixed("b", 9)),
		"map[a:200]":       courseOf(blueprint(1<<40, 1<<40), fixed("a", 300)),
	} {
		for seed := range uint64(5) {
			counts, seen := map[string]int{}, map[string]bool{}
			for _, q := range set(c, learner.New(), seed).Questions {
				counts[q.Concept]++
				if seen[fmt.Sprint(q)] || q.Problem == "essay" {
					t.Errorf("%s: asked %v", want, q)
				}
				seen[fmt.Sprint(q)] = true
			}
			if got := fmt.Sprint(counts); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
}

func TestProblemsThatTheLearnerHasMetComeLast(t *testing.T) {
	c, state := courseOf(&course.Exam{QuestionCount: 1}, fixed("a", 3)), learner.New()
	state.Concepts[c.Key("a")] = &learner.Standing{Shown: map[string]record.Day{"a0": 20261101}}
	state.Exams = []*learner.Exam{
		{Day: 20261102, Paper: record.ExamPaper{Course: "c", Questions: []record.ExamQuestion{{Concept: "a", Problem: "a2"}}}},
	}
	for seed := range uint64(10) {
		if asked := set(c, state, seed).Questions[0].Problem; asked != "a1" {
			t.Errorf("asked %s", asked)
		}
	}
}

func TestOnlyWhatHasQuestionsHasAnExam(t *testing.T) {
	c := courseOf(nil, fixed("a", 1))
	if all := exam.Syllabuses(c); len(all) != 1 || !all[0].Default || all[0].Length() != 1 {
		t.Errorf("with sections: %+v", all)
	}
	c.Sections[0].NoExam = true
	if len(exam.Syllabuses(c)) > 0 {
		t.Error("one that was switched off is offered")
	}
	c.Sections, c.Concepts[0].Section = nil, ""
	if whole, ok := exam.Find(c, ""); !ok || whole.Title != "Course" {
		t.Errorf("with none: %+v", whole)
	}
}

func TestThePassMarkIsMetExactly(t *testing.T) {
	if got := fmt.Sprint(exam.Needed(0.28, 25), exam.Needed(0.75, 10), exam.Needed(0.8, 10), exam.Needed(1, 3)); got != "7 8 8 3" {
		t.Errorf("got %s", got)
	}
}
