// Package models puts prediction to work in one practice. It forecasts each
// learner's next answer, fits models to the practice's own trials, and keeps
// whichever does best on learners that it has never seen.
package models

import (
	"sync"
	"sync/atomic"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

const keptName = "model"

// Config is what Models are built on.
type Config struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Store   *store.Store
	Prefs   func() settings.Teaching
	// Changed is called when there is something new to show.
	Changed func()
}

// Models are safe for concurrent use.
type Models struct {
	config  Config
	recent  recentHistory
	fitting sync.Mutex
	wanted  chan struct{} // asks a fit in the background to give way

	loading sync.Once
	current atomic.Pointer[inUse]
}

// kept is what the store holds: the model in use, and what the last fit found.
type kept struct {
	Model     []byte      `cbor:"1,keyasint,omitempty"` // empty while none is trained
	TrainedOn []record.ID `cbor:"2,keyasint,omitempty"`
	Trained   record.Day  `cbor:"3,keyasint,omitempty"`
	Last      findings    `cbor:"4,keyasint"`
}

// inUse is kept, ready for work. It is replaced, never changed.
type inUse struct {
	kept
	model   *predict.Model
	failure error // why the stored model was not read, or the last fit in the background failed
}

// New returns the models of one set of records. It reads nothing yet.
func New(config Config) *Models {
	return &Models{config: config, wanted: make(chan struct{}, 1)}
}

func (m *Models) inUse() *inUse {
	m.loading.Do(func() {
		current, err := load(m.config.Store)
		if err != nil {
			current = &inUse{model: predict.Untrained(), failure: fault.New(fault.CodeOf(err),
				"The stored model cannot be read, so forecasts come from the courses’ own values until the next fit. No trial is affected. %w", err)}
		}
		m.current.Store(current)
	})
	return m.current.Load()
}

func load(s *store.Store) (*inUse, error) {
	current := &inUse{model: predict.Untrained()}
	_, err := s.Kept(keptName, &current.kept)
	if err == nil && len(current.Model) > 0 {
		current.model, err = predict.Decode(current.Model)
	}
	return current, err
}

func (m *Models) adopt(next *inUse) error {
	if err := m.config.Store.Keep(keptName, next.kept); err != nil {
		return err
	}
	m.current.Store(next)
	m.config.Changed()
	return nil
}

func (m *Models) ask(threads int) predict.Ask {
	const passes = 100
	return predict.Ask{Passes: passes, Share: m.config.Prefs().DeferShare, Threads: threads}
}
