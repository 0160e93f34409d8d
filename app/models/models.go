// Package models puts prediction to work in one practice. It forecasts each
// learner's next answer, fits models to the practice's own trials, and keeps
// whichever does best on learners that it has never seen.
package models

import (
	"foothold/app/catalog"
	"foothold/app/ledger"
	"foothold/app/settings"
	"foothold/app/store"
)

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
	config Config
	recent recentHistory
	wrote  chan struct{}
}

// New returns the models of one set of records. It reads nothing yet.
func New(config Config) *Models {
	return &Models{config: config, wrote: make(chan struct{}, 1)}
}

// Wrote tells background training that someone is at work. It never blocks.
func (m *Models) Wrote() {
	select {
	case m.wrote <- struct{}{}:
	default:
	}
}
