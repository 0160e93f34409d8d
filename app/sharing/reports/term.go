package reports

import (
	"cmp"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/progress"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
	"foothold/engine/therapy/teaching"
)

// term is a learner's work over a report's range, and where they stood at its end.
type term struct {
	progress.View
	reader   Reader
	from, to record.Day
	earliest record.Day // from, or zero if the range is open and so takes in undated trials

	topics []*topic // of their courses, in order, and then any others that they have worked on
	byKey  map[course.Key]*topic
	days   map[record.Day]*work
	total  work // within the range
	// cameWith counts what was found to be known, which is no progress.
	cameWith int
	stops    []teaching.Stop
}

// topic is one concept or target.
type topic struct {
	learner.Standing
	course  *course.Course
	concept *course.Concept
	isPast  bool // the learner has left its course, or it has

	work     work // within the range
	history  series.History
	isBegun  bool // teaching had begun by the step in hand
	wasKnown bool // its latest mastery was found, by a placement or a baseline, and not taught
}

// work is what was done on a day, or on a topic.
type work struct {
	evidence.Count
	observed bool
	mastered int // less any that were reopened
}

func (w *work) add(e *record.Entry) {
	w.Count = w.Plus(evidence.CountOf(e))
	w.observed = true
}

func (r Reports) read(id record.ID, request Request) (*term, error) {
	from, to, err := request.days(r.Ledger.Today())
	if err != nil {
		return nil, err
	}
	now, err := r.Progress.View(id)
	if err != nil {
		return nil, err
	}
	log, err := r.Ledger.Log(id)
	if err != nil {
		return nil, err
	}
	steps := make([]learner.Step, 0, len(log))
	state := learner.Fold(learner.Through(log, to), func(step learner.Step) { steps = append(steps, step) })
	steps = slices.DeleteFunc(steps, func(step learner.Step) bool { return step.Undone })
	first := to
	if at := slices.IndexFunc(steps, func(step learner.Step) bool { return step.Entry.Day != 0 }); at >= 0 {
		first = steps[at].Entry.Day
	}
	t := &term{
		View: r.Progress.ViewOf(state, now.Known), reader: request.Reader, from: cmp.Or(from, first), to: to, earliest: from,
		byKey: map[course.Key]*topic{}, days: map[record.Day]*work{}, stops: teaching.Stops(learner.Timeline(log)),
	}
	for _, c := range catalog.Enrolled(state, now.Known) {
		for _, concept := range c.Concepts {
			t.take(c, concept)
		}
	}
	for _, step := range steps {
		t.follow(step)
	}
	return t, nil
}

func (t *term) take(c *course.Course, concept *course.Concept) *topic {
	p := &topic{Standing: t.State.Standing(c, concept), course: c, concept: concept}
	t.topics, t.byKey[c.Key(concept.ID)] = append(t.topics, p), p
	return p
}

// topic returns the one that a step is on. Work stays in a report whatever has become of its course.
func (t *term) topic(key course.Key) *topic {
	if p := t.byKey[key]; p != nil {
		return p
	}
	c, concept, err := catalog.FindConcept(key, t.State, t.Known)
	if err != nil {
		c, concept = &course.Course{ID: key.Course}, &course.Concept{ID: key.Concept, Name: key.Concept, Rule: bkt.DefaultRule()}
	}
	p := t.take(c, concept)
	p.isPast, t.byKey[key] = true, p
	return p
}

func (t *term) follow(step learner.Step) {
	p, e := t.topic(step.Key), step.Entry
	if t.days[e.Day] == nil {
		t.days[e.Day] = &work{}
	}
	day := t.days[e.Day]
	p.isBegun = p.isBegun || e.IsObservation() && e.AsTally().Kind.IsTaught()
	if step.Mastered {
		p.wasKnown = step.Placed != nil && !p.isBegun || e.Phase != nil && e.Phase.Phase == program.Known
	}
	switch {
	case step.Mastered && p.wasKnown:
		t.cameWith++
	case step.Withdrawn && p.wasKnown: // the check was wrong, and nothing has been lost
		t.cameWith--
	case step.Mastered:
		day.mastered++
	case step.Withdrawn:
		day.mastered--
	}
	if e.IsObservation() && e.Day >= t.earliest {
		day.add(e)
		p.work.add(e)
		t.total.add(e)
	}
	if t.reader == Supervisor {
		t.chart(p, step)
	}
}

func (t *term) chart(p *topic, step learner.Step) {
	p.history.Add(step)
	if p.concept.Program == nil {
		return
	}
	for _, target := range p.concept.Program.Targets {
		if sibling := t.byKey[p.course.Key(target.ID)]; sibling != nil && sibling != p {
			sibling.history.Pass(step)
		}
	}
}

func (t *term) where(keep func(*topic) bool) []*topic {
	return slices.DeleteFunc(slices.Clone(t.topics), func(p *topic) bool { return !keep(p) })
}

// mastered returns the topics that came to count as mastered within the range, earliest first.
func (t *term) mastered(known bool) []*topic {
	topics := t.where(func(p *topic) bool {
		return p.Status == record.Mastered && p.MasteredOn >= t.earliest && p.wasKnown == known
	})
	slices.SortStableFunc(topics, func(a, b *topic) int { return cmp.Compare(a.MasteredOn, b.MasteredOn) })
	return topics
}

func (p *topic) isWaiting() bool { return p.IsUntaught() && !p.Therapy().Phase.IsOpen() }

// stage is the list that an unmastered topic is in.
type stage int

const (
	inHand stage = iota
	toConfirm
	stuck
	untaught // and has had a test
)

// at returns the unmastered topics at a stage, the latest worked on first.
func (t *term) at(wanted stage) []*topic {
	topics := t.where(func(p *topic) bool { return p.isListed() && p.stage() == wanted })
	slices.SortStableFunc(topics, func(a, b *topic) int { return cmp.Compare(b.LastDay, a.LastDay) })
	return topics
}

func (p *topic) isListed() bool {
	return p.Status != record.Mastered && (p.work.Total > 0 || !p.isPast && !p.isWaiting())
}

func (p *topic) stage() stage {
	switch level := p.Level(); {
	case level == learner.Stuck:
		return stuck
	case level == learner.ToConfirm && !p.Evidence.IsAgainst():
		return toConfirm
	case p.isWaiting():
		return untaught
	}
	return inHand
}

// next returns the topics that the plan would take up, and the next target of each program that has been begun.
// Any other program may be some other child's.
func (t *term) next() (topics []*topic) {
	const most = 4
	for _, key := range t.Situation(t.to).Ahead() {
		if p := t.byKey[key]; p != nil && p.IsUntaught() && len(topics) < most {
			topics = append(topics, p)
		}
	}
	for _, run := range t.runs() {
		if at := slices.IndexFunc(run.Targets, func(target *teaching.Target) bool { return t.byKey[target.Key].isWaiting() }); at >= 0 {
			topics = append(topics, t.byKey[run.Targets[at].Key])
		}
	}
	return topics
}

func (t *term) runs() []*teaching.Run {
	runs := teaching.Runs(catalog.Enrolled(t.State, t.Known), t.State, t.to)
	return slices.DeleteFunc(runs, func(r *teaching.Run) bool { return !r.IsBegun() })
}

// daysWorked counts the days of the range with any observation.
func (t *term) daysWorked() (count int) {
	for day, w := range t.days {
		if day != 0 && w.observed {
			count++
		}
	}
	return count
}
