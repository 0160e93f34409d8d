package desktop

import (
	"context"
	"path/filepath"
	"time"

	"foothold/app/authoring/studio"
	"foothold/app/records/ledger"
)

// usage works in short turns, so that nothing waits long for the records.
func (h *host) usage(s *studio.Studio, l *ledger.Ledger, id string) (studio.Usage, error) {
	turn, end := context.WithTimeout(h.life, 150*time.Millisecond)
	defer end()
	return s.Usage(turn, l, id)
}

func (h *host) copyCourse(s *studio.Studio, id, place string) (studio.Course, error) {
	return s.Copy(h.config.BuiltIn, id, place)
}

// usualPlace is where a new course's folder goes unless the user chooses.
func usualPlace() string { return filepath.Join(documents(), "Foothold courses") }

func (h *host) choosePlace() (string, error) { return h.chooseFolder("Where to keep the course") }

func (h *host) chooseCourseFolder() (string, error) { return h.chooseFolder("Add a course folder") }

func (h *host) chooseBank(format studio.BankFormat) (string, error) {
	const title = "Import a course"
	kind := kindOf("Spreadsheets", ".csv", ".tsv", ".txt", ".xlsx")
	switch format {
	case studio.OATutor:
		return h.chooseFolder(title)
	case studio.GIFT:
		kind = kindOf("GIFT files", ".txt", ".gift")
	case studio.Table:
	}
	return h.chooseFile(title, kind)
}
