package models_test

import (
	"context"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"foothold/app/modelling/models"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestRetrainingWaitsForEnoughNewTrialsAndForQuiet(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := newOffice(t)
		o.Watch()
		after := func(wait time.Duration) models.Overview {
			time.Sleep(wait)
			synctest.Wait()
			return o.Models.Overview()
		}
		o.importRows("sums", o.class(3, 0.97))
		want.Equal(t, "fitted with three learners", after(time.Hour).FittedOn, "")

		o.importRows("sums", o.class(21, 0.97))
		al := o.add("Al")
		for range 3 {
			want.Equal(t, "fitted during a session", after(90*time.Second).FittedOn, "")
			o.practise(al, "h")
		}
		want.Equal(t, "fitted once it is quiet", after(3*time.Minute).FittedOn, "2000-01-01")

		o.importRows("sums", o.class(1, 0.97))
		want.Mention(t, after(24*time.Hour).Next, "after 84 more trials")
		o.importRows("sums", o.class(6, 0.97))
		want.Equal(t, "fitted again", after(time.Hour).FittedOn, "2000-01-02")
	})
}

func TestAFitInTheBackgroundGivesWayToAWriteAndToClosing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := ableOffice(t)
		kept := must.Get(store.Open(filepath.Join(t.TempDir(), "kept.db"), store.Options{}))
		defer kept.Close()
		ctx, closeWindow := context.WithCancel(t.Context())
		var begun atomic.Int32
		// A fit reads the preferences as it begins.
		m := models.New(models.Config{Ledger: o.Ledger, Catalog: o.Catalog, Store: kept, Changed: func() {}, Prefs: func() settings.Teaching {
			if begun.Add(1) == 1 {
				o.add("Al")
			} else {
				closeWindow()
			}
			time.Sleep(time.Second)
			return settings.DefaultTeaching()
		}})
		m.Watch(ctx)
		want.Equal(t, "fits begun", begun.Load(), 2)
		want.Equal(t, "last fit and problem", m.Overview().FittedOn+m.Overview().Problem, "")
	})
}
