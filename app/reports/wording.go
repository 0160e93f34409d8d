package reports

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/app/paper"
	"foothold/app/paper/typeset"
	"foothold/engine/exam"
	"foothold/engine/explain"
	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/record"
	"foothold/engine/series"
	"foothold/engine/words"
)

// say picks the words for the report's reader.
func (t *term) say(toParent, toSupervisor string) string {
	if t.reader == Parent {
		return toParent
	}
	return toSupervisor
}

// isTherapy reports whether all that the learner has worked on is targets.
func (t *term) isTherapy() bool {
	begun := t.where(func(p *topic) bool { return p.Status != record.Unstarted || p.Trials > 0 })
	return len(begun) > 0 && !slices.ContainsFunc(begun, func(p *topic) bool { return p.concept.Program == nil })
}

// nouns returns what is learned, and what is answered.
func (t *term) nouns() (topic, question string) {
	if t.isTherapy() {
		return t.say("skill", "target"), t.say("attempt", "trial")
	}
	return t.say("topic", "concept"), t.say("question", "trial")
}

func (t *term) summary() string {
	noun, _ := t.nouns()
	name, mastered, inHand := typeset.Isolate(t.State.Name), t.mastered(false), t.inHand()
	var sentences []string
	switch days := words.Count(t.daysWorked(), "day"); {
	case !t.total.observed && len(mastered) == 0:
		sentences = append(sentences, fmt.Sprintf("No work was recorded for %s in this period.", name))
	case t.daysWorked() == 0:
		sentences = append(sentences, fmt.Sprintf("In this period %s mastered %s.", name, words.Count(len(mastered), noun)))
	case len(mastered) == 0:
		sentences = append(sentences, fmt.Sprintf("In this period %s worked on %s.", name, days))
	case len(mastered) == 1:
		sentences = append(sentences, fmt.Sprintf("In this period %s worked on %s and mastered “%s”.", name, days, typeset.Isolate(mastered[0].concept.FullName())))
	default:
		sentences = append(sentences, fmt.Sprintf("In this period %s worked on %s and mastered %s, most recently “%s”.",
			name, days, words.Count(len(mastered), "new "+noun), typeset.Isolate(mastered[len(mastered)-1].concept.FullName())))
	}
	if known := len(t.mastered(true)); known > 0 {
		sentences = append(sentences, fmt.Sprintf("A first check suggested that they already knew %s.", words.Count(known, noun)))
	}
	if len(inHand) > 0 {
		latest := slices.MaxFunc(inHand, func(a, b *topic) int { return int(a.LastDay - b.LastDay) })
		sentences = append(sentences, fmt.Sprintf("We are now working on %s.", words.AndOthers("“"+typeset.Isolate(latest.concept.FullName())+"”", len(inHand)-1)))
	} else if next := t.next(); len(next) > 0 {
		sentences = append(sentences, fmt.Sprintf("Next comes “%s”.", typeset.Isolate(next[0].concept.FullName())))
	}
	return strings.Join(sentences, " ")
}

func (t *term) figures() []paper.Figure {
	noun, question := t.nouns()
	counted := func(n int, noun, rest string) paper.Figure {
		value, label, _ := strings.Cut(words.Count(n, noun), " ")
		return paper.Figure{Value: value, Label: label + rest}
	}
	figures := []paper.Figure{counted(len(t.mastered(false)), noun, " mastered")}
	if days := t.daysWorked(); days > 0 {
		figures = append(figures, counted(days, "day", " of work"))
	}
	figures = append(figures, counted(t.total.asked, question, ""))
	if t.total.asked > 0 {
		share := strconv.Itoa(int(math.Round(100*float64(t.total.right)/float64(t.total.asked)))) + "%"
		figures = append(figures, paper.Figure{Value: share, Label: t.say("right with no help", "right and independent")})
	}
	return figures
}

// trend cuts the range into days, weeks or runs of weeks, the last of which ends with it.
func (t *term) trend() paper.Trend {
	const most = 16
	if t.daysWorked() == 0 {
		return paper.Trend{}
	}
	noun, question := t.nouns()
	days, length, each := t.to.Since(t.from)+1, 1, "each day"
	if weeks := (days + 7*most - 1) / (7 * most); weeks > 1 {
		length, each = 7*weeks, fmt.Sprintf("every %d weeks", weeks)
	} else if days > most {
		length, each = 7, "each week"
	}
	periods := make([]paper.Period, (days+length-1)/length)
	for day, w := range t.days {
		at := 0
		if day >= t.from {
			at = len(periods) - 1 - t.to.Since(day)/length
		}
		periods[at].Mastered += w.mastered
		if day != 0 {
			periods[at].Asked += w.asked
			periods[at].Right += w.right
		}
	}
	for i := range periods {
		last := t.to.Plus((i + 1 - len(periods)) * length)
		if periods[i].Label = last.Short(); days > 365 {
			periods[i].Label = last.Time().Format("Jan 2006")
		}
		if i > 0 {
			periods[i].Mastered += periods[i-1].Mastered
		}
	}
	capital := func(word string) string { return words.Capital(word) + "s " }
	return paper.Trend{MasteredTitle: capital(noun) + "known so far", AnswersTitle: capital(question) + each, Periods: periods}
}

func (t *term) lists() []paper.List {
	list := func(title, empty string, topics []*topic, detail func(*topic) string) paper.List {
		l := paper.List{Title: title, Empty: empty}
		for _, p := range topics {
			l.Items = append(l.Items, paper.Item{Name: p.concept.FullName(), Detail: detail(p)})
		}
		return l
	}
	return []paper.List{
		list("Mastered", "Nothing new in this period.", t.mastered(false), t.howMastered),
		list(t.say("Working on now", "In hand"), "Nothing is part-way through.", t.inHand(), t.howFar),
		list("Coming next", "Nothing new is planned yet.", t.next(), func(*topic) string { return "" }),
		t.exams(),
		list("Already known", "", t.mastered(true), t.howMastered),
	}
}

func (t *term) exams() paper.List {
	list := paper.List{Title: t.say("Tests", "Section exams")}
	for _, x := range t.State.Exams {
		if x.HandedIn && !x.GivenUp && x.Day >= t.earliest {
			score := exam.ScoreOf(x)
			detail := fmt.Sprintf("%d of %d right on %s. The pass mark is %d.", score.Right, score.Asked, t.dayName(x.Day), exam.Needed(x.Paper.PassMark, score.Asked))
			list.Items = append(list.Items, paper.Item{Name: x.Paper.Title, Detail: detail})
		}
	}
	return list
}

func (t *term) dayName(day record.Day) string {
	switch {
	case day == 0:
		return "Undated"
	case t.to.Since(t.from) >= 365:
		return day.Long()
	}
	return day.Short()
}

// howMastered never claims more than was seen.
func (t *term) howMastered(p *topic) string {
	day := t.dayName(p.MasteredOn)
	switch {
	case t.reader == Supervisor:
		return day + ". " + p.standing()
	case p.Basis == learner.WithPrompts:
		return day + ", with some help"
	case p.Basis.IsProvisional():
		return day + ", still to be confirmed"
	}
	return day
}

func (t *term) howFar(p *topic) string {
	stage := "Early days"
	switch {
	case t.reader == Supervisor && p.work.asked > 0:
		return fmt.Sprintf("%s %d of %d independent.", p.standing(), p.work.right, p.work.asked)
	case t.reader == Supervisor:
		return p.standing()
	case p.Therapy().Phase == program.Hold:
		stage = "Paused for now"
	case p.Doubted:
		stage = "Going over it again"
	case p.Evidence > 0 && p.Learned >= 0.8:
		stage = "Nearly there"
	case p.Evidence > 0 && p.Learned >= 0.5:
		stage = "Getting there"
	case p.Trials >= 10:
		stage = "Needs more practice"
	}
	if p.work.right == 0 {
		return stage
	}
	return fmt.Sprintf("%s: %d of %d right with no help", stage, p.work.right, p.work.asked)
}

func (p *topic) standing() string {
	switch phase := series.PhaseName(p.Therapy().Phase); {
	case p.concept.Program == nil, p.Basis == learner.ByInstructor:
		return explain.Standing(p.Standing)
	case p.Basis == learner.WithPrompts:
		return "Criterion met with prompts. Phase: " + phase + "."
	case p.Basis == learner.ByCriterion:
		return "Criterion met. Phase: " + phase + "."
	default:
		return "Phase: " + phase + "."
	}
}

func (t *term) remark() string {
	return t.say(
		"“Mastered” means done well enough, often enough, for us to move on. We come back to it later to check that it has stayed.",
		"Mastery means that a criterion was reached under the conditions of teaching; generalisation and maintenance need their own "+
			"observations. An estimate is not a diagnosis. The totals count teaching, probe and maintenance trials, and leave out "+
			"corrections, guided trials and placement.")
}
