package predict

// step is an answer with its skill and item numbered. Those that training never
// saw have numbers past the vocabulary's, so a learner's history still counts for them.
type step struct {
	*Answer
	skill, item int32
}

func (s step) outcome() float64 {
	if s.Correct {
		return 1
	}
	return 0
}

// track is one learner's steps. Those before from are only context.
type track struct {
	steps []step
	from  int
}

func countSteps(tracks []track) (n int) {
	for _, t := range tracks {
		n += len(t.steps) - t.from
	}
	return n
}

// vocabulary numbers the skills and items of the training answers.
type vocabulary struct {
	Skills []string   `cbor:"Skills"`
	Items  []itemName `cbor:"Items"`

	skills map[string]int32
	items  map[itemName]int32
}

type itemName struct {
	_     struct{} `cbor:",toarray"`
	Skill int32
	Name  string
}

func (v *vocabulary) index() {
	v.skills, v.items = make(map[string]int32, len(v.Skills)), make(map[itemName]int32, len(v.Items))
	for i, skill := range v.Skills {
		v.skills[skill] = int32(i)
	}
	for i, item := range v.Items {
		v.items[item] = int32(i)
	}
}

// learnVocabulary also returns the answers that may train a model.
func learnVocabulary(learners []Learner) (v *vocabulary, tracks []track) {
	v = &vocabulary{}
	v.index()
	numbered := map[*Question]step{}
	for _, learner := range learners {
		steps := make([]step, 0, len(learner.Answers))
		for i := range learner.Answers {
			answer := &learner.Answers[i]
			if answer.Exempt {
				continue
			}
			s, met := numbered[answer.Question]
			if !met {
				s.skill = enter(v.skills, &v.Skills, answer.Skill)
				s.item = enter(v.items, &v.Items, itemName{Skill: s.skill, Name: answer.Item})
				numbered[answer.Question] = s
			}
			steps = append(steps, step{answer, s.skill, s.item})
		}
		if len(steps) > 0 {
			tracks = append(tracks, track{steps: steps})
		}
	}
	return v, tracks
}

func enter[Name comparable](numbers map[Name]int32, names *[]Name, name Name) int32 {
	number, met := numbers[name]
	if !met {
		number = int32(len(*names))
		numbers[name], *names = number, append(*names, name)
	}
	return number
}

// number numbers one learner's answers.
func (v *vocabulary) number(answers []Answer) []step {
	var unseen vocabulary
	unseen.index()
	steps := make([]step, len(answers))
	for i := range answers {
		skill, seen := v.skills[answers[i].Skill]
		if !seen {
			skill = int32(len(v.Skills)) + enter(unseen.skills, &unseen.Skills, answers[i].Skill)
		}
		name := itemName{Skill: skill, Name: answers[i].Item}
		item, seen := v.items[name]
		if !seen {
			item = int32(len(v.Items)) + enter(unseen.items, &unseen.Items, name)
		}
		steps[i] = step{&answers[i], skill, item}
	}
	return steps
}
