package sample

import (
	"time"

	"foothold/app/tutoring/placement"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/sim"
)

// place runs a placement test for a pupil who knows the first half of the course.
func (w *World) place(id record.ID, _ *sim.Pupil) error {
	screen, err := w.use.Placements.Start(id, placement.Scope{Course: courseID}, true)
	if err != nil {
		return err
	}
	page, err := w.use.Progress.Learner(id)
	if err != nil {
		return err
	}
	knows, nodes := map[course.Key]bool{}, page.Maps[0].Nodes
	for _, node := range nodes[:len(nodes)/2] {
		knows[node.Concept.Key()] = true
	}
	for screen.Question != nil {
		key, turn, err := w.use.Placements.Peek(id)
		if err != nil {
			return err
		}
		response := Respond(turn, knows[key])
		response.NoAnswer, response.Seconds = !knows[key] && w.rand.IntN(2) == 0, float64(8+w.rand.IntN(25))
		w.now = w.now.Add(time.Duration(response.Seconds) * time.Second)
		screen, err = w.use.Placements.Answer(id, response)
		if err != nil {
			return err
		}
	}
	_, err = w.use.Placements.Accept(id, screen.Test)
	return err
}
