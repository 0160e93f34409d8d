package desktop

import (
	"strings"

	"foothold/app/modelling/misconceptions"
	"foothold/app/modelling/models"
	"foothold/app/records/corrections"
	"foothold/app/records/progress"
	"foothold/app/sharing/reports"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/settings"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/exams"
	"foothold/app/tutoring/goals"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
	"foothold/engine/tutoring/selector"
)

// enums lists the named types that become TypeScript enums.
func enums() []any {
	return []any{
		enum(record.Outcomes()...),
		enum(record.Kinds()...),
		enum(record.Rulings()...),
		enum(record.Errands()...),
		enum(record.Activities()...),
		enum(record.Verdicts()...),
		enum(record.Reasonings()...),
		enum(record.Measures()...),
		enum(record.Unstarted, record.InProgress, record.Mastered),
		enum(learner.ByEvidence, learner.ByPlacement, learner.ByInstructor),
		enum(learner.Levels()...),
		enum(selector.Ask, selector.Done, selector.Stuck, selector.Exhausted, selector.Unwritten),
		enum(selector.Endings()...),
		enum(answer.TypeNames()...),
		enum(course.Image, course.Video, course.Link, course.Callout),
		enum(coursefile.Error, coursefile.Warning),
		enum(corrections.Undo, corrections.Restore, corrections.Helped, corrections.Independent, corrections.Right, corrections.Wrong),
		enum(progress.Needs()...),
		enum(progress.Places()...),
		enum(goals.Reached, goals.Likely, goals.Close, goals.Unlikely, goals.HeldUp, goals.Overdue, goals.Unknown),
		enum(exams.Sound, exams.NotReached, exams.Reopen, exams.Reopened, exams.Teach, exams.Regained),
		enum(models.BelowZone, models.InZone, models.AboveZone),
		enum(misconceptions.Readings()...),
		enum(program.Phases()...),
		enum(program.Procedures()...),
		enum(program.Tasks()...),
		enum(program.Skills()...),
		enum(program.Chainings()...),
		enum(program.Strategies()...),
		enum(program.Corrections()...),
		enum(visit.Independent, visit.Prompted, visit.Error, visit.Silence, visit.Withdrew),
		enum(series.Roles()...),
		enum(reports.Parent, reports.Supervisor),
		enum(transfer.CSV, transfer.XLSX, transfer.JSON),
		enum(transfer.Trials, transfer.Mastery, transfer.Estimates, transfer.Behaviours, transfer.Everything),
		enum(transfer.DayFirst, transfer.MonthFirst),
		enum(transfer.OldRepeats, transfer.NewRepeats),
		enum(settings.SystemTheme, settings.LightTheme, settings.DarkTheme),
		enum(settings.A4, settings.Letter),
		enum(fault.Invalid, fault.NotFound, fault.Stale, fault.Locked, fault.Protected, fault.Damaged, fault.TooNew, fault.DateOrder, fault.Repeats, fault.Sheet, fault.Internal),
	}
}

// member is the shape in which Wails wants one value of an enum.
type member[T any] struct {
	Value  T
	TSName string
}

// enum names each value after its text: "in_progress" is InProgress.
func enum[T ~string](values ...T) []member[T] {
	members := make([]member[T], len(values))
	for i, value := range values {
		members[i].Value = value
		for word := range strings.FieldsFuncSeq(string(value), func(r rune) bool { return r == '_' || r == '-' }) {
			members[i].TSName += words.Capital(word)
		}
	}
	return members
}
