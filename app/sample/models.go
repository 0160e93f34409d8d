package sample

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"
	"time"

	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/engine/base/prob"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
	"foothold/engine/tutoring/sim"
)

func formerPupils() []string {
	return []string{
		"Avocet", "Bittern", "Bunting", "Chough", "Crake", "Curlew", "Dipper", "Dotterel", "Dabchick", "Egret",
		"Eider", "Fulmar", "Gannet", "Godwit", "Grebe", "Hoopoe", "Kittiwake", "Lapwing", "Nuthatch", "Osprey",
		"Ouzel", "Petrel", "Puffin", "Redshank", "Siskin", "Skua", "Snipe", "Teal", "Wagtail", "Wigeon",
	}
}

// playModels adds last year's pupils, now archived, since a handful of learners
// is too few to fit anything to. Their logs are written whole, which is quick.
func (w *World) playModels() error {
	known, err := w.use.People.Catalog.Known()
	if err != nil {
		return err
	}
	c := known.Course(courseID)
	version, err := w.use.People.Catalog.Keep(c)
	if err != nil {
		return err
	}
	w.now = w.afternoon(0)
	err = w.use.People.Ledger.Write(func(tx *ledger.Tx) error {
		for _, name := range formerPupils() {
			d, err := tx.Open(tx.NewID())
			if err != nil {
				return err
			}
			d.Add(record.Body{Name: &record.Name{Text: name}})
			d.Add(record.Body{Archive: &record.Archive{Archived: true}})
			d.Enrol(c)
			d.UseCourse(c)
			if err := w.recallYear(d, c, version); err != nil {
				return err
			}
			if err := tx.Save(d); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	_, err = w.use.Models.Fit(context.Background(), nil)
	return err
}

// recallYear takes a pupil through most of the course, a concept a week. Pupils,
// concepts and problems all differ, which is what a fit has to find.
func (w *World) recallYear(d *ledger.Draft, c *course.Course, version string) error {
	const runToMoveOn = 4
	ability, began := 0.7*w.rand.NormFloat64(), 200+w.rand.IntN(150)
	pupil := &sim.Pupil{Rand: w.rand}
	for week, concept := range c.Concepts[:len(c.Concepts)-w.rand.IntN(5)] {
		ease := ability + 0.6*float64(3-concept.Difficulty)
		pupil.Prior, pupil.Learn = prob.Sigmoid(ease-0.3), prob.Sigmoid(0.5*ease-1)
		at := w.afternoon(began - 7*week)
		session := record.Session{ID: d.NewID(), Start: record.InstantOf(at)}
		problems, run := slices.Collect(concept.Problems()), 0
		for place := 0; place < len(problems) && run < runToMoveOn; place++ {
			pupil.Slip = prob.Sigmoid(trickiness(problems[place]) - ability)
			trial, err := w.recallTrial(pupil, c.Key(concept.ID), problems[place], version)
			if err != nil {
				return err
			}
			run++
			if trial.Outcome != record.Correct {
				run = 0
			}
			at = at.Add(time.Minute)
			d.Append(record.Entry{ID: d.NewID(), When: record.WhenOf(at), Session: session, Place: int64(place), Body: record.Body{Trial: trial}})
		}
	}
	return nil
}

func (w *World) recallTrial(pupil *sim.Pupil, key course.Key, p *course.Problem, version string) (*record.Trial, error) {
	turn := selector.Turn{Kind: record.Teaching, Problem: p, Order: answer.Shuffle(p, w.rand)}
	trial := question.TrialOf(key, version, turn)
	right := pupil.Answer(key, 1/float64(cmp.Or(trial.Choices, 20)))
	return trial, question.Mark(trial, p, Respond(turn, right), "")
}

// trickiness is the log odds of slipping on a problem. One in four is harder than its author thinks.
func trickiness(p *course.Problem) float64 {
	logOdds := 0.4*float64(p.Difficulty) - 3.4
	if crc32.ChecksumIEEE([]byte(p.ID))%4 == 0 {
		logOdds += 2.5
	}
	return logOdds
}
