package models

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/modelling/deferral"
	"foothold/engine/modelling/predict"
)

// Overview says which model is in use, and why.
type Overview struct {
	Name    string `json:"name"`
	About   string `json:"about"`
	Why     string `json:"why"`
	Next    string `json:"next"`    // when it will be fitted again
	Problem string `json:"problem"` // damage, or a fit that failed

	FittedOn string `json:"fittedOn"` // the day of the last fit, if any
	// Needs is what the practice must have before anything can be fitted, until it has.
	Needs []Need `json:"needs"`
	// Selection is the last test on held-out learners, and Tried how its new model was chosen.
	Selection []Result `json:"contest"`
	Tried     []Result `json:"tried"`

	Defaults bkt.Params `json:"defaults"` // for the simulator to start from
}

// Need is one thing to have enough of.
type Need struct {
	What string `json:"what"`
	Have int    `json:"have"`
	Want int    `json:"want"`
}

// Result is how one model scored. Lists of them run from the best.
type Result struct {
	Name   string         `json:"name"`
	Note   string         `json:"note"`
	Chosen bool           `json:"chosen"`
	Score  deferral.Score `json:"score"`
}

// Overview reads no learner's log.
func (m *Models) Overview() Overview {
	current := m.inUse()
	last := &current.Last
	trials, learners := census(m.config.Ledger.Rows())
	o := Overview{
		Why: current.why(), Next: last.next(trials, learners),
		FittedOn: last.Day.String(), Needs: []Need{}, Selection: last.selection(), Tried: last.tried(), Defaults: bkt.Default(),
	}
	o.Name, o.About = describe(current.model.Summary().Kind)
	if current.failure != nil {
		o.Problem = current.failure.Error()
	}
	if trials < leastAnswers || learners < leastLearners {
		o.Needs = []Need{{"Learners with trials", learners, leastLearners}, {"Trials", trials, leastAnswers}}
	}
	return o
}

func (u *inUse) why() string {
	last := &u.Last
	judges := fmt.Sprintf("%s that no model was trained on", words.Count(last.Judges, "learner"))
	switch last.Verdict {
	case tooLittle:
		return fmt.Sprintf("The last fit found %s from %s. A fair test needs %d from %d learners. "+
			"Only answers given without help, while teaching, count.",
			words.Count(last.Answers, "answer"), words.Count(last.Learners, "learner"), leastAnswers, leastLearners)
	case noJudges:
		return "The last fit changed nothing. " +
			"Too few answers come from learners who could be held out, so a new model could not be tested fairly."
	case newWon:
		return fmt.Sprintf("It learned from %s, and then did best on %s.", words.Count(len(u.TrainedOn), "learner"), judges)
	case oldWon:
		return fmt.Sprintf("It learned from %s on %s. A newer one did no better on %s, so it stays.",
			words.Count(len(u.TrainedOn), "learner"), u.Trained.Long(), judges)
	case noneWon:
		return fmt.Sprintf("No fitted model has done better on %s. That is usual in a small practice.",
			words.Count(last.Judges, "held-out learner"))
	}
	return "Nothing has been fitted yet. This works from the first answer, and stays until a model of your own trials does better."
}

// news is the verdict in a line.
func (v verdict) news() string {
	return map[verdict]string{
		tooLittle: "There are too few answers to fit a model yet.",
		noJudges:  "A new model could not be tested fairly, so nothing has changed.",
		newWon:    "The new model did best, and is now in use.",
		oldWon:    "The new model did no better, so the one in use stays.",
		noneWon:   "No fitted model beat the courses’ own values, so those are in use.",
	}[v]
}

func (f *findings) next(trials, learners int) string {
	switch more := f.stillToCome(trials); {
	case learners < leastLearners || trials < leastAnswers:
		return "Foothold will fit a model by itself once there is enough to test it on."
	case more > 0:
		return fmt.Sprintf("Foothold will fit again by itself after %s.", words.More(more, true, "trial"))
	}
	return "Foothold will fit by itself the next time that nothing has been recorded for two minutes."
}

func (f *findings) selection() []Result {
	notes := map[verdict]string{newWon: "From the last fit", oldWon: "From an earlier fit", noneWon: "Not trained"}
	results := []Result{}
	for i, e := range f.Selection {
		name, _ := describe(e.Kind)
		results = append(results, Result{name, notes[e.If], i == 0, e.Score})
	}
	return results
}

func (f *findings) tried() []Result {
	results := []Result{}
	for _, c := range f.Tried.Candidates {
		r := Result{Chosen: c.Kind == f.Tried.Kind, Score: c.Score}
		r.Name, _ = describe(c.Kind)
		if !r.Chosen && slices.ContainsFunc(f.Tried.Parts, func(p predict.Part) bool { return p.Kind == c.Kind }) {
			r.Note = "Part of the blend"
		}
		results = append(results, r)
	}
	slices.SortStableFunc(results, func(a, b Result) int { return cmp.Compare(a.Score.LogLoss, b.Score.LogLoss) })
	return results
}

func describe(kind predict.Kind) (name, about string) {
	switch kind {
	case predict.BKT:
		return "Fitted BKT", "It traces each concept by itself, with four chances fitted to your learners."
	case predict.IRT:
		return "Ability and difficulty (IRT)", "It weighs each learner’s ability against how hard each problem has proved."
	case predict.Logistic:
		return "Logistic model", "It weighs how hard each problem has proved, and the learner’s right and wrong answers so far."
	case predict.DKT:
		return "DKT network", "A neural network that reads the learner’s recent answers in order."
	case predict.SAKT:
		return "SAKT network", "A neural network that picks out the past answers that bear on the next problem."
	case predict.AKT:
		return "AKT network", "A neural network that picks out past answers, and gives the older ones less weight."
	case predict.Blend:
		return "A blend of models", "It combines several models, which together do better than any one."
	default:
		return "The courses’ own values",
			"BKT’s chance of solving, moved by how hard the author says that each problem is and by how the learner has been doing."
	}
}
