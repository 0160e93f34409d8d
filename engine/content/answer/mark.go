package answer

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"foothold/engine/content/course"
)

// MaxLength is the most characters that a typed answer can have.
const MaxLength = 1000

// Verdict is what the marker makes of an answer.
type Verdict string

const (
	Correct   Verdict = "correct"
	Incorrect Verdict = "incorrect"
	Invalid   Verdict = "invalid"  // it cannot be read, so it is asked for again and is not a trial
	Unmarked  Verdict = "unmarked" // it answers an open problem, which only an instructor can mark
)

// Result is a marked answer.
type Result struct {
	Verdict       Verdict
	Misconception string // the id of the one that the answer points to
	// Feedback is Markdown about an incorrect answer, which may be empty, or
	// plain text that says why an invalid one cannot be read.
	Feedback string
}

// reading is an answer that has been understood.
type reading interface {
	// against compares it with another reading for the same problem.
	against(p *task, key reading) fit
	typeset(Notation) string
}

// fit is how an answer compares with a key.
type fit struct {
	same bool   // in value
	flaw string // what is wrong with the way in which it is written
}

// Mark marks an answer to a problem that is not a template. The locale is the
// learner's; if it is empty, numbers are read as in the course's language.
func Mark(p *course.Problem, given, locale string) Result {
	t := taskOf(p)
	answer, err := read(t, given, notationFor(p, locale))
	switch {
	case err != nil:
		return Result{Verdict: Invalid, Feedback: err.Error()}
	case TypeOf(p.Type).ByInstructor:
		return Result{Verdict: Unmarked}
	}
	s, _ := schemeOf(t)
	return s.mark(answer)
}

// ReadAs typesets an answer as Mark would read it, or says why it cannot be
// read. It takes nothing from the key but which letters are in use.
func ReadAs(p *course.Problem, given, locale string) (string, error) {
	n := notationFor(p, locale)
	answer, err := read(taskOf(p), given, n)
	if err != nil {
		return "", err
	}
	return answer.typeset(n), nil
}

func notationFor(p *course.Problem, locale string) Notation {
	return NotationOf(cmp.Or(locale, p.Language))
}

func read(p *task, given string, n Notation) (reading, error) {
	if utf8.RuneCountInString(given) > MaxLength {
		return nil, unreadable("That answer is longer than %d characters.", MaxLength)
	}
	given = tidy(given)
	t := TypeOf(p.Type)
	switch {
	case !t.Typed() || t.ByInstructor: // who may hear the answer, or see it on paper
	case given == "":
		return nil, unreadable("Type an answer first.")
	case hidesItsAnswer(p, given, n):
		return nil, errAnswerInside
	}
	return t.read(p, given, n)
}

// scheme is a problem with its keys and its wrong answers read.
type scheme struct {
	*task
	keys, wrongs []reading // nil where one cannot be read
}

// KeyError is a fault in one of a problem's right or wrong answers.
type KeyError struct {
	Answer string
	Wrong  bool // it is one of the wrong answers
	// Clash is set if the answer is sound in itself, but is taken for another.
	Clash  bool
	Reason string // a sentence that follows the answer
}

func (e *KeyError) Error() string {
	if e.Wrong {
		return fmt.Sprintf("The wrong answer %.80q %s", e.Answer, e.Reason)
	}
	return fmt.Sprintf("The right answer %.80q %s", e.Answer, e.Reason)
}

func schemeOf(p *task) (s scheme, faults []*KeyError) {
	s.task = p
	readOrReport := func(text string, wrong bool) reading {
		r, err := read(p, text, Point)
		if err != nil {
			faults = append(faults, &KeyError{Answer: text, Wrong: wrong, Reason: "cannot be read. " + err.Error()})
			return nil
		}
		return r
	}
	for _, key := range keysOf(p.Problem) {
		s.keys = append(s.keys, readOrReport(key, false))
	}
	for _, wrong := range p.Wrong {
		s.wrongs = append(s.wrongs, readOrReport(wrong.Answer, true))
	}
	return s.inAskedForm(), faults
}

func keysOf(p *course.Problem) []string {
	if TypeOf(p.Type).Typed() {
		return p.Accepted
	}
	return []string{Join(p.Correct)}
}

func (s scheme) mark(answer reading) Result {
	var best fit
	for _, key := range s.keys {
		if key == nil {
			continue
		}
		f := answer.against(s.task, key)
		if f.same && f.flaw == "" && s.goesByWording && isCopied(s.task, answer, key) {
			f.flaw = onlyCopied
		}
		if f.same && f.flaw == "" {
			return Result{Verdict: Correct}
		}
		if !best.same {
			best = f
		}
	}
	for i, wrong := range s.wrongs {
		// The right value, badly written, is an expected answer only if it is written just so.
		if wrong != nil && answer.against(s.task, wrong).same && (!best.same || answer.typeset(Point) == wrong.typeset(Point)) {
			return Result{Verdict: Incorrect, Misconception: s.Wrong[i].Misconception, Feedback: cmp.Or(s.Wrong[i].Feedback, best.flaw)}
		}
	}
	return Result{Verdict: Incorrect, Feedback: best.flaw}
}

// asShown rounds a key that is a number.
func asShown(p *task, key reading) reading {
	if q, ok := key.(quantity); ok {
		return q.rounded(p)
	}
	return key
}

// Verify marks a problem's own answers. Each key must come out right, and each
// wrong answer wrong and with its own misconception.
func Verify(p *course.Problem) []*KeyError {
	if TypeOf(p.Type).ByInstructor {
		return nil
	}
	s, faults := schemeOf(taskOf(p))
	if faults != nil {
		return faults
	}
	for i, key := range s.keys {
		if result := s.mark(asShown(s.task, key)); result.Verdict != Correct {
			reason := strings.Replace(result.Feedback, "That is the right value, but it", "It", 1)
			faults = append(faults, &KeyError{Answer: keysOf(p)[i], Reason: "would be marked wrong. " + reason})
		}
	}
	for i, wrong := range p.Wrong {
		switch result := s.mark(s.wrongs[i]); {
		case result.Verdict == Correct:
			faults = append(faults, &KeyError{Answer: wrong.Answer, Wrong: true, Clash: true, Reason: "would be marked right."})
		case result.Misconception != wrong.Misconception:
			const reason = "equals an earlier one, so it is never matched."
			faults = append(faults, &KeyError{Answer: wrong.Answer, Wrong: true, Clash: true, Reason: reason})
		}
	}
	return faults
}
