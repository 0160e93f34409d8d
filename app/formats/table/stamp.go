package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"foothold/engine/record"
)

// Stamp is a date, and perhaps a time of day, as it was written.
type Stamp struct {
	Day      record.Day
	Clock    int32 // milliseconds since midnight
	Offset   int32 // seconds east of UTC
	HasClock bool
	Zoned    bool // Offset was written
}

// StampOf returns what the calendar and the clock on the wall showed at when.
func StampOf(when record.When) Stamp {
	if when.At == 0 {
		return Stamp{Day: when.Day}
	}
	return stampAt(when.Local(), true)
}

func stampAt(t time.Time, zoned bool) Stamp {
	hour, minute, second := t.Clock()
	_, offset := t.Zone()
	clock := ((hour*60+minute)*60+second)*1000 + t.Nanosecond()/1e6
	return Stamp{Day: record.DayOf(t), Clock: int32(clock), Offset: int32(offset), HasClock: true, Zoned: zoned}
}

// In returns the moment that s names. The zone applies if s has no offset.
func (s Stamp) In(zone *time.Location) record.When {
	if !s.HasClock {
		return record.When{Day: s.Day}
	}
	wall := s.Day.Time().Add(time.Duration(s.Clock) * time.Millisecond)
	offset := int(s.Offset)
	if !s.Zoned {
		// Only the offset is taken from the zone, so that a time which the
		// clocks skipped still reads as it was written.
		year, month, day := wall.Date()
		_, offset = time.Date(year, month, day, wall.Hour(), wall.Minute(), 0, 0, zone).Zone()
	}
	return record.When{At: record.InstantOf(wall) - record.Instant(offset*1000), Offset: int32(offset), Day: s.Day}
}

// splitStamp cuts text before its time of day. Either part may be empty.
func splitStamp(text string) (date, clock string) {
	toHour, _, ok := strings.Cut(text, ":")
	if !ok {
		return text, ""
	}
	date = strings.TrimRight(toHour, digits)
	clock = text[len(date):]
	return strings.TrimSpace(strings.TrimSuffix(date, "T")), clock
}

// colonless is a time of day at the end of a text: 14.05, 14h05, 2.05 pm, 2pm or 14 Uhr.
var colonless = regexp.MustCompile(`(?i)(^|\s)(\d{1,2})(?:[.h](\d\d)(\s?[ap]\.?m\.?|\s?uhr)?|(\s?[ap]\.?m\.?|\s?uhr)|h)$`)

// withColon writes such a time as splitStamp knows it.
func withColon(text string) string {
	if strings.Contains(text, ":") {
		return text
	}
	found := colonless.FindStringSubmatch(text)
	if found == nil {
		return text
	}
	return strings.TrimSuffix(text, found[0]) + found[1] + found[2] + ":" + cmp.Or(found[3], "00") + found[4] + found[5]
}

// clockReader reads times of day.
type clockReader struct {
	layouts []string // the last that fitted comes first
}

func newClockReader() *clockReader {
	reader := &clockReader{}
	for _, zone := range []string{"", "Z07:00", "Z0700", "Z07"} {
		for _, clock := range []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"} {
			reader.layouts = append(reader.layouts, clock+zone)
		}
	}
	return reader
}

var plainClock = strings.NewReplacer("A.M.", "AM", "P.M.", "PM", "UHR", "")

// read returns a Stamp that has no Day.
func (r *clockReader) read(text string) (Stamp, bool) {
	t, err := time.ParseInLocation(r.layouts[0], text, time.UTC)
	if err != nil {
		text = withOffset(plainClock.Replace(strings.ToUpper(strings.ReplaceAll(Fold(text), " ", ""))))
		fits := slices.IndexFunc(r.layouts, func(layout string) bool {
			t, err = time.ParseInLocation(layout, text, time.UTC)
			return err == nil
		})
		if fits < 0 {
			return Stamp{}, false
		}
		r.layouts[0], r.layouts[fits] = r.layouts[fits], r.layouts[0]
	}
	stamp := stampAt(t, strings.Contains(r.layouts[0], "Z"))
	stamp.Day = 0
	return stamp, true
}
