package app

import "foothold/engine/record"

// Topic is a part of what a screen can show.
type Topic string

// The topics. Everything stands for all of them, and for every learner.
const (
	Everything Topic = "everything"
	Roster     Topic = "roster" // changes with any learner's log, since it counts their trials
	Courses    Topic = "courses"
	Models     Topic = "models" // the fitted models, and the values accepted from them
	Labels     Topic = "labels" // the imported labels, and the classifiers that suggest more
	Settings   Topic = "settings"
	Backups    Topic = "backups"
)

// Change says what has changed, so that only what shows it is read again.
type Change struct {
	Topic    Topic       `json:"topic"`
	Learners []record.ID `json:"learners,omitempty"` // whose logs were written
}
