package ledger

import (
	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// Revise is Update for a change that depends on the log so far.
func (l *Ledger) Revise(id record.ID, change func(*Draft, []record.Entry) error) error {
	_, err := l.Update(id, func(d *Draft) error {
		log, err := d.Log()
		if err != nil {
			return err
		}
		return change(d, log)
	})
	return err
}

// NewID returns an id that nothing else has.
func (d *Draft) NewID() record.ID { return d.tx.NewID() }

// PastDay reads the date typed for something that has already happened.
func (d *Draft) PastDay(text string) (record.Day, error) {
	const earliest = 1970_01_02 // a year typed as 26 arrives as 0026
	day, err := record.ParseDay(text)
	switch {
	case err != nil:
		return 0, fault.New(fault.Invalid, "Give the date in full: day, month and year.")
	case day < earliest:
		return 0, fault.New(fault.Invalid, "Check the year of %s.", day)
	case day > d.Now().Day:
		return 0, fault.New(fault.Invalid, "%s has not come yet.", day)
	}
	return day, nil
}
