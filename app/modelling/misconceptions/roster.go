package misconceptions

import (
	"iter"
	"slices"
	"sync"

	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// roster holds a digest of every learner. Only a log that has grown is read again.
type roster struct {
	mu      sync.Mutex
	digests map[record.ID]*digest
	known   course.Set
}

// digest is what one learner's log says of their thinking. It never changes.
type digest struct {
	ledger.Row
	length         int // of the log
	misconceptions []learner.Misconception
	explained      []answered
}

// survey is the whole practice at one moment.
type survey struct {
	known   course.Set
	digests []*digest // in the order that the learners were added
}

func (t *Misconceptions) survey() (survey, error) {
	known, err := t.Catalog.Known()
	if err != nil {
		return survey{}, err
	}
	t.roster.mu.Lock()
	defer t.roster.mu.Unlock()
	if !slices.Equal(known.All(), t.roster.known.All()) { // a course may have renamed something
		t.roster.digests, t.roster.known = nil, known
	}
	view, current := survey{known: known}, map[record.ID]*digest{}
	for _, row := range t.Ledger.Rows() {
		d := t.roster.digests[row.ID]
		if d == nil || d.length != t.Ledger.Length(row.ID) {
			d, err = t.digest(row.ID)
			if err != nil {
				return survey{}, err
			}
		}
		current[row.ID], view.digests = d, append(view.digests, d)
	}
	t.roster.digests = current
	return view, nil
}

func (t *Misconceptions) digest(id record.ID) (*digest, error) {
	length := t.Ledger.Length(id) // first, so that a write meanwhile leaves the digest out of date
	state, err := t.Ledger.State(id)
	if err != nil {
		return nil, err
	}
	d := &digest{Row: ledger.Row{ID: id, Profile: state.Profile}, length: length, misconceptions: state.Misconceptions}
	if state.Explained > 0 {
		d.explained, err = t.answers(id, state, func(a answered) bool { return a.Explanation != "" })
	}
	return d, err
}

// labelled yields every explanation that has a label.
func (v survey) labelled() iter.Seq[answered] {
	return func(yield func(answered) bool) {
		for _, d := range v.digests {
			for _, a := range d.explained {
				if !a.AwaitsLabel() && !yield(a) {
					return
				}
			}
		}
	}
}
