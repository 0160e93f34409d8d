package unshare

import (
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// pupil is what one learner's log says of the shared course.
type pupil struct {
	id  record.ID
	own learner.Own
	// claims are, for each program, the entries that show it to be theirs, in the order recorded.
	claims    map[string][]claim
	enrolment *claim // the first
	// wasTicked is set if that came with the learner's being added, and so from no program.
	wasTicked bool
	name      string
}

// claim is an entry without its body, and the version that it names, if any.
type claim struct {
	record.When
	recorded   record.Instant
	instructor string
	version    string
}

func claimOf(e *record.Entry, version string) claim {
	return claim{e.When, e.Recorded, e.Instructor, version}
}

func (s *shared) pupilOf(row ledger.Row, log []record.Entry, owners map[string][]record.ID) *pupil {
	p := &pupil{id: row.ID, name: row.Name, own: learner.OwnIn(log), claims: map[string][]claim{}}
	movedAway := map[record.ID]bool{}
	for _, move := range learner.Strays(log) {
		movedAway[move.Session] = true
	}
	log = slices.SortedFunc(slices.Values(log), record.ByRecorded)
	for i := range log {
		e := &log[i]
		if e.Enrolment != nil && e.Enrolment.Course == record.OwnCourse && p.enrolment == nil {
			p.enrolment, p.wasTicked = new(claimOf(e, "")), e.Recorded == log[0].Recorded
		}
		if e.OnTimeline() && movedAway[e.Session.ID] {
			continue
		}
		for _, named := range namedBy(e) {
			if id := s.programOf[named.Program]; id != "" && named.Course == record.OwnCourse {
				p.claims[id] = append(p.claims[id], claimOf(e, named.Version))
			}
		}
	}
	ids := append([]record.ID{row.ID}, row.Joined...)
	for _, program := range s.last.Programs {
		isTheirs := slices.ContainsFunc(owners[program.ID], func(owner record.ID) bool { return slices.Contains(ids, owner) })
		if isTheirs && p.claims[program.ID] == nil {
			p.claims[program.ID] = []claim{claimOf(&log[0], "")}
		}
	}
	return p
}

// namedBy returns the programs or targets that an entry is about.
func namedBy(e *record.Entry) (named []record.ProgramVersion) {
	add := func(version string, keys ...course.Key) {
		for _, key := range keys {
			named = append(named, record.ProgramVersion{Course: key.Course, Program: key.Concept, Version: version})
		}
	}
	switch key, isOnConcept := e.Concept(); {
	case e.Visit != nil:
		return e.Visit.Programs
	case e.Trial != nil:
		add(e.Trial.Version, key)
	case isOnConcept:
		add("", key)
	case e.PromptOverride != nil:
		add("", e.PromptOverride.Key)
	case e.Goal != nil:
		add("", e.Goal.Concepts...)
	case e.Tuning != nil:
		add("", course.Key{Course: e.Tuning.Course, Concept: e.Tuning.Program})
	}
	return named
}

func (p *pupil) has(program string) bool {
	_, ever := p.own.Program(program)
	return ever || p.claims[program] != nil
}

func isHad(program *course.Program, pupils []*pupil) bool {
	return slices.ContainsFunc(pupils, func(p *pupil) bool { return p.has(program.ID) })
}

// unclaimed returns the file's programs that nothing shows to be anyone's, in the order made.
func (s *shared) unclaimed(file File, pupils []*pupil) []*course.Program {
	if file.Course == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(file.Course.Programs), func(program *course.Program) bool {
		return isHad(program, pupils) || file.Owners[program.ID] != nil || !file.IsFree(program.ID)
	})
}
