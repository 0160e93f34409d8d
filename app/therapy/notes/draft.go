package notes

import (
	"cmp"
	"fmt"
	"strings"

	"foothold/app/courses/catalog"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
	"foothold/engine/therapy/series"
)

// Page is a session's note, with the text that its figures now give.
type Page struct {
	Note    Note   `json:"note"`
	Figures string `json:"figures"`
}

// Session returns one session's note, written or not.
func (n Notes) Session(id, session record.ID) (Page, error) {
	known, err := n.Catalog.Known()
	if err != nil {
		return Page{}, err
	}
	log, err := n.Ledger.Log(id)
	if err != nil {
		return Page{}, err
	}
	s := behaviour.Find(log, session)
	if s == nil {
		return Page{}, errNoSession(session)
	}
	work := work{targets: map[course.Key]*target{}}
	state := learner.Fold(log, func(step learner.Step) {
		if step.Entry.Session.ID == session && !step.Undone {
			work.add(step)
		}
	})

	known = catalog.WithOwn(known, state)
	opening := fmt.Sprintf("%s with %s, %s.", state.Name, s.Instructor, s.When.Day.Long())
	if work.trials > 0 {
		opening += fmt.Sprintf(" %s.", words.Count(work.trials, "trial"))
	}
	paragraphs := append([]string{opening}, work.paragraphs(known)...)
	paragraphs = append(paragraphs, stops(log, session, state, known)...)
	if seen := behaviours(s); seen != "" {
		paragraphs = append(paragraphs, "Behaviour"+seen)
	}
	return Page{sessionNote(s, threads(log)), strings.Join(paragraphs, "\n\n")}, nil
}

// work is what a session did, target by target.
type work struct {
	order   []course.Key
	targets map[course.Key]*target
	trials  int
}

type target struct {
	series.Counts
	movedOn, mastered, withdrawn bool             // by its end
	level                        learner.Level    // at its end
	review                       learner.Reviewed // the latest
	phase                        string           // that it moved to
}

func (w *work) add(step learner.Step) {
	if w.targets[step.Key] == nil {
		w.order, w.targets[step.Key] = append(w.order, step.Key), &target{}
	}
	t, e := w.targets[step.Key], step.Entry
	isMastered := step.Status == record.Mastered
	t.withdrawn = (t.withdrawn || step.Withdrawn && !t.mastered) && !isMastered
	t.mastered = (t.mastered || step.Mastered) && isMastered
	t.movedOn = (t.movedOn || step.MovedOn) && step.Standing.MayMoveOn()
	t.level = step.Standing.Level()
	t.review = cmp.Or(step.Review, t.review)
	if e.IsObservation() {
		t.Add(e)
		w.trials += e.AsTally().Total
	} else if e.Phase != nil {
		t.phase = series.PhaseName(e.Phase.Phase)
	}
}

// paragraphs returns one for each program, and one for the concepts that are in none.
func (w *work) paragraphs(known course.Set) (paragraphs []string) {
	at := map[*course.Program]int{}
	for _, key := range w.order {
		var within *course.Program
		heading := "Worked on"
		if concept := known.Concept(key); concept != nil && concept.Program != nil {
			within, heading = concept.Program, concept.Program.Name
		}
		text := w.targets[key].String()
		if text == "" {
			continue
		}
		if _, begun := at[within]; !begun {
			at[within], paragraphs = len(paragraphs), append(paragraphs, heading)
		}
		paragraphs[at[within]] += fmt.Sprintf("\n• %s: %s.", catalog.NameOf(key, known), text)
	}
	return paragraphs
}

func (t *target) String() string {
	var parts []string
	say := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	say(t.Teaching.Trials > 0, "%s independent", t.Teaching)
	say(t.Prompted > 0, "%d prompted", t.Prompted)
	say(t.Errors() > 0, "%s", words.Count(t.Errors(), "error"))
	say(t.NoResponse > 0, "%d with no response", t.NoResponse)
	say(t.Corrections.Trials > 0, "%s", words.Count(t.Corrections.Trials, "correction"))
	say(t.Guided.Trials > 0, "%d guided", t.Guided.Trials)
	say(t.Probes.Trials > 0, "probes %s", t.Probes)
	say(t.Derived.Trials > 0, "untaught relations %s", t.Derived)
	say(t.Maintenance.Trials > 0 && t.review == "", "maintenance %s", t.Maintenance)
	say(t.review != "", "review %s", t.Maintenance)
	say(t.review == learner.Confirmed && !t.mastered, "placement confirmed")
	say(t.review == learner.Forgotten, "reopened")
	say(t.withdrawn && t.review != learner.Forgotten, "no longer counts as mastered")
	say(t.movedOn && t.level == learner.ToConfirm, "moved on but not yet confirmed")
	say(t.movedOn && t.level == learner.Stuck, "moved on after a run but still stuck")
	say(t.mastered, "now counts as mastered")
	say(t.phase != "", "moved to “%s”", t.phase)
	return strings.Join(parts, ", ")
}

func behaviours(s *behaviour.Session) string {
	var text strings.Builder
	for _, w := range s.Data() {
		fmt.Fprintf(&text, "\n• %s: %s.", w.Name, w.Summary())
		antecedents, consequences := behaviour.Contexts(w.Episodes)
		if len(antecedents) > 0 {
			fmt.Fprintf(&text, " Before: %s.", behaviour.List(antecedents))
		}
		if len(consequences) > 0 {
			fmt.Fprintf(&text, " After: %s.", behaviour.List(consequences))
		}
	}
	return text.String()
}
