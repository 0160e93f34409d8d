package record

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
)

// The limits of a lesson.
const (
	ShortestLesson = 5   // minutes
	LongestLesson  = 240 // minutes
	MostSteps      = 200
)

// Activity is what one step of a lesson does with its concept.
type Activity string

const (
	ToReview Activity = "review"
	ToCheck  Activity = "check"
	ToRepair Activity = "repair"
	ToLearn  Activity = "learn"
	// InVisit is work on a therapy target. A plan leaves time for it, and a visit runs it.
	InVisit Activity = "therapy"
)

// Activities lists every Activity.
func Activities() []Activity { return []Activity{ToReview, ToCheck, ToRepair, ToLearn, InVisit} }

// Errand returns the practice errand that runs a, if it needs one.
func (a Activity) Errand() Errand {
	return map[Activity]Errand{ToReview: Review, ToCheck: Check, ToRepair: Repair}[a]
}

// Lesson is the plan that a practice session follows.
type Lesson struct {
	Minutes int          `json:"minutes" cbor:"1,keyasint"`
	Steps   []LessonStep `json:"steps"   cbor:"2,keyasint"`
	// Behind is the number of steps already taken. If there are any, this revises
	// the rest of the lesson under way.
	Behind int `json:"behind,omitempty" cbor:"3,keyasint,omitempty"`
	// Prepared is set on a plan that the instructor has edited for the next lesson,
	// in place of any before. One with no minutes only withdraws the last.
	Prepared bool `json:"prepared,omitempty" cbor:"4,keyasint,omitempty"`
	// LengthOnly is set on a Prepared one that leaves its steps to be planned.
	LengthOnly bool `json:"length_only,omitempty" cbor:"5,keyasint,omitempty"`
}

// A plan that no session follows yet is a decision like any other, of which one is in force.
func (l *Lesson) traits() traits {
	if l.Prepared {
		return traits{order: asRecorded, owner: TheLearner}
	}
	return traits{order: asItHappened, owner: TheSession}
}

func (l *Lesson) decides() (Matter, any) { //nolint:unparam // a learner has only one next lesson
	if !l.Prepared {
		return Matter{}, nil
	}
	return Matter{}, l
}

func (l *Lesson) tell(Namer) (string, string) {
	return "The next lesson", either(l.Minutes == 0, "as Foothold plans it", words.Count(len(l.Steps), "step"))
}

// LessonStep is one step of a plan.
type LessonStep struct {
	course.Key
	Kind    Activity `json:"kind"              cbor:"1,keyasint"`
	Minutes int      `json:"minutes"           cbor:"2,keyasint"`
	Why     string   `json:"why"               cbor:"3,keyasint"`
	Against string   `json:"against,omitempty" cbor:"4,keyasint,omitempty"` // the misconception to repair
}

func (l *Lesson) validate() error {
	if l.Prepared && l.Minutes == 0 {
		return nil
	}
	if l.Minutes < ShortestLesson || l.Minutes > LongestLesson || len(l.Steps) > MostSteps {
		return fmt.Errorf("a lesson has %d to %d minutes and at most %d steps", ShortestLesson, LongestLesson, MostSteps)
	}
	if !l.Prepared && (l.Behind < 0 || l.Behind >= len(l.Steps)) {
		return errors.New("its lesson has no step to take")
	}
	for i, step := range l.Steps {
		if err := step.validate(); err != nil {
			return fmt.Errorf("in step %d, %w", i+1, err)
		}
	}
	return nil
}

func (s LessonStep) validate() error {
	switch {
	case s.Course == "" || s.Concept == "":
		return errors.New("it names no course or no concept")
	case s.Minutes < 1 || s.Minutes > LongestLesson:
		return fmt.Errorf("its minutes are not from 1 to %d", LongestLesson)
	case (s.Kind == ToRepair) != (s.Against != ""):
		return errors.New("a repair, and nothing else, names a misconception")
	}
	return oneOf("kind", s.Kind, []Activity{ToReview, ToCheck, ToRepair, ToLearn})
}

// Credits holds, by concept id, the reviews that a right answer counts toward.
type Credits map[string][]Credit

// Credit is a share of one concept's review.
type Credit struct {
	course.Key
	Weight float64 `json:"weight" cbor:"1,keyasint"`
}

func creditsOf(c *course.Course) Credits {
	credits := Credits{}
	for _, concept := range c.Concepts {
		for _, part := range concept.Encompassing {
			credits[concept.ID] = append(credits[concept.ID], Credit{part.Key, part.Weight})
		}
	}
	return credits
}

func (c Credits) same(other Credits) bool { return maps.EqualFunc(c, other, slices.Equal) }
