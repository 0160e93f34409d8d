package models

import (
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

// questions puts trials in a model's terms, with one Question for all the
// answers to it.
type questions struct {
	courses course.Set
	asked   map[asked]*predict.Question
	keys    map[string]course.Key // by skill
}

type asked struct {
	key     course.Key
	problem string
	form    bkt.Form
}

func newQuestions(courses course.Set) *questions {
	return &questions{courses, map[asked]*predict.Question{}, map[string]course.Key{}}
}

func (q *questions) answers(h history) []predict.Answer {
	answers := make([]predict.Answer, len(h))
	for i, a := range h {
		question := q.of(a)
		answers[i] = predict.Answer{Question: question, Correct: a.trial.Outcome == record.Correct}
		if !answers[i].Correct {
			answers[i].Given, answers[i].Misconception = given(a.trial, question), a.trial.Misconception
		}
	}
	return answers
}

func (q *questions) of(a attempt) *predict.Question {
	as := asked{a.key, a.trial.Problem, a.trial.Form}
	if question := q.asked[as]; question != nil {
		return question
	}
	key, _ := q.courses.Resolve(a.key) // a log hears of a rename only when it is next opened
	question := &predict.Question{Skill: key.String(), Item: as.problem, Rule: bkt.DefaultRule(), Form: as.form}
	if concept := q.courses.Concept(key); concept != nil {
		question.Rule = concept.Rule
		if p := concept.Problem(as.problem); p != nil {
			question.Difficulty, question.Wrong = p.Difficulty, p.Wrong
		}
	}
	q.asked[as], q.keys[question.Skill] = question, key
	return question
}

func candidate(key course.Key, rule bkt.Rule, p *course.Problem, learned float64) *predict.Question {
	return &predict.Question{
		Skill: key.String(), Item: p.ID, Difficulty: p.Difficulty, Rule: rule, Form: answer.FormOf(p), Wrong: p.Wrong, Learned: learned,
	}
}

// given returns a wrong answer as far as it can come again. A template has other
// numbers in each draw, so there the author's formula for the mistake stands in.
func given(t *record.Trial, q *predict.Question) string {
	if len(t.Vars) == 0 {
		return t.Answer
	}
	i := slices.IndexFunc(q.Wrong, func(w course.Wrong) bool { return w.Misconception == t.Misconception })
	if i < 0 || t.Misconception == "" {
		return ""
	}
	return q.Wrong[i].Answer
}
