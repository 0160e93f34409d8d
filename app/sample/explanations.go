package sample

import (
	"maps"
	"slices"
	"time"

	"foothold/app/modelling/misconceptions"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const mathsID = "fractions-to-algebra"

// talk is a short lesson on one concept, in which a pupil says how they got some answers.
type talk struct {
	daysAgo int
	concept string
	against string // the misconception that the problems draw out
	answers []aloud
}

type aloud struct {
	right bool
	words string
	label record.Reasoning // what the tutor made of it, if they have said
}

func talks() map[string][]talk {
	return map[string][]talk{
		"Dunlin": {
			{15, "compare-decimals", "longer-is-larger", []aloud{
				{false, "it has more digits so its the bigger one", record.Mistaken},
				{true, "I checked the tenths before anything else", record.Sound},
				{right: true},
				{right: true},
			}},
			{8, "add-unlike", "adds-across", []aloud{
				{false, "I did the tops added up and then the bottoms added up", record.Mistaken},
				{true, "you have to make the bottoms the same first", ""},
			}},
			{1, "compare-simple", "bigger-bottom-bigger", []aloud{{true, "I go for the one with the bigger number on the bottom", ""}}},
		},
		"Kestrel": {
			{3, "add-unlike", "adds-across", []aloud{
				{right: false},
				{false, "plus the numerators and plus the denominators", ""},
				{true, "dunno my brother showed me", ""},
			}},
		},
	}
}

func (w *World) playExplanations() error {
	for _, name := range slices.Sorted(maps.Keys(talks())) {
		w.now = w.afternoon(talks()[name][0].daysAgo)
		id, err := w.use.People.Add(name, []string{mathsID})
		if err != nil {
			return err
		}
		for _, lesson := range talks()[name] {
			if err := w.talk(id, lesson); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *World) talk(id record.ID, lesson talk) error {
	w.now = w.afternoon(lesson.daysAgo)
	focus := record.Focus{Key: course.Key{Course: mathsID, Concept: lesson.concept}, Errand: record.Repair, Against: lesson.against}
	if _, err := w.use.Practice.Take(id, focus); err != nil {
		return err
	}
	for _, said := range lesson.answers {
		trial, err := w.answerAs(id, said.right, lesson.against)
		if err == nil && said.words != "" {
			err = w.use.Misconceptions.Explain(id, trial, said.words)
		}
		if err == nil && said.label != "" {
			err = w.use.Misconceptions.Label(id, trial, misconceptions.Label{Reasoning: said.label, Misconception: lesson.against})
		}
		if err != nil {
			return err
		}
	}
	return w.use.Practice.Finish(id)
}

// answerAs answers rightly, or else as one who holds a misconception would.
func (w *World) answerAs(id record.ID, right bool, misconception string) (record.ID, error) {
	_, turn, err := w.use.Practice.Peek(id)
	if err != nil {
		return record.ID{}, err
	}
	response := Respond(turn, right)
	if at := slices.IndexFunc(turn.Problem.Wrong, func(w course.Wrong) bool { return w.Misconception == misconception }); !right && at >= 0 {
		response.Text, response.Picks = turn.Problem.Wrong[at].Answer, nil
		picks, _ := answer.Picks(turn.Problem, response.Text) // none for a typed answer
		for _, pick := range picks {
			response.Picks = append(response.Picks, slices.Index(turn.Order, pick))
		}
	}
	w.now = w.now.Add(2 * time.Minute)
	_, err = w.use.Practice.Answer(id, response)
	return turn.ID, err
}
