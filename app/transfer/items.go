package transfer

import (
	"cmp"
	"math"
	"slices"

	"foothold/app/exchange"
	"foothold/engine/record"
)

// item is one of a learner's rows on its way into their log.
type item struct {
	*exchange.TrialRow
	likeness
	target  *target
	when    record.When
	session record.ID
	rank    float64 // within its day

	id       record.ID // zero, for a row without one, until it is known to be new
	stored   *stored   // the entry that it already is
	repeated bool      // it has the id of an earlier row
	spot     spot
}

func (it *item) present() bool { return it.stored != nil || it.repeated }

// itemsOf returns a learner's rows in the order they happened, without their concepts.
func (t *tableImport) itemsOf(s *subject, h *history) []*item {
	type sitting struct {
		person *exchange.Person
		day    record.Day
		label  string
	}
	sessions, latest := map[sitting]record.ID{}, map[record.Day]float64{}
	rows := t.table.RowsOf(s.listings...)
	all, items := make([]item, len(rows)), make([]*item, len(rows))
	for i := range rows {
		row, it := &rows[i], &all[i]
		items[i], it.TrialRow = it, row
		it.when = row.Time.In(t.Zone)
		it.when.Day = cmp.Or(row.Day, it.when.Day)

		if it.session = row.Sitting.ID; it.session.IsZero() {
			key := sitting{row.Person, it.when.Day, row.Sitting.Label}
			if sessions[key].IsZero() {
				sessions[key] = h.sessionOf(key.person, key.day, key.label)
			}
			it.session = sessions[key]
		}
		it.digest = content{it.session, row.Time, row.Result, row.Topic.Problem, row.Answer, row.Seconds}.digest(s.id)
		it.rank = it.rankAfter(latest)
	}
	slices.SortFunc(items, func(a, b *item) int {
		return cmp.Or(cmp.Compare(a.when.Day, b.when.Day), cmp.Compare(a.rank, b.rank), a.Index-b.Index)
	})
	return items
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

func (it *item) body(file string) record.Body {
	r := it.Result
	if r.IsTally() {
		return record.Body{Tally: &record.Tally{
			Key: it.key, Kind: r.Kind, Correct: r.Correct, Prompted: r.Prompted, Total: r.Total, Prompt: r.Prompt, File: file,
		}}
	}
	return record.Body{Trial: &record.Trial{
		Key: it.key, Mark: r.Mark, Form: it.target.form,
		Problem: it.Topic.Problem, Answer: it.Answer, Seconds: it.Seconds, LastOf: int(it.LastOf), File: file,
		PlannedPrompt: it.Details.PlannedPrompt, PromptDelay: it.Details.PromptDelay, Array: it.Details.Array, Hints: it.Details.Hints,
	}}
}
