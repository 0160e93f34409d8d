package homework

import (
	"cmp"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/progress"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	// daysAhead is when homework is planned for: partway to next week's lesson,
	// when what was learned today can be confirmed.
	daysAhead = 3
	// fewestTopics keeps a sheet of nothing but reviews varied.
	fewestTopics = 5
)

// Topic is a concept that a worksheet can ask about.
type Topic struct {
	Key       course.Key      `json:"key"`
	Name      string          `json:"name"`
	Kind      record.Activity `json:"kind"`
	New       bool            `json:"new"`       // it has not been taught yet
	Planned   bool            `json:"planned"`   // it comes from the plan
	Suggested bool            `json:"suggested"` // it is on the sheet unless the instructor chooses

	// ToConfirm is the number of right answers that would confirm it, if that is what it waits for.
	ToConfirm int `json:"toConfirm"`

	isStuck bool
	against string // the misconception to draw out
	course  *course.Course
	concept *course.Concept
	shown   map[string]record.Day
}

func (t Topic) isMain() bool { return t.Kind == record.ToLearn || t.Kind == record.ToRepair }

// Topics returns the concepts that have problems to print: the steps of a
// learner's plan, and then the rest of their courses.
func (h Homework) Topics(id record.ID) ([]Topic, error) {
	day := h.Ledger.Today().Plus(daysAhead)
	plan, err := h.Lessons.Plan(id, 0, day)
	if err != nil {
		return nil, err
	}
	view, err := h.Lessons.Progress.View(id)
	if err != nil {
		return nil, err
	}
	topics := []Topic{}
	add := func(key course.Key, kind record.Activity, against string) {
		t, ok := topicOf(view, key, kind, against)
		if !ok {
			return
		}
		if at := slices.IndexFunc(topics, func(other Topic) bool { return other.Key == key }); at < 0 {
			topics = append(topics, t)
		} else if !topics[at].isMain() && t.isMain() {
			topics[at] = t
		}
	}
	for _, step := range plan.Steps {
		add(step.Key(), step.Kind, step.Against)
	}
	// The lesson may be all on what has no problems, such as a topic from school.
	for _, key := range view.Situation(day).Frontier() {
		if !slices.ContainsFunc(topics, Topic.isMain) {
			add(key, record.ToLearn, "")
		}
	}
	if !slices.ContainsFunc(topics, Topic.isMain) {
		for _, key := range learnedLongestAgo(view.State, view.Known) {
			if len(topics) < fewestTopics {
				add(key, record.ToReview, "")
			}
		}
	}
	suggest(topics)
	return append(topics, unplanned(view, topics)...), nil
}

func topicOf(view progress.View, key course.Key, kind record.Activity, against string) (Topic, bool) {
	c, concept := view.Known.Course(key.Course), view.Known.Concept(key)
	if concept == nil || concept.ProblemCount() == 0 {
		return Topic{}, false
	}
	standing := view.State.Standing(c, concept)
	toConfirm := 0
	if kind == record.ToReview && standing.Level() == learner.ToConfirm {
		toConfirm = standing.AnswersToConfirm(concept, view.State.LastDay.Plus(daysAhead))
	}
	return Topic{
		ToConfirm: toConfirm, Key: key, Name: concept.Name, Kind: kind, New: standing.IsUntaught() && kind == record.ToLearn,
		isStuck: standing.Level() == learner.Stuck, against: against, course: c, concept: concept, shown: standing.Shown,
	}, true
}

func unplanned(view progress.View, planned []Topic) (topics []Topic) {
	for _, c := range catalog.Enrolled(view.State, view.Known) {
		for _, concept := range c.Concepts {
			t, ok := topicOf(view, c.Key(concept.ID), record.ToLearn, "")
			if ok && !slices.ContainsFunc(planned, func(other Topic) bool { return other.Key == t.Key }) {
				topics = append(topics, t)
			}
		}
	}
	return topics
}

// suggest leaves most of a sheet to what is in hand. It takes one new topic, or two
// if there is nothing else, and none for one who is stuck: at home there is nobody to teach them.
func suggest(topics []Topic) {
	fresh, brief := 2, len(topics)
	if slices.ContainsFunc(topics, func(t Topic) bool { return !t.New }) {
		fresh = 1
	}
	if slices.ContainsFunc(topics, func(t Topic) bool { return t.isStuck }) {
		fresh = 0
	}
	if slices.ContainsFunc(topics, Topic.isMain) {
		brief = 3
	}
	for i, t := range topics {
		topics[i].Planned, topics[i].Suggested = true, true
		switch {
		case t.New:
			topics[i].Suggested, fresh = fresh > 0, fresh-1
		case !t.isMain():
			topics[i].Suggested, brief = brief > 0, brief-1
		}
	}
}

func learnedLongestAgo(state *learner.State, known course.Set) (keys []course.Key) {
	for _, c := range catalog.Enrolled(state, known) {
		for _, concept := range c.Concepts {
			if key := c.Key(concept.ID); concept.Program == nil && state.MayMoveOn(key) {
				keys = append(keys, key)
			}
		}
	}
	slices.SortStableFunc(keys, func(a, b course.Key) int {
		return cmp.Compare(state.Concepts[state.Present(a)].LastDay, state.Concepts[state.Present(b)].LastDay)
	})
	return keys
}
