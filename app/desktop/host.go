package desktop

import (
	"context"
	goruntime "runtime"
	"sync"
	"sync/atomic"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
)

// changed is the event from which the window refreshes. It carries an app.Change.
const changed = "changed"

// host is what the calls share: the data folder, and whichever records the
// window is showing.
type host struct {
	config   app.Config
	emit     func(event string, data any)
	window   atomic.Pointer[context.Context] // nil until Wails has started
	task     atomic.Pointer[context.CancelFunc]
	locked   atomic.Bool // a child has the window
	inSample atomic.Bool // changed only under mu
	asleep   atomic.Bool // it has locked itself, and the passphrase wakes it
	unsaved  sync.Map    // of what would be lost on closing
	life     context.Context
	end      context.CancelFunc

	saving  sync.Mutex // held while a dialog asks where to save
	savedIn string

	// Calls hold mu for reading while they use what it guards.
	mu      sync.RWMutex
	home    *app.Home
	own     *app.Records // held even in the sample, so that nothing changes them unseen
	sample  *app.Records
	failure error // why the records that are wanted are not open

	watchFailure error // why edits to courses will not be noticed
}

func newHost(config app.Config, inSample bool) *host {
	life, end := context.WithCancel(context.Background())
	h := &host{config: config, life: life, end: end}
	h.emit = h.emitToWindow
	h.inSample.Store(inSample)
	return h
}

func (h *host) attach(ctx context.Context) {
	h.window.Store(&ctx)
	fitToScreen(ctx)
}

func (h *host) ctx() context.Context { return *h.window.Load() }

func (h *host) emitToWindow(event string, data any) {
	if h.window.Load() != nil {
		runtime.EventsEmit(h.ctx(), event, data)
	}
}

// isShut is false in the sample, which stays open while the own records are locked.
func (h *host) isShut() bool { return h.asleep.Load() && !h.inSample.Load() }

// announce tells the window to refresh. While it is locked it could read nothing.
func (h *host) announce(change app.Change) {
	if !h.isShut() {
		h.emit(changed, change)
	}
}

func (h *host) announceTopic(topic app.Topic) { h.announce(app.Change{Topic: topic}) }

func (h *host) raise() {
	if h.window.Load() == nil {
		return
	}
	if goruntime.GOOS != "windows" { // where showing does this too, and this would shrink a maximised window
		runtime.WindowUnminimise(h.ctx())
	}
	runtime.WindowShow(h.ctx())
}

// openInBackground makes calls wait for the records, and not the window.
func (h *host) openInBackground() {
	h.mu.Lock()
	go func() {
		defer h.mu.Unlock()
		h.failure = h.open(false, "")
	}()
}

// show turns to the sample practice or to the practice's own records, trying
// again whatever had failed to open.
func (h *host) show(sample, fresh bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.inSample.Store(sample)
	h.failure = h.open(fresh, "")
	h.announceTopic(app.Everything)
}

func (h *host) open(freshSample bool, secret string) (err error) {
	if h.home == nil {
		h.home, err = app.Open(h.config)
		if err != nil {
			return err
		}
		h.watchFailure = h.home.Folders.Watch(h.life, func() { h.announceTopic(app.Courses) })
	}
	if h.own == nil {
		h.own, err = h.home.Unlock(secret, h.announce)
		if err == nil {
			h.own.Watch()
		}
	}
	if h.sample != nil {
		_ = h.sample.Close()
		h.sample = nil
	}
	if h.inSample.Load() {
		h.sample, err = h.home.Sample(freshSample, h.announce)
		if err == nil {
			h.sample.Watch()
		}
	}
	return err
}

func (h *host) close() {
	h.end()
	h.mu.Lock()
	defer h.mu.Unlock()
	// Everything acknowledged is already on disk.
	if h.sample != nil {
		_ = h.sample.Close()
	}
	if h.own != nil {
		_ = h.own.Rework(func() error {
			h.own.Backups.BackUpOnLeaving()
			return nil
		})
	}
}

func (h *host) shown() *app.Records {
	if h.inSample.Load() {
		return h.sample
	}
	return h.own
}

// withHome runs a use case that needs no records.
func withHome[T any](h *host, use func(*app.Home) (T, error)) (result T, err error) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if h.home == nil {
		return result, h.failure
	}
	return use(h.home)
}

// with runs a use case on the records being shown.
func with[T any](h *host, use func(*app.Records) (T, error)) (result T, err error) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if h.failure != nil {
		return result, h.failure
	}
	if h.isShut() {
		return result, errAsleep
	}
	return use(h.shown())
}
