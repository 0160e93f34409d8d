package transfer

import (
	"cmp"
	"math"
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// item is one of a learner's rows on its way into their log.
type item struct {
	*table.TrialRow
	target  *target
	key     course.Key // the target's, as this learner's record spells it
	teacher string     // folded; empty if the row names none
	digest  record.ID  // of its content, if there is anything to compare it with
	when    record.When
	rank    float64 // within its day

	stored   *stored // the entry that it already is
	byID     bool    // it was found by its id
	repeated bool    // it has the id of an earlier row
	reread   bool    // it is stored, and is to be stored again as it is now read
	doubtful bool    // it may be new, although it equals what is stored
	erased   bool    // it was a row of someone who has been erased

	session record.ID
	spot    spot
}

func (it *item) present() bool { return it.stored != nil || it.repeated || it.erased }

func (it *item) content() content {
	return content{it.Time, it.Result, it.Topic.Problem, it.Answer, it.Seconds}
}

// isNumbered reports whether the row has an id from another program.
func (it *item) isNumbered() bool { return it.ID != "" && !it.Topic.Exported }

// group is a learner's rows of one day and session label.
type group struct {
	day      record.Day
	label    string
	exported record.ID // the session, if the label is one of Foothold's own
	items    []*item
}

// itemsOf returns a learner's rows in the order they happened.
func (t *tableImport) itemsOf(s *subject, h *history) []*item {
	latest, teachers := map[record.Day]float64{}, map[*table.RowSession]string{}
	rows := t.table.RowsOf(s.listings...)
	all, items := make([]item, len(rows)), make([]*item, len(rows))
	for i := range rows {
		row, it := &rows[i], &all[i]
		items[i], it.TrialRow = it, row
		it.when = row.Time.In(t.Zone)
		it.when.Day = cmp.Or(row.Day, it.when.Day)
		it.rank = it.rankAfter(latest)
		it.target = t.targets[row.Topic]
		it.key = h.spell(it.target)
		if _, known := teachers[row.Session]; !known {
			teachers[row.Session] = table.Fold(row.Session.Instructor)
		}
		it.teacher = teachers[row.Session]
		if len(h.byStem) > 0 {
			it.digest = it.content().digest()
		}
	}
	slices.SortFunc(items, func(a, b *item) int {
		return cmp.Or(cmp.Compare(a.when.Day, b.when.Day), cmp.Compare(a.rank, b.rank), a.Index-b.Index)
	})
	return items
}

func groupsOf(items []*item) (groups []*group) {
	type key struct {
		day   record.Day
		label string
	}
	found := map[key]*group{}
	for _, it := range items {
		k := key{it.when.Day, it.Session.Label}
		if found[k] == nil {
			found[k] = &group{day: k.day, label: k.label, exported: it.Session.ID}
			groups = append(groups, found[k])
		}
		found[k].items = append(found[k].items, it)
	}
	return groups
}

// rankAfter keeps a row with no time behind the row before it on its day.
func (it *item) rankAfter(latest map[record.Day]float64) float64 {
	switch day := it.when.Day; {
	case it.Numbered:
		latest[day] = it.Order
	case it.when.At != 0:
		latest[day] = float64(it.when.At)
	}
	if rank, ok := latest[it.when.Day]; ok {
		return rank
	}
	return math.Inf(-1)
}

func (it *item) body(file string, imported record.ID) record.Body {
	r, origin := it.Result, record.Imported{Import: imported, Unsigned: it.teacher == "", Dates: string(it.Dates)}
	if it.Session.ID.IsZero() {
		origin.Label = checksum(it.Session.Label)
	}
	if r.IsTally() {
		return record.Body{Tally: &record.Tally{
			Key: it.key, Imported: origin, Kind: r.Kind, Correct: r.Correct, Prompted: r.Prompted, Total: r.Total, Prompt: r.Prompt, File: file,
		}}
	}
	return record.Body{Trial: &record.Trial{
		Key: it.key, Imported: origin, Mark: r.Mark, Form: it.target.form,
		Problem: it.Topic.Problem, Answer: it.Answer, Seconds: it.Seconds, LastOf: int(it.LastOf), File: file,
		PlannedPrompt: it.Details.PlannedPrompt, PromptDelay: it.Details.PromptDelay, Array: it.Details.Array, Hints: it.Details.Hints,
	}}
}
