package misconceptions

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
)

// mostEvidence is how many of a misconception's appearances are quoted.
const mostEvidence = 20

// Topic is a misconception, whoever holds it.
type Topic struct {
	Label      Label  `json:"label"`
	Course     string `json:"course"`
	CourseName string `json:"courseName"`
	Dir        string `json:"dir"`
	Reteach    string `json:"reteach"` // Markdown
}

func topicOf(m learner.Misconception, known course.Set) Topic {
	c := known.Course(m.Course)
	topic := Topic{Label: misconceptionLabel(c, m.ID, m.Name), Course: m.Course, CourseName: m.Course, Dir: dirOf(c)}
	if c != nil {
		topic.CourseName = c.Name
	}
	if described := describedBy(c, m.ID); described != nil {
		topic.Reteach = described.Reteach
	}
	return topic
}

// Held is how one learner stands with a misconception.
type Held struct {
	Topic      Topic  `json:"topic"`
	Concept    string `json:"concept"` // the name of the one where it last appeared
	Times      int    `json:"times"`
	LastDay    string `json:"lastDay"`
	Needs      string `json:"needs"`    // in words; empty once it is resolved
	Repaired   bool   `json:"repaired"` // and still to be checked on a later day
	ResolvedOn string `json:"resolvedOn"`
	// Practise is the concept on which to work against it, unless that has left its course.
	Practise *course.Key `json:"practise"`
	Evidence []Answer    `json:"evidence"` // the latest first
}

// Page is a learner's misconceptions, the latest to appear first.
type Page struct {
	Active   []Held `json:"active"`
	Resolved []Held `json:"resolved"`
	Waiting  int    `json:"waiting"` // explanations with no label
}

// Page returns a learner's misconceptions with their evidence.
func (t *Misconceptions) Page(id record.ID) (Page, error) {
	known, err := t.Catalog.Known()
	if err != nil {
		return Page{}, err
	}
	state, err := t.Ledger.State(id)
	if err != nil {
		return Page{}, err
	}
	evidence, err := t.evidence(id, state, known)
	if err != nil {
		return Page{}, err
	}
	page := Page{Active: []Held{}, Resolved: []Held{}, Waiting: state.AwaitingLabel()}
	for _, m := range state.Misconceptions {
		held := Held{
			Topic: topicOf(m, known), Concept: catalog.NameOf(m.Concept, known), Times: m.Times, LastDay: m.LastDay.String(),
			ResolvedOn: m.ResolvedOn.String(),
			Evidence:   append([]Answer{}, evidence[topicKey{m.Course, m.ID}]...),
		}
		if known.Concept(m.Concept) != nil {
			held.Practise = &m.Concept
		}
		if m.IsActive() {
			held.Needs, held.Repaired = explain.Resolving(m), m.AwaitsLaterDay()
			page.Active = append(page.Active, held)
		} else {
			page.Resolved = append(page.Resolved, held)
		}
	}
	return page, nil
}

type topicKey struct{ course, misconception string }

func (t *Misconceptions) evidence(id record.ID, state *learner.State, known course.Set) (map[topicKey][]Answer, error) {
	topic := func(a answered) topicKey { return topicKey{a.key.Course, a.Shows(a.trial)} }
	met := map[topicKey]int{}
	quoted, err := t.answers(id, state, func(a answered) bool {
		if a.Shows(a.trial) == "" {
			return false
		}
		met[topic(a)]++
		return met[topic(a)] <= mostEvidence
	})
	evidence := map[topicKey][]Answer{}
	for _, a := range slices.Backward(quoted) {
		evidence[topic(a)] = append(evidence[topic(a)], a.shown(id, known))
	}
	return evidence, err
}
