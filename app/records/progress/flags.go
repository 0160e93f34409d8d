package progress

import (
	"cmp"
	"maps"
	"slices"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

const awayAfterDays = 21

// Need is the kind of attention that a flag asks for.
type Need string

const (
	Due      Need = "due"
	Stuck    Need = "stuck"
	Decision Need = "decision"
	Aside    Need = "aside" // only worth knowing
)

// Place is where a flag can be dealt with.
type Place string

const (
	AtConcept        Place = "concept"
	AtLesson         Place = "lesson"
	AtPrograms       Place = "programs"
	AtMisconceptions Place = "misconceptions"
	AtGoals          Place = "goals"
	AtPaper          Place = "paper"
	AtCalls          Place = "calls"
	AtExplanations   Place = "explanations"
)

// Flag is something about a learner that needs the instructor's attention.
type Flag struct {
	Text    string   `json:"text"`
	Need    Need     `json:"need"`
	Place   Place    `json:"place"`
	Concept *Concept `json:"concept"` // nil unless the place is a concept
}

// Flags returns what needs attention today.
func (v View) Flags() []Flag { return v.flags(teaching.Runs(v.courses(), v.State, v.today)) }

func (v View) flags(runs []*teaching.Run) []Flag {
	unrepaired := slices.DeleteFunc(v.State.ActiveMisconceptions(), learner.Misconception.AwaitsLaterDay)
	return append([]Flag{}, slices.Concat(
		v.conceptFlags(),
		counted(len(v.State.ChecksDue()), "check question", " to ask", Due, AtLesson),
		counted(v.State.AwaitingMarks(v.today), "worksheet", " to mark", Due, AtPaper),
		v.therapyFlags(runs),
		counted(len(unrepaired), "misconception", "", Stuck, AtMisconceptions),
		counted(len(v.State.OpenCalls()), "close call", "", Decision, AtCalls),
		counted(v.State.AwaitingLabel(), "explanation", " to read", Decision, AtExplanations),
		v.stopFlags(),
		v.unfinishedExam(),
		v.absence(),
	)...)
}

func (v View) conceptFlags() []Flag {
	stuck := map[string]*finding{}
	var reviews, toConfirm int
	confirming := Aside
	for _, c := range v.courses() {
		for _, concept := range c.Concepts {
			switch standing := v.State.Standing(c, concept); standing.Level() {
			case learner.Stuck:
				trouble := explain.TroubleName(standing)
				stuck[trouble] = cmp.Or(stuck[trouble], &finding{})
				stuck[trouble].add(c.Key(concept.ID), standing.LastDay)
			case learner.ToConfirm:
				toConfirm++
				if standing.LastDay < v.today {
					confirming = Due
				}
			case learner.Mastered:
				if concept.Program == nil && standing.IsDue(v.today) {
					reviews++
				}
			case learner.NotStarted, learner.Learning:
			}
		}
	}
	flags := slices.Concat(counted(reviews, "review", " due", Due, AtLesson),
		counted(toConfirm, "concept", " to confirm", confirming, AtLesson))
	for _, trouble := range slices.Sorted(maps.Keys(stuck)) {
		flags = append(flags, stuck[trouble].flags(v, trouble+": ", Stuck)...)
	}
	return flags
}

func counted(n int, noun, after string, need Need, place Place) []Flag {
	if n == 0 {
		return nil
	}
	return []Flag{{Text: words.Count(n, noun) + after, Need: need, Place: place}}
}

func (v View) therapyFlags(runs []*teaching.Run) []Flag {
	var generalisation, maintenance finding
	proposals := 0
	for _, r := range runs {
		if r.IsBegun() {
			proposals += len(r.Phases.Proposals())
		}
		for phase, due := range map[program.Phase]*finding{program.Generalisation: &generalisation, program.Maintenance: &maintenance} {
			for _, t := range r.Workload.ChecksDue(phase) {
				due.add(t.Key, t.Since)
			}
		}
	}
	return slices.Concat(
		maintenance.flags(v, "Maintenance check due: ", Due),
		generalisation.flags(v, "Generalisation check due: ", Due),
		counted(proposals, "phase change", " proposed", Decision, AtPrograms),
	)
}

// stopFlags keep a withdrawal or a halt in sight until a supervisor's weekly review has come round.
func (v View) stopFlags() (flags []Flag) {
	const week = 7
	stop := v.State.LastStop
	if v.today.Since(stop.Day) > week {
		return nil
	}
	when := explain.Ago(stop.Day, v.today)
	if stop.Halted {
		flags = append(flags, Flag{Text: "Teaching stopped " + when, Need: Decision, Place: AtPrograms})
	}
	if stop.Withdrew {
		flags = append(flags, Flag{Text: "Withdrew assent " + when, Need: Decision, Place: AtPrograms})
	}
	return flags
}

func (v View) unfinishedExam() []Flag {
	if v.State.PendingExam() == nil {
		return nil
	}
	return []Flag{{Text: "An exam is unfinished", Need: Decision, Place: AtGoals}}
}

func (v View) absence() []Flag {
	days := v.today.Since(v.State.LastDay)
	if v.State.LastDay == 0 || days < awayAfterDays {
		return nil
	}
	return []Flag{{Text: "Away for " + words.Count(days/7, "week"), Need: Aside, Place: AtLesson}}
}

// finding gathers the concepts that deserve one kind of flag, and names the latest.
type finding struct {
	count  int
	latest course.Key
	day    record.Day
}

func (f *finding) add(key course.Key, day record.Day) {
	f.count++
	if day >= f.day {
		f.latest, f.day = key, day
	}
}

func (f *finding) flags(v View, label string, need Need) []Flag {
	if f.count == 0 {
		return nil
	}
	concept := v.Find(f.latest)
	return []Flag{{label + words.AndOthers(concept.Name, f.count-1), need, AtConcept, concept}}
}
