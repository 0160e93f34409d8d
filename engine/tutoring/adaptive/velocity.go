package adaptive

import (
	"math"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"foothold/engine/base/prob"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const (
	velocityRange = record.FastestVelocity - 1
	// pauseFactor is how many times longer than expected an answer must take to count as a pause.
	pauseFactor = 5
	// mostSpeed caps the log of how many times faster than expected an answer was.
	mostSpeed = 1.2
)

// aptitude is what a test's answers say of how fast its learner will learn.
type aptitude struct {
	test           *Test
	ability, speed float64   // each 0 for the usual learner
	speeds         []float64 // of each counted answer; 0 if it says nothing
}

func (t *Test) aptitude() aptitude {
	const usualAnswers = 3 // so that a few quick answers count for little
	a := aptitude{test: t, ability: t.ability(), speeds: make([]float64, len(t.counted))}
	count := 0
	for i, c := range t.counted {
		if speed, ok := t.model.pace.speed(c); ok {
			a.speeds[i] = speed
			count++
		}
	}
	a.speed = floats.Sum(a.speeds) / float64(count+usualAnswers)
	return a
}

// ability is the expected value in a logistic item response model with guessing.
func (t *Test) ability() float64 {
	weights := bellCurve()
	for _, c := range t.counted {
		difficulty := 0.7*t.model.topics[c.item.topic].difficulty[byRating] + 0.3*c.item.hardness()
		given := steady.likelihood(c.item, c.Outcome)
		for level, ability := range abilities {
			weights[level] *= given.given(prob.Sigmoid(1.7 * (ability - difficulty)))
		}
		normalise(weights[:])
	}
	return stat.Mean(abilities[:], weights[:])
}

func (a aptitude) velocity(topic int) float64 {
	footing, count := 0.0, 0
	for i, c := range a.test.counted {
		if !a.test.model.restsOn(topic, c.item.topic) {
			continue
		}
		count++
		if c.Outcome == record.Correct {
			footing += 0.5 + a.speeds[i]/2
		} else {
			footing -= 0.5
		}
	}
	return 1 + velocityRange*math.Tanh(0.35*a.ability+0.5*a.speed+0.6*footing/float64(count+1))
}

// pace holds the seconds that earlier learners took over right answers to each problem.
type pace map[problemKey][]float64

type problemKey struct {
	course.Key
	problem string
}

func paceOf(earlier [][]Answer) pace {
	p := pace{}
	for _, answers := range earlier {
		for _, a := range answers {
			if key := (problemKey{a.Key, a.Problem}); a.Outcome == record.Correct && a.Seconds > 0 {
				p[key] = append(p[key], a.Seconds)
			}
		}
	}
	return p
}

// expected returns the seconds that a problem usually takes: a rule of thumb,
// giving way to the times of earlier learners.
func (p pace) expected(item Item) float64 {
	const thumbAnswers, wordsASecond = 3, 3
	thinking := 10.0
	if item.form.Typed {
		thinking = 20
	}
	reading := len(strings.Fields(item.Problem.Question + " " + strings.Join(item.Problem.Options, " ")))
	thumb := float64(reading)/wordsASecond + thinking*math.Pow(1.3, item.hardness())

	logs, count := thumbAnswers*math.Log(thumb), float64(thumbAnswers)
	for _, seconds := range p[problemKey{item.Key, item.Problem.ID}] {
		if seconds < pauseFactor*thumb {
			logs, count = logs+math.Log(seconds), count+1
		}
	}
	return math.Exp(logs / count)
}

// speed returns the log of how many times faster than expected an answer came.
// It is false for a pause, and for a quick answer that was not right.
func (p pace) speed(c counted) (float64, bool) {
	expected := p.expected(c.item)
	if c.Seconds <= 0 || c.Seconds > pauseFactor*expected || c.Outcome != record.Correct && c.Seconds < expected {
		return 0, false
	}
	return min(math.Log(expected/c.Seconds), mostSpeed), true
}
