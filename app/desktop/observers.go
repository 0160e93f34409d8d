package desktop

import (
	"foothold/app"
	"foothold/app/therapy/observers"
	"foothold/engine/record"
)

// Observers binds observers.Observers.
type Observers struct{ host *host }

func (o *Observers) Counts(id, session, of record.ID, interval int) (observers.Counts, error) {
	return with(o.host, func(r *app.Records) (observers.Counts, error) {
		return r.Observers.Counts(id, session, of, interval)
	})
}

func (o *Observers) SaveCounts(id, session, of record.ID, observer string, interval int, counts []int) error {
	return do(o.host, func(r *app.Records) error {
		return r.Observers.SaveCounts(id, session, of, observer, interval, counts)
	})
}

func (o *Observers) Trials(id, session record.ID) (observers.Trials, error) {
	return with(o.host, func(r *app.Records) (observers.Trials, error) { return r.Observers.Trials(id, session) })
}

func (o *Observers) SaveTrials(id, session record.ID, observer string, trials []observers.Trial) error {
	return do(o.host, func(r *app.Records) error { return r.Observers.SaveTrials(id, session, observer, trials) })
}
