// Package observers keeps a second observer's record beside a session's own, and
// says how far the two agree.
package observers

import (
	"fmt"
	"unicode/utf8"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
	"foothold/engine/therapy/singlecase"
)

// Observers is the use cases on agreement.
type Observers struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
}

// Figure is one measure of agreement.
type Figure struct {
	Name    string `json:"name"`
	Percent string `json:"percent"` // empty where it is undefined
	Meaning string `json:"meaning"`
}

func figure(name string, share singlecase.Share, meaning string) Figure {
	f := Figure{Name: name, Meaning: meaning}
	if percent, ok := share.Percent(); ok {
		f.Percent = fmt.Sprintf("%g%%", percent)
	}
	return f
}

func (o Observers) session(id, session record.ID) (*behaviour.Session, error) {
	log, err := o.Ledger.Log(id)
	if err != nil {
		return nil, err
	}
	if s := behaviour.Find(log, session); s != nil {
		return s, nil
	}
	return nil, fault.New(fault.NotFound, "There is no session with the id %s.", session)
}

func (o Observers) store(id, session, of record.ID, second record.Second) error {
	second.Observer = names.Tidy(second.Observer)
	if length := utf8.RuneCountInString(second.Observer); length == 0 || length > names.MaxLength {
		return fault.New(fault.Invalid, "Give the second observer's name, in at most %d characters.", names.MaxLength)
	}
	_, err := o.Ledger.Update(id, func(d *ledger.Draft) error {
		s, err := o.session(id, session)
		if err == nil {
			d.Append(s.Afterword(d.Now(),
				record.Body{BehaviourObservation: &record.BehaviourObservation{Behaviour: of, Event: record.Seconded, Second: &second}}))
		}
		return err
	})
	return err
}
