package misconceptions

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/modelling/misconception"
)

// Reading is what the classifier makes of an explanation.
type Reading string

const (
	Pending   Reading = "pending" // it is not ready yet
	Unsure    Reading = "unsure"  // it leaves this one to the instructor
	Suggested Reading = "suggested"
	Lucky     Reading = "lucky" // a right answer that seems to rest on a misconception
)

// Opinion is the classifier's, on an explanation that waits for a label.
type Opinion struct {
	Reading     Reading      `json:"reading"`
	Doubt       string       `json:"doubt"`       // why it is unsure, for the instructor
	Suggestions []Suggestion `json:"suggestions"` // up to three, the likeliest first

	worth float64 // how much the instructor's label would add
}

// Suggestion is a label that may fit.
type Suggestion struct {
	Label         Label    `json:"label"`
	Words         []string `json:"words"` // those of the explanation that point to it
	MatchesAnswer bool     `json:"matchesAnswer"`
}

// The order of Review. A label matters most where it would change the record,
// and next where the classifier has most to learn.
const (
	worthOfLucky    = 4
	worthOfUnseen   = 3 // a misconception that the answer alone does not show
	worthOfUnsure   = 2
	worthOfExpected = 1
)

// reader reads the explanations of one course.
type reader struct {
	student *student
	known   course.Set
	labels  map[string]Label // by class
	unsure  float64
}

func (t *Misconceptions) readerOf(courseID string, view survey) reader {
	return view.reader(courseID, t.students.ask(courseID), t.Prefs().UnsureShare)
}

func (v survey) reader(courseID string, s *student, unsure float64) reader {
	r := reader{s, v.known, map[string]Label{}, unsure}
	for _, label := range v.labels(courseID) {
		r.labels[label.class()] = label
	}
	return r
}

func (r reader) read(a answered) Opinion {
	switch {
	case r.student == nil:
		return Opinion{Reading: Pending, Suggestions: []Suggestion{}}
	case r.student.model == nil:
		return r.unread(a, "There are no examples to go by yet.")
	}
	verdict := r.classify(a)
	unfamiliar := []misconception.Doubt{misconception.NoReason, misconception.TooLong, misconception.UnknownWords}
	if slices.Contains(unfamiliar, verdict.Doubt) || len(verdict.Suggestions) == 0 {
		return r.unread(a, verdict.Doubt.Sentence())
	}
	if !verdict.Deferred() && verdict.Suggestions[0].Probability < sureEnough(r.unsure) {
		verdict.Doubt = misconception.Unsure
	}
	return r.opinion(a, verdict)
}

func (r reader) classify(a answered) misconception.Verdict {
	p := plausibilityOf(a, r.known)
	return r.student.model.Classify(misconception.Case{Explanation: a.Explanation}, misconception.Asking{Weight: func(class string) float64 {
		if label, ok := r.labels[class]; ok {
			return p.of(label)
		}
		return 0 // it has left the course since training
	}})
}

// sureEnough returns the chance below which about a share of explanations fall.
// The model's own percentiles know nothing of plausibility, which makes it surer.
// The line was fitted on explanations for the shipped maths course.
func sureEnough(share float64) float64 {
	if share == 0 {
		return 0
	}
	return 0.42 + 0.6*share
}

// unread offers what can be said without understanding the words.
func (r reader) unread(a answered, doubt string) Opinion {
	o := Opinion{Reading: Unsure, Doubt: doubt, Suggestions: []Suggestion{{Label: unclearLabel(), Words: []string{}}}}
	if label, ok := r.labels[a.pointsTo()]; ok {
		o.Suggestions = append(o.Suggestions, Suggestion{label, []string{}, true})
	}
	return o
}

// offers drops the unlikely labels. What the answer itself suggests stays on
// offer, however unlikely the words make it.
func (r reader) offers(a answered, ranked []misconception.Suggestion) (offered []Suggestion) {
	const most, leastProbability = 3, 0.05
	implied := a.pointsTo()
	if a.isRight() {
		implied = soundLabel().class()
	}
	for i, s := range ranked {
		if i == 0 || s.Label == implied || s.Probability >= leastProbability {
			offered = append(offered, Suggestion{r.labels[s.Label], append([]string{}, s.Words...), s.Label == a.pointsTo()})
		}
	}
	if label, ok := r.labels[implied]; ok && !slices.ContainsFunc(offered, func(s Suggestion) bool { return s.Label == label }) {
		offered = append(offered[:min(len(offered), most-1)], Suggestion{label, []string{}, !a.isRight()})
	}
	return offered
}

func (r reader) opinion(a answered, verdict misconception.Verdict) Opinion {
	o := Opinion{Reading: Suggested, Doubt: verdict.Doubt.Sentence(), Suggestions: r.offers(a, verdict.Suggestions), worth: worthOfExpected}
	switch first := o.Suggestions[0]; {
	case verdict.Deferred() && a.isRight() && first.Label.isMistaken():
		o.Reading, o.worth = Unsure, worthOfUnseen
	case verdict.Deferred():
		o.Reading, o.worth = Unsure, worthOfUnsure
	case !first.Label.isMistaken() || first.MatchesAnswer:
	case !a.isRight():
		o.worth = worthOfUnseen
	case r.student.KnowsSound:
		o.Reading, o.worth = Lucky, worthOfLucky
	default:
		o.Reading = Unsure
		o.Doubt = "There are too few examples of sound reasoning to go by."
		o.worth = worthOfUnsure
	}
	o.worth -= verdict.Suggestions[0].Probability // within a kind, the least certain first
	return o
}
