package corrections

import (
	"slices"

	"foothold/engine/content/answer"
	"foothold/engine/content/template"
	"foothold/engine/record"
)

// isHandMark reports whether a trial is a tick or a cross on a worksheet. Format 1 stored the
// printed key with a tick, so only an answer that was first marked wrong is surely the learner's.
func (r *remarker) isHandMark(e *record.Entry, h history) bool {
	onPaper := !e.Trial.Source.IsZero() && !e.IsLive() && e.Trial.File == ""
	return onPaper && (e.Trial.Answer == "" || h.wasTick)
}

// listHandMark lists one unless the key is as it was printed.
func (r *remarker) listHandMark(e *record.Entry, learner string, log []record.Entry) {
	printed := r.Catalog.Problem(e.Trial)
	now, err := template.Fill(r.problem, e.Trial.Vars)
	if printed != nil && err == nil && slices.Equal(answer.ShowKey(printed, ""), answer.ShowKey(now, "")) {
		return
	}
	mark := HandMark{Learner: learner, Day: e.Day.String(), Question: int(e.Place) + 1, Right: e.Trial.Outcome == record.Correct}
	if at := slices.IndexFunc(log, func(sheet record.Entry) bool { return sheet.ID == e.Trial.Source && sheet.Worksheet != nil }); at >= 0 {
		mark.Code = log[at].Worksheet.Code
	}
	r.ByHand = append(r.ByHand, mark)
}
