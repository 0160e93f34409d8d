package laptoptest_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"foothold/app/records/ledger"
	"foothold/app/sample"
	"foothold/app/sharing/backup"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// promised is what a laptop has told its user.
type promised struct {
	entries   map[string]int // by learner
	protected bool
	backups   int
}

func (l *laptop) promised() promised {
	p := promised{map[string]int{}, l.Keys.IsProtected(), len(l.backups())}
	for _, row := range l.Ledger.Rows() {
		p.entries[row.Name] = len(must.Get(l.Ledger.Log(row.ID)))
	}
	return p
}

func (p promised) hasRecordsOf(other promised) bool {
	return maps.Equal(p.entries, other.entries) && p.protected == other.protected
}

// powerCuts cuts the power at every sync of each step, and just after it.
type powerCuts struct {
	t    testing.TB
	l    *laptop
	disk *cutDisk
	rng  *rand.Rand
	cuts int
}

func (c *powerCuts) during(step string, work func()) {
	before := c.l.promised()
	var found []promised
	atEachSync(c.t, work, func(descriptor int) {
		found = append(found, c.survivor(step, []float64{0.5, 0.9, 1}[c.rng.IntN(3)]))
		c.disk.sync(descriptor)
	})
	acknowledged := []promised{c.survivor(step, 0), c.survivor(step, 0.5)}

	c.l.restart()
	after := c.l.promised()
	for _, p := range found {
		if !p.hasRecordsOf(before) && !p.hasRecordsOf(after) || p.backups < min(before.backups, after.backups) {
			c.t.Errorf("%s: a cut left %v, which is neither %v nor %v", step, p, before, after)
		}
	}
	for _, p := range acknowledged {
		if !p.hasRecordsOf(after) || p.backups < after.backups {
			c.t.Errorf("%s: a cut afterwards left %v, and %v was acknowledged", step, p, after)
		}
	}
}

// survivor starts a laptop on what a cut leaves, and checks whatever must hold at any moment.
func (c *powerCuts) survivor(step string, chance float64) promised {
	c.cuts++
	l := &laptop{t: c.t, dir: c.t.TempDir(), secret: passphrase}
	defer func() { must.Do(os.RemoveAll(l.dir)) }()
	c.disk.cut(l.dir, c.rng, chance)
	l.boot()
	var err error
	l.Records, err = l.home.Unlock(l.secret, nil)
	if fault.CodeOf(err) == fault.Damaged {
		want.Mention(c.t, err.Error(), "Open them again") // a torn commit, which was never acknowledged
		l.Records, err = l.home.Unlock(l.secret, nil)
	}
	if err != nil {
		c.t.Fatalf("%s: %v", step, err)
	}
	defer func() { must.Do(l.Close()) }()
	must.Get(l.Sweeper.Finish(task))
	want.Equal(c.t, step+": problems", must.Get(l.Ledger.Verify(task.Ctx, nil)).Problems, []string{})
	p := l.promised()
	if _, present := p.entries["Wilhelmina"]; !present || p.protected {
		want.Equal(c.t, step+": plain copies", holding(l.dir, "Wilhelmina"), nil)
	}
	if backups := l.backups(); len(backups) > 0 {
		want.Equal(c.t, step+": the newest good backup", must.Get(l.restorer().NewestGood(task, "")).Path, backups[0].Path)
	}
	if p.protected && l.Keys.UnconfirmedCode() == "" {
		c.t.Errorf("%s: the recovery code is lost", step)
	}
	return p
}

// addLarge writes enough to be staged over several commits.
func (l *laptop) addLarge() {
	must.Do(l.Ledger.Write(func(tx *ledger.Tx) error {
		for i := range 2 {
			d := must.Get(tx.Open(tx.NewID()))
			d.StartSession()
			d.Add(record.Body{Name: &record.Name{Text: fmt.Sprint("Large ", i)}})
			for range 9 - 8*i {
				d.Add(record.Body{Note: &record.Note{ID: tx.NewID(), Text: strings.Repeat("Many words. ", 80_000)}})
			}
			must.Do(tx.Save(d))
		}
		return nil
	}))
}

func cutThePower(t testing.TB, seed uint64) (cuts int) {
	l, giver := newLaptop(t), newLaptop(t)
	steady, passing := l.pupil("Steady", "+"), l.pupil("Wilhelmina", "+")
	giver.pupil("Osric", "+-")
	bundle, older := giver.pack(backup.Packing{}), l.pack(backup.Packing{})
	must.Do(os.WriteFile(l.path("records.db.aside-1"), []byte("Wilhelmina"), 0o600))
	must.Get(l.Practice.Start(steady, counting))
	l.secret = passphrase
	c := &powerCuts{t: t, l: l, disk: newCutDisk(t, l.dir), rng: rand.New(rand.NewPCG(seed, 7))}
	teach := func() {
		for range 3 {
			c.during("the next question", func() { must.Get(l.Practice.CarryOn(steady, false)) })
			_, turn, err := l.Practice.Peek(steady)
			must.Do(err)
			c.during("a trial", func() { must.Get(l.Practice.Answer(steady, sample.Respond(turn, false))) })
		}
	}

	teach()
	c.during("a backup", func() { must.Do(l.Backups.BackUp(task)) })
	c.during("a backup in its place", func() { must.Do(l.Backups.BackUp(task)) })
	c.during("a merge", func() { must.Get(l.Merger.Merge(task, backup.Source{Path: bundle})) })
	c.during("an erasure", func() { must.Get(l.Eraser.Erase(task, passing, false)) })
	c.during("a passphrase", func() { must.Get(l.Keys.Protect(task, passphrase, false)) })
	teach()
	c.during("a restore", func() { must.Get(l.Restorer.Restore(task, backup.Source{Path: older})) })
	c.during("a large write", l.addLarge)
	return c.cuts
}

func TestNoAcknowledgedWorkIsLostToAPowerCut(t *testing.T) { t.Log(cutThePower(t, 1), "cuts") }

func BenchmarkPowerCuts(b *testing.B) {
	for b.Loop() {
		cuts := 0
		for seed := range uint64(20) {
			cuts += cutThePower(b, seed)
		}
		b.ReportMetric(float64(cuts), "cuts")
	}
}
