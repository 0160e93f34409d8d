package progress

import (
	"cmp"
	"slices"

	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Card is one learner on the roster.
type Card struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Archived  bool     `json:"archived"`
	LastSeen  string   `json:"lastSeen"` // in words; empty if never
	Locale    string   `json:"locale"`
	Course    string   `json:"course"` // the id of the one in hand
	Trials    int      `json:"trials"`
	Courses   []string `json:"courses"`
	Mastered  int      `json:"mastered"`
	ToConfirm int      `json:"toConfirm"`
	Started   int      `json:"started"` // and not mastered
	Concepts  int      `json:"concepts"`
	Flags     []Flag   `json:"flags"`
	Open      *Concept `json:"open"` // to resume
	Next      *Concept `json:"next"` // to start

	HasGoal   bool `json:"hasGoal"`
	HasLesson bool `json:"hasLesson"` // a plan for today would have steps
	InLesson  bool `json:"inLesson"`  // what there is to resume follows a plan
	LeftOver  bool `json:"leftOver"`  // it was last worked on before today

	Placing  bool `json:"placing"`  // a placement is what there is to resume
	InExam   bool `json:"inExam"`   // or an exam
	InVisit  bool `json:"inVisit"`  // a therapy visit is open
	Programs int  `json:"programs"` // in their courses
	InHand   int  `json:"inHand"`   // those with something to do today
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
		cards[i] = v.card(ids[i])
	}
	return cards, nil
}

func (v View) card(id record.ID) Card {
	state, runs := v.State, teaching.Runs(v.courses(), v.State, v.today)
	steps := v.Plan(0, v.today).Steps
	card := Card{
		ID: id.String(), Name: state.Name, Archived: state.Archived, LastSeen: explain.Ago(state.LastDay, v.today),
		Locale: state.Locale, Trials: state.Trials, Courses: []string{}, Flags: v.flags(runs), Open: v.Open(),
		HasGoal: len(state.OpenGoals()) > 0, HasLesson: len(steps) > 0, InLesson: state.PausedLesson(v.today) != nil,
		InVisit: state.OpenSession.IsVisit(), InExam: state.OpenSession.IsExam(), Programs: len(runs),
	}
	card.LeftOver = state.OpenSession.IsPractice() && state.OpenSession.Day < v.today
	card.Placing = state.PendingPlacement() != nil && card.Open == nil && !card.InVisit && !card.InExam
	card.Next = v.taughtFirst(steps)
	v.count(&card)
	for _, r := range slices.DeleteFunc(runs, func(r *teaching.Run) bool { return !r.Workload.HasWork() }) {
		card.InHand++
		card.Course = cmp.Or(card.Course, r.Course.ID)
	}
	if inHand := cmp.Or(card.Open, card.Next); inHand != nil && (card.Open != nil || card.Course == "") {
		card.Course = inHand.Course
	}
	return card
}

func (v View) count(card *Card) {
	for _, c := range v.courses() {
		card.Courses = append(card.Courses, c.Name)
		card.Concepts += len(c.Concepts)
		for _, concept := range c.Concepts {
			switch v.State.Standing(c, concept).Level() {
			case learner.Mastered:
				card.Mastered++
			case learner.ToConfirm:
				card.ToConfirm++
				card.Started++
			case learner.Learning, learner.Stuck:
				card.Started++
			case learner.NotStarted:
			}
		}
	}
}
