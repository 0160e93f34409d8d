package record

import "foothold/engine/content/course"

// order is when an entry takes effect.
type order int

const (
	asItHappened order = iota + 1 // by Position
	asRecorded                    // by ByRecorded
)

// Owner says whose an entry is. That decides what a move takes to another learner,
// and so what erasing that learner takes from the log that it was first put in.
type Owner int

const (
	// TheLearner keeps it, whatever becomes of the session in which it was recorded.
	TheLearner Owner = iota + 1
	// WhoeverWasSeen owns what was observed in a session, and what followed from that.
	WhoeverWasSeen
	// TheSession owns how it was run.
	TheSession
	// ItsSubject is another entry or a session, which it remarks on and goes with.
	ItsSubject
)

// Matter is what a decision is about. A later decision on the same matter overrules
// it, so two laptops that decide one matter differently are in conflict.
type Matter struct {
	kind string
	key  course.Key
	id   ID
}

// kind is the traits of one field of Body. The ids by which it refers to other entries
// need no listing, since Referring finds them.
type kind[T any] struct {
	order order
	owner Owner
	opens bool // a session

	subject  func(*T) ID
	decides  func(*T) (about Matter, choice any) // a nil choice decides nothing
	versions func(*T) []string                   // of courses, without which it cannot be read
	validate func(*T) error
}

// table has a row for each field of Body, in the same order.
var table = []row{
	kind[Trial]{order: asItHappened, owner: WhoeverWasSeen, validate: (*Trial).validate, versions: (*Trial).versions},
	kind[Tally]{order: asItHappened, owner: WhoeverWasSeen, validate: (*Tally).validate},
	kind[BehaviourObservation]{order: asItHappened, owner: WhoeverWasSeen, validate: (*BehaviourObservation).validate},
	kind[Note]{order: asRecorded, owner: ItsSubject, validate: (*Note).validate, subject: (*Note).subject, decides: (*Note).decides},
	kind[Explanation]{
		order: asRecorded, owner: ItsSubject, validate: (*Explanation).validate,
		subject: func(e *Explanation) ID { return e.Of },
		decides: func(e *Explanation) (Matter, any) { return Matter{id: e.Of}, e },
	},
	kind[Withdrawal]{order: asItHappened, owner: WhoeverWasSeen},
	kind[Interlude]{order: asItHappened, owner: TheSession},

	kind[Override]{
		order: asItHappened, owner: TheLearner, validate: (*Override).validate,
		decides: func(o *Override) (Matter, any) { return Matter{key: o.Key}, o.Ruling },
	},
	kind[Focus]{order: asItHappened, owner: TheSession, opens: true, validate: (*Focus).validate, versions: (*Focus).versions},
	kind[Finish]{order: asItHappened, owner: TheSession},
	kind[Aid]{order: asItHappened, owner: TheSession},
	kind[Visit]{order: asItHappened, owner: TheSession, opens: true, versions: (*Visit).versions},
	kind[PhaseChange]{
		order: asItHappened, owner: WhoeverWasSeen, validate: (*PhaseChange).validate,
		decides: func(p *PhaseChange) (Matter, any) { return Matter{key: p.Key}, p.Phase },
	},
	kind[PromptOverride]{order: asItHappened, owner: WhoeverWasSeen},
	kind[Placing]{order: asItHappened, owner: WhoeverWasSeen, opens: true, validate: (*Placing).validate, versions: (*Placing).versions},
	kind[Placed]{order: asItHappened, owner: WhoeverWasSeen, validate: (*Placed).validate},
	kind[Lesson]{order: asItHappened, owner: TheSession, validate: (*Lesson).validate},
	kind[Exam]{order: asItHappened, owner: WhoeverWasSeen, opens: true, validate: (*Exam).validate, versions: (*Exam).versions},
	kind[Call]{order: asItHappened, owner: TheSession, validate: (*Call).validate, decides: (*Call).decides},

	kind[Name]{order: asRecorded, owner: TheLearner, validate: (*Name).validate, decides: wholly[Name]},
	kind[Archive]{order: asRecorded, owner: TheLearner, decides: wholly[Archive]},
	kind[Enrolment]{
		order: asRecorded, owner: TheLearner, validate: (*Enrolment).validate,
		decides: func(e *Enrolment) (Matter, any) { return Matter{key: course.Key{Course: e.Course}}, e },
	},
	kind[Rules]{order: asRecorded, owner: TheLearner, validate: (*Rules).validate},
	kind[Renames]{order: asRecorded, owner: TheLearner},
	kind[Amendment]{
		order: asRecorded, owner: ItsSubject, validate: (*Amendment).validate,
		subject: func(a *Amendment) ID { return a.Of },
		decides: func(a *Amendment) (Matter, any) { return Matter{id: a.Of}, a },
	},
	kind[Move]{order: asRecorded, owner: TheLearner, validate: (*Move).validate, decides: (*Move).decides},
	kind[Locale]{order: asRecorded, owner: TheLearner, decides: wholly[Locale]},
	kind[Tuning]{
		order: asRecorded, owner: TheLearner,
		decides: func(t *Tuning) (Matter, any) { return Matter{key: course.Key{Course: t.Course, Concept: t.Program}}, t },
	},
	kind[Timing]{order: asRecorded, owner: TheLearner, decides: wholly[Timing]},
	kind[Behaviour]{
		order: asRecorded, owner: TheLearner, validate: (*Behaviour).validate,
		decides: func(b *Behaviour) (Matter, any) { return Matter{id: b.ID}, b },
	},
	kind[Label]{
		order: asRecorded, owner: ItsSubject, validate: (*Label).validate,
		subject: func(l *Label) ID { return l.Of },
		decides: func(l *Label) (Matter, any) { return Matter{id: l.Of}, l },
	},
	kind[Topic]{
		order: asRecorded, owner: TheLearner, validate: (*Topic).validate,
		decides: func(t *Topic) (Matter, any) { return Matter{key: t.Key()}, t },
	},
	kind[Joined]{order: asRecorded, owner: TheLearner},
	kind[Goal]{
		order: asRecorded, owner: TheLearner, validate: (*Goal).validate,
		decides: func(g *Goal) (Matter, any) { return Matter{id: g.ID}, g },
	},
	kind[Worksheet]{order: asRecorded, owner: TheLearner, validate: (*Worksheet).validate, versions: (*Worksheet).versions},
	kind[Overrule]{
		order: asRecorded, owner: ItsSubject, validate: (*Overrule).validate,
		subject: func(o *Overrule) ID { return o.Test },
		decides: func(o *Overrule) (Matter, any) { return Matter{key: o.Key, id: o.Test}, o.Ruling },
	},
	kind[Program]{
		order: asRecorded, owner: TheLearner, validate: (*Program).validate,
		decides: func(p *Program) (Matter, any) { return Matter{key: course.Key{Concept: p.ID}}, p },
	},

	kind[Twins]{order: asRecorded, owner: TheLearner},
	kind[Retraction]{order: asRecorded, owner: TheLearner, validate: (*Retraction).validate},
	kind[Revision]{
		order: asRecorded, owner: ItsSubject,
		subject: func(r *Revision) ID { return r.Session },
		decides: func(r *Revision) (Matter, any) { return Matter{id: r.Session}, r },
	},

	kind[Blank]{order: asRecorded, owner: TheLearner},
}

// preparedLesson takes the place of the row for a plan that no session follows yet.
var preparedLesson = kind[Lesson]{order: asRecorded, owner: TheLearner, validate: (*Lesson).validate, decides: wholly[Lesson]}

// wholly is for a kind of which a learner has just one in force.
func wholly[T any](decision *T) (Matter, any) { return Matter{}, decision }
