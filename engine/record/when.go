package record

import "time"

// When is the moment and the calendar day of something that happened. A paper
// sheet may have only a day, and an undated row has neither.
type When struct {
	At     Instant `json:"at,omitzero"         cbor:"2,keyasint,omitempty"`
	Offset int32   `json:"utc_offset,omitzero" cbor:"3,keyasint,omitempty"` // seconds east of UTC
	Day    Day     `json:"day,omitzero"        cbor:"4,keyasint,omitempty"`
}

// WhenOf pins t to the day and the zone in which it was seen, so that it reads
// the same wherever the records are opened.
func WhenOf(t time.Time) When {
	_, offset := t.Zone()
	return When{At: InstantOf(t), Offset: int32(offset), Day: DayOf(t)}
}

// Local returns the moment as the clock on the wall showed it.
func (w When) Local() time.Time { return w.At.Time().In(time.FixedZone("", int(w.Offset))) }

// Clock writes the time of day as in "16:05", or nothing if only the day is known.
func (w When) Clock() string {
	if w.At == 0 {
		return ""
	}
	return w.Local().Format("15:04")
}

// On returns the same time of day on another day.
func (w When) On(day Day) When {
	if w.At != 0 {
		w.At = InstantOf(w.At.Time().Add(day.Time().Sub(w.Day.Time())))
	}
	w.Day = day
	return w
}

// String writes as much as is known: a local time with its offset, a date, or nothing.
func (w When) String() string {
	if w.At == 0 {
		return w.Day.String()
	}
	return w.Local().Format(time.RFC3339Nano)
}

// Instant is milliseconds since 1970 in UTC. Zero is unknown.
type Instant int64

// InstantOf returns t to the millisecond.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Time returns i in UTC.
func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)).UTC() }

// TimeOfDay is what stays the same, in UTC, when a session is moved to another day.
func (i Instant) TimeOfDay() time.Duration {
	return time.Duration(i) * time.Millisecond % (24 * time.Hour)
}

// MarshalText implements encoding.TextMarshaler.
func (i Instant) MarshalText() ([]byte, error) { return i.Time().MarshalText() }

// UnmarshalText implements encoding.TextUnmarshaler.
func (i *Instant) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.RFC3339, string(text))
	*i = InstantOf(t)
	return err
}

// Day is a local calendar day, such as 20261025. Zero is undated, and comes
// before every date.
type Day int32

// DayOf returns the day that t's own zone shows.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(year*10000 + int(month)*100 + day)
}

// ParseDay reads a day as String writes it.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	return DayOf(t), err
}

// Time returns midnight of d in UTC, where every day has 24 hours.
func (d Day) Time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.UTC)
}

// Plus returns the day so many days after d. Undated stays undated.
func (d Day) Plus(days int) Day {
	if d == 0 {
		return 0
	}
	return DayOf(d.Time().AddDate(0, 0, days))
}

// Since returns the number of calendar days from earlier to d.
func (d Day) Since(earlier Day) int { return int(d.Time().Sub(earlier.Time()).Hours() / 24) }

// Long writes d as in "2 January 2027", which no country misreads.
func (d Day) Long() string { return d.Time().Format("2 January 2006") }

// Medium writes d as in "2 Jan 2027".
func (d Day) Medium() string { return d.Time().Format("2 Jan 2006") }

// Short writes d as in "2 Jan".
func (d Day) Short() string { return d.Time().Format("2 Jan") }

func (d Day) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// MarshalText implements encoding.TextMarshaler.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Day) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDay(string(text))
	return err
}
