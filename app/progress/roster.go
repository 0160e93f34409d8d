package progress

import (
	"cmp"
	"slices"

	"foothold/engine/course"
	"foothold/engine/explain"
	"foothold/engine/program"
	"foothold/engine/record"
	"foothold/engine/teaching"
	"foothold/engine/words"
)

const (
	stuckAfterMisses = 3
	awayAfterDays    = 21
)

// Card is one learner on the roster.
type Card struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Archived bool     `json:"archived"`
	LastSeen string   `json:"lastSeen"` // in words; empty if never
	Locale   string   `json:"locale"`
	Course   string   `json:"course"` // the id of the one in hand
	Trials   int      `json:"trials"`
	Courses  []string `json:"courses"`
	Mastered int      `json:"mastered"`
	Started  int      `json:"started"`
	Concepts int      `json:"concepts"`
	Flags    []Flag   `json:"flags"`
	Open     *Concept `json:"open"` // to resume
	Next     *Concept `json:"next"` // to start

	Placing  bool `json:"placing"`  // a placement is what there is to resume
	InVisit  bool `json:"inVisit"`  // a therapy visit is open
	Programs int  `json:"programs"` // in their courses
	InHand   int  `json:"inHand"`   // those with something to do today
}

// Flag is something about a learner that needs the instructor's attention.
type Flag struct {
	Text    string   `json:"text"`
	Urgent  bool     `json:"urgent"`
	Concept *Concept `json:"concept"`
}

// Cards returns some learners' cards. Ask only for those in view: a public log
// can have thousands.
func (p Progress) Cards(ids ...record.ID) ([]Card, error) {
	views, err := p.views(ids)
	if err != nil {
		return nil, err
	}
	cards := make([]Card, len(views))
	for i, v := range views {
		cards[i] = v.card(ids[i], p.Ledger.Today())
	}
	return cards, nil
}

func (v View) card(id record.ID, today record.Day) Card {
	card := Card{
		ID: id.String(), Name: v.State.Name, Archived: v.State.Archived,
		LastSeen: explain.Ago(v.State.LastDay, today), Locale: v.State.Locale, Trials: v.State.Trials, Courses: []string{}, Open: v.Open(),
	}
	card.Placing = v.State.PendingPlacement() != nil && card.Open == nil && !v.State.Sitting.IsVisit()
	if next := v.Next(today, 1); len(next) > 0 {
		card.Next = &next[0]
	}
	var stuck, provisional finding
	for _, c := range v.courses() {
		card.Courses = append(card.Courses, c.Name)
		card.Concepts += len(c.Concepts)
		for _, concept := range c.Concepts {
			standing := v.State.Standing(c, concept)
			switch {
			case standing.Basis.IsProvisional():
				provisional.add(c.Key(concept.ID), standing.LastDay)
				fallthrough
			case standing.Status == record.Mastered:
				card.Mastered++
			case standing.Misses >= stuckAfterMisses:
				stuck.add(c.Key(concept.ID), standing.LastDay)
				fallthrough
			case standing.Status == record.InProgress:
				card.Started++
			}
		}
	}
	card.Flags = slices.Concat(v.therapy(&card, today), stuck.flags(v, "Stuck on ", true), provisional.flags(v, "To confirm: ", false), v.absence(today))
	if inHand := cmp.Or(card.Open, card.Next); inHand != nil && (card.Open != nil || card.Course == "") {
		card.Course = inHand.Course
	}
	if card.Flags == nil {
		card.Flags = []Flag{}
	}
	return card
}

// therapy counts a learner's programs on their card, and returns what is due in them.
func (v View) therapy(card *Card, today record.Day) []Flag {
	var generalisation, maintenance finding
	proposals := 0
	for _, r := range teaching.Runs(v.courses(), v.State, today) {
		if card.Programs++; r.HasWork() {
			card.InHand++
			card.Course = cmp.Or(card.Course, r.Course.ID)
		}
		if r.IsBegun() {
			proposals += len(r.Proposals())
		}
		for phase, due := range map[program.Phase]*finding{program.Generalisation: &generalisation, program.Maintenance: &maintenance} {
			for _, t := range r.ChecksDue(phase) {
				due.add(t.Key, t.Since)
			}
		}
	}
	card.InVisit = v.State.Sitting.IsVisit()
	flags := slices.Concat(maintenance.flags(v, "Maintenance check due: ", true), generalisation.flags(v, "Generalisation check due: ", true))
	if proposals > 0 {
		flags = append(flags, Flag{Text: words.Count(proposals, "phase change") + " proposed"})
	}
	return flags
}

func (v View) absence(today record.Day) []Flag {
	days := today.Since(v.State.LastDay)
	if v.State.LastDay == 0 || days < awayAfterDays {
		return nil
	}
	return []Flag{{Text: "Away for " + words.Count(days/7, "week")}}
}

// finding gathers the concepts that deserve one kind of flag, and names the latest.
type finding struct {
	count  int
	latest course.Key
	day    record.Day
}

func (f *finding) add(key course.Key, day record.Day) {
	if f.count++; day >= f.day {
		f.latest, f.day = key, day
	}
}

func (f *finding) flags(v View, label string, urgent bool) []Flag {
	if f.count == 0 {
		return nil
	}
	concept := v.Find(f.latest)
	text := label + concept.Name
	if f.count > 1 {
		text += " and " + words.Count(f.count-1, "other")
	}
	return []Flag{{text, urgent, concept}}
}
