package record

import "foothold/engine/course"

// Lesson is an entry of the log.
type Lesson struct{}

func (*Lesson) validate() error { return nil }

// Credits says which concepts' answers count toward other concepts' reviews.
type Credits map[string][]course.Key

func creditsOf(*course.Course) Credits { return nil }

func (c Credits) same(other Credits) bool { return len(c) == len(other) }
