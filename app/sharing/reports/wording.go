package reports

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/app/formats/pdf"
	"foothold/app/formats/typeset"
	"foothold/engine/base/words"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
	"foothold/engine/tutoring/exam"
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
	name, mastered := typeset.Isolate(t.State.Name), t.mastered(false)
	var sentences []string
	switch days := words.Count(t.daysWorked(), "day"); {
	case !t.total.observed && len(mastered) == 0:
		sentences = append(sentences, fmt.Sprintf("No work was recorded for %s in this period.", name))
	case t.daysWorked() == 0:
		sentences = append(sentences, fmt.Sprintf("In this period %s mastered %s.", name, words.Count(len(mastered), noun)))
	case len(mastered) == 0:
		sentences = append(sentences, fmt.Sprintf("In this period %s worked on %s.", name, days))
	case len(mastered) == 1:
		sentences = append(sentences, fmt.Sprintf("In this period %s worked on %s and mastered “%s”.",
			name, days, typeset.Isolate(mastered[0].concept.FullName())))
	default:
		sentences = append(sentences, fmt.Sprintf("In this period %s worked on %s and mastered %s, most recently “%s”.",
			name, days, words.Count(len(mastered), "new "+noun), typeset.Isolate(mastered[len(mastered)-1].concept.FullName())))
	}
	sentences = append(sentences, judged(mastered))
	if t.total.Total > 0 {
		sentences = append(sentences, fmt.Sprintf("They got %s right with no help.", t.total.Count))
	}
	if known := len(t.mastered(true)); known > 0 {
		sentences = append(sentences, fmt.Sprintf("A check suggested that they already knew %s.", words.Count(known, noun)))
	}
	return words.Sentences(append(sentences, t.outlook()...)...)
}

// judged qualifies a headline whose topics the answers alone have not shown to be mastered.
func judged(mastered []*topic) string {
	switch ruled := len(slices.DeleteFunc(slices.Clone(mastered), func(p *topic) bool { return p.Basis != learner.ByInstructor })); ruled {
	case 0:
		return ""
	case len(mastered):
		return "That is in the instructor's judgement."
	default:
		return fmt.Sprintf("That includes %d in the instructor's judgement.", ruled)
	}
}

// outlook says what is unfinished, and never leaves out what is going badly.
func (t *term) outlook() (sentences []string) {
	say := func(format string, topics []*topic) {
		topics = slices.DeleteFunc(topics, func(p *topic) bool { return p.isPast })
		if len(topics) > 0 {
			name := "“" + typeset.Isolate(topics[0].concept.FullName()) + "”"
			sentences = append(sentences, fmt.Sprintf(format, words.AndOthers(name, len(topics)-1)))
		}
	}
	say("We have moved on from %s, and have still to check that the learning has lasted.", t.at(toConfirm))
	say("They are having difficulty with %s.", t.at(stuck))
	say("We are now working on %s.", t.at(inHand))
	if next := t.next(); len(t.at(inHand))+len(t.at(stuck)) == 0 {
		say("Next comes %s.", next[:min(len(next), 1)])
	}
	return sentences
}

func (t *term) figures() []pdf.Figure {
	noun, question := t.nouns()
	counted := func(n int, noun, rest string) pdf.Figure {
		value, label, _ := strings.Cut(words.Count(n, noun), " ")
		return pdf.Figure{Value: value, Label: label + rest}
	}
	figures := []pdf.Figure{counted(len(t.mastered(false)), noun, " mastered")}
	if days := t.daysWorked(); days > 0 {
		figures = append(figures, counted(days, "day", " of work"))
	}
	figures = append(figures, counted(t.total.Total, question, ""))
	if t.total.Total > 0 {
		share := strconv.Itoa(int(math.Round(100*float64(t.total.Right)/float64(t.total.Total)))) + "%"
		figures = append(figures, pdf.Figure{Value: share, Label: t.say("right with no help", "right and independent")})
	}
	return figures
}

// trend cuts the range into days, weeks or runs of weeks, the last of which ends with it.
func (t *term) trend() pdf.Trend {
	const most = 16
	if t.daysWorked() == 0 {
		return pdf.Trend{}
	}
	noun, question := t.nouns()
	days := t.to.Since(t.from) + 1
	length := 1
	each := "each day"
	if weeks := (days + 7*most - 1) / (7 * most); weeks > 1 {
		length, each = 7*weeks, fmt.Sprintf("every %d weeks", weeks)
	} else if days > most {
		length, each = 7, "each week"
	}
	periods := make([]pdf.Period, (days+length-1)/length)
	start := t.cameWith
	for day, w := range t.days {
		if day < t.from {
			start += w.mastered
			continue
		}
		period := &periods[len(periods)-1-t.to.Since(day)/length]
		period.Mastered += w.mastered
		period.Asked += w.Total
		period.Right += w.Right
	}
	known := start
	for i := range periods {
		last := t.to.Plus((i + 1 - len(periods)) * length)
		periods[i].Label = last.Short()
		if days > 365 {
			periods[i].Label = last.Time().Format("Jan 2006")
		}
		known += periods[i].Mastered
		periods[i].Mastered = known
	}
	capital := func(word string) string { return words.Capital(word) + "s " }
	return pdf.Trend{MasteredTitle: capital(noun) + "known so far", AnswersTitle: capital(question) + each, Start: start, Periods: periods}
}

func (t *term) lists() []pdf.List {
	list := func(title, empty string, topics []*topic, detail func(*topic) string) pdf.List {
		l := pdf.List{Title: title, Empty: empty}
		for _, p := range topics {
			l.Items = append(l.Items, pdf.Item{Name: p.concept.FullName(), Detail: detail(p)})
		}
		return l
	}
	return []pdf.List{
		list("Mastered", "Nothing new in this period.", t.mastered(false), t.howMastered),
		list("Moved on, and still to be confirmed", "", t.at(toConfirm), t.counts),
		list(t.say("Finding it hard", "Stuck"), "", t.at(stuck), t.howFar),
		list(t.say("Working on now", "In hand"), "", t.at(inHand), t.howFar),
		t.stopList(),
		list("Coming next", "Nothing new is planned yet.", t.next(), func(*topic) string { return "" }),
		t.exams(),
		list("Tested, and not taught yet", "", t.at(untaught), t.counts),
		list("Already known", "", t.mastered(true), t.howMastered),
	}
}

func (t *term) exams() pdf.List {
	list := pdf.List{Title: t.say("Tests", "Section exams")}
	for _, x := range t.State.Exams {
		if x.HandedIn && !x.GivenUp && x.Day >= t.earliest {
			score := exam.ScoreOf(x)
			detail := fmt.Sprintf("%d of %d right on %s. The pass mark is %d.",
				score.Right, score.Asked, t.dayName(x.Day), exam.Needed(x.Paper.PassMark, score.Asked))
			list.Items = append(list.Items, pdf.Item{Name: x.Paper.Title, Detail: detail})
		}
	}
	return list
}

func (t *term) dayName(day record.Day) string {
	if t.to.Since(t.from) >= 365 {
		return day.Long()
	}
	return day.Short()
}

// counts gives the period's count, so that a reader can check it, and the latest if that says more.
func (t *term) counts(p *topic) string {
	period, recent := p.work.Count, p.Evidence.Recent()
	alone := t.say("right with no help", "independent")
	switch {
	case period.Total == 0:
		return ""
	case period.Total > recent.Total:
		return fmt.Sprintf("%s %s; %d of the last %d%s.", period, alone, recent.Right, recent.Total, explain.Streak(p.Standing))
	case period.Total == recent.Total:
		return fmt.Sprintf("%s %s%s.", period, alone, explain.Streak(p.Standing))
	}
	return fmt.Sprintf("%s %s.", period, alone)
}

// howMastered never claims more than was seen.
func (t *term) howMastered(p *topic) string {
	ground := map[learner.Basis]string{
		learner.WithPrompts:  ", with some help",
		learner.ByPlacement:  ", by a check that is still to be confirmed",
		learner.ByInstructor: ", in the instructor's judgement",
	}[p.Basis]
	verb := "Mastered"
	if p.wasKnown {
		verb = "Found"
	}
	if p.MasteredOn != 0 {
		verb += " on " + t.dayName(p.MasteredOn)
	} else if p.Basis == learner.ByEvidence {
		ground = ", from undated answers"
	}
	return words.Sentences(t.counts(p), verb+ground+".", t.phase(p))
}

func (t *term) howFar(p *topic) string {
	verdict := explain.Verdict(p.Standing)
	if p.isPast {
		verdict = "No longer being worked on."
	}
	return words.Sentences(t.counts(p), verdict, t.phase(p))
}

func (t *term) phase(p *topic) string {
	if t.reader == Parent || p.concept.Program == nil {
		return ""
	}
	return "Phase: " + series.PhaseName(p.Therapy().Phase) + "."
}

func (t *term) remark() string {
	means := "done well enough, often enough and on more than one day"
	if t.isTherapy() {
		means = "done as well and as often as its teaching program asks"
	}
	return t.say(
		"“Mastered” means "+means+", unless it says otherwise. We still come back to "+
			"check that it has stayed. The counts are of first tries; second tries, work done together and any placement test are left out.",
		"Mastery means that a criterion was reached under the conditions of teaching; generalisation and maintenance need their own "+
			"observations. An estimate is not a diagnosis. The totals count teaching, probe and maintenance trials, and leave out "+
			"corrections, guided trials, untaught relations and placement.")
}
