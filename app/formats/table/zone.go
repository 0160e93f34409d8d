package table

import (
	"cmp"
	"fmt"
	"regexp"
)

// zoneOffsets are the names that Google Forms and others write after a time. One
// that several zones share has no offset, and so stands for the computer's.
var zoneOffsets = map[string]string{
	"UTC": "Z", "GMT": "Z", "WET": "Z", "WEST": "+01", "CET": "+01", "CEST": "+02", "EET": "+02", "EEST": "+03",
	"EST": "-05", "EDT": "-04", "CDT": "-05", "MST": "-07", "MDT": "-06", "PST": "-08", "PDT": "-07", "ADT": "-03",
	"AKST": "-09", "AKDT": "-08", "HST": "-10", "JST": "+09", "AWST": "+08", "AEST": "+10", "AEDT": "+11", "NZST": "+12", "NZDT": "+13",
	"AST": "", "BST": "", "CST": "", "IST": "",
}

var (
	namedZone  = regexp.MustCompile(`^(.*\d(?:[AP]M)?)([A-Z]{3,4})$`)
	offsetZone = regexp.MustCompile(`^(.*?)(?:UTC|GMT)([-+])(\d\d?):?(\d\d)?(?:\(.*\))?$`)
)

// withOffset writes the zone that ends a time, which is in capitals and has no spaces, as package time reads it.
func withOffset(clock string) string {
	if found := offsetZone.FindStringSubmatch(clock); found != nil {
		return fmt.Sprintf("%s%s%02s:%s", found[1], found[2], found[3], cmp.Or(found[4], "00"))
	}
	if found := namedZone.FindStringSubmatch(clock); found != nil {
		if offset, known := zoneOffsets[found[2]]; known {
			return found[1] + offset
		}
	}
	return clock
}
