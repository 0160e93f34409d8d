package homework

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/app/formats/pdf"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Order asks for a worksheet.
type Order struct {
	Questions int          `json:"questions"` // at most: a course may have fewer
	Topics    []course.Key `json:"topics"`    // with none, those suggested
	Examples  bool         `json:"examples"`  // a worked example opens each main topic
}

// Printed is a worksheet and its key on the disk.
type Printed struct {
	Code      string    `json:"code"`
	Questions int       `json:"questions"`
	Sheet     pdf.Saved `json:"sheet"`
	Key       pdf.Saved `json:"key"`
	Warnings  []string  `json:"warnings"` // those of both
}

// CheckLength says why a worksheet cannot have so many questions, if it cannot.
func CheckLength(questions int) error {
	if questions < 1 || questions > record.MostQuestions {
		return fault.New(fault.Invalid, "A worksheet can have from 1 to %d questions, not %d.", record.MostQuestions, questions)
	}
	return nil
}

// Issue draws a worksheet and saves it with its key. Only then is it logged.
func (h Homework) Issue(id record.ID, order Order, job pdf.Job) (Printed, error) {
	topics, err := h.chosen(id, order)
	if err != nil {
		return Printed{}, err
	}
	worksheet, err := h.draw(id, topics, order)
	if err != nil {
		return Printed{}, err
	}
	printed, err := h.print(id, worksheet, h.Ledger.Today(), job)
	if err != nil {
		return Printed{}, err
	}
	printed.Warnings = append(printed.Warnings, shortfalls(worksheet, topics, order)...)
	_, err = h.Ledger.Update(id, func(d *ledger.Draft) error {
		d.Add(record.Body{Worksheet: worksheet})
		return nil
	})
	return printed, err
}

// shortfalls says where a worksheet is less than was asked for.
func shortfalls(w *record.Worksheet, topics []Topic, order Order) (warnings []string) {
	var leftOut []string
	for _, t := range topics {
		if !slices.ContainsFunc(w.Questions, func(q record.Question) bool { return q.Key == t.Key }) {
			leftOut = append(leftOut, t.Name)
		}
	}
	asked := words.Count(len(w.Questions), "question")
	if len(leftOut) > 0 {
		warnings = append(warnings, fmt.Sprintf("With %s there was no room for: %s.", asked, strings.Join(leftOut, "; ")))
	}
	if len(w.Questions) < order.Questions {
		warnings = append(warnings, fmt.Sprintf("It has %s, since these topics have no more that are different.", asked))
	}
	return warnings
}

// Reprint saves a worksheet and its key again, with the same questions.
func (h Homework) Reprint(code string, job pdf.Job) (Printed, error) {
	id, s, err := h.find(code)
	if err != nil {
		return Printed{}, err
	}
	return h.print(id, s.Worksheet, s.Day, job)
}

func (h Homework) draw(id record.ID, topics []Topic, order Order) (*record.Worksheet, error) {
	log, err := h.Ledger.Log(id)
	if err != nil {
		return nil, err
	}
	var seed [32]byte
	if _, err := io.ReadFull(h.Entropy, seed[:]); err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewChaCha8(seed))
	w := &record.Worksheet{Questions: newDealer(topics, log, rng).deal(topics, order.Questions)}
	w.Code, err = h.newCode(id, rng)
	if err != nil {
		return nil, err
	}
	versions := map[*course.Course]string{}
	for i := range w.Questions {
		q := &w.Questions[i]
		t := topics[slices.IndexFunc(topics, func(t Topic) bool { return t.Key == q.Key })]
		if versions[t.course] == "" {
			versions[t.course], err = h.Catalog.Keep(t.course)
			if err != nil {
				return nil, err
			}
		}
		q.Version = versions[t.course]
		q.Example = order.Examples && t.isMain() && (i == 0 || w.Questions[i-1].Key != q.Key)
		q.Lesson = q.Example && t.New
	}
	return w, nil
}

func (h Homework) chosen(id record.ID, order Order) ([]Topic, error) {
	if err := CheckLength(order.Questions); err != nil {
		return nil, err
	}
	topics, err := h.Topics(id)
	if err != nil {
		return nil, err
	}
	if len(topics) == 0 {
		row, _ := h.Ledger.Row(id)
		return nil, fault.New(fault.Invalid, "Nothing in the plan for %s has problems to print. Enrol them in a course that has some.", row.Name)
	}
	topics = slices.DeleteFunc(topics, func(t Topic) bool {
		return !slices.Contains(order.Topics, t.Key) && (len(order.Topics) > 0 || !t.Suggested)
	})
	if len(topics) == 0 {
		return nil, fault.New(fault.Stale, "The course no longer has those topics. Choose again.")
	}
	return topics, nil
}

func (h Homework) print(id record.ID, w *record.Worksheet, day record.Day, job pdf.Job) (printed Printed, err error) {
	state, err := h.Ledger.State(id)
	if err != nil {
		return printed, err
	}
	questions, err := h.pose(w, state.Locale)
	if err != nil {
		return printed, err
	}
	document := pdf.Worksheet{Learner: state.Name, Code: w.Code, Day: day, Media: h.Catalog.Media}
	for _, q := range questions {
		document.Questions = append(document.Questions, q.onPaper())
	}
	printed = Printed{Code: w.Code, Questions: len(questions)}
	beside := keyPath(job.Path)
	printed.Sheet, err = h.Press.Print(job, document.Sheet)
	if err != nil {
		return printed, err
	}
	job.Path = beside
	printed.Key, err = h.Press.Print(job, document.Key)
	printed.Warnings = slices.Clone(printed.Sheet.Warnings)
	for _, warning := range printed.Key.Warnings {
		if !slices.Contains(printed.Warnings, warning) {
			printed.Warnings = append(printed.Warnings, warning)
		}
	}
	return printed, err
}

// keyPath names the key of a sheet that is about to be saved. The user chose only
// the sheet's name, so no file is replaced but the key of the sheet that they replace.
func keyPath(sheet string) string {
	stem := strings.TrimSuffix(sheet, filepath.Ext(sheet)) + "-key"
	path := stem + ".pdf"
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil || pdf.IsKeyTo(contentOf(sheet), contentOf(path)) {
			return path
		}
		path = fmt.Sprintf("%s-%d.pdf", stem, n)
	}
}

// contentOf is empty for all but a file that can be read.
func contentOf(path string) (content []byte) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		content, _ = os.ReadFile(path)
	}
	return content
}
