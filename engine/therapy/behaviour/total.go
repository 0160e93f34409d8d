package behaviour

import (
	"fmt"

	"foothold/engine/record"
)

// TotalOf returns an observation that was taken on paper, or says why it is not possible.
func TotalOf(b record.Behaviour, minutes, amount int) (*record.Total, error) {
	const day = 24 * 60
	observed := minutes * 60
	switch {
	case minutes < 1 || minutes > day:
		return nil, fmt.Errorf("the time observed must be from 1 to %d minutes", day)
	case amount < 0:
		return nil, fmt.Errorf("what was seen cannot be %d", amount)
	case b.Measure == record.Duration && amount > observed:
		return nil, fmt.Errorf("it cannot have lasted %d seconds of the %d observed", amount, observed)
	case b.Measure.ByInterval() && amount > observed/b.Interval:
		return nil, fmt.Errorf("that time holds %d intervals, so %d cannot have been marked", observed/b.Interval, amount)
	}
	return &record.Total{Observed: observed, Amount: amount}, nil
}
